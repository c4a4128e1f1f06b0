// Points at the map of the position editor, as a user does.
import assert from "node:assert/strict";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Where on the screen a hex of a map with flat tops is, whose even columns are shifted.
 * @param {Page} page
 * @param {string} hex  "column,row"
 * @returns {Promise<[number, number]>}
 */
export async function pointOf(page, hex) {
  const [column, row] = hex.split(",").map(Number);
  await page.locator("#terrain path").first().waitFor({ state: "attached" });
  return page.locator("#position").evaluate((svg, [x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(/** @type {SVGSVGElement} */ (svg).getScreenCTM() ?? undefined);
    return [point.x, point.y];
  }, [column * 50 * Math.sqrt(3), row * 100 + (column % 2 === 0 ? 50 : 0)]);
}

/**
 * Waits until the engine has answered all that was asked of it.
 * @param {Page} page
 */
export function settled(page) {
  return page.locator('.editor[aria-busy="false"]').waitFor();
}

/**
 * @param {Page} page
 * @param {string} hex
 */
export async function clickHex(page, hex) {
  await page.mouse.click(...await pointOf(page, hex));
  await settled(page);
}

/**
 * @param {Page} page
 * @param {string[]} hexes
 */
export async function dragOver(page, ...hexes) {
  await page.mouse.move(...await pointOf(page, hexes[0]));
  await page.mouse.down();
  for (const hex of hexes.slice(1)) await page.mouse.move(...await pointOf(page, hex), { steps: 2 });
  await page.mouse.up();
  await settled(page);
}

/**
 * @param {Page} page
 * @param {string} tool  Such as "French cavalry" or "terrain orchard".
 * @param {string} hex
 */
export async function put(page, tool, hex) {
  await page.locator(`.palette [data-tool="${tool}"]`).click();
  await clickHex(page, hex);
}

/**
 * Clicks a handle of the chosen counter.
 * @param {Page} page
 * @param {string} facing
 */
export async function turnTo(page, facing) {
  const box = await page.locator(`#chosen [data-facing="${facing}"] circle`).boundingBox();
  assert.ok(box);
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  await settled(page);
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function press(page, name, within = ".editor") {
  await page.locator(within).getByRole("button", { name, exact: true }).first().click();
  await settled(page);
}

/**
 * "2 violation", for each finding.
 * @param {Page} page
 */
export function findingsOn(page) {
  return page.locator(".found").evaluateAll((all) => all.map((found) => `${found.querySelector(".rule b")?.textContent} ${found.getAttribute("data-verdict")}`));
}
