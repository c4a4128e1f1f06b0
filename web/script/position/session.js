// The position in the engine: each change goes there, and its verdict comes back. It knows nothing of the screen.

/**
 * @import { Arguments, Engine, EngineError } from "../engine.js"
 * @import { Edit, Judged } from "./types.js"
 * @import { Belongings, Draft, Work } from "./work.js"
 * @typedef {{unit?: string, line?: number, finding?: string}} View  As struct position_view has it.
 */

const FOLDER = "/position";

/** @param {string} text */
function countLines(text) {
  return text.split("\n").length;
}

/** It sends the event "judged" for each new result, "refused" when it has errors, "busy" when one is awaited, and "idle" when none is. */
export class Session extends EventTarget {
  /** @type {Judged | null} */
  judged = null;
  /** @type {EngineError[]} */
  errors = [];
  /** @type {View} */
  view = {};

  /** @type {Belongings | null} Whose files the engine has. */
  #placed = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;

  /**
   * @param {Engine} engine
   * @param {Work} work
   */
  constructor(engine, work) {
    super();
    this.engine = engine;
    this.work = work;
  }

  /** While a change is on its way, nothing else should keep the engine busy. */
  get isBusy() {
    return this.#waiting > 0;
  }

  /**
   * A job on a position, by default the present one.
   * @param {string} job
   * @param {Arguments} args
   * @param {Draft | null} draft
   */
  call(job, args, draft = this.work.draft) {
    const fresh = this.#placed !== draft?.belongings;
    if (fresh) {
      this.engine.remove(FOLDER);
      for (const { name, blob } of draft?.belongings.files ?? []) this.engine.put(`${FOLDER}/${name}`, blob);
      this.#placed = draft?.belongings ?? null;
    }
    return this.engine.call(job, { "current-folder": FOLDER, path: draft?.belongings.name, text: draft?.text, fresh,
      "only-map": Boolean(draft?.belongings.saveAs), ...args });
  }

  /**
   * Takes the place of the present position, unless it has errors.
   * @param {Draft} draft
   */
  open(draft) {
    return this.#inTurn(() => this.#judge(draft, { finding: "" }));
  }

  /** @param {View} view */
  look(view) {
    return this.#inTurn(() => this.#judge(this.work.draft, view));
  }

  /**
   * @param {Edit} edit
   * @param {View} [view]  By default the present one.
   * @param {Belongings} [belongings]
   */
  change(edit, view, belongings) {
    const seen = this.work.draft?.text ?? "";
    return this.#inTurn(() => {
      const { draft } = this.work;
      // An earlier change that was still on its way may have given the line another number.
      if (!draft || (edit.kind.endsWith("-line") && edit.line !== undefined && draft.text !== seen && countLines(draft.text) !== countLines(seen)))
        return false;
      const values = Object.entries(edit.values ?? {});
      return this.#judge({ ...draft, belongings: belongings ?? draft.belongings }, view ?? this.view, {
        edit: edit.kind, verb: edit.verb, "edit-unit": edit.unit, "edit-line": edit.line, hex: edit.hexes,
        field: values.map(([name]) => name), value: values.map(([, value]) => value),
      });
    });
  }

  /** @param {"past" | "future"} way */
  step(way) {
    return this.#inTurn(() => {
      this.work.step(way);
      return this.#judge(this.work.draft, { unit: this.view.unit });
    });
  }

  /** @param {EngineError[]} errors */
  refuse(errors) {
    this.errors = errors;
    this.dispatchEvent(new Event("refused"));
    return false;
  }

  /** @param {() => boolean | Promise<boolean>} task */
  #inTurn(task) {
    this.#waiting++;
    this.dispatchEvent(new Event("busy"));
    const result = this.#queue.then(task).finally(() => --this.#waiting === 0 && this.dispatchEvent(new Event("idle")));
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * @param {Draft | null} draft
   * @param {View} view
   * @param {Arguments} edit
   * @returns {Promise<boolean>}
   */
  async #judge(draft, view, edit = {}) {
    if (!draft) return false;
    const judged = /** @type {Judged} */ (/** @type {unknown} */ (await this.call("position", { ...view, ...edit }, draft)));
    if (judged.errors.length > 0) return this.refuse(judged.errors);
    // A line on show keeps its place among the play when lines come or go before that.
    const shift = this.judged && edit.edit ? judged.setupLine - this.judged.setupLine : 0;
    this.work.goOnTo({ ...draft, text: judged.text ?? draft.text });
    this.judged = judged;
    this.errors = [];
    this.view = { unit: judged.unit ?? undefined, line: view.line, finding: judged.picture.finding ?? undefined };
    if (shift !== 0 && view.line !== undefined) return this.#judge(this.work.draft, { ...this.view, line: view.line + shift });
    this.dispatchEvent(new Event("judged"));
    return true;
  }
}
