// Asks the engine where the chosen unit may go or attack. It asks for a few hexes at a time, so that no change waits long.

/**
 * @import { Arguments } from "../engine.js"
 * @import { Session } from "./session.js"
 * @import { Prospect } from "./types.js"
 */

const MILLISECONDS_PER_CALL = 15;
const MOST_PER_CALL = 60;

export class Prospects {
  /** @type {Map<string, Prospect>} By hex. */
  found = new Map();

  /** @type {{text?: string, unit?: string, verbs: string}} */
  #wanted = { verbs: "" };
  /** @type {{verb: string, search: Arguments}[]} */
  #searches = [];
  #most = 4;
  #isAsking = false;

  /**
   * @param {Session} session
   * @param {(isDone: boolean) => void} onProgress
   */
  constructor(session, onProgress) {
    this.session = session;
    this.onProgress = onProgress;
  }

  /**
   * Drops what was found for another position, unit or verbs.
   * @param {string | undefined} unit
   * @param {string[]} verbs
   */
  want(unit, verbs) {
    const text = this.session.work.draft?.text;
    const wanted = this.#wanted;
    if (wanted.text === text && wanted.unit === unit && wanted.verbs === verbs.join()) return;
    this.#wanted = { text, unit, verbs: verbs.join() };
    this.#searches = unit ? verbs.map((verb) => ({ verb, search: {} })) : [];
    this.found = new Map();
    this.onProgress(this.#searches.length === 0);
  }

  /** Until all is found, or a change needs the engine. */
  async goOn() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#searches.length > 0 && !this.session.isBusy) await this.#ask();
    this.#isAsking = false;
  }

  async #ask() {
    const [wanted, [next], start] = [this.#wanted, this.#searches, performance.now()];
    const result = await this.session.call("position-prospects", { unit: wanted.unit, verb: next.verb, most: this.#most, ...next.search });
    if (wanted !== this.#wanted) return;
    const share = MILLISECONDS_PER_CALL / Math.max(performance.now() - start, 1);
    this.#most = Math.min(Math.max(Math.round(this.#most * Math.min(share, 2)), 2), MOST_PER_CALL);
    next.search = result.search;
    if (result.errors.length > 0 || !result.search) this.#searches.shift();
    for (const prospect of result.prospects ?? []) this.found.set(prospect.hex, prospect);
    this.onProgress(this.#searches.length === 0);
  }
}
