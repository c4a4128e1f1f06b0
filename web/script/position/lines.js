// The lines of the position beside the map: the play in question, the hour, and the circumstances of the game.
import { button, element } from "../elements.js";
import { say } from "../words.js";
import { capitalised, control, fieldsForm } from "./fields.js";
import { Slot } from "./slot.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Item } from "./slot.js"
 * @import { Field, LineForm, Step } from "./types.js"
 */

export class Lines {
  #steps = new Slot(element("ol", { class: "steps" }));
  #afterSteps = new Slot(element("div"));
  #clock = new Slot(element("div"));
  #circumstances = new Slot(element("div"));

  playRoot = element("section", { class: "group", "aria-label": say("The play in question") },
    element("h2", {}, say("The play in question")), this.#steps.root, this.#afterSteps.root);
  clockRoot = element("details", { class: "group" }, element("summary", {}, say("Turn and hour")), this.#clock.root);
  circumstancesRoot = element("details", { class: "group" }, element("summary", {}, say("Map, sides and agreements")), this.#circumstances.root);

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /**
   * @param {number} line
   * @param {Field[]} fields
   */
  #controls(line, fields) {
    return element("div", { class: "fields" }, fields.map((field) =>
      control(field, (value) => this.editor.session.change({ kind: "set-line", line, values: { [field.name]: value } }))));
  }

  /** @param {LineForm} form */
  #adder({ verb, title, fields }) {
    const { session } = this.editor;
    return element("details", {}, element("summary", {}, `+ ${capitalised(title)}`),
      fieldsForm(fields, say("Add"), (values) => session.change({ kind: "add-line", verb, values }, { finding: "" })));
  }

  /** @param {LineForm[]} forms */
  #formItems(forms) {
    return forms.map(/** @returns {Item} */ (form, place) => [`${form.verb} ${place}`, form, () => (form.line === undefined ? this.#adder(form)
      : element("fieldset", {}, element("legend", {}, capitalised(form.title)), this.#controls(form.line, form.fields)))]);
  }

  /**
   * A click shows the map as it was after that line, and its values.
   * @param {Step} step
   * @param {boolean} isShown
   */
  #step({ text, line, isEvent, fields }, isShown, isRemovable = true) {
    const { session } = this.editor;
    const remove = say("Remove: %s", text);
    return element("li", { class: isEvent ? "event" : "" },
      button(text, () => session.look({ unit: session.view.unit, line: isShown ? undefined : line }), { class: "step", "aria-pressed": isShown }),
      isRemovable && button("×", () => session.change({ kind: "remove-line", line }, {}), { class: "plain", title: remove, "aria-label": remove }),
      isShown && fields && this.#controls(line, fields));
  }

  /** @param {number | null} line  Of "unfinished". */
  #endBox(line) {
    const { session } = this.editor;
    return element("label", {}, element("input", { type: "checkbox", checked: line === null,
      onchange: () => session.change(line === null ? { kind: "add-line", verb: "unfinished" } : { kind: "remove-line", line }) }), say("The phase is over"));
  }

  show() {
    const { judged, session } = this.editor;
    const { steps, setupLine, unfinishedLine, furtherLines } = judged;
    const start = { text: say("The position before"), line: setupLine, isEvent: false };
    this.#steps.show((steps.length > 0 ? [start, ...steps] : []).map((step, place) => {
      const isShown = step.line === session.view.line;
      return [String(place), [step, isShown], () => this.#step(step, isShown, step !== start)];
    }));
    this.#afterSteps.show([
      steps.length === 0 && ["none", "", () => element("p", { class: "quiet" }, say("Nothing yet. Click a counter, and then the hex to which it moves, or the enemy that it attacks."))],
      ["end", [unfinishedLine], () => this.#endBox(unfinishedLine)],
      ...this.#formItems(furtherLines),
    ]);
    this.#clock.show(this.#formItems(judged.clock));
    this.#circumstances.show(this.#formItems(judged.circumstances));
  }
}
