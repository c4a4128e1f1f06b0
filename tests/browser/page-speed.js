// Prints how soon the editor's verdict follows a change: node page-speed.js LOG UNIT
// LOG is a game of the Tiller kind that names no rule set, and UNIT a unit with a free hex below it. It sets no limit.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import process from "node:process";
import { test } from "node:test";
import { press, settled, turnTo } from "./web-editor.js";
import { dropFiles, openPage } from "./web-support.js";

/** @typedef {import("playwright-core").Page} Page */

const CHANGES = 15;
const [log, unit] = process.argv.slice(2);

/** @param {Page} page */
async function takeUpEnd(page) {
  await dropFiles(page.locator("body"), resolve(log));
  await page.getByRole("button", { name: /I am the umpire/ }).click();
  await page.getByRole("button", { name: /historical/ }).first().click();
  const report = page.frameLocator("iframe");
  await report.locator("#pieces > g").first().waitFor();
  if (await report.locator("#slider").isVisible()) await report.locator("#slider").press("End");
  await page.getByRole("button", { name: "Set up a position from this moment" }).click();
  await settled(page);
  for (let times = 0; times < 2; times++) await page.getByRole("button", { name: "Zoom in" }).click();
  await page.getByLabel("The chosen unit", { exact: true }).selectOption(unit);
  await page.locator("#map[data-prospects=done]").waitFor();
}

/**
 * Each change is timed from the release of the button until the frame with the new verdict has been drawn.
 * @param {Page} page
 */
function startTiming(page) {
  return page.locator(".position-answer").evaluateHandle((answer) => {
    /** @type {number[]} */
    const times = [];
    let released = 0;
    addEventListener("pointerup", () => (released = performance.now()), true);
    new MutationObserver(() => {
      const start = released;
      released = 0;
      if (start) requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - start)));
    }).observe(answer, { childList: true });
    return times;
  });
}

test("the time from a change to its verdict", async () => {
  const page = await openPage();
  await takeUpEnd(page);
  const timed = await startTiming(page);

  /**
   * @param {string} name
   * @param {(count: number) => Promise<void>} change
   */
  async function measure(name, change) {
    await timed.evaluate((times) => times.splice(0));
    for (let count = 0; count < CHANGES; count++) {
      await change(count);
      await page.waitForTimeout(300);
    }
    const times = (await timed.jsonValue()).map(Math.round).sort((one, other) => one - other);
    assert.equal(times.length, CHANGES);
    process.stdout.write(`${name}: median ${times[CHANGES >> 1]} ms, longest ${times.at(-1)} ms\n`);
  }

  await measure("turn", (count) => turnTo(page, ["ne", "se", "w"][count % 3]));
  const box = await page.locator("#chosen .frame rect").boundingBox();
  assert.ok(box);
  const [x, y, hex] = [box.x + box.width / 2, box.y + box.height / 2, box.height / 0.78];
  await measure("drag", async (count) => {
    await page.mouse.move(x, y + (count % 2) * hex);
    await page.mouse.down();
    await page.mouse.move(x, y + (1 - count % 2) * hex, { steps: 3 });
    await page.mouse.up();
    await settled(page);
  });
  await page.locator('[data-tool="terrain forest"]').click();
  await measure("paint", async (count) => {
    await page.mouse.click(x + (count % 5 - 2) * hex * 0.87, y - (1 + Math.floor(count / 5)) * hex);
    await settled(page);
  });
  await measure("undo", () => press(page, "↶ Undo"));
});
