// What a page counts after rulings, under a filter and in print; and the index of an archive.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, findingOf, hexlint, open, PHONE, sample, showAsPrinted, shownRules, textOf, tooWide, write } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const battle = sample("millbrook-breaches.hexlog").replace("side French", "side French player=Obermüller");
const ruled = ["--rulings", "rulings.txt", write("league/a.hexlog", battle)];
/** @type {{rule: string, fingerprint: string}[]} */
const findings = JSON.parse(hexlint(1, "check", "--format", "json", "league/a.hexlog")).games[0].findings;
for (const [id, decision] of [["4.1", "dismissed"], ["4.8", "upheld"]])
  hexlint(0, "decide", findings.find(({ rule }) => rule === id)?.fingerprint ?? "", decision, "--by", "us", "--why", "so", ...ruled);
write("ruled.html", hexlint(1, "check", "--format", "html", ...ruled));

write("league/b.hexlog", sample("millbrook.hexlog"));
write("league/c.hexlog", "hexlog 1\nmove\n");
write("league/d.hexlog", sample("delaguerre/mill-stream-slips.hexlog"));
write("league/e.hexlog", "hexlog 1\nmap 5 5\nside A\nside B\n");
for (const language of ["en", "de"])
  hexlint(2, "check", "--lang", language, "--rulings", "rulings.txt", "--output", `html=${language}.html`, "league");

/** @param {Page} page */
const header = (page) => page.locator(".parties tbody tr").evaluateAll((rows) =>
  rows.map((row) => [...row.querySelectorAll("td")].map((cell) => cell.textContent).join(" ")));

/** @param {Page} page */
const shownGames = async (page) =>
  (await page.locator("#games tbody tr:visible th .quiet").allInnerTexts()).map((path) => path.at("league/".length)).join("");

test("after rulings the header, the list, the marks and the text summary agree", async () => {
  const page = await open("ruled.html");
  assert.deepEqual(await header(page), ["4 0 1 1", "2 0 0 0"]);
  assert.match(hexlint(1, "check", ...ruled), /French \(Obermüller\): 4 violations, 0 for review, 1 unknown; 1 set aside/);
  assert.deepEqual(await findingOf(page, "4.8").locator(".verdict, .decision").allInnerTexts(), ["Violation", "Upheld"]);
  assert.deepEqual(await findingOf(page, "4.1").locator(".verdict, .decision").allInnerTexts(), ["Set aside", "Dismissed"]);

  await page.selectOption("#by-side", "French");
  await page.selectOption("#by-verdict", "Violation");
  assert.deepEqual(await shownRules(page), ["5", "4.8", "6", "2"]);
  assert.deepEqual(await header(page), ["4 0 0 0", "0 0 0 0"]);
  assert.deepEqual(await page.locator("#ticks button").evaluateAll((marks) => marks.map((mark) => mark.className)),
    Array(4).fill("violation"));
  await page.selectOption("#by-verdict", "Set aside");
  assert.deepEqual([await shownRules(page), await page.locator("#ticks button").getAttribute("class")], [["4.1"], "set-aside"]);

  await page.selectOption("#by-decision", "Upheld");
  assert.ok(await page.getByText("No finding matches").isVisible());
  await page.selectOption("#by-verdict", "");
  assert.deepEqual(await shownRules(page), ["4.8"]);
  await page.selectOption("#by-decision", "None yet");
  assert.deepEqual(await header(page), ["3 0 1 0", "0 0 0 0"]);
  for (const name of ["side", "decision"]) await page.selectOption(`#by-${name}`, "");
  assert.deepEqual([await header(page), await textOf(page, "#shown")], [["4 0 1 1", "2 0 0 0"], "8 findings"]);
});

test("a printout names its filter, and counts only what it holds", async () => {
  const page = await open("ruled.html");
  await page.selectOption("#by-side", "Allied");
  await page.selectOption("#by-verdict", "Violation");
  await showAsPrinted(page);
  assert.ok(await page.getByText("Filtered – Side: Allied · Verdict: Violation").isVisible());
  assert.deepEqual([await header(page), await textOf(page, "#shown")], [["0 0 0 0", "2 0 0 0"], "Findings shown: 2"]);
});

test("so does that of one finding, when the browser really prints", async () => {
  const page = await open("ruled.html");
  await page.evaluate(() => {
    window.print = () => {};
    addEventListener("beforeprint", () => {
      const parts = document.querySelectorAll("#filter-note:not([hidden]), .parties tbody td, #shown");
      document.body.dataset.printed = [...parts].map((part) => part.textContent).join(" ");
    });
  });
  await choose(page, "4.1");
  await page.getByText("Print this finding").click();
  await page.pdf();
  assert.match(await page.locator("body").getAttribute("data-printed") ?? "",
    /^Filtered – only the finding [0-9a-f]{16} 0 0 0 1 0 0 0 0 Findings shown: 1$/);
  assert.deepEqual([await header(page), await textOf(page, "#shown")], [["4 0 1 1", "2 0 0 0"], "8 findings"]);
});

test("the index finds games by their result, kind and rule set, and says when nothing matches", async () => {
  const searches = {
    en: { error: "c", skirmish: "d", clean: "b", incomplete: "e", historical: "abe", "set aside": "a", "french OBERMULLER": "a" },
    de: { Fehler: "c", error: "c", Scharmützel: "d", skirmish: "d", unvollständig: "e", historisch: "abe", Verstöße: "ad" },
  };
  for (const [language, games] of Object.entries(searches)) {
    const page = await open(`${language}.html`);
    for (const [search, expected] of Object.entries(games)) {
      await page.locator("#search").fill(search);
      assert.equal(await shownGames(page), expected, search);
    }
    await page.locator("#search").fill("$& zebra");
    assert.match(await textOf(page, "#found"), /^(Nothing matches “|Nichts passt zu „)\$& zebra/);
    assert.equal(await page.locator("table:visible").count(), 0);
  }
});

test("the index keeps its search and order, on Back and by the link of a game, and prints its search", async () => {
  const page = await open("en.html");
  await page.locator("#games").getByText("Violations").click();
  await page.locator("#search").fill("with findings");
  assert.equal(await shownGames(page), "da");
  for (const leave of [() => page.evaluate(() => history.back()), () => page.getByText("All games").click()]) {
    await page.locator("#games a:visible").first().click();
    await page.locator("#findings").waitFor();
    await leave();
    await page.locator("#finder").waitFor();
    assert.deepEqual([await shownGames(page), await page.locator("#search").inputValue()], ["da", "with findings"]);
  }
  await showAsPrinted(page);
  assert.ok(await page.getByText("Games that match “with findings”: 2").isVisible());
  assert.ok(await page.locator("#totals").isHidden());
});

test("on a phone the index shows each result without scrolling sideways, and so does a header with rulings", async () => {
  const page = await open("de.html", PHONE);
  assert.deepEqual(await tooWide(page, "body"), []);
  const counts = await page.locator("#games tbody tr").first().locator(".count:visible").evaluateAll((cells) =>
    cells.map((cell) => `${cell.dataset.head} ${cell.textContent}`));
  assert.deepEqual(counts, ["Verstöße 6", "Unklar 1", "Erledigt 1"]);
  await page.locator("#games a").first().click();
  await page.locator("#findings").waitFor();
  assert.deepEqual(await tooWide(page, "header, #filters"), []);
});
