// Runs the program in a scratch folder, and opens what it writes in a browser.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { browserName, launchBrowser, launchWithProfile } from "./browsers.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * With a `profile`, a browser of its own starts, and finds what an earlier one of that name stored. Close that first,
 * with page.context().close(). `prepare` runs in the page before its script.
 * @typedef {import("playwright-core").BrowserContextOptions & {profile?: string, prepare?: () => void}} OpenOptions
 */

export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };

const program = process.env.HEXLINT ?? "hexlint";
const folder = mkdtempSync(join(tmpdir(), "hexlint-browser-"));
const browser = await launchBrowser();

/** @type {string[]} What no page may ever do. */
const mishaps = [];

/** @type {import("playwright-core").BrowserContext[]} */
const contexts = [];

afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  assert.deepEqual(mishaps.splice(0), []);
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string} name  Of a file or folder in the scratch folder. */
export function scratchPath(name) {
  return join(folder, name);
}

/** @param {string} name */
export function sample(name) {
  return readFileSync(new URL(`../../samples/${name}`, import.meta.url), "utf8");
}

/**
 * @param {string} name
 * @param {string | Uint8Array} text
 */
export function write(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
  return name;
}

/**
 * The standard output of a call that must end with this status.
 * @param {number} status
 * @param {string[]} words
 */
export function hexlint(status, ...words) {
  const env = { ...process.env, LC_ALL: "C" };
  const run = spawnSync(program, words, { cwd: folder, env, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.equal(run.status, status, run.stderr);
  return run.stdout;
}

/**
 * @param {string} name  A file of the scratch folder, perhaps with a fragment.
 * @param {OpenOptions} options
 */
export async function open(name, { profile, prepare, ...options } = {}) {
  const settings = { viewport: { width: 1280, height: 800 }, offline: true, ...options };
  const context = await (profile ? launchWithProfile(join(folder, profile), settings) : browser.newContext(settings));
  contexts.push(context);
  const page = await context.newPage();
  if (prepare) await page.addInitScript(prepare);
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => mishaps.push(String(error)));
  page.on("console", (message) => message.type() === "error" && mishaps.push(message.text()));
  page.on("request", (request) => {
    const isLocal = request.url().startsWith("blob:") || request.isNavigationRequest() && request.url().startsWith("file:");
    if (!isLocal) mishaps.push(`fetched ${request.url()}`);
  });
  page.on("dialog", (dialog) => {
    mishaps.push(`opened a dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  await page.goto(`${pathToFileURL(folder)}/${name}`);
  return page;
}

/**
 * Playwright's touches do not reach Firefox, which gets a click instead.
 * @param {import("playwright-core").Locator} locator
 */
export function tap(locator) {
  return browserName === "firefox" ? locator.click() : locator.tap();
}

/**
 * Shows a file as a mail program's preview does, in a frame where no script runs.
 * @param {string} name
 */
export async function openWithoutScripts(name) {
  const frame = `<!DOCTYPE html><meta charset="utf-8"><iframe sandbox width="1200" height="760" src="${name}"></iframe>`;
  const page = await open(write("preview.html", frame));
  // Chromium reports the script that it did not run.
  page.removeAllListeners("console");
  mishaps.splice(0, Infinity, ...mishaps.filter((mishap) => !mishap.startsWith("Blocked script execution")));
  return page.frameLocator("iframe");
}

/**
 * Lays the page out for paper. BiDi cannot emulate a medium, so the style sheets' own media are exchanged.
 * @param {Page} page
 */
export function showAsPrinted(page) {
  return page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
      if (rule instanceof CSSMediaRule)
        rule.media.mediaText = rule.media.mediaText.replace(/screen|print/g, (one) => (one === "print" ? "screen" : "print"));
    }
  });
}

/**
 * @param {Page | import("playwright-core").FrameLocator} page
 * @param {string} rule
 */
export function findingOf(page, rule) {
  return page.locator(".finding").filter({ has: page.locator("summary .rule b").getByText(rule, { exact: true }) });
}

/**
 * @param {Page} page
 * @param {string} rule
 */
export function choose(page, rule) {
  return findingOf(page, rule).locator("summary").click();
}

/** @param {Page} page */
export function shownRules(page) {
  return page.locator(".finding:visible summary .rule b").allInnerTexts();
}

/**
 * @param {Page} page
 * @param {string} selector
 */
export function textOf(page, selector) {
  return page.locator(selector).innerText();
}

/**
 * @param {Page} page
 * @param {string} selector
 */
export async function boxOf(page, selector) {
  const box = await page.locator(selector).boundingBox();
  assert.ok(box, selector);
  return { ...box, right: box.x + box.width, bottom: box.y + box.height };
}

/**
 * Clicks the map where an element is drawn.
 * @param {Page} page
 * @param {string} selector
 */
export async function clickOn(page, selector) {
  const box = await boxOf(page, selector);
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
}

/**
 * Of these elements and those in them, the ones whose content is cut off or must be scrolled sideways.
 * @param {Page} page
 * @param {string} selector
 */
export function tooWide(page, selector) {
  return page.locator(`:is(${selector}), :is(${selector}) *`).evaluateAll((elements) => elements
    .filter((element) => element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0 ||
      element.getBoundingClientRect().right > document.documentElement.clientWidth)
    .map((element) => element.outerHTML.slice(0, 80)));
}

/**
 * The name of the hex under the middle of each element.
 * @param {Page} page
 * @param {string} selector
 */
export function hexesUnder(page, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    /** @param {Element} element */
    const middle = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return new DOMPoint(x + width / 2, y + height / 2);
    };
    const toMap = document.querySelector("#sheet")?.querySelector("svg")?.getScreenCTM()?.inverse();
    const names = [...document.querySelectorAll("#place-names text")];
    return elements.map((element) => {
      const { x, y } = middle(element).matrixTransform(toMap);
      return names.find((name) => Math.hypot(Number(name.getAttribute("x")) - x, Number(name.getAttribute("y")) - y) < 40)
        ?.textContent;
    });
  });
}
