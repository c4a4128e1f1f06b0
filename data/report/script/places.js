// The named spots of a map, which are its hexes.
import { distance, HEX, isNear } from "./boxes.js";
import { svgElement } from "./dom.js";

/** @import { Box, Point } from "./boxes.js" */

/**
 * @template Ground
 * @typedef {[x: number, y: number, ground: Ground, name: string]} PlaceOn
 */

const CORNER_DISTANCE = HEX / Math.sqrt(3); // from the middle of a hex

/**
 * @param {PlaceOn<unknown>[]} places
 * @param {Box} box
 */
export function drawPlaceNames(places, box) {
  return places
    .filter(([x, y]) => isNear(box, x, y, HEX))
    .map(([x, y, , name]) => {
      const text = svgElement("text", { class: "place", x, y, dy: "-2.1em" });
      text.textContent = name;
      return text;
    });
}

/** @param {PlaceOn<unknown>} place */
export function middleOf([x, y]) {
  return { x, y };
}

/**
 * The one under a point, if any, and then those around it, the nearest first.
 * @template Ground
 * @param {PlaceOn<Ground>[]} places
 * @param {Point} point
 */
export function placesAt(places, point) {
  const near = places.filter(([x, y]) => Math.abs(x - point.x) <= HEX && Math.abs(y - point.y) <= HEX)
    .sort((one, other) => distance(middleOf(one), point) - distance(middleOf(other), point));
  return near.length > 0 && distance(middleOf(near[0]), point) <= CORNER_DISTANCE ? near : [];
}
