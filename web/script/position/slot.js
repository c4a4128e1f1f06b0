// A part of the editor that is drawn again after each change, without losing the focus or what is being typed.
import { svgElement } from "../../../data/report/script/dom.js";

/** @typedef {[key: string, data: unknown, make: () => Element]} Item  It is made again only when its data changes. */

const FOCUSABLE = "button, input, select, summary";

/**
 * Only for markup that the engine has made, which has escaped every user's text.
 * @template {Element} T
 * @param {T} parent
 * @param {string} markup
 */
export function withMarkup(parent, markup) {
  parent.innerHTML = markup; // eslint-disable-line no-restricted-properties
  return parent;
}

/**
 * A small picture from the engine.
 * @param {string} markup
 */
export function sampleOf(markup) {
  return withMarkup(svgElement("svg", { class: "hx sample", viewBox: "-44 -44 88 88", "aria-hidden": "true" }), markup);
}

/** @template {Element} Root */
export class Slot {
  /** @type {Map<string, {signature: string, node: Element}>} */
  #shown = new Map();

  /** @param {Root} root */
  constructor(root) {
    this.root = root;
  }

  /** @param {(Item | false | null | undefined)[]} items */
  show(items) {
    const focused = document.activeElement;
    const [focusKey, old] = [...this.#shown].find(([, { node }]) => node.contains(focused)) ?? [];
    const place = old && focused ? [...old.node.querySelectorAll(FOCUSABLE)].indexOf(focused) : -1;
    const before = this.#shown;
    this.#shown = new Map();
    for (const [key, data, make] of items.filter((item) => Array.isArray(item))) {
      const signature = typeof data === "string" ? data : JSON.stringify(data);
      const known = before.get(key);
      this.#shown.set(key, known?.signature === signature ? known : { signature, node: make() });
    }
    this.#arrange(before);
    if (old && focusKey !== undefined && !old.node.contains(document.activeElement)) this.#refocus(focusKey, place, focused);
  }

  /** @param {Map<string, {node: Element}>} before */
  #arrange(before) {
    for (const [key, { node }] of before) if (this.#shown.get(key)?.node !== node) node.remove();
    let next = this.root.firstElementChild;
    for (const { node } of this.#shown.values()) {
      if (node === next) next = next.nextElementSibling;
      else this.root.insertBefore(node, next);
    }
  }

  /**
   * @param {string} key
   * @param {number} place  Among what can have the focus there.
   * @param {Element | null} focused
   */
  #refocus(key, place, focused) {
    const node = this.#shown.get(key)?.node;
    const heir = (node?.matches(FOCUSABLE) ? node : node?.querySelectorAll(FOCUSABLE)[place]) ?? this.root.querySelector(FOCUSABLE) ??
      this.root.closest("[tabindex]");
    if (!(heir instanceof HTMLElement)) return;
    heir.focus({ preventScroll: true });
    if (node && heir instanceof HTMLInputElement && focused instanceof HTMLInputElement && focused.dataset.isTyped) {
      heir.value = focused.value;
      heir.dataset.isTyped = "yes";
    }
  }
}
