// Opens the page that HEXLINT_PAGE names, from disk and offline, gives it files and takes its downloads. As in
// support.js, a request or an error in the page fails the test.
import { copyFileSync, readFileSync, readdirSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { browserName } from "./browsers.js";
import { open, scratchPath, write } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

export const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true };

copyFileSync(process.env.HEXLINT_PAGE ?? new URL("../../build/web/hexlint.html", import.meta.url), scratchPath("hexlint.html"));

/** @param {string} name  Of a file or folder in samples/. */
export function samplePath(name) {
  return fileURLToPath(new URL(`../../samples/${name}`, import.meta.url));
}

/**
 * Waits until the page has started. Use it after page.reload() too.
 * @param {Page} page
 */
export async function ready(page) {
  await page.locator("#view > *").first().waitFor();
  return page;
}

/** @param {import("./support.js").OpenOptions & {fragment?: string}} options  The fragment with its "#". */
export async function openPage({ fragment = "", ...options } = {}) {
  return ready(await open(`hexlint.html${fragment}`, { viewport: { width: 1300, height: 850 }, locale: "en-GB", ...options }));
}

/**
 * @param {string} path  Absolute or in the scratch folder.
 * @param {string} place  From the folder that was chosen, with its name.
 * @returns {{name: string, place: string, bytes: string, lastModified: number}[]}
 */
function filesAt(path, place = "") {
  const whole = resolve(scratchPath("."), path);
  const [name, status] = [basename(whole), statSync(whole)];
  if (status.isDirectory()) return readdirSync(whole).flatMap((entry) => filesAt(resolve(whole, entry), `${place}${name}/`));
  return [{ name, place: place && place + name, bytes: readFileSync(whole, "base64"), lastModified: status.mtimeMs }];
}

/**
 * Makes the files in the page, and gives them to an input or drops them on any other element.
 * @param {import("playwright-core").Locator} target
 * @param {string[]} paths
 */
function handOver(target, paths) {
  return target.evaluate((element, given) => {
    const dataTransfer = new DataTransfer();
    for (const { name, place, bytes, lastModified } of given) {
      const file = new File([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))], name, { lastModified });
      dataTransfer.items.add(Object.defineProperty(file, "webkitRelativePath", { value: place }));
    }
    if (element instanceof HTMLInputElement) {
      element.files = dataTransfer.files;
      element.dispatchEvent(new Event("change", { bubbles: true }));
      return;
    }
    for (const type of ["dragenter", "dragover", "drop"])
      element.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
  }, paths.flatMap((path) => filesAt(path)));
}

/**
 * Fills an <input type="file">, which may be hidden. Playwright cannot give Firefox a folder, so that is made up there.
 * @param {import("playwright-core").Locator} input
 * @param {string[]} paths  Absolute or in the scratch folder: files, or one folder for an input with `webkitdirectory`.
 */
export function chooseFiles(input, ...paths) {
  const whole = paths.map((path) => resolve(scratchPath("."), path));
  return browserName === "firefox" && statSync(whole[0]).isDirectory() ? handOver(input, paths) : input.setInputFiles(whole);
}

/**
 * Drops files on an element. A script cannot drop a folder.
 * @param {import("playwright-core").Locator} target
 * @param {string[]} paths  As for chooseFiles.
 */
export function dropFiles(target, ...paths) {
  return handOver(target, paths);
}

/**
 * Drags files and folders from outside the browser to the middle of its window. Only Chromium can be made to do that.
 * @param {Page} page
 * @param {string[]} paths  As for chooseFiles.
 */
export async function dragFromDisk(page, ...paths) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: paths.map((path) => resolve(scratchPath("."), path)), dragOperationsMask: 1 };
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  const send = (/** @type {"dragEnter" | "dragOver" | "drop"} */ type) =>
    session.send("Input.dispatchDragEvent", { type, x: width / 2, y: height / 2, data });
  await send("dragEnter");
  await send("dragOver");
  await page.locator("#drop-cover").waitFor();
  await send("dragOver");
  await send("drop");
}

/** @type {(page: Page, action: () => Promise<unknown>) => Promise<string>} */
async function takeFromBrowser(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  await download.saveAs(scratchPath(download.suggestedFilename()));
  return download.suggestedFilename();
}

/**
 * Playwright hears of no download in Firefox, so the link's blob is taken in place of the click.
 * @type {typeof takeFromBrowser}
 */
async function takeFromLink(page, action) {
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    const blobs = new Map();
    Reflect.deleteProperty(globalThis, "downloaded");
    URL.createObjectURL = (blob) => {
      const url = createObjectURL(blob);
      blobs.set(url, blob);
      return url;
    };
    HTMLAnchorElement.prototype.click = async function () {
      const bytes = [...new Uint8Array(await blobs.get(this.href).arrayBuffer())];
      Reflect.set(globalThis, "downloaded", JSON.stringify([this.download, bytes]));
    };
  });
  await action();
  const [name, bytes] = JSON.parse(await (await page.waitForFunction(() => Reflect.get(globalThis, "downloaded"))).jsonValue());
  return write(name, Uint8Array.from(bytes));
}

/**
 * The file that an action downloads. It is put into the scratch folder under its name, for hexlint() to read.
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 */
export async function downloadOf(page, action) {
  const name = await (browserName === "firefox" ? takeFromLink : takeFromBrowser)(page, action);
  return { name, text: readFileSync(scratchPath(name), "utf8") };
}
