// What to know and to say before painting a board.
import { nameOf } from "../check/game.js";
import { errorsByFile } from "../check/trouble.js";
import { button, element, errorList } from "../elements.js";
import { say } from "../words.js";

/**
 * @import { EngineError, Result } from "../engine.js"
 * @typedef {{from?: string, to?: string}} Corners  Of the playing area.
 */

/**
 * @param {Result} board
 * @param {HTMLInputElement[]} inputs
 * @param {Blob | null | undefined} picture
 */
function playingArea(board, [from, to], picture) {
  const src = picture && URL.createObjectURL(picture);
  return [
    element("h2", {}, say("The playing area")),
    element("p", {}, say("The module's grid runs from %s to %s. If it also covers a margin or a turn track, give the corners of the playing area. Pieces outside it then count as off the map.",
      board.first_hex, board.last_hex)),
    element("p", { class: "row" }, element("label", {}, say("Top left hex"), " ", from), element("label", {}, say("Bottom right hex"), " ", to)),
    src && element("img", { class: "board-picture", src, alt: "", onload: () => URL.revokeObjectURL(src) }),
  ];
}

/**
 * @param {import("../main.js").App} app
 * @param {Result} board  Of the job "board".
 * @param {{pictures: Map<string, Blob | null>, unused: string[], isDraft: boolean}} found  As loadPictures gives them, and
 *   the dropped files of terrain that do not fit.
 * @param {{cancel: () => unknown, paint: (corners: Corners) => Promise<EngineError[]>}} actions
 */
export function introduction(app, board, { pictures, unused, isDraft }, { cancel, paint }) {
  const notes = [
    ...board.notes,
    ...[...pictures].map(([name, blob]) => !blob && say("This browser cannot show the picture “%s”.", name)),
    unused.length > 0 && say("Not used: %s", unused.map(nameOf).join(", ")),
    isDraft && say("The mapping is a draft with guessed values, so a finding is for review at most until your club has corrected it."),
  ];
  const inputs = [0, 1].map(() => element("input", { type: "text", size: 8, autocapitalize: "off", spellcheck: "false" }));
  const trouble = element("div");
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const [from, to] = inputs.map(({ value }) => value.trim());
    trouble.replaceChildren(errorList(await paint({ from: from || undefined, to: to || undefined })));
  };
  return element("form", { class: "sheet", onsubmit },
    element("p", { class: "dropped-names" }, board.module),
    element("h1", {}, say("Paint the terrain of “%s”", board.board)),
    element("p", {}, say("To VASSAL a board is only a picture. Paint it once, and the rules on terrain are checked in every game on it.")),
    element("ol", {},
      element("li", {}, say("Paint each hex that is not open ground.")),
      element("li", {}, say("Paint all roads and hexsides. Once there is one, hexlint takes it that there are no others.")),
      element("li", {}, say("If the rules name areas, such as exit and entry hexes, paint those too.")),
      element("li", {}, say("Give all other hexes their terrain in one go, and save the file for your club."))),
    notes.map((note) => note && element("p", { class: "notice" }, note)),
    errorsByFile(app, board.picture_errors),
    board.can_be_cut && playingArea(board, inputs, board.underlays.length === 1 ? pictures.get(board.underlays[0].name) : null),
    trouble,
    element("p", { class: "row" }, element("button", { class: "primary" }, say("Start painting")), button(say("Cancel"), cancel)));
}
