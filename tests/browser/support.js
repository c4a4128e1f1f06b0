// Runs the program in a scratch folder, and opens what it writes in Chromium.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const program = process.env.HEXLINT ?? "hexlint";
const folder = mkdtempSync(join(tmpdir(), "hexlint-browser-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});

/** @type {string[]} What no page may ever do. */
const mishaps = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(mishaps.splice(0), []);
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string} name */
export function sample(name) {
  return readFileSync(new URL(`../../samples/${name}`, import.meta.url), "utf8");
}

/**
 * @param {string} name
 * @param {string} text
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
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function open(name, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, offline: true, ...options });
  const page = await context.newPage();
  page.on("pageerror", (error) => mishaps.push(String(error)));
  page.on("console", (message) => message.type() === "error" && mishaps.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || mishaps.push(`fetched ${request.url()}`));
  page.on("dialog", (dialog) => {
    mishaps.push(`opened a dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  await page.goto(`${pathToFileURL(folder)}/${name}`);
  return page;
}

/**
 * @param {Page} page
 * @param {string} rule
 */
export function findingOf(page, rule) {
  return page.locator(".finding").filter({ has: page.locator("summary .rule b").getByText(rule, { exact: true }) });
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
