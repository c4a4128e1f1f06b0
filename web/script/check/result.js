// The answer in one line, what can be done next, and the report.
import { boardRemarks } from "../board/checking.js";
import { decisionPanel } from "../decide/index.js";
import { button, download, element } from "../elements.js";
import { language, say } from "../words.js";
import { answersInWords } from "./answer-words.js";
import { nameOf } from "./game.js";
import { lackKey } from "./questions.js";
import { ReportFrame } from "./report-frame.js";
import { errorsByFile } from "./trouble.js";

/**
 * @import { Child } from "../elements.js"
 * @import { EngineError, Result } from "../engine.js"
 * @import { App } from "../main.js"
 * @import { Checker } from "./checker.js"
 * @import { Game } from "./game.js"
 *
 * @typedef {{fingerprint: string, heading: string, verdict: string, fails: boolean, decision: string | null}} Finding
 * @typedef {{path: string, page: string, status: string, ruleset: string | null, is_on_hexes: boolean, needs_trust: boolean,
 *   answer: string, inherited: string | null, findings: Finding[], errors: EngineError[]}} CheckedGame
 */

/** Those of the game whose page is shown. It sends the event "change". */
export class Findings extends EventTarget {
  /** @type {Finding[]} */
  items = [];
  /** @type {string | null} The fingerprint of the one that is open in the report. */
  chosen = null;
  /** @type {string | undefined} Of that game, in an archive. */
  path;
  /** Whether an archive's index is shown, and so no game. */
  isOnIndex = false;
}

export class ResultView {
  language = language();
  findings = new Findings();

  #app;
  #checker;
  #frame;
  #output = "";
  /** @type {Result} */
  #result = { errors: [], messages: "" };
  #hasEarlierSaves = false;
  #head = element("div", { class: "result-head" });
  #board = element("div", { class: "board-remarks" });
  #trouble = element("div", { class: "result-trouble" });

