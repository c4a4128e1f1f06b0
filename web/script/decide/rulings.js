// The rulings of one drop: the board's own file, those recorded in the page, and how the browser keeps both.
import * as storage from "../storage.js";
import { say } from "../words.js";

/**
 * @import { Engine, EngineError, Result } from "../engine.js"
 * @import { Game } from "../check/game.js"
 *
 * @typedef {object} Kept
 * @property {string} recorded  A file of the rulings that were made in the page, or "".
 * @property {{name: string, bytes: ArrayBuffer}} [board]  A copy, for the board will replace the file on its disk.
 * @property {string} [place]  Where the game lies, as seen from that file.
 * @property {string} [saved]  The file as it was last saved.
 * @property {string[]} taken  The keys of the namesakes whose rulings were taken over.
 * @property {number} [time]  Of the last change.
 */

const BOARD_FILE = "/decide/board.txt";
const RECORDED_FILE = "/decide/recorded.txt";
const DEFAULT_NAME = "rulings.txt";

/** @returns {Kept} */
const nothingKept = () => ({ recorded: "", taken: [] });

/**
 * @param {string} file
 * @returns {EngineError}
 */
function unreadable(file) {
  const message = say("the file was changed or moved after it was chosen; choose it again");
  return { file, line: 0, message, text: `${file}: ${say("error:")} ${message}` };
}

/** Each change gives the engine's errors, and leaves all as it was if there are any. */
export class Rulings {
  kept = nothingKept();
  /** @type {Result | null} What the job "rulings" made of that. */
  joined = null;
  /** @type {{key: string, kept: Kept}[]} What is kept for other games of the same name. */
  namesakes = [];

  #engine;
  #game;
  /** @type {string | undefined} */
  #key;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Engine} engine
   * @param {Game} game
   */
  constructor(engine, game) {
    this.#engine = engine;
    this.#game = game;
    /** Of the dropped games. */
    this.paths = [game.args.path].flat().map(String);
  }

  /** What is checked in place of a dropped save, while the report is of all its kept ones. No file may name that. */
  get #standIn() {
    const [checked] = [this.#game.args.path].flat().map(String);
    return this.paths.includes(checked) ? undefined : checked;
  }

  get fileName() {
    return this.kept.board?.name ?? DEFAULT_NAME;
  }

  /** How many recorded rulings are in no file yet. */
  get unsavedCount() {
    return this.joined && this.joined.for_board !== this.kept.saved ? Number(this.joined.added_count) : 0;
  }

  /** The dropped files that make up the games. */
  gameFiles() {
    const { paths } = this;
    return this.#game.files.filter((one) => paths.some((path) => path === "." || `${one.path}/`.startsWith(`${path}/`)));
  }

  /** Reads what the browser keeps, which another window may have changed, and gives it to the check. */
  load() {
    return this.#inTurn(() => this.#load());
  }

