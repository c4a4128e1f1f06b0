// A finding can be understood from its page: why each hex is closed, what was measured, and the paragraphs that it cites.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, hexesUnder, hexlint, open, PHONE, sample, showAsPrinted, textOf, tooWide, write } from "./support.js";

write("battle.hexlog", sample("millbrook-breaches.hexlog"));
write("battle.html", hexlint(1, "check", "--format", "html", "battle.hexlog"));

test("each neighbour of a trapped defender is shown with its reason, on the map and in words", async () => {
  const page = await open("battle.html");
  await choose(page, "2");
  assert.deepEqual(await page.locator("[open] .reasons li").allInnerTexts(), [
    "16,12 closed: in the zone of control of 1/34e Ligne (f4)",
    "15,13 closed: held by 1/34e Ligne (f4)",
    "17,13 would be open but for Caissons of the 34e (fw1)",
    "15,14 closed: no unit can enter it (water)",
    "16,14 closed: no unit can enter it (water)",
    "17,14 closed: no unit can enter it (water)",
  ]);
  assert.deepEqual(await page.locator("#sheet .of-letter").allTextContents(), ["A", "B", "C", "D", "E", "F"]);
  const lettered = await hexesUnder(page, "#sheet .letter");
  assert.deepEqual([lettered[0], ...lettered.slice(3)], ["16,12", "15,14", "16,14", "17,14"]);
  assert.deepEqual(await hexesUnder(page, "#sheet .zone"), ["16,12"]);
  assert.equal(await page.locator("#sheet .zone-reach").count(), 1);
  for (const area of [".zone", ".closed"]) {
    const fill = await page.locator(`#sheet ${area}`).first().evaluate((element) => getComputedStyle(element).fill);
    assert.match(fill, /^url\(/, "a pattern, and not a colour alone");
  }
  assert.match(await page.locator("#key").textContent() ?? "", /closed.*zone of control/s);
});

test("a cited paragraph opens within the finding, also on a phone, and is printed with it", async () => {
  const page = await open("battle.html", PHONE);
  for (const [rule, cited, words] of [
    ["4.1", "4.4", "A patch is a set of protected hexes"],
    ["3", "3.1", "within fire_range (2) hexes"],
    ["2", "1", "A retreat hex is a passable neighbour"],
  ]) {
    await choose(page, rule);
    await page.locator("[open] article a.cites").getByText(cited, { exact: true }).first().click();
    assert.ok((await textOf(page, "[open] article[data-of]:last-of-type")).includes(words), rule);
    assert.equal(await textOf(page, ".finding[open] .rule b"), rule);
  }
  assert.deepEqual(await tooWide(page, ".finding[open]"), []);
  await page.selectOption("#by-rule", { index: 1 });
  const shown = await textOf(page, ".finding:visible .rule b");
  await showAsPrinted(page);
  assert.deepEqual([shown, await page.locator("#paragraphs article:visible h3 b").allInnerTexts()], ["2", ["2", "1"]]);
});

test("a melee of the skirmish shows one measured value and its limit", async () => {
  write("skirmish.hexlog", sample("delaguerre/mill-stream-slips.hexlog"));
  const page = await open(write("skirmish.html", hexlint(1, "check", "--format", "html", "skirmish.hexlog")));
  await choose(page, "melee");
  assert.equal(await textOf(page, "[open] .measured"), "a sum of 24");
  assert.equal(await textOf(page, "[open] .limit"), "more than 26 to win");
});