  /**
   * @param {App} app
   * @param {Checker} checker
   */
  constructor(app, checker) {
    this.#app = app;
    this.#checker = checker;
    this.#frame = new ReportFrame((page) => app.engine.read(`${this.#output}/${page}`), app);
    this.#frame.addEventListener("change", () => this.#follow());
    this.view = element("section", { class: "result" }, this.#head, this.#board, this.#trouble, this.#frame.view);
    this.#frame.view.before(decisionPanel(app, checker.game, this.findings, async (fingerprint) => {
      await checker.recheck(fingerprint);
      // Or the report would do so once it has loaded, and move the form under the user's hand.
      this.#frame.view.scrollIntoView({ block: "nearest" });
    }));
    this.view.addEventListener("print", (event) => {
      event.preventDefault();
      this.#frame.print();
    });
  }

  /** @returns {CheckedGame[]} */
  get #games() {
    return this.#result.games;
  }

  get #shown() {
    return this.#games.find(({ page }) => page === this.#frame.page);
  }

  /**
   * @param {Result} result  Of the job "check".
   * @param {string} output  The folder of its pages.
   * @param {string} [fingerprint]  Of the finding to open.
   */
  async show(result, output, fingerprint) {
    const { game } = this.#checker;
    this.#result = result;
    if (this.#output) this.#app.engine.remove(this.#output);
    this.#output = output;
    this.#hasEarlierSaves = game.earlier.saves.size > 0 && game.args.keep !== undefined;
    const page = this.#shown?.page ?? result.report;
    if (!this.view.isConnected) this.#app.show(this.view);
    this.#frame.reset(result.report);
    this.#head.replaceChildren();
    await this.#frame.open(page, fingerprint);
    const report = { recheck: () => this.#checker.run(), back: () => this.#app.show(this.view) };
    boardRemarks(this.#app, game, report).then((remarks) => this.#board.replaceChildren(...remarks));
  }

  #follow() {
    const { findings } = this;
    const shown = this.#shown;
    const [items, chosen] = [shown?.findings ?? [], this.#frame.finding];
    const isOtherPage = this.#head.dataset.page !== this.#frame.page || this.#head.childElementCount === 0;
    if (isOtherPage) this.#fillHead();
    if (!isOtherPage && chosen === findings.chosen) return;
    Object.assign(findings, { items, chosen, isOnIndex: !shown, path: this.#result.is_archive ? shown?.path : undefined });
    findings.dispatchEvent(new Event("change"));
  }

  /** @param {EngineError[]} errors */
  showErrors(errors) {
    this.#trouble.replaceChildren(errorsByFile(this.#app, errors));
    this.#trouble.hidden = errors.length === 0;
  }

  #fillHead() {
    const shown = this.#shown;
    const answer = shown ? shown.answer.trim() || say("This could not be checked") : this.#result.total.trim();
    const games = shown ? [shown] : this.#games;
    const status = games.some((game) => game.status === "error" || game.findings.some(({ fails }) => fails)) ? "failed"
      : games.every((game) => game.status === "clean") ? "clean" : "other";
    this.#head.dataset.page = this.#frame.page;
    this.#head.replaceChildren(
      element("p", { class: "answer", role: "status", "data-status": status }, answer),
      element("p", { class: "quiet", hidden: !shown?.inherited }, shown?.inherited),
      element("div", { class: "row" }, this.#actions()),
      ...this.#remarks().filter((remark) => remark instanceof Node));
    this.showErrors([...this.#result.errors, ...shown?.errors ?? []]);
    // Without rules nothing was judged, and the report would only repeat the errors.
    this.view.classList.toggle("is-unjudged", !this.#result.is_archive && shown?.status === "error" && !shown.ruleset);
  }

  #actions() {
    const checker = this.#checker;
    const { game } = checker;
    const shown = this.#shown;
    const view = answersInWords(game.answers).find(({ topic }) => topic === "side")?.value;
    const hasReport = !shown || shown.ruleset !== null;
    const showWhole = (/** @type {boolean} */ isWhole) => () => checker.run(async () => (game.isWhole = isWhole));
    return [
      button(`‹ ${say("Start")}`, this.#app.home),
      button([say("Your answers"), view && element("span", { class: "quiet" }, ` · ${[view, shown?.ruleset].filter(Boolean).join(" · ")}`)],
        () => this.#app.show(this.#answersView())),
      hasReport && button(say("Save the report"), () => this.#save()),
      hasReport && button(say("Print"), () => this.#frame.print()),
      shown?.is_on_hexes && button(game.sorted.is_position ? say("Go on with this position") : say("Set up a position from this moment"),
        () => this.#setUp(shown)),
      this.#hasEarlierSaves && button(say("The whole game"), showWhole(true)),
      game.isWhole && button(say("Only the last turn"), showWhole(false)),
    ];
  }

  /** @returns {Child[]} */
  #remarks() {
    const checker = this.#checker;
    const { game } = checker;
    const games = this.#shown ? [this.#shown] : this.#games;
    const lack = games.flatMap(({ errors }) => errors).find(({ lacks }) => lacks && lacks !== "plain-save");
    const used = new Set([...this.#result.read, ...game.sorted.parts, game.rulingsPath]);
    const unused = game.files.map(({ path }) => path).filter((path) => !path.includes("/") && !path.startsWith(".") && !used.has(path));
    /** @type {(text: string, label: string, first: () => Promise<unknown>) => HTMLElement} */
    const offer = (text, label, first) => element("p", { class: "notice row" }, text, button(label, () => checker.run(first)));
    return [
      lack && offer(lack.lacking ? say("“%s” is missing.", lack.lacking) : say("An answer is missing."), say("Supply it"), () => {
        game.declined.delete(lackKey(lack));
        return checker.questions.lack(lack);
      }),
      games.some((one) => one.needs_trust) && offer(say("Terms that came with the game, such as a waiver, may hide findings."),
        say("Both players agreed to them"), async () => (game.isTrusted = true)),
      unused.length > 0 && !game.isWhole && element("p", { class: "quiet" }, say("Not used: %s", unused.join(", "))),
    ];
  }

  #answersView() {
    const checker = this.#checker;
    const { game } = checker;
    const rows = answersInWords({ ...game.answers, ruleset: game.answers.ruleset ?? "" });
    /** @type {(label: string, value: string, change: () => Promise<unknown>) => HTMLElement} */
    const row = (label, value, change) => element("tr", {}, element("th", { scope: "row" }, label), element("td", {}, value),
      element("td", {}, button(say("Change"), () => checker.run(change), { "aria-label": `${say("Change")}: ${label}` })));
    return element("section", { class: "sheet" },
      element("p", { class: "dropped-names" }, game.names.join(", ")), element("h1", {}, say("Your answers")),
      element("table", { class: "answers" }, element("tbody", {},
        rows.map(({ topic, label, value }) => row(label, value, () => checker.ask(topic))),
        game.isTrusted && row(say("The game's own terms"), say("accepted"), async () => (game.isTrusted = false)))),
      element("p", { class: "row" }, button(say("Back to the report"), () => this.#app.show(this.view), { class: "primary" }),
        !game.isSample && button(say("This is another game"), async () => this.#app.checkAnew(await checker.disown()))));
  }

  /** @param {CheckedGame} shown */
  #setUp(shown) {
    const { game } = this.#checker;
    const one = this.#result.is_archive ? { id: game.id, folder: game.folder, files: game.files, args: { ...game.args, path: [shown.path] } } : game;
    return this.#app.setUp({ kind: "game", game: one, events: game.sorted.is_position ? undefined : this.#frame.events });
  }

  /** An archive's pages are saved together, as a ZIP archive. */
  async #save() {
    const { engine } = this.#app;
    const shown = this.#shown;
    const name = nameOf(shown?.path ?? this.#checker.game.names[0]).replace(/\.[^.]*$/, "") || "hexlint";
    const packed = `${this.#output}.zip`;
    if (!shown) {
      const path = (await engine.list(this.#output)).map((page) => page.slice(this.#output.length + 1));
      const { errors } = await engine.call("pack", { "current-folder": this.#output, path, output: packed });
      if (errors.length > 0) return this.showErrors(errors);
    }
    const blob = await engine.read(shown ? `${this.#output}/${shown.page}` : packed);
    if (blob) download(`${name}-report.${shown ? "html" : "zip"}`, new Blob([blob], { type: shown ? "text/html" : "application/zip" }));
    engine.remove(packed);
  }

  discard() {
    this.#frame.discard();
  }
}
