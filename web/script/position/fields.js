// The controls for the fields that a game file declares. Values are texts, which only the engine reads.
import { button, element } from "../elements.js";
import { say } from "../words.js";

/**
 * @import { Facing, Field, Values } from "./types.js"
 * @typedef {(value: string) => unknown} Setter
 */

const MOST_BUTTONS = 6;

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {Field} field
 * @param {Setter} set
 */
function textInput(field, set) {
  const input = element("input", { value: field.value, placeholder: field.example ? say("such as %s", field.example) : field.isRequired ? "" : say("not set"),
    class: field.kind, autocomplete: "off", spellcheck: "false" });
  // "change" would miss a text that was carried over into a control that is drawn again.
  const commit = () => {
    if (!input.dataset.isTyped || !input.isConnected) return;
    delete input.dataset.isTyped;
    set(input.value);
  };
  input.addEventListener("input", () => (input.dataset.isTyped = "yes"));
  input.addEventListener("blur", commit);
  input.addEventListener("keydown", (event) => event.key === "Enter" && commit());
  return input;
}

/**
 * @param {Field} field
 * @param {Setter} set
 */
function select(field, set) {
  const options = field.isRequired && field.value ? field.options : [["", say("not set")], ...field.options];
  return element("select", { onchange: ({ target }) => set(target.value) },
    options.map(([value, label]) => element("option", { value, selected: value.toLowerCase() === field.value.toLowerCase() }, label)));
}

/**
 * @param {Field} field
 * @param {Setter} set
 */
function checkboxes(field, set) {
  const had = field.value.toLowerCase().split("+");
  const boxes = field.options.map(([value]) => element("input", { type: "checkbox", value, checked: had.includes(value.toLowerCase()) }));
  const onchange = () => set(boxes.filter((box) => box.checked).map((box) => box.value).join("+"));
  return element("fieldset", { class: "field several", onchange }, element("legend", {}, capitalised(field.label)),
    boxes.map((box, i) => element("label", {}, box, field.options[i][1])));
}

/**
 * One click for each option, and an arrow for a facing.
 * @param {Field} field
 * @param {Setter} set
 * @param {Facing[]} facings
 */
export function optionButtons(field, set, facings) {
  if (field.kind !== "choice" || field.options.length > MOST_BUTTONS || field.options.length === 0) return control(field, set);
  return element("div", { class: "options", role: "group", "aria-label": field.label }, field.options.map(([value, label]) => {
    const angle = field.name === "facing" ? facings.find((facing) => facing.value === value)?.angle : undefined;
    const arrow = angle !== undefined && element("span", { class: "arrow", style: `rotate: ${angle}deg`, "aria-hidden": "true" }, "↑");
    return button(arrow || label, () => set(value), { "aria-label": arrow ? label : null, title: arrow ? label : null });
  }));
}

/**
 * With its label.
 * @param {Field} field
 * @param {Setter} set
 */
export function control(field, set) {
  if (field.kind === "several") return checkboxes(field, set);
  if (field.kind === "flag") {
    const box = element("input", { type: "checkbox", checked: field.value !== "", onchange: ({ target }) => set(target.checked ? "yes" : "no") });
    return element("label", { class: "field flag", title: field.about }, box, capitalised(field.label));
  }
  return element("label", { class: "field", title: field.about }, element("span", {}, capitalised(field.label)),
    field.kind === "choice" ? select(field, set) : textInput(field, set));
}

/**
 * For values that go together, and are sent by a button.
 * @param {Field[]} fields
 * @param {string} label
 * @param {(values: Values) => unknown} send
 */
export function fieldsForm(fields, label, send) {
  const values = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send({ ...values });
  };
  return element("form", { class: "fields", onsubmit },
    fields.map((field) => control(field, (value) => (values[field.name] = value))), element("button", {}, label));
}
