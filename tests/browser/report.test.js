// The HTML report and the SVG map, as a browser shows them.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose, clickOn, findingOf, hexesUnder, hexlint, open, openWithoutScripts, PHONE, sample, showAsPrinted, shownRules, tap, textOf, write,
} from "./support.js";

const HOSTILE = "</script><img src=x onerror=alert(1)>";
const battle = sample("millbrook-breaches.hexlog");

write("battle.hexlog", battle);
write("battle.html", hexlint(1, "check", "--format", "html", "battle.hexlog"));

write("clean.hexlog", sample("millbrook.hexlog"));
write("clean.html", hexlint(0, "check", "--format", "html", "clean.hexlog"));

test("a clean game opens on the set-up, with every unit", async () => {
  const page = await open("clean.html");
  const { units } = JSON.parse(hexlint(0, "show", "--turn", "0", "--format", "json", "clean.hexlog"));
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
  assert.equal(await textOf(page, "#clock"), "Set-up");
  assert.equal(await page.locator("#pieces .piece").count(), units.length);
});

test("keys, buttons and the slider step through turns, phases and events", async () => {
  const page = await open("clean.html");
  await page.keyboard.press("ArrowRight");
  assert.match(await textOf(page, "#clock"), /^Turn 1 .* French · movement$/);
  await page.keyboard.press("t");
  await page.keyboard.press("t");
  assert.match(await textOf(page, "#clock"), /^Turn 2 .* Allied/);
  await page.getByLabel("Previous turn").click();
  await page.getByLabel("Next phase").click();
  assert.match(await textOf(page, "#clock"), /^Turn 2 .* French · movement$/);
  await page.locator("#slider").fill("2");
  await page.keyboard.press("Shift+ArrowRight");
  const lines = sample("millbrook.hexlog").split("\n");
  const firstMove = lines.findIndex((line) => line.startsWith("phase ")) + 1;
  assert.ok((await textOf(page, "#statement")).startsWith(`line ${firstMove + 1}: ${lines[firstMove].slice(0, 7)}`));
  await page.locator("#slider").press("End");
  assert.match(await textOf(page, "#clock"), /^Turn 12 /);
});

test("after each turn, forward and back, the counters stand where show has them", async () => {
  const page = await open("clean.html", { viewport: { width: 1900, height: 1200 } });
  for (const [key, turn] of [["t", 1], ["t", 2], ["t", 3], ["t", 4], ["t", 5], ["Shift+T", 4], ["Shift+T", 3]]) {
    await page.keyboard.press(String(key));
    /** @type {{units: {hex: string}[]}} */
    const { units } = JSON.parse(hexlint(0, "show", "--turn", String(turn), "--format", "json", "clean.hexlog"));
    assert.deepEqual((await hexesUnder(page, "#pieces .body")).sort(), units.map(({ hex }) => hex).sort());
  }
});

test("a counter wears the badge of its order, and no other does", async () => {
  const units = ["a1 Blue infantry at=1,1 order=routed", "a2 Blue infantry at=2,1", "b1 Red infantry at=3,3 order=disordered"];
  write("badges.hexlog", ["hexlog 1", "map 5 5", "side Blue", "side Red", ...units.map((unit) => `unit ${unit}`), ""].join("\n"));
  write("badges.html", hexlint(0, "check", "--format", "html", "badges.hexlog"));
  const page = await open("badges.html");
  /** @param {string} badge */
  const wearers = (badge) => hexesUnder(page, `#pieces .piece:has(> [href="#hx-${badge}"]) .body`);
  assert.equal(await page.locator("#pieces .piece .body").count(), 3);
  assert.deepEqual([await wearers("broken"), await wearers("shaken")], [["1,1"], ["3,3"]]);
});

test("findings are filtered by side, rule and verdict", async () => {
  const page = await open("battle.html");
  await page.selectOption("#by-side", "Allied");
  assert.deepEqual(await shownRules(page), ["7.3", "3"]);
  await page.selectOption("#by-side", "French");
  await page.selectOption("#by-verdict", "For review");
  assert.deepEqual(await shownRules(page), ["4.8"]);
  assert.equal(await textOf(page, "#shown"), "Findings shown: 1");
  await page.selectOption("#by-verdict", "");
  await page.selectOption("#by-rule", "2 No wagon closes a retreat");
  assert.deepEqual(await shownRules(page), ["2"]);
});

test("a leash is drawn, beside its paragraph, its measure and its line", async () => {
  const page = await open("battle.html");
  await choose(page, "4.1");
  assert.match(await textOf(page, "#clock"), /^Turn 2 .* French · movement$/);
  assert.deepEqual(await hexesUnder(page, ".cause .at-fault"), ["14,4"]);
  assert.deepEqual(await hexesUnder(page, ".cause .concerned"), ["11,6"]);
  assert.deepEqual(await hexesUnder(page, ".cause .limit"), ["11,6"]);
  assert.equal(await page.locator(".cause .of-measure").textContent(), "3 hexes");
  assert.equal(await textOf(page, "[open] .measured"), "3 hexes");
  assert.equal(await textOf(page, "[open] dd.limit"), "at most 2 hexes");
  assert.match(await textOf(page, "[open] .record"), /line 108\s+move fs2 12,5 13,5 14,4/);
  assert.match(await textOf(page, "[open] article"), /skirmisher/);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator(".cause > *").count(), 0);
  await choose(page, "4.1");
  assert.deepEqual(await hexesUnder(page, ".cause .at-fault"), ["14,4"]);
});

