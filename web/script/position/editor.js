// The screen on which a position is set up. It holds the tool in hand, and shows each result of the session.
import { placesAt } from "../../../data/report/script/places.js";
import { element, errorList } from "../elements.js";
import { say } from "../words.js";
import { beginWithFiles } from "./beginning.js";
import { Dock } from "./dock.js";
import { Lines } from "./lines.js";
import { EditorMap } from "./map.js";
import { Palette } from "./palette.js";
import { Pointing } from "./pointing.js";
import { Prospects } from "./prospects.js";
import { Toolbar } from "./toolbar.js";
import { Verdict } from "./verdict.js";

/**
 * @import { App } from "../main.js"
 * @import { Session } from "./session.js"
 * @import { Action, Brush, Ground, Judged, Place, Values } from "./types.js"
 * @import { Draft } from "./work.js"
 *
 * @typedef {{kind: "unit", side: string, arm: string, label: string}} UnitTool
 * @typedef {({kind: "choose"} | {kind: "put"} | UnitTool | {kind: "brush", brush: Brush, values: Values} |
 *   {kind: "action", action: Action, values: Values}) & {key?: string}} Tool  The key is that of its button in the palette.
 */

export class Editor {
  /** @type {Tool} */
  tool = { kind: "choose" };
  hasUncharted = false;
  map = new EditorMap();

  #answer = element("p", { class: "position-answer", role: "status" });
  #notes = element("div", { class: "notes" });
  #hexLine = element("p", { class: "hex-line" });
  #groundKey = NaN;
  /** @type {string | undefined} For which the open rules were explained. */
  #explainedText;

