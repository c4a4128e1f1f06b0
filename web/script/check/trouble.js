// What is shown in place of a report.
import { button, element, errorList } from "../elements.js";
import { say } from "../words.js";

/**
 * @import { EngineError } from "../engine.js"
 * @import { App } from "../main.js"
 */

/**
 * Under the name of each file, its errors; and a way on if a save is encrypted.
 * @param {App} app
 * @param {EngineError[]} errors
 */
export function errorsByFile(app, errors) {
  const files = [...new Set(errors.map(({ file }) => file))];
  return element("div", {},
    files.flatMap((file) => [file && element("h2", {}, file), errorList(errors.filter((error) => error.file === file))]),
    errors.some(({ lacks }) => lacks === "plain-save") && [
      element("p", {}, say("You can still have a move or an attack judged: set up its position here, by clicking.")),
      element("p", {}, button(say("Set up a position"), () => app.setUp({ kind: "empty" }), { class: "primary" })),
    ]);
}

/**
 * @param {App} app
 * @param {{names: string[]}} game
 * @param {EngineError[]} errors
 * @param {() => unknown} back
 */
export function troubleView(app, { names }, errors, back) {
  return element("section", { class: "sheet" },
    errors.some(({ file }) => !file) && element("p", { class: "dropped-names" }, names.join(", ")),
    element("h1", {}, say("This could not be checked")), errorsByFile(app, errors), element("p", {}, button(say("Back"), back)));
}

/**
 * @param {{names: string[]}} game
 * @param {{again: () => unknown, back: () => unknown}} actions
 */
export function cancelledView({ names }, { again, back }) {
  return element("section", { class: "sheet" }, element("p", { class: "dropped-names" }, names.join(", ")),
    element("h1", {}, say("The check was cancelled")),
    element("p", { class: "row" }, button(say("Check again"), again, { class: "primary" }), button(say("Back"), back)));
}
