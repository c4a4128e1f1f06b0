// Below the map: what to do next with the tool in hand, or the chosen unit with its actions and its values.
import { button, element } from "../elements.js";
import { say } from "../words.js";
import { capitalised, control, fieldsForm } from "./fields.js";
import { Slot } from "./slot.js";

/**
 * @import { Editor, Tool } from "./editor.js"
 * @import { Item } from "./slot.js"
 * @import { Action, Field } from "./types.js"
 */

/** @param {Tool} tool */
function instructionFor(tool) {
  if (tool.kind === "unit") return say("Click the hex for: %s.", tool.label);
  if (tool.kind === "put") return say("Click the hex in which the unit stands.");
  if (tool.kind === "action" && tool.action.target === "enemy") return say("%s: click the enemy.", capitalised(tool.action.label));
  if (tool.kind === "action") return say("%s: click the hex, or drag the counter along its way.", capitalised(tool.action.label));
  if (tool.kind !== "brush") return "";
  return tool.brush.paints === "hexes" ? say("%s: click hexes, or drag over them.", capitalised(tool.brush.label))
    : say("%s: click a hexside or its two hexes, or drag. A second time takes it away.", capitalised(tool.brush.label));
}

export class Dock {
  #head = new Slot(element("div", { class: "row" }));
  #fields = new Slot(element("div", { class: "fields" }));
  #showsAll = false;
  /** @type {Action | null} That waits for its values. */
  #asked = null;

  root = element("section", { class: "dock", tabindex: -1, "aria-label": say("The chosen unit or tool") }, this.#head.root, this.#fields.root);

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** @param {Action} action */
  #begin(action, byKeyboard = false) {
    this.#asked = action.fields.length > 0 ? action : null;
    if (this.#asked) this.show();
    else this.#goOn(action, {}, byKeyboard);
  }

  /**
   * @param {Action} action
   * @param {import("./types.js").Values} values
   * @param {boolean} byKeyboard
   */
  #goOn(action, values, byKeyboard) {
    this.#asked = null;
    if (action.target) this.editor.take({ kind: "action", action, values }, byKeyboard);
    else this.editor.act(action, [], values);
  }

  /** @returns {Item} */
  #unitChooser() {
    const { editor } = this;
    const { units, unit } = editor.judged;
    return ["units", [units, unit], () => element("select",
      { class: "unit-chooser", "aria-label": say("The chosen unit"), onchange: ({ target }) => editor.choose(target.value || undefined, true) },
      [["", say("No unit is chosen")], ...units].map(([value, label]) => element("option", { value, selected: value === (unit ?? "") }, label)))];
  }

  /** @param {Action[]} actions */
  #furtherActions(actions) {
    const select = element("select", { class: "further", "aria-label": say("More"), onchange: () => {
      const { value } = select;
      select.value = "";
      if (value === "put") this.editor.take({ kind: "put" }, true);
      else if (value !== "") this.#begin(actions[Number(value)], true);
    } }, element("option", { value: "" }, say("More")), element("option", { value: "put" }, say("Put it elsewhere")),
    actions.map(({ label }, value) => element("option", { value }, capitalised(label))));
    return select;
  }

  #showUnit() {
    const { editor } = this;
    const { actions, unitFields, unit } = editor.judged;
    const minor = actions.filter(({ isMinor }) => isMinor);
    this.#head.show([
      this.#unitChooser(),
      ...actions.filter(({ isMinor }) => !isMinor).map(/** @returns {Item} */ (action) =>
        [action.verb, action, () => button(capitalised(action.label), ({ detail }) => this.#begin(action, detail === 0))]),
      ["further", minor, () => this.#furtherActions(minor)],
      ["remove", "", () => button("×", () => editor.removeChosen(), { title: say("Remove the unit"), "aria-label": say("Remove the unit") })],
    ]);
    const asked = this.#asked;
    if (asked) return this.#fields.show([["asked", asked, () => fieldsForm(asked.fields, capitalised(asked.label), (values) => this.#goOn(asked, values, true))]]);
    const item = /** @returns {Item} */ (/** @type {Field} */ field) =>
      [`${unit} ${field.name}`, field, () => control(field, (value) => editor.setUnit({ [field.name]: value }, unit ?? undefined))];
    return this.#fields.show([
      ...unitFields.filter(({ isMinor }) => !isMinor).map(item),
      unitFields.some(({ isMinor }) => isMinor) && ["all", this.#showsAll, () => button(this.#showsAll ? say("Fewer values") : say("All values"), () => {
        this.#showsAll = !this.#showsAll;
        this.show();
      }, { class: "plain", "aria-expanded": this.#showsAll })],
      ...unitFields.filter(({ isMinor }) => isMinor && this.#showsAll).map(item),
    ]);
  }

  /** @param {Tool} tool */
  #showTool(tool) {
    const { editor } = this;
    const instruction = instructionFor(tool);
    const brush = tool.kind === "brush" ? tool : null;
    const fillsRest = brush?.brush.verb === "terrain" && editor.hasUncharted;
    this.#head.show([
      ["instruction", instruction, () => element("p", { class: "instruction", role: "status" }, instruction)],
      ["done", tool.kind, () => button(brush ? say("Done") : say("Cancel"), () => editor.take({ kind: "choose" }))],
      fillsRest && ["rest", brush.values, () => button(say("Fill all unknown hexes with: %s", brush.brush.label),
        () => editor.session.change({ kind: "add-line", verb: "elsewhere", values: brush.values }))],
    ]);
    this.#fields.show((brush?.brush.fields ?? []).map((field) => [`${tool.key} ${field.name}`, field, () => {
      const made = control({ ...field, value: brush?.values[field.name] ?? "" }, (value) => brush && (brush.values[field.name] = value));
      if (field.kind !== "text") return made;
      made.querySelector("input")?.setAttribute("list", "area-names");
      made.append(element("datalist", { id: "area-names" }, editor.judged.palette.areas.map((value) => element("option", { value }))));
      return made;
    }]));
  }

  #showHelp() {
    const { editor } = this;
    const hasUnits = editor.judged.units.length > 0;
    const help = editor.draft.belongings.saveAs ? say("Choose a terrain in the palette, and paint it on the map.")
      : hasUnits ? say("Click a counter to turn it, or to move or attack with it. Drag it to put it elsewhere.")
        : say("Choose a unit or a terrain in the palette, and then click its hex.");
    this.#head.show([["help", help, () => element("p", { class: "instruction" }, help)], hasUnits && this.#unitChooser()]);
    this.#fields.show([]);
  }

  /** Drops an action that was only begun. */
  reset() {
    this.#asked = null;
  }

  show() {
    const { tool, judged } = this.editor;
    if (tool.kind !== "choose") this.#showTool(tool);
    else if (judged.unit) this.#showUnit();
    else this.#showHelp();
  }
}