test("a closed retreat is drawn at the melee, before its outcome", async () => {
  const page = await open("battle.html");
  await choose(page, "2");
  assert.match(await textOf(page, "#statement"), /^line 199: melee/);
  assert.deepEqual(await hexesUnder(page, ".cause .marked"), ["17,13"]);
  assert.ok((await hexesUnder(page, "#pieces .side-1 .body")).includes("16,13"));
});

test("night fighting shows the burning village", async () => {
  const page = await open("battle.html");
  await choose(page, "3");
  assert.ok(await page.locator(".cause .burning").isVisible());
  assert.ok(await page.locator(".cause .attack").isVisible());
});

test("each finding has a link that leads to it, even through a filter", async () => {
  const page = await open("battle.html");
  await page.keyboard.press("n");
  const hash = await page.evaluate(() => location.hash);
  assert.equal(hash, await findingOf(page, "4.1").locator(".own-link").getAttribute("href"));
  const linked = await open(`battle.html${hash}`);
  assert.deepEqual(await hexesUnder(linked, ".cause .at-fault"), ["14,4"]);
  await linked.selectOption("#by-side", "Allied");
  await linked.evaluate((fragment) => (location.hash = fragment), hash);
  await findingOf(linked, "4.1").locator(".message").waitFor();
});

test("a click on a counter tells what stands there", async () => {
  const page = await open("battle.html");
  await choose(page, "2");
  await clickOn(page, ".cause .at-fault");
  assert.match(await textOf(page, "#stack"), /^17,13 · clear\s+Caissons of the 34e \(fw1\) · French · wagon/);
});

