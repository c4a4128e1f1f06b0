// What the browser remembers of each game that was checked.
import * as storage from "../storage.js";

/**
 * Each is named as its option on the command line. An empty text says that the user was asked, and has none.
 * @typedef {{side?: string, umpire?: boolean, ruleset?: string, night?: string, "game-dir"?: string, module?: string[],
 *   mapping?: string, encoding?: string}} Answers
 *
 * @typedef {{name: string, scenario: string, turn: number, to_move: number}} Seen  A file that was checked.
 *
 * @typedef {object} Remembered
 * @property {string} id
 * @property {string} title
 * @property {number} time  Of the last check.
 * @property {Answers} answers
 * @property {Seen[]} seen  The oldest first.
 * @property {Map<string, Blob>} files  Those that a check has read besides the game itself, by their paths.
 * @property {Map<string, Blob>} saves  By the names of their copies, the latest last.
 */

const PREFIX = "game/";

/** @returns {Remembered} */
export function newGame() {
  const id = [...crypto.getRandomValues(new Uint32Array(2))].map((number) => number.toString(16)).join("");
  return { id, title: "", time: 0, answers: {}, seen: [], files: new Map(), saves: new Map() };
}

/**
 * The oldest first.
 * @returns {Promise<Remembered[]>}
 */
export async function rememberedGames() {
  const games = await Promise.all((await storage.keys(PREFIX)).map(storage.get));
  return games.filter(Boolean).sort((one, other) => one.time - other.time);
}

/** @param {Remembered} game */
export function remember(game) {
  return storage.set(PREFIX + game.id, game);
}

/**
 * Other parts of the page keep what they know of a game under keys that end with its id.
 * @param {string} id
 */
export async function forget(id) {
  await Promise.all((await storage.keys()).filter((key) => key.endsWith(`/${id}`)).map(storage.remove));
}

/**
 * As the job "recall" takes them.
 * @param {Remembered[]} games
 */
export function seenArguments(games) {
  const rows = games.flatMap((game) => game.seen.map((seen) => ({ game, seen })));
  return {
    "seen-game": rows.map(({ game }) => game.id),
    "seen-side": rows.map(({ game }) => (game.answers.umpire ? "umpire" : game.answers.side ?? "")),
    "seen-name": rows.map(({ seen }) => seen.name),
    "seen-scenario": rows.map(({ seen }) => seen.scenario),
    "seen-turn": rows.map(({ seen }) => String(seen.turn)),
    "seen-to-move": rows.map(({ seen }) => String(seen.to_move)),
  };
}
