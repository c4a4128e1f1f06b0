// Leads from a drop to its report: finds out what it is, asks for what is lacking, checks it, and remembers.
import { applyPaintedBoards, supplyDraft } from "../board/checking.js";
import { applyRulings } from "../decide/index.js";
import { say } from "../words.js";
import { Game, nameOf } from "./game.js";
import { forget, remember, rememberedGames, seenArguments } from "./memory.js";
import { withProgress } from "./progress.js";
import { Questions } from "./questions.js";
import { ResultView } from "./result.js";
import { cancelledView, troubleView } from "./trouble.js";

/**
 * @import { Arguments, EngineError, Result } from "../engine.js"
 * @import { App } from "../main.js"
 * @import { Topic } from "./answer-words.js"
 * @import { Remembered } from "./memory.js"
 */

/** The engine's errors that end the way to a report. */
class Trouble extends Error {
  /** @param {EngineError[]} errors */
  constructor(errors) {
    super();
    this.errors = errors;
  }
}

/** @param {Result} result */
function orThrow(result) {
  if (result.errors.length > 0) throw new Trouble(result.errors);
  return result;
}

/**
 * @param {Result} result  Of a check.
 * @returns {EngineError[]}
 */
function errorsOf(result) {
  return [...result.errors, ...(result.games ?? []).flatMap((/** @type {Result} */ game) => game.errors)];
}

export class Checker {
  /** @type {ResultView | null} Once there is a report. */
  result = null;

  #app;
  #goBack;
  #running = new AbortController();
  /** @type {Topic | null} What was asked last, and so may be to blame for an error. */
  #lastTopic = null;
  #isIdentified = false;
  #onResult;
  /** @type {(() => unknown) | null} Goes back to the answers that gave the report. */
  #restore = null;
  /** A cancelled check must leave the last one's pages, so each has a folder of its own. */
  #checks = 0;

  /**
   * @param {App} app
   * @param {Game} game
   * @param {{goBack: () => void, onResult: () => void}} shell
   */
  constructor(app, game, { goBack, onResult }) {
    this.#app = app;
    this.#goBack = goBack;
    this.#onResult = onResult;
    this.game = game;
    this.questions = new Questions(app.show, game, () => this.#cancel());
  }

  #stop() {
    this.#running.abort();
    this.#running = new AbortController();
  }

  /** Ends whatever it is doing, shows nothing more of that, and drops the answers that have given no report. */
  abandon() {
    this.#stop();
    this.#restore?.();
  }

