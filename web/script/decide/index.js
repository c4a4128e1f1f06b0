// The board's part of the page: it records rulings, and gives the file of them and the letter.
import { button, element } from "../elements.js";
import { say, sayCounted } from "../words.js";
import { fileSection } from "./file.js";
import { openLetter } from "./letter.js";
import { RulingForm } from "./ruling-form.js";
import { Rulings } from "./rulings.js";

/**
 * @import { App } from "../main.js"
 * @import { Arguments, EngineError } from "../engine.js"
 * @import { Game } from "../check/game.js"
 * @import { Findings } from "../check/result.js"
 *
 * What the parts of the panel share.
 * @typedef {object} Panel
 * @property {App} app
 * @property {Game} game
 * @property {Findings} findings
 * @property {Rulings} rulings
 * @property {() => Arguments} shownGame  The arguments of a job on the game whose report is shown.
 * @property {(fingerprint?: string) => Promise<void>} showRulings  After they have changed.
 */

/** @type {WeakMap<Game, {rulings: Rulings, errors: EngineError[]}>} */
const applied = new WeakMap();

/**
 * Before each check of a drop: gives it the rulings that were dropped with it, or that the browser keeps.
 * @param {App} app
 * @param {Game} game
 */
export async function applyRulings(app, game) {
  const known = applied.get(game);
  if (known) {
    await known.rulings.load();
    return;
  }
  const rulings = new Rulings(app.engine, game);
  const dropped = game.files.find(({ path }) => path === game.rulingsPath);
  applied.set(game, { rulings, errors: await (dropped ? rulings.bring(dropped.file) : rulings.load()) });
}

/**
 * After applyRulings.
 * @param {App} app
 * @param {Game} game
 * @param {Findings} findings
 * @param {(fingerprint?: string) => Promise<void>} recheck
 */
export function decisionPanel(app, game, findings, recheck) {
  const { rulings, errors } = applied.get(game) ?? { rulings: new Rulings(app.engine, game), errors: [] };
  const reminder = element("span", { class: "reminder" });
  /** @type {Panel} */
  const panel = {
    app, game, findings, rulings,
    shownGame: () => ({ ...game.args, path: findings.path ?? game.args.path }),
    async showRulings(fingerprint) {
      file.update();
      await recheck(fingerprint);
    },
  };
  const form = new RulingForm(panel);
  const file = fileSection(panel, errors, (hasQuestion) => {
    const count = rulings.unsavedCount;
    reminder.textContent = count > 0 ? sayCounted("%d ruling is not yet saved to a file", "%d rulings are not yet saved to a file", count)
      : hasQuestion ? say("There are rulings that may be for this game") : "";
  });
  const letter = element("section", { class: "letter" });
  letter.append(element("h3", {}, say("The letter to both players")),
    button(say("Write the letter…"), () => openLetter(panel, form.subject(), letter), { id: "write-letter" }));
  const details = element("details", { id: "decide", open: errors.length > 0 },
    element("summary", {}, element("span", {}, say("For the board: rulings and the letter")), reminder),
    element("div", { class: "columns" }, form.element, element("div", {}, file.element, letter)));
  findings.addEventListener("change", file.update);
  file.update();
  return details;
}
