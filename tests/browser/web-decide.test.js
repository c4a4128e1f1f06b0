// The board's part of the page: rulings, their file and the letter, each held against the command line.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { findingOf, hexlint, sample, scratchPath, tap, tooWide, write } from "./support.js";
import { TABLET, chooseFiles, downloadOf, dropFiles, openPage, ready, samplePath } from "./web-support.js";

/** @typedef {import("playwright-core").Page} Page */

const MILLBROOK = sample("millbrook-breaches.hexlog");
const [GUNS, LEASH, WAGON] = ["c77c119b7b06e908", "15360a", "3f72b8"];

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
function buttonOf(page, name) {
  return page.getByRole("button", { name });
}

/** @param {Page} page */
function reportOf(page) {
  return page.frameLocator("iframe:not([hidden])");
}

/**
 * Drops a log, and waits until the panel has its findings.
 * @param {Page} page
 * @param {string[]} paths
 */
async function checkAsUmpire(page, ...paths) {
  await dropFiles(page.locator("#view"), ...paths);
  await buttonOf(page, /umpire/i).click();
  await page.locator(`[name=subject] [value="${GUNS}"]:checked`).waitFor({ state: "attached" });
}

/**
 * @param {Page} page
 * @param {string} decision
 * @param {string} why
 */
async function record(page, decision, why) {
  await page.locator(`[value=${decision}]`).check();
  await page.getByLabel("Why").fill(why);
  await buttonOf(page, "Record the ruling").click();
  await page.getByText(`Recorded as ${decision}`).waitFor();
}

/**
 * Tabs on to a control, and presses a key on it.
 * @param {Page} page
 * @param {string} selector
 * @param {string} [key]
 */
async function tabTo(page, selector, key) {
  await page.locator(selector).first().waitFor();
  for (let presses = 0; await page.locator(`${selector}:focus`).count() === 0; presses++) {
    assert.ok(presses < 20, `Tab does not lead to ${selector}`);
    await page.keyboard.press("Tab");
  }
  if (key) await page.keyboard.press(key);
}

test("a ruling and its letter are made by keyboard, and are those of the command line", async () => {
  const page = await openPage();
  await checkAsUmpire(page, write("ours.hexlog", MILLBROOK));
  await tabTo(page, "#decide > summary", "Enter");
  await tabTo(page, "[value=upheld]", "Space");
  await tabTo(page, "[name=why]");
  await page.keyboard.type("Through <b>the manor</b>.");
  await tabTo(page, "[name=by]");
  await page.keyboard.type("Anna & Ben");
  await page.keyboard.press("Enter");
  await findingOf(reportOf(page), "5").first().getByText("Through <b>the manor</b>.").waitFor();
  await page.getByText("1 ruling is not yet saved to a file").waitFor();

  const file = await downloadOf(page, () => tabTo(page, "#save-rulings", "Enter"));
  hexlint(0, "decide", GUNS, "upheld", "ours.hexlog", "--rulings", "typed.txt", "--by", "Anna & Ben", "--why", "Through <b>the manor</b>.");
  assert.equal(file.text, readFileSync(scratchPath("typed.txt"), "utf8"));
  await page.getByText("not yet saved").waitFor({ state: "detached" });
  assert.deepEqual(await downloadOf(page, () => tabTo(page, "#save-game", "Enter")), { name: "ours.hexlog", text: MILLBROOK });

  await tabTo(page, "#write-letter", "Enter");
  await tabTo(page, `#letter [value^="${LEASH}"]`, "Space");
  await tabTo(page, "#letter select", "ArrowDown");
  await tabTo(page, "#letter .primary", "Enter");
  const disclosure = String(await page.locator("#letter pre").textContent());
  await tabTo(page, "#letter .primary", "Enter");
  await page.frameLocator("#letter iframe").getByText("Bestätigt: Es war ein Verstoß").waitFor();
  for (const [selector, name] of [["#letter .primary", "typed-letter.html"], ["#letter .primary + button", "typed-letter.txt"]]) {
    const letter = await downloadOf(page, () => tabTo(page, selector, "Enter"));
    const told = hexlint(0, "letter", GUNS, LEASH, "ours.hexlog", "--rulings", file.name, "--umpire", "--lang", "de", "-o", name);
    assert.equal(letter.text, readFileSync(scratchPath(name), "utf8"));
    assert.ok(told.startsWith(disclosure));
  }
  await page.keyboard.press("Escape");
  await page.locator("#write-letter:focus").waitFor();

  await page.getByText("Another folder").press("Enter");
  await page.locator("[name=place]").fill("spring/third.hexlog");
  await page.keyboard.press("Enter");
  await buttonOf(page, "Save third.hexlog").waitFor();
  assert.match((await downloadOf(page, () => page.locator("#save-rulings").press("Enter"))).text, /^game = spring\/third.hexlog$/m);
});

