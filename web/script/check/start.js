// The first screen.
import sample from "../../../samples/millbrook-breaches.hexlog";
import { licencesButton, version } from "../about.js";
import { button, element } from "../elements.js";
import { language, languages, say } from "../words.js";
import { dropArea } from "./dropping.js";
import { showRemembered } from "./remembered.js";

/**
 * @import { App } from "../main.js"
 * @import { Handed } from "./dropping.js"
 *
 * @typedef {object} Start
 * @property {(files: Handed[], isSample?: boolean) => unknown} take
 * @property {(code: string) => unknown} chooseLanguage
 * @property {boolean} hasPosition
 * @property {{name: string, show: () => unknown} | null} report  The last one.
 */

/** @param {Start} start */
function languageSwitch({ chooseLanguage }) {
  return element("span", { class: "row", role: "group", "aria-label": say("Language") }, languages().map((code) =>
    button(new Intl.DisplayNames(code, { type: "language" }).of(code), () => chooseLanguage(code),
      { class: "plain", lang: code, "aria-pressed": code === language() })));
}

/**
 * @param {App} app
 * @param {Start} start
 */
export function startView(app, start) {
  const { take, hasPosition, report } = start;
  const name = "millbrook-breaches.hexlog";
  return element("section", { class: "sheet start" },
    element("div", { class: "row spread" }, element("h1", {}, say("Was a rule broken?")), languageSwitch(start)),
    element("p", { class: "lead" }, say("hexlint checks a turn of your wargame against the house rules, and shows each breach on the map.")),
    element("p", {}, say("Nothing leaves this computer: the page needs no network.")),
    report && element("p", {}, button(say("Back to the report on %s", report.name), report.show)),
    dropArea(say("Drop a save, a log, a ZIP archive or a folder here"), take),
    element("div", { class: "cards" },
      element("div", { class: "card" }, element("h2", {}, say("No file, or an encrypted save?")),
        element("p", {}, say("Put the counters on a map, and make the move or attack in question.")),
        element("p", { class: "row" },
          hasPosition && button(say("Go on with your position"), () => app.setUp({ kind: "resume" })),
          button(say("Set up a position"), () => app.setUp({ kind: "empty" })))),
      element("div", { class: "card" }, element("h2", {}, say("Just looking?")),
        element("p", {}, say("See the report on a made-up battle in which both sides break rules.")),
        element("p", { class: "row" }, button(say("Try a sample"), () => take([{ path: name, file: new File([sample], name) }], true))))),
    element("footer", { class: "row spread" },
      button(say("What this browser remembers"), () => showRemembered(app), { class: "plain" }),
      element("span", { class: "row" }, element("span", { class: "quiet" }, `hexlint ${version()}`), licencesButton())));
}