  #cancel() {
    this.abandon();
    if (this.result) this.#app.show(this.result.view);
    else this.#goBack();
  }

  /**
   * @param {string} job
   * @param {Arguments} args
   */
  #call(job, args = {}) {
    return withProgress(say("Reading the files…"), this.#running.signal,
      (options) => this.#app.engine.call(job, { ...this.game.args, ...args }, options));
  }

  /**
   * Goes on to the report, after `first`.
   * @param {() => Promise<unknown>} [first]
   * @param {boolean} isAnew  The drop is then taken for no earlier game without asking.
   */
  async run(first, isAnew = false) {
    this.#stop();
    const { signal } = this.#running;
    try {
      if (!this.#isIdentified && !await this.#identify(isAnew)) return;
      await first?.();
      do await this.#askForNeeds();
      while (!await this.#check());
    } catch (error) {
      const actions = { back: () => this.#cancel(), again: () => this.run(undefined, isAnew) };
      if (error instanceof Trouble) this.#app.show(troubleView(this.#app, this.game, error.errors, actions.back));
      else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
      else if (!signal.aborted) this.#app.show(cancelledView(this.game, actions));
    }
  }

  /**
   * False if there is nothing to check.
   * @param {boolean} isAnew
   */
  async #identify(isAnew) {
    const { game } = this;
    const sorted = (game.sorted = orThrow(await this.#call("sort")));
    if (sorted.form === "none" && sorted.modules.length + sorted.terrains.length > 0) {
      this.#app.setUp({ kind: "board", files: game.files, sorted });
      return false;
    }
    if (sorted.form === "none") throw new Trouble(errorsOf(await this.#call("check", { path: game.names })));
    game.rulingsPath = sorted.rulings[0];
    if (sorted.game_folder) game.answers["game-dir"] = sorted.game_folder;
    if (sorted.mappings.length === 1) game.answers.mapping = `./${sorted.mappings[0]}`;
    game.isSeries = sorted.form === "series";
    if (sorted.form === "either") await this.questions.series();
    if (sorted.is_position) Object.assign(game.answers, { umpire: true, ruleset: "" });
    else await this.#recall(isAnew);
    game.settle();
    return (this.#isIdentified = true);
  }

  /** @param {boolean} isAnew */
  async #recall(isAnew) {
    const { game } = this;
    // An archive is known by its folder.
    const path = game.isArchive ? game.sorted.games.filter((/** @type {string} */ one) => !game.has(one) && !one.includes("/")) : game.sorted.parts;
    if (path.length === 0) return;
    const games = game.isSample ? [] : await rememberedGames();
    const found = await this.#call("recall", { path, ...seenArguments(games) });
    // A hexlint.conf may say how to read what seems unreadable.
    if (found.errors.length > 0 && game.files.some((file) => nameOf(file.path) === "hexlint.conf")) return;
    orThrow(found);
    const byId = (/** @type {string} */ id) => games.filter((one) => one.id === id);
    const [known] = isAnew ? [] : byId(found.known);
    game.identity = { seen: found.seen, positions: found.positions, is_series: found.is_series };
    const related = found.related.flatMap(byId);
    const earlier = known && await this.#hasHad(known) ? known
      : related.length > 0 && await this.questions.earlierGame(related, found.is_likely && !isAnew);
    if (earlier) game.continue(earlier);
  }

  /**
   * A browser does not tell from which folder a file comes, and a player often has both sides of a scenario in two games.
   * With the wrong one he would see the enemy's army, so only a save that the game has had already goes unasked.
   * @param {Remembered} known
   */
  async #hasHad(known) {
    const [path, ...others] = this.game.identity.positions;
    const bytesOf = async (/** @type {Blob} */ blob) => new Uint8Array(await blob.arrayBuffer());
    const dropped = others.length === 0 && await this.#app.engine.read(`${this.game.folder}/${path}`);
    const bytes = dropped && await bytesOf(dropped);
    for (const kept of known.saves.values()) {
      if (bytes && kept.size === bytes.length && (await bytesOf(kept)).every((byte, i) => byte === bytes[i])) return true;
    }
    return false;
  }

  async #askForNeeds() {
    const { game, questions } = this;
    await applyPaintedBoards(this.#app, game);
    for (;;) {
      game.settle();
      const needs = await this.#call("needs");
      const lack = questions.findLack([...needs.errors, ...needs.lacks ?? []]);
      const { answers } = game;
      if (lack) {
        if (lack.lacks === "encoding") this.#lastTopic = "encoding";
        await questions.lack(lack);
      } else if (needs.errors.length > 0) {
        const topic = this.#lastTopic ?? (answers.ruleset ? "ruleset" : null);
        if (!topic || !answers[topic]) throw new Trouble(needs.errors);
        delete answers[topic];
        questions.errors.push(...needs.errors);
        await this.ask(topic);
      } else if (needs.unmapped_module && this.#lastTopic !== "mapping" && await supplyDraft(game, needs.unmapped_module)) continue;
      else if (needs.unmapped_module && answers.mapping === undefined) await this.ask("mapping", needs);
      else if (needs.lacks_side) await this.ask("side", needs);
      else if (needs.lacks_ruleset && answers.ruleset === undefined) await this.ask("ruleset");
      else if (needs.lacks_night && answers.night === undefined) await this.ask("night", needs);
      else return;
    }
  }

  /**
   * @param {Topic} topic
   * @param {Result} [known]  What the job "needs" has just said.
   */
  async ask(topic, known) {
    const { questions } = this;
    this.game.settle();
    const needs = (/** @type {Arguments} */ without) => known ?? this.#call("needs", without);
    const asks = {
      side: async () => questions.side((await needs({})).sides ?? []),
      ruleset: async () => questions.ruleset(orThrow(await needs({ ruleset: undefined, rulesets: true }))),
      mapping: async () => questions.mapping((await needs({ mapping: undefined })).unmapped_module ?? this.game.names[0]),
      night: () => questions.night(),
      "game-dir": () => questions.gameFolder(),
      module: () => questions.module(),
      encoding: () => questions.encoding(),
    };
    await asks[topic]();
    this.#lastTopic = topic;
  }

  /** @param {string} [fingerprint]  Of the finding to open. */
  async #check(fingerprint) {
    const { game } = this;
    const output = `${game.folder}-report-${++this.#checks}`;
    const result = await withProgress(say("Checking…"), this.#running.signal, async (options) => {
      await applyRulings(this.#app, game);
      return game.check(output, options);
    });
    const { signal } = this.#running;
    const lack = !result.is_archive && this.questions.findLack(errorsOf(result));
    if (lack) {
      await this.questions.lack(lack);
      return false;
    }
    await game.remember(result);
    signal.throwIfAborted();
    // With no answer to change, there is nothing to do but to go back.
    const isUnread = !result.is_archive && result.games?.[0]?.status === "error" && !result.games[0].ruleset &&
      game.declined.size === 0 && Object.values(game.answers).every((answer) => answer === undefined);
    if (!result.games?.length || isUnread) throw new Trouble(errorsOf(result));
    this.#restore = game.checkpoint();
    this.result ??= new ResultView(this.#app, this);
    await this.result.show(result, output, fingerprint);
    this.#onResult();
    return true;
  }

  /**
   * With the same answers, and the report stays if that is cancelled.
   * @param {string} [fingerprint]
   */
  async recheck(fingerprint) {
    try {
      await this.#check(fingerprint);
    } catch (error) {
      if (error instanceof Trouble) this.result?.showErrors(error.errors);
      else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
    }
  }

  /** Takes back what this drop has added to a game. Gives the same drop, of which nothing is known yet. */
  async disown() {
    const { earlier, files } = this.game;
    await (earlier.time > 0 ? remember(earlier) : forget(earlier.id));
    return new Game(this.#app.engine, files);
  }

  discard() {
    this.#stop();
    this.result?.discard();
    this.game.discard();
    for (let check = 1; check <= this.#checks; check++) this.#app.engine.remove(`${this.game.folder}-report-${check}`);
  }
}
