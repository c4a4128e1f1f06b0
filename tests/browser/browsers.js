// Starts the system's own Chromium or Firefox, with its background networking off.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { chromium, firefox } from "playwright-core";

/** @param {string} name */
function onPath(name) {
  const path = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)).find(existsSync);
  if (!path) throw new Error(`${name} is not on the PATH`);
  return path;
}

const FIREFOX_PREFERENCES = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.topsites.contile.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.dns.disabled": true, // for the services that have no switch of their own
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
  "browser.sessionhistory.max_total_viewers": 0, // Playwright waits in vain for a page that Back takes from memory
  "dom.ipc.processPrelaunch.enabled": false,
  "ui.useOverlayScrollbars": 1, // they take no room, as on a phone and in headless Chromium
};

/** @type {Record<string, () => [import("playwright-core").BrowserType, import("playwright-core").LaunchOptions]>} */
const browsers = {
  chromium: () => [chromium, {
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  }],
  // This channel speaks WebDriver BiDi. Playwright 1.66 sends a command that Firefox ESR 153 lacks, hence the older one.
  firefox: () => [firefox, {
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
    firefoxUserPrefs: FIREFOX_PREFERENCES,
  }],
};

export const browserName = process.env.HEXLINT_BROWSER ?? "chromium";
if (!Object.hasOwn(browsers, browserName)) throw new Error(`HEXLINT_BROWSER must be chromium or firefox, not ${browserName}`);

export function launchBrowser() {
  const [type, options] = browsers[browserName]();
  return type.launch(options);
}

/**
 * Another browser, which keeps what its pages store in that folder.
 * @param {string} folder
 * @param {import("playwright-core").BrowserContextOptions} contextOptions
 */
export function launchWithProfile(folder, contextOptions) {
  const [type, options] = browsers[browserName]();
  return type.launchPersistentContext(folder, { ...options, ...contextOptions });
}
