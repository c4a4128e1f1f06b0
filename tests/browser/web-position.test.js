// Setting up a position in the page, and keeping it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { browserName } from "./browsers.js";
import { hexlint, tooWide, write } from "./support.js";
import { clickHex, dragOver, findingsOn, pointOf, press, put, settled, turnTo } from "./web-editor.js";
import { downloadOf, dropFiles, openPage, ready, TABLET } from "./web-support.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Parameters<typeof openPage>[0]} options */
async function openEditor(options = {}) {
  const page = await openPage(options);
  await page.getByRole("button", { name: /^(Set up a position|Stellung aufbauen)$/ }).click();
  await settled(page);
  return page;
}

/** @param {Page} page */
async function savedText(page, label = "Save") {
  return (await downloadOf(page, () => press(page, label, ".toolbar"))).text;
}

/** @param {Page} page */
function countUnits(page) {
  return page.locator("#pieces > g").count();
}

test("hussars in the orchard and a wagon behind are answered in German within 25 clicks, and the position is kept", async () => {
  const page = await openEditor({ locale: "de" });
  await page.evaluate(() => addEventListener("pointerup", () => (document.body.dataset.clicks = String(Number(document.body.dataset.clicks ?? 1) + 1)), true));
  await put(page, "terrain orchard", "6,5");
  await put(page, "Allied skirmisher", "6,5");
  await put(page, "French wagon", "7,6");
  await put(page, "French infantry", "6,4");
  await turnTo(page, "se");
  await put(page, "French infantry", "6,6");
  await turnTo(page, "nw");
  await put(page, "French cavalry", "5,6");
  await turnTo(page, "ne");
  await press(page, "Attacke", ".dock");
  await clickHex(page, "6,5");
  await press(page, "Nahkampf", ".hex-menu");
  await press(page, "Alle Einheiten: geordnet");
  for (const summary of await page.locator(".found summary").all()) await summary.click();

  const found = ["2 violation", "6 violation"];
  assert.deepEqual(await findingsOn(page), found);
  assert.equal(await page.locator(".position-answer").innerText(), "Das verstößt gegen Regel 2 und Regel 6.");
  assert.match(await page.locator(".findings-side").innerText(), /der kein Rückzugsfeld bleibt[^]*geschützte/);
  assert.ok(Number(await page.locator("body").getAttribute("data-clicks")) <= 25);

  const { name } = await downloadOf(page, () => press(page, "Speichern"));
  const { findings } = JSON.parse(hexlint(1, "check", "--format", "json", name)).games[0];
  assert.deepEqual(findings.map((/** @type {any} */ one) => `${one.rule} ${one.verdict}`), found);

  await press(page, "↶ Rückgängig");
  assert.notDeepEqual(await findingsOn(page), found);
  await page.reload();
  await settled(await ready(page));
  await press(page, "↷ Wiederholen");
  assert.deepEqual(await findingsOn(page), found);

  await press(page, "Link");
  const fragment = new URL(await page.locator(".notes input").inputValue()).hash;
  const other = await openPage({ fragment });
  await settled(other);
  assert.deepEqual(await findingsOn(other), found);
  await other.evaluate((cut) => (location.hash = cut), fragment.slice(0, -8));
  await other.getByText("The link is damaged or cut short").waitFor();

  await page.getByLabel("Eine neue, leere Karte").selectOption("hex");
  await page.locator('.position-answer[data-state="waiting"]').waitFor();
  await dropFiles(page.locator(".editor"), name);
  await page.locator('.position-answer[data-state="violation"]').waitFor();
  await press(page, "Bericht, Entscheidung, Brief");
  await page.frameLocator("iframe").getByText("2 Befunde").waitFor();
});

test("all of it can be done by keyboard, a name stays text, and a bad value loses nothing", async () => {
  const page = await openEditor();
  /** @param {string[]} keys */
  const type = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await settled(page);
    }
  };
  /** @param {import("playwright-core").Locator} control */
  const use = async (control) => {
    await control.focus();
    await type("Enter");
  };
  await use(page.locator('[data-tool="Allied infantry"]'));
  await type("Enter");
  await use(page.locator('[data-tool="terrain village"]'));
  await type("Enter");
  await use(page.locator('[data-tool="hexside wall"]'));
  await type("Enter", "ArrowUp", "Enter");
  await use(page.locator('[data-tool="French cavalry"]'));
  await type("Enter");

  await page.locator(".dock").getByLabel("Name", { exact: true }).focus();
  await page.keyboard.type('<img src=x onerror="alert(1)">');
  await type("Enter");
  assert.equal(await page.evaluate(() => document.activeElement?.closest("label")?.textContent), "Name");
  await page.locator(".dock").getByLabel("Men").fill("a few");
  await type("Enter");
  assert.match(await page.locator(".notes").innerText(), /expected/);
  assert.equal(await page.locator(".dock").getByLabel("Men").inputValue(), "");

  await page.locator("#map").focus();
  await type("ArrowDown", "Enter", "Enter");
  assert.match(await page.locator(".found").first().innerText(), /Cavalry does not attack[^]*<img src=x onerror="alert\(1\)">/);
  assert.match(await savedText(page), /hexside wall (\d+),(\d+) \1,\d+\n/);
  await page.locator("#map").focus();
  await type("Control+z");
  assert.deepEqual(await findingsOn(page), []);
});