  /**
   * @param {App} app
   * @param {Session} session  It has a result.
   */
  constructor(app, session) {
    this.app = app;
    this.session = session;
    this.pointing = new Pointing(this);
    this.toolbar = new Toolbar(this);
    this.palette = new Palette(this);
    this.dock = new Dock(this);
    this.verdict = new Verdict(this);
    this.lines = new Lines(this);
    this.prospects = new Prospects(session, (isDone) => {
      this.map.showProspects(this.prospects.found.values());
      this.map.root.dataset.prospects = isDone ? "done" : "sought";
    });
    const { verdict, lines } = this;
    this.root = element("div", { class: "editor", tabindex: -1, onkeydown: (event) => this.#takeKey(event), onfiles: (event) => this.#takeDrop(event) },
      this.toolbar.root, this.#answer, this.palette.root,
      element("div", { class: "table" }, this.map.root, this.#notes, this.#hexLine), this.dock.root,
      element("div", { class: "findings-side", tabindex: -1 }, ...verdict.roots, verdict.silentRoot, lines.playRoot, lines.clockRoot,
        lines.circumstancesRoot, verdict.reservationsRoot));
    session.addEventListener("judged", () => this.#show());
    session.addEventListener("refused", () => this.#showErrors());
    session.addEventListener("busy", () => this.root.setAttribute("aria-busy", "true"));
    session.addEventListener("idle", () => this.#catchUp());
  }

  get judged() {
    return /** @type {Judged} */ (this.session.judged);
  }

  get draft() {
    return /** @type {Draft} */ (this.session.work.draft);
  }

  get chosenPiece() {
    return this.map.pieces.find(({ id }) => id === this.judged.unit);
  }

  /** For turning the chosen counter. */
  get handles() {
    return this.tool.kind === "choose" && this.judged.unitFields.some(({ name }) => name === "facing") ? this.judged.facings : [];
  }

  /** Once the root is on the screen. */
  async start() {
    this.#show();
    await this.#catchUp();
    await this.toolbar.listGames();
  }

  /**
   * @param {Tool} tool
   * @param {boolean} byKeyboard  The map then gets the focus, unless the tool has values to be given first.
   */
  take(tool, byKeyboard = false) {
    this.tool = tool;
    this.pointing.reset();
    this.dock.reset();
    this.#showTool();
    // Most tools are put down for a change, which must not wait for these.
    queueMicrotask(() => this.prospects.goOn());
    if (byKeyboard && tool.kind !== "choose") (this.dock.root.querySelector("input") ?? this.map.root).focus();
  }

  /**
   * @param {string | undefined} unit
   * @param {boolean} seeks  Whether the map goes to it.
   */
  async choose(unit, seeks = false) {
    this.take({ kind: "choose" });
    await this.session.look({ unit, line: this.session.view.line });
    const piece = this.chosenPiece;
    if (!seeks || !piece) return;
    this.map.viewport.bringIntoView(piece);
    this.map.cursor.goTo(piece);
  }

  /**
   * @param {UnitTool} tool
   * @param {string} hex
   */
  addUnit({ side, arm }, hex) {
    this.take({ kind: "choose" });
    this.session.change({ kind: "add-unit", hexes: [hex], values: { side, arm } }, { line: this.session.view.line });
  }

  /**
   * @param {string | undefined} unit
   * @param {string} hex
   */
  putUnit(unit, hex) {
    this.take({ kind: "choose" });
    this.session.change({ kind: "put-unit", unit, hexes: [hex], line: this.judged.picture.line }, { ...this.session.view, unit });
  }

  /** @param {Values} values */
  setUnit(values, unit = this.session.view.unit) {
    this.session.change({ kind: "set-unit", unit, values, line: this.judged.picture.line });
  }

  removeChosen() {
    const { unit } = this.session.view;
    if (unit) this.session.change({ kind: "remove-unit", unit }, {});
  }

  /** @param {string[]} hexes */
  paint(hexes) {
    const { tool } = this;
    if (tool.kind === "brush") this.session.change({ kind: tool.brush.paints === "hexes" ? "paint" : "paint-sides", verb: tool.brush.verb, hexes, values: tool.values });
  }

  /**
   * A unit that has moved stays chosen, since it often goes on. After an attack the gravest finding is shown.
   * @param {Action} action
   * @param {string[]} hexes
   * @param {Values} values
   */
  act({ verb, target }, hexes, values = {}) {
    const { unit } = this.session.view;
    this.take({ kind: "choose" });
    return this.session.change({ kind: "add-line", verb, unit, hexes, values }, target === "enemy" ? { finding: "" } : { unit });
  }

  /**
   * @param {Place | undefined} place
   * @param {boolean} isSpoken  By a screen reader, which need not follow the mouse.
   */
  describeHex(place, isSpoken) {
    const labels = new Map(this.judged.units);
    const units = place ? this.map.piecesIn(place).map(({ id }) => labels.get(id)) : [];
    this.#hexLine.setAttribute("aria-live", isSpoken ? "polite" : "off");
    this.#hexLine.textContent = place ? [`${place[3]} ${place[2]}`, this.prospects.found.get(place[3])?.text, ...units].filter(Boolean).join(" | ") : "";
  }

  /**
   * Until the next change.
   * @param {string} text
   * @param {HTMLElement} [control]
   */
  tell(text, control) {
    this.#note(element("div", { class: "notice", role: "status" }, text, control));
  }

  /** @param {HTMLElement} content */
  #note(content) {
    this.#notes.replaceChildren(content, element("button", { type: "button", "aria-label": say("Close"), onclick: () => this.#notes.replaceChildren() }, "×"));
  }

  /** An error in a change names no line, since the user sees none. The forms go back to what holds. */
  #showErrors() {
    const own = this.draft.belongings.name;
    this.#note(errorList(this.session.errors.map((error) => ({ text: error.file === null || (error.file === own && !error.text.includes("^")) ? error.message : error.text }))));
    for (const control of this.root.querySelectorAll("input, option")) {
      if (control instanceof HTMLOptionElement) control.selected = control.defaultSelected;
      else if (control instanceof HTMLInputElement && !control.form) Object.assign(control, { value: control.defaultValue, checked: control.defaultChecked });
    }
  }

  #showTool() {
    const { tool, judged, session } = this;
    const usual = judged.actions.filter(({ isUsual }) => isUsual).map(({ verb }) => verb).reverse();
    this.root.dataset.tool = tool.kind;
    this.palette.show();
    this.dock.show();
    this.map.showChosen(this.chosenPiece, this.handles);
    // They hold at the end of the play, and would be wrong on the map of any other moment.
    const isAtEnd = session.view.line === undefined && !judged.picture.finding;
    this.prospects.want(isAtEnd ? session.view.unit : undefined, tool.kind === "action" ? [tool.action.verb] : tool.kind === "choose" ? usual : []);
  }

  #show() {
    const { judged, draft: { belongings } } = this;
    this.#answer.textContent = belongings.saveAs ? belongings.saveAs.hint : judged.answer;
    this.#answer.dataset.state = belongings.saveAs ? "waiting" : judged.state;
    this.root.classList.toggle("only-paints", Boolean(belongings.saveAs));
    this.#notes.replaceChildren();
    this.map.showUnderlay(belongings.underlay);
    this.map.showPicture(judged.picture);
    this.#showTool();
    this.toolbar.show();
    this.verdict.show();
    this.lines.show();
  }

  /** What can wait until the verdict is on the screen. */
  async #catchUp() {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const { session, judged, map } = this;
    if (session.isBusy) return;
    if (judged.groundKey !== this.#groundKey) {
      this.#groundKey = judged.groundKey;
      const result = await session.call("position-ground", { known: map.knownTiles });
      if (result.errors.length > 0) session.refuse(result.errors);
      else map.showGround(/** @type {Ground} */ (/** @type {unknown} */ (result)), judged.picture);
      this.hasUncharted = Boolean(result.hasUncharted);
      this.dock.show();
    }
    if (session.isBusy) return;
    this.describeHex(map.cursor.spot ? placesAt(map.places, map.cursor.spot)[0] : undefined, false);
    if (this.#explainedText !== this.draft.text) this.verdict.explainAgain();
    this.#explainedText = this.draft.text;
    this.root.setAttribute("aria-busy", "false");
    this.prospects.goOn();
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const key = event.key.toLowerCase();
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (key === "escape" && !this.pointing.menu.close()) {
      if (this.tool.kind === "choose" && !isTyping) this.choose(undefined);
      else this.take({ kind: "choose" });
    } else if ((event.ctrlKey || event.metaKey) && !isTyping && (key === "z" || key === "y")) {
      event.preventDefault();
      this.session.step(key === "y" || event.shiftKey ? "future" : "past");
    }
  }

  /**
   * A saved position that is dropped here is opened here. All else is checked.
   * @param {CustomEvent<{file: File}[]>} event
   */
  #takeDrop(event) {
    const files = event.detail.map(({ file }) => file);
    if (files.length !== 1 || !/\.hexlog$/i.test(files[0].name)) return;
    event.preventDefault();
    beginWithFiles(this.app, this.session, files);
  }
}
