// What the program has written of one finding.
import { parseBox } from "./boxes.js";
import { find } from "./dom.js";

/** @import { Cause } from "./animation.js" */

/**
 * @param {Element} finding
 * @returns {Cause | null}
 */
export function causeOf(finding) {
  const template = finding.querySelector("template");
  if (!template) return null;
  const { frame, view } = template.dataset;
  return { frame: Number(frame), view: view ? parseBox(view) : null, drawing: find("svg", Element, template.content) };
}

/** @param {Element} finding */
export function paragraphOf(finding) {
  return find(find(".to-paragraph", HTMLAnchorElement, finding).hash, HTMLElement);
}

/**
 * The paragraphs that one cites in its turn.
 * @param {Element} paragraph
 */
export function citedBy(paragraph) {
  return [...paragraph.querySelectorAll("a")].filter((link) => link.matches(".cites")).map(({ hash }) => find(hash, HTMLElement));
}

/**
 * A part of its heading, or "".
 * @param {Element} finding
 * @param {string} name  "side", "rule", "verdict" or "decision"
 */
export function labelOf(finding, name) {
  return finding.querySelector(`summary .${name}`)?.textContent ?? "";
}
