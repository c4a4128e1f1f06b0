// The ring that marks a spot of the map, and that the keyboard moves.
import { distance, HEX } from "./boxes.js";
import { find, svgElement } from "./dom.js";

/** @import { Point } from "./boxes.js" */
/** @import { Viewport } from "./viewport.js" */

/** @type {Record<string, Point | undefined>} By the name of a key, in small letters. */
export const ARROW_WAYS = { arrowleft: { x: -1, y: 0 }, arrowright: { x: 1, y: 0 }, arrowup: { x: 0, y: -1 }, arrowdown: { x: 0, y: 1 } };

/**
 * @param {Point[]} points
 * @param {(point: Point) => number} cost
 * @returns {Point | undefined}
 */
function cheapest(points, cost) {
  return points.reduce((best, point) => (cost(point) < cost(best) ? point : best), points[0]);
}

export class MapCursor {
  /**
   * @param {Viewport} viewport
   * @param {() => Point[]} spots  Where the ring can stand.
   */
  constructor(viewport, spots) {
    this.viewport = viewport;
    this.spots = spots;
    /** @type {Point | null} */
    this.spot = null;
    /** The row or column that the arrow keys follow, so that they do not drift among staggered hexes. */
    this.course = { x: 0, y: 0 };
    viewport.map.tabIndex = 0;
  }

  /** @param {Point | null} spot */
  mark(spot) {
    this.spot = spot;
    const rings = spot ? ["halo", "ring"].map((name) => svgElement("circle", { class: name, cx: spot.x, cy: spot.y, r: HEX / 2 })) : [];
    find("#cursor", Element, this.viewport.map).replaceChildren(...rings);
  }

  /** @param {Point} spot */
  goTo(spot) {
    this.course = spot;
    this.mark(spot);
  }

  goToMiddle() {
    const { x, y } = this.viewport.view;
    this.goTo(cheapest(this.spots(), (spot) => distance(spot, { x, y })) ?? { x, y });
  }

  /**
   * To the next spot in a direction. The map follows.
   * @param {Point} way  One of its members is 0, the other 1 or -1.
   */
  move(way) {
    const { spot: from, course } = this;
    if (!from) return;
    /** @param {Point} spot */
    const along = (spot) => (spot.x - from.x) * way.x + (spot.y - from.y) * way.y;
    /** @param {Point} spot */
    const across = (spot) => Math.abs(way.x ? spot.y - course.y : spot.x - course.x);
    const to = cheapest(this.spots().filter((spot) => along(spot) > 1), (spot) => along(spot) + 1.5 * across(spot));
    if (!to) return;
    this.course = way.x ? { x: to.x, y: course.y } : { x: course.x, y: to.y };
    this.mark(to);
    this.viewport.bringIntoView(to);
  }

  /**
   * Moves the map by half of what is in view. The ring follows.
   * @param {Point} way
   */
  pan(way) {
    const { viewport } = this;
    const { width, height } = viewport.boxOf();
    const { x, y, zoom } = viewport.view;
    viewport.moveTo(x + (way.x * width) / 2, y + (way.y * height) / 2, zoom);
    this.goToMiddle();
  }
}