test("a game is taken up at the moment that its report shows, and the map tells where a unit may go", async () => {
  const page = await openPage();
  await dropFiles(page.locator("body"), write("game.hexlog", `hexlog 1\nruleset historical\nmap 12 8\nside Blue edge=west\nside Red edge=east
night 20:00 05:00\nunit b1 Blue infantry at=2,4 men=600 facing=e\nunit c1 Blue cavalry at=8,4 men=300 facing=e
unit r1 Red infantry at=9,4 men=450 facing=w\nterrain forest 9,4\nturn 3 10:30\nphase Blue movement\ndetach b1 s1 men=50
phase Blue melee\nmelee c1 9,4\n`));
  await page.getByRole("button", { name: /I am the umpire/ }).click();
  await page.frameLocator("iframe").getByRole("button", { name: "Previous event" }).click();
  await page.frameLocator("iframe").getByRole("button", { name: "Previous event" }).click();
  await page.frameLocator("iframe").getByText("sends out").waitFor();
  await page.getByRole("button", { name: "Set up a position from this moment" }).click();
  await settled(page);
  assert.deepEqual(await findingsOn(page), []);

  await page.getByLabel("The chosen unit", { exact: true }).selectOption("s1");
  await page.locator('#map[data-prospects="done"] #prospects [data-hex="3,4"].clear').waitFor();
  assert.equal(await page.locator('#prospects [data-hex="5,4"]').getAttribute("class"), "violation");
  await press(page, "Move", ".dock");
  await dragOver(page, "2,4", "3,4", "4,4", "5,4");
  await press(page, "Yes, it is over");
  assert.deepEqual(await findingsOn(page), ["4.1 violation"]);

  await dragOver(page, "5,4", "3,5");
  assert.equal(await page.locator(".position-answer").innerText(), "This breaks no rule.");
  await page.getByText("Did you expect another finding?").click();
  await page.locator('[data-rule="4.1"] summary').click();
  await page.locator('[data-rule="4.1"] .not-met').first().waitFor();
  assert.match(await savedText(page), /detach b1 s1 men=50\n#[^\n]*\n#[^\n]*\nmove s1 3,5\n$/);
});

test("a board game is set up by touch on a tablet, from its own game file", async () => {
  const page = await openEditor(TABLET);
  const isTouched = browserName !== "firefox";
  /** @param {string} hex */
  const touchHex = async (hex) => {
    await page.locator("#map").scrollIntoViewIfNeeded();
    await (isTouched ? page.touchscreen.tap(...await pointOf(page, hex)) : page.mouse.click(...await pointOf(page, hex)));
    await settled(page);
  };
  /** @param {import("playwright-core").Locator} control */
  const touch = async (control) => {
    await (isTouched ? control.tap() : control.click());
    await settled(page);
  };
  await page.getByLabel("A new, empty map").selectOption("napoleon-at-waterloo");
  await touch(page.locator('[data-tool="terrain woods-road"]'));
  await dragOver(page, "1,1", "1,3");
  await touch(page.locator('[data-tool="hexside road"]'));
  await dragOver(page, "1,1", "1,3");
  await touch(page.locator('[data-tool="French cavalry"]'));
  await touchHex("4,4");
  await page.getByRole("textbox", { name: "Movement" }).fill("2");
  await page.keyboard.press("Enter");
  await page.locator('#map[data-prospects="done"] #prospects [data-hex="0508"].violation').waitFor();
  await touchHex("4,7");
  await touch(page.locator(".hex-menu").getByRole("button", { name: "Move" }));
  assert.equal(await page.locator(".position-answer").getAttribute("data-state"), "violation");
  assert.deepEqual(await tooWide(page, ".toolbar, .position-answer, .dock > .row, .found"), []);
  assert.match(await savedText(page), /terrain woods-road 0202 0203 0204\nhexside road 0202 0203\nhexside road 0203 0204\n/);
  assert.equal(await countUnits(page), 1);
});

test("a typed log that is dropped on the editor is not shown before the side is chosen, and the position before is one undo away", async () => {
  const page = await openEditor();
  await dropFiles(page.locator(".editor"), write("typed.hexlog", hexlint(0, "new", "hex")));
  await page.getByRole("button", { name: /I am the umpire/ }).click();
  await page.frameLocator("iframe").locator("#slider").press("End");
  await page.getByRole("button", { name: "Set up a position from this moment" }).click();
  await settled(page);
  await press(page, "The position before");
  const count = await countUnits(page);
  assert.equal(count, JSON.parse(hexlint(0, "show", "--turn", "0", "--format", "json", "typed.hexlog")).units.length);
  await press(page, "↶ Undo");
  assert.equal(await countUnits(page), 0);
});
