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
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
