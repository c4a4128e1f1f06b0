// Points and rectangles on the map.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 */

export const HEX = 100; // units of the map

/**
 * @param {string} text
 * @returns {Box}
 */
export function parseBox(text) {
  const [x, y, width, height] = text.split(" ").map(Number);
  return { x, y, width, height };
}

/** @param {Box} box */
export function spellBox(box) {
  return `${box.x} ${box.y} ${box.width} ${box.height}`;
}

/**
 * @param {Box} box
 * @param {number} x
 * @param {number} y
 */
export function isNear(box, x, y, margin = 0) {
  return x >= box.x - margin && x <= box.x + box.width + margin && y >= box.y - margin && y <= box.y + box.height + margin;
}

/**
 * @param {Box} outer
 * @param {Box} inner
 */
export function contains(outer, { x, y, width, height }) {
  return isNear(outer, x, y, 1) && isNear(outer, x + width, y + height, 1);
}

/**
 * @param {Box} one
 * @param {Box} other
 */
function overlaps(one, other) {
  return one.x < other.x + other.width && other.x < one.x + one.width && one.y < other.y + other.height && other.y < one.y + one.height;
}

/**
 * Half of "155 km" would be misread. The labels of a finding are always within its view.
 * @param {Element} map in the document
 * @param {Box} view
 */
export function hideCutLabels(map, view) {
  const labels = [...map.querySelectorAll("text")].filter((text) => text.matches(".label:not(.cause *, .piece *)"));
  const cut = labels.map((label) => label.getBBox()).map((box) => overlaps(view, box) && !contains(view, box));
  labels.forEach((label, i) => label.classList.toggle("is-cut", cut[i]));
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
