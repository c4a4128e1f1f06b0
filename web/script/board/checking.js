// Painted boards in a check: which are used, and what is said of that above the report.
import { nameOf } from "../check/game.js";
import { errorsByFile } from "../check/trouble.js";
import { button, element } from "../elements.js";
import { say, sayCounted } from "../words.js";
import { draftFor, layTerrains, rememberTerrain, terrainName } from "./memory.js";

/**
 * @import { Game } from "../check/game.js"
 * @import { Result } from "../engine.js"
 * @import { App } from "../main.js"
 */

/**
 * What this browser remembers comes first, for a file in the drop may be the opponent's.
 * @param {App} app
 * @param {Game} game
 */
export async function applyPaintedBoards(app, game) {
  game.args["kept-terrain"] = [...await layTerrains(app.engine), ...game.sorted.terrains];
}

/**
 * Gives a game the mapping that was drafted here for its module, unless it has been given one of its own.
 * False if it did not.
 * @param {Game} game
 * @param {string} module
 */
export async function supplyDraft(game, module) {
  const draft = await draftFor(module);
  if (!draft || game.answers.mapping) return false;
  game.supply([{ path: draft.name, file: new File([draft.text], draft.name) }]);
  game.answers.mapping = `./${draft.name}`;
  return true;
}

/**
 * Says whether the dropped terrain was used, and offers to remember it.
 * @param {App} app
 * @param {Game} game
 * @param {Result} board  As it was checked.
 * @param {() => unknown} recheck
 */
async function aboutDropped(app, game, board, recheck) {
  const { parts, terrains } = game.sorted;
  const isUsed = terrains.includes(board.terrain);
  const own = isUsed ? board : await app.engine.call("board", { ...game.args, path: parts[0], terrain: terrains });
  if (own.errors.length > 0) return errorsByFile(app, own.errors);
  if (!isUsed && own.text === board.text) return null;
  const name = nameOf(own.terrain);
  const remember = async () => {
    await rememberTerrain(terrainName(own), await (await app.engine.read(`${game.folder}/${own.terrain}`))?.text() ?? "");
    await recheck();
  };
  return element("p", { class: "notice row" },
    isUsed ? say("The terrain is that of %s.", name) : say("%s was not used: this browser remembers another terrain for this board.", name),
    button(say("Use it for this board from now on"), remember));
}

/**
 * Nothing unless it is one VASSAL game.
 * @param {App} app
 * @param {Game} game
 * @param {{recheck: () => unknown, back: () => unknown}} report
 * @returns {Promise<HTMLElement[]>}
 */
export async function boardRemarks(app, game, { recheck, back }) {
  const { parts, terrains } = game.sorted;
  // A hexlint.conf may name a mapping or a terrain, and the job does not read it.
  if (game.isArchive || game.files.some(({ path }) => nameOf(path).toLowerCase() === "hexlint.conf")) return [];
  const board = await app.engine.call("board", { ...game.args, path: parts[0] });
  if (board.errors.length > 0) return [];
  const paint = button(board.unknown_hexes > 0 ? say("Paint this board's terrain") : say("Change the terrain"),
    () => app.setUp({ kind: "board", game, back }));
  const dropped = terrains.length > 0 ? await aboutDropped(app, game, board, recheck) : null;
  const own = board.unknown_hexes > 0
    ? element("p", { class: "notice row" },
      sayCounted("The terrain of %d hex is unknown.", "The terrain of %d hexes is unknown.", board.unknown_hexes), paint)
    : board.terrain && !dropped && element("p", { class: "quiet row" }, say("The terrain is that of %s.", nameOf(board.terrain)), paint);
  return [dropped, own].filter(Boolean);
}
