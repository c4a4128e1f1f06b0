// The position that is being set up, with the ways back and forth. The browser remembers all of it.
import * as storage from "../storage.js";

/**
 * @typedef {{blob: Blob, width: number, height: number, transform: string}} Underlay  A picture below the grid.
 * @typedef {object} Belongings  What a position has besides its text. It is replaced, and never changed.
 * @property {string} name  Of its file.
 * @property {{name: string, blob: Blob}[]} files  A game file and rule sets, which the text names.
 * @property {Underlay[]} [underlay]
 * @property {{label: string, name: string, hint: string, module: string, mapping?: string}} [saveAs]  For a VASSAL board, which is only painted.
 *
 * @typedef {{text: string, belongings: Belongings}} Draft
 * @typedef {{start: number, end: number, text: string, belongings: Belongings}} Change  Replaces a part of the text.
 */

const KEY = "position";
const VERSION = 1;
const MOST_CHANGES = 500;
const MOST_LETTERS = 8_000_000;

/**
 * @param {Draft} from
 * @param {Draft} to
 * @returns {Change}
 */
function changeBetween({ text: from }, { text: to, belongings }) {
  const shorter = Math.min(from.length, to.length);
  let start = 0;
  let tail = 0;
  while (start < shorter && from[start] === to[start]) start++;
  while (start + tail < shorter && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
  return { start, end: from.length - tail, text: to.slice(start, to.length - tail), belongings };
}

export class Work {
  /** @type {Draft | null} */
  draft = null;
  /** @type {Change[]} */
  past = [];
  /** @type {Change[]} */
  future = [];

  static async recall() {
    const stored = await storage.get(KEY);
    return Object.assign(new Work(), stored?.version === VERSION && { draft: stored.draft, past: stored.past, future: stored.future });
  }

  /**
   * Also for another position altogether, so that opening one loses nothing.
   * @param {Draft} draft
   */
  goOnTo(draft) {
    if (this.draft?.text === draft.text && this.draft.belongings === draft.belongings) return;
    if (this.draft) this.past.push(changeBetween(draft, this.draft));
    let letters = this.past.reduce((sum, { text }) => sum + text.length, 0);
    while (this.past.length > MOST_CHANGES || (letters > MOST_LETTERS && this.past.length > 1)) letters -= this.past.shift()?.text.length ?? 0;
    this.future = [];
    this.#settle(draft);
  }

  /** @param {"past" | "future"} way */
  step(way) {
    const { draft } = this;
    const change = this[way].pop();
    if (!draft || !change) return;
    const next = { text: draft.text.slice(0, change.start) + change.text + draft.text.slice(change.end), belongings: change.belongings };
    this[way === "past" ? "future" : "past"].push(changeBetween(next, draft));
    this.#settle(next);
  }

  /** @param {Draft} draft */
  #settle(draft) {
    this.draft = draft;
    storage.set(KEY, { version: VERSION, draft, past: this.past, future: this.future });
  }
}
