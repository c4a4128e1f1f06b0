// The board's letter needs no script, and fits a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { boxOf, choose, hexesUnder, hexlint, open, PHONE, sample, textOf, tooWide, write } from "./support.js";

const game = [write("battle.hexlog", sample("millbrook-breaches.hexlog")), "--rulings", "rulings.txt"];
hexlint(0, "decide", "3f72b8", "upheld", ...game, "--by", "the board", "--why", "<b>It stood</b> in the only way out.");

test("a letter shows the ruling, and only the finding's own units on its map", async () => {
  hexlint(0, "letter", "3f72b8", ...game, "-o", "letter.html");
  const page = await open("letter.html");
  assert.equal(await page.locator("script").count(), 0);
  assert.match(await textOf(page, ".ruling"), /Upheld: it was a breach\s+<b>It stood<\/b> in the only way out\./);
  const units = await page.locator("figure > svg g > title").allTextContents();
  assert.deepEqual(units.sort(), ["1/34e Ligne (f4)", "1st Landwehr (a4)", "Caissons of the 34e (fw1)", "Colonel of the 34e (fcol2)"]);
  assert.equal(await page.locator("dt.reason").count(), 6);
});

test("on a phone, a German letter on a finding and a complaint can be read whole", async () => {
  hexlint(0, "letter", "3f72b8", "--rule", "4.2", "--unit", "fs1", "--turn", "2", ...game, "--lang", "de", "-o", "brief.html");
  const page = await open("brief.html", PHONE);
  assert.deepEqual(await page.locator("dt.met, dt.not-met").allTextContents(), ["Erfüllt", "Nicht erfüllt"]);
  assert.deepEqual(await tooWide(page, "h1, h2, p, dl, figure ul"), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  assert.ok((await boxOf(page, "figure:first-of-type .at-fault >> nth=0")).width >= 30);
});

test("a recorded complaint leads to its unit and turn in the report", async () => {
  hexlint(0, "decide", "--rule", "4.2", "--unit", "fs1", "--turn", "2", "dismissed", ...game, "--by", "the board", "--why", "Near enough.");
  const page = await open(write("report.html", hexlint(1, "check", "--format", "html", ...game)));
  await choose(page, "4.2");
  assert.match(await textOf(page, "#clock"), /Turn 2 .* French/);
  assert.deepEqual(await hexesUnder(page, "#sheet .ring.concerned"), ["11,3"]);
});
