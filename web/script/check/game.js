// One drop: its files in the engine, the answers about it, and the arguments that follow from those.
import { newGame, remember } from "./memory.js";

/**
 * @import { Arguments, CallOptions, Engine, Result } from "../engine.js"
 * @import { Handed } from "./dropping.js"
 * @import { Answers, Remembered, Seen } from "./memory.js"
 */

const KEPT_SAVES = "kept-saves";
const MOST_SEEN = 50;

/** @param {string} path */
export function folderOf(path) {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** @param {string} path */
export function nameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** @param {{path: string}[]} files */
export function topNames(files) {
  return [...new Set(files.map(({ path }) => path.split("/")[0]))];
}

/**
 * @param {Engine} engine
 * @param {string} folder
 * @param {Iterable<[string, Blob]>} files
 */
export function putAll(engine, folder, files) {
  return Promise.all([...files].map(([path, blob]) => engine.put(`${folder}/${path}`, blob)));
}

/**
 * A File stands for what is on the disk, and breaks when the game writes its next save under that name.
 * @param {Blob} blob
 */
async function copyOf(blob) {
  return blob instanceof File ? new Blob([await blob.arrayBuffer()]) : blob;
}

export class Game {
  /** What was remembered before this drop. Each check starts from that, so a changed answer leaves no trace. */
  earlier = newGame();
  /** @type {Answers} */
  answers = {};
  /** What the job "sort" says of the drop. */
  sorted = /** @type {Result} */ ({ errors: [], messages: "" });
  /** What the job "recall" says of it. */
  identity = { seen: /** @type {Seen[]} */ ([]), positions: /** @type {string[]} */ ([]), is_series: false };
  isSeries = false;
  /** Holds only for these files, so it is not remembered. */
  isTrusted = false;
  /** Whether all its kept saves are checked, and not only the last. */
  isWhole = false;
  /** @type {Set<string>} What the user would rather do without. */
  declined = new Set();
  /** @type {string | undefined} Of a file of rulings that came with the drop. */
  rulingsPath;

  #engine;
  /** @type {Map<string, Blob>} All that lies in the folder for a check to read. */
  #laid = new Map();
  /** @type {Map<string, Blob>} The earlier saves, and the copies that the last check has made. */
  #saves = new Map();

  /**
   * @param {Engine} engine
   * @param {Handed[]} files
   * @param {boolean} isSample  Then nothing of it is remembered.
   */
  constructor(engine, files, isSample = false) {
    this.#engine = engine;
    this.files = files;
    this.isSample = isSample;
    this.folder = `/drops/${this.earlier.id}`;
    /** @type {Arguments} Of the job "check", and of any other that replays the game. Other parts may add to them. */
    this.args = { "current-folder": this.folder };
    this.#lay(files.map(({ path, file }) => [path, file]));
  }

  get id() {
    return this.earlier.id;
  }

  get isArchive() {
    return this.sorted.form === "archive" || (this.sorted.form === "either" && !this.isSeries);
  }

  get names() {
    return topNames(this.files);
  }

  /** @param {[string, Blob][]} files */
  #lay(files) {
    for (const [path, blob] of files) this.#laid.set(path, blob);
    putAll(this.#engine, this.folder, files);
  }

  /** @param {string} path */
  has(path) {
    return this.#laid.has(path);
  }

  #ownPaths() {
    return new Set(this.isArchive ? this.files.map(({ path }) => path) : this.sorted.parts);
  }

  /**
   * Adds files that the user has brought later. They replace none that is to be checked.
   * @param {Handed[]} files
   */
  supply(files) {
    const own = this.#ownPaths();
    this.#lay(files.filter(({ path }) => !own.has(path)).map(({ path, file }) => [path, file]));
  }

  /**
   * Takes over an earlier game's answers and files. What came with the drop is newer.
   * @param {Remembered} earlier
   */
  continue(earlier) {
    const names = new Set(this.names);
    this.earlier = earlier;
    this.#lay([...earlier.files].filter(([path]) => !names.has(path.split("/")[0])));
    this.answers = { ...earlier.answers, ...(this.sorted.modules.length > 0 && { module: undefined }), ...this.answers };
  }

  /** Gives what undoes all that the user chooses from now on. */
  checkpoint() {
    const { answers, isTrusted, isWhole } = this;
    const before = { ...answers };
    return () => Object.assign(this, { answers: { ...before }, isTrusted, isWhole }).settle();
  }

  /** Brings `args` up to date with the answers. */
  settle() {
    const { side, umpire, ruleset, night, module, mapping, encoding } = this.answers;
    const { positions, is_series: isZippedSeries } = this.identity;
    const isSeries = this.isWhole || this.isSeries || (isZippedSeries && !this.isArchive);
    const isPosition = positions.length > 0 && !this.isArchive;
    Object.assign(this.args, {
      path: this.isWhole ? [KEPT_SAVES] : this.isSeries ? this.sorted.series : this.sorted.games,
      series: isSeries,
      keep: isPosition && !isSeries ? KEPT_SAVES : undefined,
      ahead: isPosition && side !== undefined,
      trust: this.isTrusted,
      "game-dir": this.answers["game-dir"] ?? (this.isWhole ? this.sorted.own_folder ?? "." : undefined),
      ruleset: ruleset || undefined,
      mapping: mapping || undefined,
      side, umpire, night, module, encoding,
    });
    return this.args;
  }

  /**
   * @param {string} output  The folder for the report.
   * @param {CallOptions} options
   */
  async check(output, options) {
    const engine = this.#engine;
    const kept = `${this.folder}/${KEPT_SAVES}`;
    await this.#partIfOtherSide();
    engine.remove(kept);
    putAll(engine, kept, this.isWhole ? this.#saves : this.earlier.saves);
    const result = await engine.call("check", { ...this.args, format: "html", output, file: [...this.#laid.keys()] }, options);
    if (this.args.series && !this.isWhole && this.identity.positions.length > 0)
      await engine.call("keep-saves", { ...this.args, path: this.identity.positions, keep: KEPT_SAVES }, options);
    if (!this.isWhole) this.#saves = await this.#listSaves();
    return result;
  }

  /** Nobody changes sides in a game. So this is another one, and the earlier must keep its side and saves. */
  async #partIfOtherSide() {
    const { earlier, answers } = this;
    if (!earlier.answers.side || !answers.side || earlier.answers.side === answers.side) return;
    await remember(earlier);
    this.earlier = { ...newGame(), files: earlier.files };
    this.isWhole = false;
    this.settle();
  }

  async #listSaves() {
    const saves = new Map(this.earlier.saves);
    for (const path of await this.#engine.list(`${this.folder}/${KEPT_SAVES}`)) {
      const blob = await this.#engine.read(path);
      if (blob && !nameOf(path).startsWith(".") && !saves.has(nameOf(path))) saves.set(nameOf(path), blob);
    }
    return saves;
  }

  /** @param {string[]} read */
  async #filesToKeep(read) {
    const folder = this.answers["game-dir"] ?? this.sorted.own_folder;
    const own = this.#ownPaths();
    // The scenario, for one, is read only when a finding calls for it.
    const earlier = [...this.earlier.files.keys()].filter((path) => !folder || path.startsWith(`${folder}/`));
    /** @type {Map<string, Blob>} */
    const files = new Map();
    for (const path of new Set([...earlier, ...read])) {
      const blob = own.has(path) || path === this.rulingsPath ? undefined : this.#laid.get(path);
      const copy = blob && await copyOf(blob).catch(() => undefined);
      if (copy) files.set(path, copy);
    }
    return files;
  }

  /**
   * The answers are remembered even after an error, but a save that led to one is not kept.
   * @param {Result} result  Of the check.
   */
  async remember(result) {
    const { seen } = this.identity;
    if (this.isSample || this.isWhole || seen.length === 0) return;
    const files = await this.#filesToKeep(result.read ?? []);
    const paths = [...files.keys()];
    const answers = { ...this.answers, "game-dir": this.answers["game-dir"] ?? this.sorted.own_folder ?? undefined };
    // An answer must not name what will be missing next time.
    if (!paths.some((path) => path.startsWith(`${answers["game-dir"]}/`))) delete answers["game-dir"];
    if (answers.module?.some((path) => !files.has(path))) delete answers.module;
    if (files.size === 0 && Object.values(answers).every((answer) => answer === undefined) && this.earlier.time === 0) return;
    const [first] = result.games ?? [];
    const isReplaced = (/** @type {Seen} */ old) => seen.some(({ name, to_move: side }) => name === old.name && side === old.to_move);
    await remember({
      id: this.id,
      title: (!this.isArchive && first?.title) || this.earlier.title || this.names.join(", "),
      time: Date.now(),
      answers,
      seen: [...this.earlier.seen.filter((old) => !isReplaced(old)), ...seen].slice(-MOST_SEEN),
      files,
      saves: first && first.status !== "error" ? this.#saves : this.earlier.saves,
    });
  }

  discard() {
    return this.#engine.remove(this.folder);
  }
}
