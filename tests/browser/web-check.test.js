// Checking in the page: from a drop, through its questions, to the report; and what is remembered of that.
import assert from "node:assert/strict";
import { test } from "node:test";
import { browserName } from "./browsers.js";
import { findingOf, hexlint, sample, tap, write } from "./support.js";
import { TABLET, chooseFiles, downloadOf, dragFromDisk, dropFiles, openPage, ready, samplePath } from "./web-support.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
function buttonOf(page, name) {
  return page.getByRole("button", { name });
}

/**
 * @param {Page} page
 * @param {string[]} paths
 */
function drop(page, ...paths) {
  return dropFiles(page.locator("#view"), ...paths);
}

/**
 * @param {Page} page
 * @param {string} title
 */
function question(page, title) {
  return page.getByRole("heading", { name: title }).waitFor();
}

/** @param {Page} page */
function reportOf(page) {
  return page.frameLocator("iframe:not([hidden])");
}

/** @param {Page} page */
function answerOf(page) {
  return page.locator(".answer").innerText();
}

/**
 * @param {Page} page
 * @param {string} path
 */
function chooseFolder(page, path) {
  return chooseFiles(page.locator("input[webkitdirectory]"), path);
}

test("a save is asked about once, and the next only for its game", async () => {
  const page = await openPage();
  const turn = (/** @type {string} */ name) => write("turn.bte", sample(`tiller/${name}.bte`));
  await drop(page, turn("Saves/mail-2"));
  await question(page, "Where is “Orchard.map”?");
  await chooseFolder(page, samplePath("tiller"));
  await question(page, "Which side do you play?");
  await page.keyboard.press("Enter");
  assert.doesNotMatch(await page.locator("#view").innerText(), /Hussards|Caissons/);
  assert.equal(await page.locator("iframe").count(), 0);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await buttonOf(page, /historical, the usual one/).click();
  assert.match(await answerOf(page), /^(Nothing found|Before you mail)/);

  await page.reload();
  await drop(await ready(page), turn("my-turn"));
  // It has the same name, and could still be of the game in which he plays the other side.
  await question(page, "Which game is this?");
  assert.equal(await page.locator("iframe").count(), 0);
  await page.keyboard.press("Enter");
  assert.match(await answerOf(page), /^Before you mail, look at rule 2, Caissons at 9,3/);
  await reportOf(page).getByText("This is the view of the side French").waitFor();

  await buttonOf(page, "The whole game").click();
  await buttonOf(page, "Only the last turn").click();
  await buttonOf(page, "The whole game").waitFor();

  // Another game's save of that name is from an earlier turn.
  await drop(page, turn("Saves/mail-1"));
  await question(page, "Which game is this?");
  await buttonOf(page, "A new game").click();
  await question(page, "Where is “Orchard.map”?");
  await buttonOf(page, "Cancel").click();
  assert.match(await answerOf(page), /Caissons/);

  await buttonOf(page, "Start").click();
  await buttonOf(page, "What this browser remembers").click();
  await page.getByText("2 saves").waitFor();
  const kept = await page.locator(".card li").allTextContents();
  assert.ok(kept.some((line) => line.startsWith("tiller/Maps/Orchard.map")));
  assert.ok(!kept.some((line) => line.startsWith("tiller/Saves/")));
  await buttonOf(page, "Ask again next time: Your side").click();
  await page.getByRole("rowheader", { name: "Your side" }).waitFor({ state: "detached" });
  await drop(page, turn("my-turn"));
  await buttonOf(page, "Allied").click();
  await reportOf(page).getByText("This is the view of the side Allied").waitFor();

  await buttonOf(page, "Start").click();
  await buttonOf(page, "What this browser remembers").click();
  await buttonOf(page, "Forget this game").click();
  await page.locator("dialog").getByRole("button", { name: "Forget this game" }).click();
  await page.getByText("No game is remembered.").waitFor();
});