  /**
   * @param {File} file  The board's. It takes the place of any earlier one.
   * @param {string} [place]
   */
  bring(file, place) {
    return this.#change(async (kept) => {
      const bytes = await file.arrayBuffer().catch(() => null);
      return bytes ? this.#store({ ...kept, board: { name: file.name, bytes }, place: place ?? kept.place }) : [unreadable(file.name)];
    });
  }

  /** @param {string} place */
  move(place) {
    return this.#change((kept) => this.#store({ ...kept, place }));
  }

  /**
   * Takes over what is kept for an earlier state of this game. The rulings of this one stay the later.
   * @param {{key: string, kept: Kept}} namesake
   */
  takeOver({ key, kept: other }) {
    return this.#change(async (kept) => {
      const board = { name: DEFAULT_NAME, bytes: await new Blob([other.recorded]).arrayBuffer() };
      const { errors, for_board: recorded } = await this.#join({ ...kept, board, place: undefined });
      return errors.length > 0 ? errors : this.#store({ ...other, ...kept, recorded, taken: [...kept.taken, ...other.taken, key] });
    });
  }

  /**
   * @param {import("../engine.js").Arguments} args  Those of the job "decide", beyond the game's own.
   * @returns {Promise<Result>}
   */
  async record(args) {
    let result = { messages: "" };
    const errors = await this.#change(async (kept) => {
      this.#engine.put(RECORDED_FILE, new Blob([kept.recorded]));
      const decided = (result = await this.#engine.call("decide", {
        ...this.#game.args, ...args, rulings: this.#pathForCheck(), recorded: RECORDED_FILE, "stands-for": this.#standIn && this.paths[0],
      }));
      return decided.errors.length > 0 ? decided.errors : this.#store({ ...kept, recorded: decided.recorded });
    });
    return { ...result, errors };
  }

  /** @param {(name: string, file: Blob) => void} take  Is given the board's new file. */
  save(take) {
    return this.#change(async (kept) => {
      if (!this.joined) return [];
      take(this.fileName, new Blob([this.joined.for_board], { type: "text/plain;charset=utf-8" }));
      return this.#store({ ...kept, saved: this.joined.for_board });
    });
  }

  forget() {
    return this.#inTurn(async () => {
      if (this.#key) await storage.remove(this.#key);
      return this.#load();
    });
  }

  /**
   * Each task reads what is kept and may write it, so none may begin before the last has ended.
   * @param {() => Promise<EngineError[]>} task
   */
  #inTurn(task) {
    const errors = this.#queue.then(task);
    this.#queue = errors.catch(() => {});
    return errors;
  }

  async #load() {
    const keys = await storage.keys(this.#keyPrefix());
    const errors = keys.length > 0 ? await this.#identify() : [];
    if (errors.length > 0) return errors;
    const all = await Promise.all(keys.map(async (key) => ({ key, kept: /** @type {Kept} */ (await storage.get(key)) })));
    const kept = all.find(({ key }) => key === this.#key)?.kept ?? nothingKept();
    this.kept = kept;
    this.namesakes = all.filter((one) => one.key !== this.#key && one.kept.recorded && !kept.taken.includes(one.key));
    if (!kept.recorded && !kept.board) return this.#apply(null);
    const joined = await this.#join(kept);
    return joined.errors.length > 0 ? joined.errors : this.#apply(joined);
  }

  #keyPrefix() {
    return `rulings/${JSON.stringify(this.paths)}/`;
  }

  /** A game is known by its bytes too, since two may have one name. They are read only once it has rulings to keep. */
  async #identify() {
    if (this.#key) return [];
    const file = this.gameFiles().map(({ path }) => path).sort();
    const { errors, digest } = await this.#engine.call("digest", { "current-folder": this.#game.folder, file });
    if (errors.length === 0) this.#key = this.#keyPrefix() + digest;
    return errors;
  }

  /** @param {(kept: Kept) => Promise<EngineError[]>} change */
  #change(change) {
    return this.#inTurn(async () => {
      const errors = await this.#identify();
      if (errors.length === 0) errors.push(...await this.#load());
      return errors.length > 0 ? errors : change(this.kept);
    });
  }

  /** @param {Kept} kept */
  async #store(kept) {
    const joined = await this.#join(kept);
    if (joined.errors.length > 0) return joined.errors;
    await storage.set(String(this.#key), { ...kept, time: Date.now() });
    return this.#load();
  }

  /** @param {Kept} kept */
  #join({ board, recorded, place }) {
    this.#engine.put(RECORDED_FILE, new Blob([recorded]));
    if (board) this.#engine.put(BOARD_FILE, new Blob([board.bytes]));
    else this.#engine.remove(BOARD_FILE);
    const files = { board: BOARD_FILE, recorded: RECORDED_FILE, name: board?.name ?? DEFAULT_NAME };
    return this.#engine.call("rulings", { ...this.#game.args, ...files, path: this.paths, place, "stand-in": this.#standIn });
  }

  /** Beside the games, and under the board's own name unless a dropped file has that. */
  #pathForCheck() {
    const { files, rulingsPath } = this.#game;
    let name = this.fileName;
    while (name !== rulingsPath && files.some(({ path }) => `${path}/`.startsWith(`${name}/`))) name = `_${name}`;
    return name;
  }

  /**
   * @param {Result | null} joined
   * @returns {EngineError[]}
   */
  #apply(joined) {
    const path = this.#pathForCheck();
    this.joined = joined;
    this.#game.args.rulings = joined ? path : undefined;
    this.#engine.put(`${this.#game.folder}/${path}`, new Blob([joined?.for_copies ?? ""]));
    return [];
  }
}
