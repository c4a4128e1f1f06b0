// A VASSAL board in the page: from the module to a painted file, and to the checks that use it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sample, write } from "./support.js";
import { dropFiles, openPage, ready, samplePath } from "./web-support.js";

/** @typedef {import("playwright-core").Page} Page */

const [MODULE, TABLE, LOG] = ["aldermoor.vmod", "aldermoor.csv", "slips.vlog"].map((name) => samplePath(`vassal-board/${name}`));
const MAPPING = write("club.xml", String(sample("vassal-board/aldermoor.xml")).replace(/<ground .*/, ""));

/** @type {(page: Page, name: string | RegExp) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name }).click();

/** @type {(page: Page, ...paths: string[]) => Promise<unknown>} */
const drop = (page, ...paths) => dropFiles(page.locator("#view"), ...paths);

/** @type {(page: Page, ...paths: string[]) => Promise<void>} */
async function dropAgain(page, ...paths) {
  await drop(page, LOG, ...paths);
  await press(page, /^Aldermoor/);
}

/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
const remark = (page, text) => page.locator(".board-remarks").getByText(text).waitFor();

/** @type {(page: Page, count: number) => Promise<void>} */
const findings = (page, count) => page.locator(".answer").getByText(`${count} finding`).waitFor();

test("a dropped terrain is remembered on request, and another then yields to it", async () => {
  const page = await openPage();
  const terrain = String(sample("vassal-board/terrain.hexlog"));
  await drop(page, MODULE, MAPPING, TABLE, LOG, write("ours.hexlog", terrain));
  await press(page, /I am the umpire/);
  await findings(page, 3);
  await press(page, "Use it for this board from now on");
  await remark(page, "The terrain is that of aldermoor-field.hexlog.");

  await page.reload();
  await ready(page);
  await dropAgain(page, write("his.hexlog", terrain.replace("terrain town 0504", "")));
  await remark(page, "his.hexlog was not used");
  await dropAgain(page, write("other.hexlog", terrain.replace("boards=Field", "boards=Moor")));
  await remark(page, /other\.hexlog:3:\d+: error: this terrain is for the board "Moor", not for "Field"/);

  await press(page, "‹ Start");
  await press(page, "What this browser remembers");
  await page.getByRole("row", { name: /aldermoor-field/ }).getByRole("button", { name: "Forget" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Forget" }).click();
  await page.getByText("aldermoor-field").waitFor({ state: "detached" });
  await dropAgain(page);
  await remark(page, "The terrain of 126 hexes is unknown.");
});

test("a damaged mapping gets the command line's error", async () => {
  const page = await openPage();
  await drop(page, MODULE, write("bad.xml", "<mapping version='1' game='chess'/>"));
  await page.getByRole("heading", { name: "This board could not be opened" }).waitFor();
  assert.match(await page.locator(".error-list").innerText(), /bad\.xml:1:\d+: error: .*chess/);
});