test("two games whose saves have one name are kept apart", async () => {
  const page = await openPage();
  const save = samplePath("tiller/my-turn.bte");
  await drop(page, save, ...["Maps/Orchard.map", "OOBs/Orchard.oob"].map((name) => samplePath(`tiller/${name}`)));
  await buttonOf(page, "French").click();
  await buttonOf(page, /the usual one/).click();
  await page.getByLabel("Night begins").fill("15:00");
  await page.getByLabel("Night ends").fill("05:00");
  await buttonOf(page, "Go on").click();
  await answerOf(page);
  await page.reload();
  await drop(await ready(page), save);
  await buttonOf(page, "Your answers").click();
  await page.getByRole("cell", { name: "15:00 – 05:00" }).waitFor();
  await buttonOf(page, "Change: Your side").click();
  await buttonOf(page, "Allied").click();
  await buttonOf(page, /Your answers.*Allied/).waitFor();
  await drop(page, save);
  await question(page, "Which game is this?");
  assert.deepEqual(await page.locator(".choice b").allInnerTexts(),
    ["The orchard (made-up) · Allied", "The orchard (made-up) · French", "A new game"]);
});

test("on a German tablet, the sample gives the command line's report, which works and can be saved", async () => {
  const page = await openPage(TABLET);
  await tap(buttonOf(page, "Deutsch"));
  await buttonOf(page, "Beispiel ausprobieren").waitFor();
  await page.reload();
  await tap(buttonOf(await ready(page), "Beispiel ausprobieren"));
  await tap(buttonOf(page, /Schiedsrichter/));
  const report = reportOf(page);
  await report.locator(".finding[open]").waitFor();
  await findingOf(report, "2").locator("summary").click();
  await report.locator(".finding[open] article").waitFor();
  await report.locator("#paragraphs a.cites").first().click();
  await report.locator("#paragraphs article:focus").waitFor();
  const frame = await report.locator("#slider").inputValue();
  await report.locator('#steps [data-step="event"][data-by="1"]').click();
  assert.notEqual(await report.locator("#slider").inputValue(), frame);

  const { name, text } = await downloadOf(page, () => buttonOf(page, "Bericht speichern").click());
  assert.equal(name, "millbrook-breaches-report.html");
  const log = write("millbrook-breaches.hexlog", sample("millbrook-breaches.hexlog"));
  assert.ok(text === hexlint(1, "check", "--umpire", "--lang", "de", "--format", "html", log));
});

test("a folder of games gives an index with their pages, by its hexlint.conf", async () => {
  const page = await openPage();
  write("cup/hexlint.conf", "umpire = yes\n");
  write("cup/round 1/a.hexlog", sample("millbrook.hexlog"));
  write("cup/round 1/b.hexlog", sample("millbrook-breaches.hexlog"));
  await (browserName === "chromium" ? dragFromDisk(page, "cup") : chooseFolder(page, "cup"));
  assert.equal(await answerOf(page), "2 games: 1 clean, 1 with findings, 0 with errors");
  await reportOf(page).getByRole("link", { name: /planted breaches/ }).click();
  await page.locator(".answer").getByText("cup/round 1/b.hexlog").waitFor();
  await reportOf(page).getByRole("link", { name: "All games" }).click();
  await page.locator(".answer").getByText("2 games").waitFor();
  const { name, text } = await downloadOf(page, () => buttonOf(page, "Save the report").click());
  assert.equal(name, "cup-report.zip");
  assert.equal(new Set(text.match(/report-games\/[0-9a-f]{8}\.html/g)).size, 2);
});

