// Making elements. No text is ever parsed as markup.

/**
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 * @typedef {Node | string | false | null | undefined} Child
 */

// A browser may still be reading the blob when the click has returned.
const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * A function listens: {onclick: action}. `true` sets an empty attribute and `false` none, except that ARIA's are
 * spelt out. Children that are false, null or undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name.replace(/^on/, ""), value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) made.toggleAttribute(name, value);
    else if (value !== null && value !== undefined) made.setAttribute(name, String(value));
  }
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

/**
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => unknown} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  return element("button", { type: "button", onclick: action, ...attributes }, label);
}

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/**
 * The errors as the command line prints them. It is hidden if there are none.
 * @param {{text: string}[]} errors
 */
export function errorList(errors) {
  return element("div", { class: "error-list", role: "alert", hidden: errors.length === 0 },
    errors.map((error) => element("pre", {}, error.text.trimEnd())));
}
