// Getting about in the page of a game, by mouse, by keyboard and on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boxOf, choose, clickOn, findingOf, hexesUnder, hexlint, open, PHONE, sample, tap, textOf, tooWide, write,
} from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

write("battle.hexlog", sample("millbrook-breaches.hexlog"));
write("battle.html", hexlint(1, "check", "--format", "html", "battle.hexlog"));
write("german.html", hexlint(1, "check", "--lang", "de", "--format", "html", "battle.hexlog"));

/** @param {Page} page */
const openRules = (page) => page.locator(".finding[open] summary .rule b").allInnerTexts();

/**
 * @param {Page} page
 * @param {string[]} keys
 */
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/**
 * @param {Page} page
 * @param {string} selector
 */
async function isOnMap(page, selector) {
  const [map, box] = [await boxOf(page, "#map"), await boxOf(page, selector)];
  return box.x >= map.x && box.right <= map.right && box.y >= map.y && box.bottom <= map.bottom;
}

test("a page opens at its first finding, with its heading in view and its address unchanged", async () => {
  const page = await open("battle.html", PHONE);
  assert.deepEqual(await openRules(page), ["5"]);
  assert.ok(await isOnMap(page, ".cause .at-fault"));
  assert.deepEqual(await page.evaluate(() => [location.hash, scrollY]), ["", 0]);
});

test("stepping away and back returns to the breach, in view, and a click does not then close it", async () => {
  const page = await open("battle.html", { viewport: { width: 900, height: 600 } });
  await choose(page, "2");
  const frame = await page.locator("#slider").inputValue();
  for (const [away, back] of [["ArrowLeft", "ArrowRight"], ["Shift+ArrowLeft", "Shift+ArrowRight"], ["t", "Shift+T"]]) {
    await press(page, away);
    assert.equal(await page.locator(".cause > *").count(), 0);
    await page.mouse.move(550, 200);
    await page.mouse.down();
    await page.mouse.move(10, 200, { steps: 2 });
    await page.mouse.up();
    await press(page, back);
    assert.equal(await page.locator("#slider").inputValue(), frame);
    assert.ok(await isOnMap(page, ".cause .at-fault"), away);
    await choose(page, "2");
    assert.deepEqual(await openRules(page), ["2"]);
  }
  await choose(page, "2");
  assert.deepEqual(await openRules(page), []);
});

test("the link to a finding is copied, and the page says so", async () => {
  const page = await open("battle.html");
  await page.locator("[open] .own-link").click();
  assert.match(await textOf(page, "[open] [role=status]"), /^The link is copied\. It names a file on this computer/);
  // Pasting needs no permission, which BiDi could not grant.
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await press(page, "Control+v");
  const pasted = await page.locator("textarea").inputValue();
  assert.ok(pasted.endsWith(`/battle.html#${await findingOf(page, "5").getAttribute("id")}`), pasted);
  await choose(page, "2");
  assert.ok(await page.locator("#link-note").isHidden());
});

test("where the link cannot be copied, the page says that and offers it", async () => {
  const page = await open("battle.html");
  for (const hasClipboard of [true, false]) {
    await page.evaluate((has) => {
      const value = has ? { writeText: () => Promise.reject(new DOMException("", "NotAllowedError")) } : undefined;
      Object.defineProperty(navigator, "clipboard", { value, configurable: true });
    }, hasClipboard);
    await choose(page, hasClipboard ? "2" : "3");
    await page.locator("[open] .own-link").click();
    assert.match(await textOf(page, "[open] [role=status]"), /^The browser did not let the page copy/);
    assert.equal(await page.locator("input:focus").inputValue(), await page.evaluate(() => location.href));
  }
});

