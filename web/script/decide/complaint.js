// The rule, unit and turn of a complaint that gives no finding, from the engine's lists.
import { element, errorList } from "../elements.js";
import { say } from "../words.js";
import { field } from "./parts.js";

/**
 * @import { Panel } from "./index.js"
 * @typedef {{value: string | number, label: string, group?: string | null}} Choice
 */

// A longer list gets a field that narrows it.
const MOST_UNITS_AT_A_GLANCE = 30;

/**
 * Keeps what is chosen, if that is still on offer.
 * @param {HTMLSelectElement} select
 * @param {Choice[]} choices
 */
function offer(select, choices) {
  const chosen = select.value;
  const optionsOf = (/** @type {Choice["group"]} */ group) => choices.filter((one) => one.group === group)
    .map(({ value, label }) => element("option", { value, selected: String(value) === chosen || choices.length === 1 }, label));
  const groups = [...new Set(choices.map(({ group }) => group))];
  select.replaceChildren(element("option", { value: "" }, say("Choose…")),
    ...groups.flatMap((label) => (label ? [element("optgroup", { label }, optionsOf(label))] : optionsOf(label))));
}

export class ComplaintFields {
  element = element("fieldset", { class: "complaint", hidden: true, disabled: true });

  #panel;
  #rule = element("select", { name: "rule", required: true });
  #unit = element("select", { name: "unit", required: true });
  #turn = element("select", { name: "turn", required: true });
  /** @type {string | undefined} Of the game whose lists it has. */
  #listed;

  /** @param {Panel} panel */
  constructor(panel) {
    this.#panel = panel;
  }

  /** @param {boolean} isShown */
  async show(isShown) {
    this.element.hidden = this.element.disabled = !isShown;
    const args = this.#panel.shownGame();
    const listed = JSON.stringify({ ...args, rulings: undefined });
    if (!isShown || listed === this.#listed) return;
    this.#listed = listed;
    for (const select of [this.#rule, this.#unit, this.#turn]) select.replaceChildren();
    if (args.side) {
      this.element.replaceChildren(element("p", { class: "notice" },
        say("One side’s view cannot answer a complaint. Check the game as the umpire for that.")));
      return;
    }
    this.element.replaceChildren(element("progress", { "aria-label": say("Reading the game…") }));
    const { errors, rules, units, turns } = await this.#panel.app.engine.call("complaints", args);
    if (listed !== this.#listed) return;
    if (errors.length > 0) {
      this.#listed = undefined;
      this.element.replaceChildren(errorList(errors));
      return;
    }
    offer(this.#rule, rules);
    offer(this.#unit, units);
    offer(this.#turn, turns);
    this.element.replaceChildren(field(say("Rule"), this.#rule), ...this.#search(units), field(say("Unit"), this.#unit),
      field(say("Turn"), this.#turn));
  }

  /** Null unless all three are chosen. */
  complaint() {
    const selects = [this.#rule, this.#unit, this.#turn];
    if (selects.some((select) => !select.value)) return null;
    return {
      args: Object.fromEntries(selects.map(({ name, value }) => [name, value])),
      heading: selects.map((select) => select.selectedOptions[0].text).join(", "),
    };
  }

  /** @param {Choice[]} units */
  #search(units) {
    const input = element("input", { type: "search", oninput: () => {
      const wanted = input.value.trim().toLowerCase();
      offer(this.#unit, units.filter(({ label }) => label.toLowerCase().includes(wanted)));
    } });
    return units.length > MOST_UNITS_AT_A_GLANCE ? [field(say("Part of the unit’s name or id"), input)] : [];
  }
}
