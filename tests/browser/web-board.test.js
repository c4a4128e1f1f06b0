// A VASSAL board in the page: from the module to a painted file, and to the checks that use it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hexlint, sample, write } from "./support.js";
import { settled } from "./web-editor.js";
import { downloadOf, dropFiles, openPage, ready, samplePath } from "./web-support.js";

/** @typedef {import("playwright-core").Page} Page */

const [MODULE, TABLE, LOG] = ["aldermoor.vmod", "aldermoor.csv", "slips.vlog"].map((name) => samplePath(`vassal-board/${name}`));
write("aldermoor.csv", sample("vassal-board/aldermoor.csv"));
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

/**
 * Paints the hex that lies over a point of the module's picture.
 * @param {Page} page
 * @param {string} tool
 * @param {number[]} pixel
 */
async function paintAt(page, tool, pixel) {
  await page.locator(`.palette [data-tool="${tool}"]`).click();
  const { x, y } = await page.locator("#underlay image").evaluate((image, [left, top]) =>
    new DOMPoint(left, top).matrixTransform(/** @type {SVGImageElement} */ (image).getScreenCTM() ?? undefined).toJSON(), pixel);
  await page.mouse.click(x, y);
  await settled(page);
}

/**
 * @param {string[]} options
 * @returns {string[]}
 */
function foundWith(...options) {
  const { findings: found } = JSON.parse(hexlint(1, "check", "--format", "json", "--fail-on", "review", ...options, LOG)).games[0];
  return found.map((/** @type {any} */ one) => `${one.rule} ${one.verdict}`);
}

test("a board is painted over its picture, and the page and the command line then judge by that", async () => {
  const page = await openPage();
  await drop(page, MODULE, MAPPING, TABLE, LOG);
  await press(page, /I am the umpire/);
  await findings(page, 1);
  await press(page, "Paint this board's terrain");
  await page.getByLabel("Top left hex").fill("0101");
  await page.getByLabel("Bottom right hex").fill("1008");
  await press(page, "Start painting");
  await settled(page);
  assert.equal(await page.locator("#pieces > g").count(), 0);
  await paintAt(page, "terrain town", [270, 280]);
  await paintAt(page, "hexside road", [345, 325]);
  await paintAt(page, "terrain clear", [70, 100]);
  await press(page, /Fill all unknown hexes/);
  await settled(page);

  const { name, text } = await downloadOf(page, () => press(page, "Save the terrain"));
  assert.match(text, /^terrain town 0504\nhexside road (0605 0705|0705 0605)$/m);
  assert.deepEqual(foundWith("--mapping", MAPPING, "--terrain", name), ["allowance violation", "zone-locked violation", "result violation"]);
  await press(page, /^Check .* again/);
  await findings(page, 3);
  await remark(page, `The terrain is that of ${name}.`);
});

test("without a mapping one is drafted, and the picture survives a reload", async () => {
  const page = await openPage();
  await drop(page, MODULE);
  await press(page, /Napoleon at Waterloo/);
  await press(page, "Start painting");
  await settled(page);
  await page.reload();
  await settled(await ready(page));
  await paintAt(page, "terrain woods", [170, 220]);
  const terrain = await downloadOf(page, () => press(page, "Save the terrain"));
  assert.match(terrain.text, /^unknown terrain .*\nterrain woods 0303$/m);
  const mapping = await downloadOf(page, () => press(page, "Save the mapping"));
  assert.ok(foundWith("--mapping", mapping.name, "--terrain", terrain.name).includes("impassable unknown"));
  await press(page, "Go on painting");
  await press(page, /Start/);
  await drop(page, MODULE, LOG);
  await press(page, /I am the umpire/);
  await remark(page, "The terrain of 125 hexes is unknown.");
});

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
