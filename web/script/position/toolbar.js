// Undo and redo, the rules, and the ways in and out of the editor.
import { boardWasSaved } from "../board/saving.js";
import { button, download, element } from "../elements.js";
import { say } from "../words.js";
import { beginEmpty, beginWithFiles } from "./beginning.js";
import { linkTo } from "./link.js";
import { Slot } from "./slot.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { ShippedGame } from "./types.js"
 */

const OWN_FILE = "/"; // which no shipped name can be

/** @returns {Promise<File[]>} It does not settle if the user chooses none. */
function pickFiles(multiple = true) {
  return new Promise((resolve) => {
    element("input", { type: "file", multiple, onchange: ({ target }) => resolve([...target.files]) }).click();
  });
}

/**
 * @param {string} label
 * @param {string[][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
function chooser(label, options, chosen, choose) {
  const select = element("select", { "aria-label": label, title: label, onchange: () => {
    const { value } = select;
    select.value = chosen;
    choose(value);
  } }, options.map(([value, text]) => element("option", { value, selected: value === chosen }, text)));
  return select;
}

export class Toolbar {
  /** @type {ShippedGame[]} */
  #games = [];
  #slot = new Slot(element("div", { class: "toolbar row" }));
  root = this.#slot.root;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** It compiles every shipped rule set, so it comes after the first verdict. */
  async listGames() {
    this.#games = (await this.editor.app.engine.call("position-games")).games ?? [];
    this.show();
  }

  /** @param {string} game */
  async #beginAnew(game) {
    const { app, session } = this.editor;
    await beginEmpty(app, session, game === OWN_FILE ? { files: await pickFiles() } : { game });
  }

  /** @param {string} name */
  async #chooseRules(name) {
    const { session } = this.editor;
    // A file that the user changes later must not change the position.
    const added = name === OWN_FILE ? await Promise.all((await pickFiles(false)).map(async (file) => ({ name: file.name, blob: new Blob([await file.arrayBuffer()]) }))) : [];
    const { draft: { belongings }, judged: { rulesetLine } } = this.editor;
    const files = [...belongings.files.filter((file) => !added.some((other) => other.name === file.name)), ...added];
    await session.change({ kind: rulesetLine === null ? "add-line" : "set-line", verb: "ruleset", line: rulesetLine ?? undefined,
      values: { name: added[0]?.name ?? name } }, undefined, added.length > 0 ? { ...belongings, files } : belongings);
  }

  #save() {
    const { text, belongings: { name, files, saveAs } } = this.editor.draft;
    download(saveAs?.name ?? name, new Blob([text], { type: "application/octet-stream" }));
    if (saveAs) return boardWasSaved(this.editor.app, saveAs, text);
    return this.editor.tell(files.length === 0 ? say("Saved as %s. \"hexlint check\" reads it, and so does this page.", name)
      : say("Saved as %s. It needs these files beside it: %s.", name, files.map((file) => file.name).join(", ")));
  }

  async #showLink() {
    const { editor } = this;
    const link = editor.draft.belongings.files.length === 0 ? await linkTo(editor.draft.text) : null;
    if (!link) return editor.tell(say("This position is too large for a link, or needs files of its own. Save it, and send the file."));
    const field = element("input", { readonly: true, value: link, "aria-label": say("Link to this position") });
    editor.tell(location.protocol === "file:" ? say("It names a file on this computer. Whoever has the page elsewhere adds the part from # to its address.")
      : say("Whoever has this link sees all units of the position."), field);
    return field.select();
  }

  #report() {
    const { text, belongings: { name, files } } = this.editor.draft;
    this.editor.app.checkPosition([new File([text], name), ...files.map((file) => new File([file.blob], file.name))]);
  }

  show() {
    const { app, session, judged: { game, ruleset }, draft: { belongings: { saveAs } } } = this.editor;
    const shipped = this.#games.find(({ name }) => name === game)?.rulesets ?? [];
    const rulesets = [...shipped.some(([name]) => name === ruleset) ? [] : [[ruleset, ruleset]],
      ...shipped.map(([name, title]) => [name, `${name} – ${title}`]), [OWN_FILE, say("A rule-set file…")]];
    const games = [["", say("New")], ...this.#games.map(({ name, label }) => [name, label]), [OWN_FILE, say("A game file…")]];
    const step = (/** @type {"past" | "future"} */ way, /** @type {string} */ label) =>
      button(label, () => session.step(way), { "data-way": way });
    this.#slot.show([
      ["home", "", () => button(`‹ ${say("Start")}`, app.home, { class: "plain" })],
      ["undo", "", () => step("past", `↶ ${say("Undo")}`)],
      ["redo", "", () => step("future", `↷ ${say("Redo")}`)],
      ["new", games, () => chooser(say("A new, empty map"), games, "", (name) => this.#beginAnew(name))],
      ["open", "", () => button(say("Open…"), async () => beginWithFiles(app, session, await pickFiles()))],
      ["save", [saveAs], () => button(saveAs?.label ?? say("Save"), () => this.#save(), { class: saveAs && "primary" })],
      !saveAs && ["link", "", () => button(say("Link"), () => this.#showLink())],
      !saveAs && ["rules", [rulesets, ruleset], () => element("label", { class: "rules" }, say("Rules"),
        chooser(say("Rule set"), rulesets, ruleset, (name) => this.#chooseRules(name)))],
      !saveAs && ["report", "", () => button(say("Report, ruling and letter"), () => this.#report())],
    ]);
    for (const way of /** @type {const} */ (["past", "future"]))
      this.root.querySelector(`[data-way="${way}"]`)?.setAttribute("aria-disabled", String(session.work[way].length === 0));
  }
}
