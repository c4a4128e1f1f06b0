// The painted boards and the drafted mappings that the browser remembers. They serve every game of their module.
import * as storage from "../storage.js";

/**
 * @import { Engine, Result } from "../engine.js"
 * @typedef {{name: string, text: string}} TextFile
 */

const BOARDS = "board/";
const MAPPINGS = "mapping/";

/** In the engine. */
const FOLDER = "/boards";

/**
 * One that any disk takes, and that needs no quotes on a command line.
 * @param {string} words
 * @param {string} ending
 */
function fileName(words, ending) {
  return `${(words.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["board"]).join("-")}.${ending}`;
}

/** @param {string} module */
function draftName(module) {
  return fileName(`${module} draft`, "xml");
}

/** @param {Result} board  Of the job "board". */
export function terrainName(board) {
  return fileName(`${board.module} ${board.board}`, "hexlog");
}

/**
 * @param {string} name  As terrainName gives it.
 * @param {string} text
 */
export function rememberTerrain(name, text) {
  return storage.set(BOARDS + name, text);
}

/**
 * Gives their paths, as the argument "kept-terrain" takes them. The engine tells which fits a game.
 * @param {Engine} engine
 */
export async function layTerrains(engine) {
  const names = (await storage.keys(BOARDS)).map((key) => key.slice(BOARDS.length));
  const texts = await Promise.all(names.map((name) => storage.get(BOARDS + name)));
  engine.remove(FOLDER);
  names.forEach((name, place) => engine.put(`${FOLDER}/${name}`, new Blob([texts[place]])));
  return names.map((name) => `${FOLDER}/${name}`);
}

/**
 * @param {string} module
 * @param {string} text
 */
export function rememberDraft(module, text) {
  return storage.set(MAPPINGS + module, text);
}

/**
 * @param {string} module
 * @returns {Promise<TextFile | undefined>}
 */
export async function draftFor(module) {
  const text = await storage.get(MAPPINGS + module);
  return text && { name: draftName(module), text };
}

/** Each with the file that it can be saved as, and a way to forget it. */
export async function rememberedFiles() {
  const keys = [...await storage.keys(BOARDS), ...await storage.keys(MAPPINGS)];
  return Promise.all(keys.map(async (key) => ({
    name: key.startsWith(BOARDS) ? key.slice(BOARDS.length) : draftName(key.slice(MAPPINGS.length)),
    text: await storage.get(key),
    forget: () => storage.remove(key),
  })));
}