test("sides, verdicts and ground differ in more than colour", async () => {
  const page = await open("battle.html");
  const corners = await Promise.all([0, 1].map((side) => page.locator(`#pieces .side-${side} .body`).first().getAttribute("rx")));
  assert.notEqual(corners[0], corners[1]);
  assert.deepEqual(new Set(await page.locator(".verdict").allInnerTexts()), new Set(["Violation", "For review", "Unknown"]));
  const fills = await page.locator("#terrain .tile:not(.open)").evaluateAll((tiles) =>
    tiles.map((tile) => document.querySelector(/#[\w-]+/.exec(getComputedStyle(tile).fill)?.[0] ?? "none")?.tagName));
  assert.deepEqual(new Set(fills), new Set(["pattern"]));
});

test("on a phone nothing is wider than the screen, and map and finding are both in view", async () => {
  const page = await open("battle.html", PHONE);
  await tap(findingOf(page, "3").locator("summary"));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  const [stage, ring, message] = await Promise.all(
    ["#stage", ".cause .at-fault", "[open] .message"].map((selector) => page.locator(selector).boundingBox()));
  assert.ok(stage && ring && message);
  assert.ok(ring.y >= 0 && ring.y + ring.height <= stage.y + stage.height);
  assert.ok(message.y >= stage.y + stage.height && message.y < PHONE.viewport.height);
});

test("in German the page still fits a phone, and its script speaks German", async () => {
  write("german.html", hexlint(1, "check", "--lang", "de", "--format", "html", "battle.hexlog"));
  const page = await open("german.html", PHONE);
  await tap(findingOf(page, "2").locator("summary"));
  assert.match(await textOf(page, "#clock"), /^Zug 5 .* Franzosen · Nahkampfphase$/);
  assert.match(await textOf(page, "#statement"), /^Zeile \d+:/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  const overflowing = await page.locator("#steps button").evaluateAll((buttons) =>
    buttons.filter((button) => button.scrollWidth > button.clientWidth).map((button) => button.textContent));
  assert.deepEqual(overflowing, []);
});

test("in print each finding that the filter leaves has its own map", async () => {
  const page = await open("battle.html");
  await page.selectOption("#by-side", "Allied");
  await showAsPrinted(page);
  assert.equal(await page.locator(".finding .print-picture .at-fault:visible").count(), 2);
  assert.equal(await page.locator(".message:visible").count(), 2);
  const printed = await page.locator("#paragraphs article:visible h3 b").allInnerTexts();
  assert.deepEqual(["7.3", "3", "5"].map((rule) => printed.includes(rule)), [true, true, false]);
  assert.equal(await page.locator("button:visible, select:visible, input:visible").count(), 0);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  assert.equal(await page.locator(".print-picture, [open]").count(), 0);
});

test("one finding can be printed alone", async () => {
  const page = await open("battle.html");
  await page.evaluate(() => {
    window.print = () => {};
  });
  await choose(page, "6");
  await page.getByText("Print this finding").click();
  await showAsPrinted(page);
  assert.deepEqual(await shownRules(page), ["6"]);
  assert.ok(await page.locator("#findings + #key li").first().isVisible());
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  assert.equal(await page.locator("#stage #key").count(), 1);
});

test("without scripts the findings can still be read", async () => {
  const page = await openWithoutScripts("battle.html");
  assert.ok(await page.locator("noscript p").isVisible());
  await findingOf(page, "4.1").locator("summary").click();
  assert.match(await page.locator("[open] .message").innerText(), /is 3 hexes from its parent/);
  assert.ok(await page.locator(await page.locator("[open] .to-paragraph").getAttribute("href") ?? "").isVisible());
});

test("hostile names stay text in the page, the index and the SVG", async () => {
  const name = `${HOSTILE} =1+1 ::error::x {key} <!-- ]]> '`;
  write("hostile/a.hexlog", battle
    .replace(/^title .*/m, `title "${name}"`)
    .replace("side French", `side French player="${name}"`)
    .replace("Caissons of the 34e", name)
    .replace("# planted: 2 ", `# ${name}`));
  const svg = await open(write("hostile.svg", hexlint(0, "show", "--format", "svg", "hostile/a.hexlog")));
  assert.equal(await svg.locator("parsererror, img, script").count(), 0);
  assert.ok((await svg.locator("title").allTextContents()).includes(`${name} (fw1)`));

  hexlint(1, "check", "--output", "html=hostile.html", "hostile");
  const page = await open("hostile.html");
  assert.equal(await textOf(page, "#players tbody th"), name);
  assert.equal(await page.locator("img").count(), 0);
  await page.getByRole("link", { name }).click();
  await choose(page, "2");
  await clickOn(page, ".cause .at-fault");
  for (const selector of ["h1", ".parties", "[open] .message", "[open] .record", "#statement", "#inspector"])
    assert.ok((await textOf(page, selector)).includes(name), selector);
  assert.equal(await page.locator("img").count(), 0);
});

test("a ruling stands with its finding, which then no longer counts as a violation", async () => {
  const id = await findingOf(await open("battle.html"), "4.1").getAttribute("id");
  assert.ok(id);
  const rulings = ["--rulings", "rulings.txt", "battle.hexlog"];
  hexlint(0, "decide", id.slice("f-".length), "dismissed", "--by", "the board", "--why", HOSTILE, ...rulings);
  const page = await open(`${write("ruled.html", hexlint(1, "check", "--format", "html", ...rulings))}#${id}`);
  assert.equal(await textOf(page, "[open] .decision"), "Dismissed");
  assert.ok((await textOf(page, "[open] .ruling")).endsWith(HOSTILE));
  assert.equal(await textOf(page, ".parties tbody tr:first-child"), "French\t3\t1\t1\t1");
});

test("an archive's index lists games and players, and leads to each game and back", async () => {
  /** @type {(log: string, french: string, allied: string) => string} */
  const between = (log, french, allied) =>
    log.replace("side French", `side French player=${french}`).replace("side Allied", `side Allied player=${allied}`);
  write("league/1/game.hexlog", between(sample("millbrook.hexlog"), "North", "South"));
  write("league/2/game.hexlog", between(battle, "South", "West"));
  write("league/3/game.hexlog", "hexlog 1\nmove\n");
  hexlint(2, "check", "--output", "html=board #1.html", "league");
  const page = await open("board%20%231.html");
  assert.equal(await textOf(page, "#totals"), "3 games · 1 clean · 1 with findings · 1 with errors");
  assert.deepEqual(await page.locator("#players tbody tr").allInnerTexts(),
    ["North\t1\t0\t0\t0", "South\t2\t4\t1\t1", "West\t1\t2\t0\t0"]);
  await page.locator("#games").getByText("Violations").click();
  assert.match(await textOf(page, "#games tbody tr:first-child"), /league\/2/);
  await page.getByLabel("Search").fill("west");
  await page.locator("#games a:visible").click();
  await choose(page, "4.1");
  await page.getByText("All games").click();
  await page.locator("#games").waitFor();
});

test("on a large map a step redraws only what moved, and a drag redraws nothing", async () => {
  const units = [...Array(1000).keys()].map(
    (i) => `unit u${i} ${i < 500 ? "A" : "B"} infantry at=${(i % 50) * 3},${Math.floor(i / 50) * 5} men=500 facing=e`);
  write("large.hexlog", ["hexlog 1", "map 160 110", "side A", "side B", ...units, "turn 1 10:00", "phase A movement",
    "move u0 0,1", ""].join("\n"));
  const page = await open(write("large.html", hexlint(0, "check", "--format", "html", "large.hexlog")));
  await page.locator("#slider").fill("2");
  const redrawn = await page.evaluate(() => {
    const observer = new MutationObserver(() => {});
    for (const layer of document.querySelectorAll("#ground, #pieces"))
      observer.observe(layer, { childList: true, subtree: true });
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", shiftKey: true }));
    return observer.takeRecords().length;
  });
  assert.equal(redrawn, 2);

  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const view = () => page.locator("#ground").getAttribute("viewBox");
  const before = await view();
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(400, 350, { steps: 5 });
  assert.equal(await view(), before);
  await page.clock.runFor(1000);
  assert.notEqual(await view(), before);
});