test("the board's file is extended, and rulings stay with their game until they are forgotten", async () => {
  const page = await openPage(TABLET);
  const game = write("club/done/a.hexlog", MILLBROOK);
  write("club/board.txt", "# Spring round\nversion = 1\n");
  hexlint(0, "decide", WAGON, "waived", game, "--rulings", "club/board.txt", "--by", "Carl", "--why", "Agreed by mail.");
  const before = readFileSync(scratchPath("club/board.txt"), "utf8");
  await checkAsUmpire(page, game, "club/board.txt");
  await tap(page.getByText("There are rulings that may be for this game"));

  await page.getByLabel("The ruling is on").selectOption("complaint");
  await page.getByLabel("Decided by").fill("Dora");
  for (const [name, value] of [["rule", "5"], ["unit", "fg1"], ["turn", "2"]]) await page.locator(`select[name=${name}]`).selectOption(value);
  await page.locator("[value=dismissed]").check();
  await page.getByLabel("Why").fill("Light infantry may go three hexes.");
  await buttonOf(page, "Record the ruling").click();
  await page.getByText("this complaint has a finding").waitFor();
  assert.equal(await page.getByLabel("Why").inputValue(), "Light infantry may go three hexes.");
  for (const [name, value] of [["rule", "4.2"], ["unit", "fs1"]]) await page.locator(`select[name=${name}]`).selectOption(value);
  assert.deepEqual(await tooWide(page, "#decide .columns > *"), []);
  await record(page, "dismissed", "Light infantry may go three hexes.");

  await buttonOf(page, "Yes, use its rulings").click();
  await reportOf(page).getByText("Agreed by mail.").waitFor({ state: "attached" });
  await chooseFiles(page.locator("#decide [type=file]"), write("broken.txt", `${before}nonsense\n`));
  await page.getByText(new RegExp(`^broken.txt:${before.split("\n").length}:1: error: expected KEY = VALUE`)).waitFor();

  await page.reload();
  await checkAsUmpire(await ready(page), game);
  await tap(page.locator("#decide > summary"));
  assert.equal(await page.getByLabel("Decided by").inputValue(), "Dora");
  const file = await downloadOf(page, () => buttonOf(page, "Save board.txt").click());
  assert.ok(file.text.startsWith(before));
  const report = hexlint(1, "check", game, "--rulings", write("club/board.txt", file.text));
  assert.match(report, /Agreed by mail/);
  assert.match(report, /Light infantry may go three hexes/);

  await page.reload();
  await checkAsUmpire(await ready(page), write("other/a.hexlog", `${MILLBROOK}# Another game\n`));
  assert.doesNotMatch(String(await page.getByLabel("The ruling is on").textContent()), /waived|dismissed/);
  await tap(page.locator("#decide > summary"));
  await buttonOf(page, "Yes, use its rulings").click();
  await reportOf(page).getByText("Light infantry may go three hexes.").waitFor({ state: "attached" });

  await buttonOf(page, "‹ Start").click();
  await buttonOf(page, "What this browser remembers").click();
  await buttonOf(page, "Forget everything").click();
  await page.getByRole("dialog").getByRole("button", { name: "Forget everything" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await checkAsUmpire(page, game);
  assert.doesNotMatch(String(await page.locator("#decide").textContent()), /\(waived|\(dismissed|keeps rulings/);
});

test("a ruling on a save that was judged against kept ones holds for the series on a disk", async () => {
  const page = await openPage();
  cpSync(samplePath("tiller"), scratchPath("Orchard"), { recursive: true });
  await dropFiles(page.locator("#view"), write("turn.bte", sample("tiller/Saves/mail-2.bte")));
  await page.getByRole("heading", { name: "Where is" }).waitFor();
  await chooseFiles(page.locator("input[webkitdirectory]"), "Orchard");
  await buttonOf(page, /umpire/i).click();
  await buttonOf(page, /historical, the usual one/).click();
  await page.locator(".answer").waitFor();
  await page.reload();
  await dropFiles((await ready(page)).locator("#view"), write("turn.bte", sample("tiller/Saves/mail-3.bte")));
  await buttonOf(page, /The orchard/).click();
  await page.locator("#decide > summary").click();
  await page.locator("[name=subject] :checked", { hasText: "wagon-blocks-retreat" }).waitFor({ state: "attached" });
  await page.getByLabel("Decided by").fill("Dora");
  await record(page, "upheld", "The caissons were driven there.");
  await buttonOf(page, "The whole game").click();
  await buttonOf(page, "Only the last turn").waitFor();
  await reportOf(page).getByText("The caissons were driven there.").waitFor({ state: "attached" });
  await record(page, "settled", "Played again.");

  const file = await downloadOf(page, () => buttonOf(page, "Save rulings.txt").click());
  assert.deepEqual(file.text.match(/^game = .*/gm), ["game = turn.bte", "game = turn.bte"]);
  const earlier = write("earlier.bte", sample("tiller/Saves/mail-2.bte"));
  assert.match(hexlint(0, "check", "--umpire", "--series", "--game-dir", "Orchard", earlier, "turn.bte", "--rulings", file.name), /Played again/);
});