test("an unknown link says so, and shows no other finding in its place", async () => {
  const page = await open("battle.html#f-0123456789abcdef", PHONE);
  assert.match(await textOf(page, "#unknown-link"), /no finding for the link “#f-0123456789abcdef”/);
  assert.ok((await boxOf(page, "#unknown-link")).bottom <= PHONE.viewport.height + 1);
  assert.deepEqual(await openRules(page), []);
  await choose(page, "2");
  assert.ok(await page.locator("#unknown-link").isHidden());
  await page.evaluate(() => (location.hash = "#f-1"));
  await page.locator("#unknown-link").waitFor();
  assert.deepEqual(await openRules(page), []);
  await page.evaluate(() => (location.hash = "#paragraph-1"));
  await page.locator("#unknown-link").waitFor({ state: "hidden" });

  write("broken.hexlog", "hexlog 1\nmove\n");
  const broken = await open(`${write("broken.html", hexlint(2, "check", "--format", "html", "broken.hexlog"))}#f-1`);
  assert.ok(await broken.locator("#unknown-link").isVisible());
});

test("the marks on the slider lead to every finding, also where they share one, and so does N", async () => {
  const page = await open("battle.html", PHONE);
  const all = await page.locator(".finding summary .rule b").allInnerTexts();
  const byKey = await openRules(page);
  while (byKey.length < all.length) {
    await press(page, "n");
    byKey.push(...await openRules(page));
  }
  assert.deepEqual(byKey, all);
  const byMark = [];
  assert.ok(await page.locator("#ticks button").count() < all.length);
  for (const mark of await page.locator("#ticks button").all()) {
    for (let count = Number(await mark.textContent()) || 1; count > 0; count--) {
      await tap(mark);
      byMark.push(...await openRules(page));
      assert.equal(await mark.getAttribute("aria-current"), "true");
    }
  }
  assert.deepEqual(byMark, all);
});

test("the box of a stack covers neither map, controls nor finding, and closes by Escape and by its button", async () => {
  for (const options of [{}, PHONE]) {
    const page = await open("battle.html", options);
    await choose(page, "2");
    const before = await boxOf(page, "#map");
    await clickOn(page, ".cause .at-fault");
    const [stage, box] = [await boxOf(page, "#stage"), await boxOf(page, "#inspector")];
    assert.ok(box.x >= stage.right - 1 || box.y >= stage.bottom - 1);
    assert.deepEqual(await boxOf(page, "#map"), before);
    const summary = await boxOf(page, "[open] > summary");
    assert.ok(summary.y >= box.bottom || summary.bottom <= box.y);
    assert.ok(summary.y >= stage.bottom || summary.x >= stage.right);
    assert.deepEqual(await hexesUnder(page, "#cursor .ring"), ["17,13"]);
    await press(page, "Escape");
    assert.ok(await page.locator("#inspector").isHidden());
    await clickOn(page, ".cause .at-fault");
    const frame = await page.locator("#slider").inputValue();
    await press(page, "ArrowLeft");
    assert.notEqual(await page.locator("#slider").inputValue(), frame);
    await page.getByLabel("Close (Esc)").click();
    assert.equal(await page.locator("#inspector:visible, #cursor *").count(), 0);
  }
});

test("the keyboard pans the map and reads a stack", async () => {
  const page = await open("battle.html");
  const frame = await page.locator("#slider").inputValue();
  const hex = async () => (await textOf(page, "#stack h2")).split(" ")[0].split(",").map(Number);
  await press(page, "Tab", "Enter");
  const [column, row] = await hex();
  await press(page, "ArrowUp", ...Array(4).fill("ArrowLeft"));
  assert.deepEqual(await hex(), [column - 4, row - 1]);
  await press(page, ...Array(11 - (column - 4)).fill("ArrowRight"));
  await press(page, ...Array(9 - (await hex())[1]).fill("ArrowDown"));
  assert.match(await textOf(page, "#stack"), /^11,9 .*\s+Batterie à pied \(fg1\)/);
  await press(page, "Shift+ArrowRight", "Shift+ArrowRight");
  assert.ok(await isOnMap(page, "#cursor .ring") && !await isOnMap(page, ".cause .at-fault"));
  assert.equal(await page.locator("#slider").inputValue(), frame);
  await press(page, "Escape");
  assert.equal(await page.locator("#map:focus, #inspector:visible").count(), 1);
});

test("the keyboard reads the units of a game without hexes", async () => {
  write("skirmish.hexlog", sample("delaguerre/mill-stream-slips.hexlog"));
  const page = await open(write("skirmish.html", hexlint(1, "check", "--format", "html", "skirmish.hexlog")));
  await press(page, "Tab", ...Array(3).fill("ArrowLeft"), ...Array(4).fill("ArrowUp"), "Enter");
  assert.match(await textOf(page, "#stack"), /^Fusiliers \(f1\)/);
  await press(page, "ArrowDown");
  assert.match(await textOf(page, "#stack"), /^Voltigeurs/);
});

test("on a phone the focus is never behind the map or the box of a stack", async () => {
  const page = await open("german.html", PHONE);
  await choose(page, "2");
  await clickOn(page, ".cause .at-fault");
  await page.locator(".finding summary").last().focus();
  let stops = 0;
  for (await press(page, "Shift+Tab"); await page.locator("#panel :focus").count() > 0; await press(page, "Shift+Tab")) {
    const [focus, box] = [await boxOf(page, ":focus"), await boxOf(page, "#inspector")];
    assert.ok(focus.y >= box.bottom - 1 && focus.y < PHONE.viewport.height, await textOf(page, ":focus"));
    stops++;
  }
  assert.ok(stops >= 12);
});

test("on a phone the phase and the line can be read whole, and the buttons stay in place", async () => {
  const page = await open("german.html", PHONE);
  const places = new Set();
  for (let i = 1; i < await page.locator(".finding").count(); i++) {
    await press(page, "n");
    assert.deepEqual(await tooWide(page, "header, #moment, #steps"), []);
    assert.ok(await page.locator("#moment").evaluate((moment) => moment.scrollHeight <= moment.clientHeight + 1));
    const [stage, summary] = [await boxOf(page, "#stage"), await boxOf(page, "[open] > summary")];
    assert.ok(summary.y >= stage.bottom - 1);
    places.add(Math.round((await boxOf(page, "#steps")).y - stage.y));
  }
  assert.equal(places.size, 1);
});
