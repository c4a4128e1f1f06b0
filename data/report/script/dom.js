// Finding, making and filling elements. No text is ever parsed as markup.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} parent
 * @returns {T}
 */
export function find(selector, type, parent = document) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page lacks ${selector}`);
  return element;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
export function svgElement(name, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/**
 * The program words all texts, and leaves a %s for each value.
 * @param {string | undefined} wording
 * @param {(string | number)[]} values
 */
export function fill(wording, ...values) {
  return (wording ?? "").replace(/%s/g, () => String(values.shift()));
}

/** @param {Element} element */
export function copyChildren(element) {
  return [...element.children].map((child) => child.cloneNode(true));
}
