// Small parts of the board's forms.
import { element } from "../elements.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return element("label", { class: "field" }, element("span", {}, label), control);
}

/**
 * Makes an action that is passed over while it still runs. Unlike a disabled button, this keeps the focus.
 * @template {unknown[]} Values
 * @param {HTMLElement} region  Is marked as busy meanwhile.
 * @param {(...values: Values) => Promise<unknown>} action
 */
export function oneAtATime(region, action) {
  return async (/** @type {Values} */ ...values) => {
    if (region.hasAttribute("aria-busy")) return;
    region.setAttribute("aria-busy", "true");
    try {
      await action(...values);
    } finally {
      region.removeAttribute("aria-busy");
    }
  };
}