test("a VASSAL log is asked for its module and what that leads to, and the next log only for its game", async () => {
  const page = await openPage();
  await drop(page, samplePath("vassal/mail-1.vlog"));
  for (const [title, file] of [["Where is the VASSAL module", "mill.vmod"], ["Do you have a mapping", "mill-mapping.xml"],
    ["Where is “forced-marches.xml”?", "forced-marches.xml"]]) {
    await question(page, title);
    await drop(page, samplePath(`vassal/${file}`));
  }
  await buttonOf(page, "Blue").click();
  assert.match(await answerOf(page), /^mail-1.vlog: 1 finding in 7 events, by the rule set "forced-marches"/);
  await page.reload();
  await drop(await ready(page), samplePath("vassal/mail-2.vlog"));
  await question(page, "Which game is this?");
  await page.keyboard.press("Enter");
  assert.match(await answerOf(page), /^mail-2.vlog: .* by the rule set "forced-marches"/);
});

test("bad input gets its message and loses nothing, and names stay text", async () => {
  const page = await openPage();
  const hostile = "<img src=x onerror=alert(1)>";
  const log = sample("millbrook-breaches.hexlog").replace(/^title .*/m, `title "${hostile} J\u00e4ger"`).replace(/[^\0-\xff]/g, "?");
  await drop(page, write(`${hostile}.hexlog`, Uint8Array.from(log, (letter) => letter.charCodeAt(0))));
  await buttonOf(page, /Western European/).click();
  await buttonOf(page, "French").click();
  await reportOf(page).getByRole("heading", { name: `${hostile} Jäger` }).waitFor();

  await dropFiles(reportOf(page).locator("body"), write("secret.bte", "PEM Header\n0\nq8$k\nzz#1\n"));
  assert.match(await page.locator(".sheet .error-list").innerText(), /^secret.bte: error: this save is encrypted/);
  await buttonOf(page, "Set up a position").waitFor();
  await buttonOf(page, "Back").click();

  await buttonOf(page, "Your answers").click();
  await buttonOf(page, "Change: Rule set").click();
  await question(page, "By which rules do you play?");
  await drop(page, write("club.xml", "<ruleset"));
  await page.getByText(/club.xml:1:.* error:/).waitFor();
  await buttonOf(page, "Cancel").click();
  assert.match(await answerOf(page), /^Before you mail/);

  await buttonOf(page, "Start").click();
  await buttonOf(page, "What this browser remembers").click();
  await page.getByRole("heading", { name: `${hostile} Jäger` }).waitFor();
  assert.equal(await page.locator("img").count(), 0);
  await buttonOf(page, "Forget everything").click();
  await page.locator("dialog").getByRole("button", { name: "Forget everything" }).click();
  await page.getByText("No game is remembered.").waitFor();
});

test("a move list is read as its hexlint.conf says, and the report is printed alone", async () => {
  const page = await openPage();
  const conf = write("list/hexlint.conf", "dialect = german\nsetup = aufstellung.hexlog\nruleset = historical\n");
  await drop(page, conf, ...["zuege.txt", "aufstellung.hexlog"].map((name) => samplePath(`dialects/${name}`)));
  await buttonOf(page, /umpire/).click();
  assert.match(await answerOf(page), /^zuege.txt: /);
  const body = reportOf(page).locator("body");
  await body.locator("h1").waitFor();
  await body.evaluate((element) => void (window.print = () => element.classList.add("printed")));
  await buttonOf(page, "Print").click();
  await reportOf(page).locator("body.printed").waitFor();
});

test("a long check shows its progress, and can be cancelled", async () => {
  const page = await openPage();
  for (let i = 0; i < 500; i++) write(`many/${i}.hexlog`, sample("millbrook-breaches.hexlog"));
  await chooseFolder(page, "many");
  await buttonOf(page, /umpire/).click();
  await page.locator("dialog").getByText("of 500 files").waitFor();
  await page.keyboard.press("Escape");
  await buttonOf(page, "Check again").click();
  await page.locator("dialog").getByText("of 500 files").waitFor();
  await page.locator("dialog").getByRole("button", { name: "Cancel" }).click();
  await question(page, "The check was cancelled");
});
