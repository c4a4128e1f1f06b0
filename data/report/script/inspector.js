// The box that tells what stands on a spot of the map, and the ring that marks the spot.
import { distance, HEX, isNear } from "./boxes.js";
import { find, svgElement } from "./dom.js";

/** @import { Point } from "./boxes.js" */
/** @import { Stage } from "./stage.js" */

const CORNER_DISTANCE = HEX / Math.sqrt(3); // from the middle of a hex

/**
 * @param {Point[]} points
 * @param {(point: Point) => number} cost
 * @returns {Point | undefined}
 */
function cheapest(points, cost) {
  return points.reduce((best, point) => (cost(point) < cost(best) ? point : best), points[0]);
}

export class Inspector {
  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.box = find("#inspector", HTMLElement);
    /** @type {Point | null} */
    this.spot = null;
    /** The row or column that the arrow keys follow, so that they do not drift among staggered hexes. */
    this.course = { x: 0, y: 0 };

    const { map } = stage.viewport;
    map.tabIndex = 0;
    // The arrow keys go on stepping after a click, since only the keyboard gives the map the focus.
    map.addEventListener("mousedown", (event) => {
      if (event.target !== map) return;
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
    map.addEventListener("focus", () => this.spot || this.goToMiddle());
    map.addEventListener("blur", () => this.box.hidden && this.mark(null));
    stage.viewport.onTap = (point) => this.takeTap(point);
    stage.addEventListener("frame", () => this.box.hidden || this.describe());
    stage.addEventListener("cause", () => this.close());
    find("button", Element, this.box).addEventListener("click", () => this.close());
  }

  /** Where the ring can stand: on the hexes, or else on the pieces. */
  spots() {
    const { places } = this.stage.animation;
    if (places.length > 0) return places.map(([x, y]) => ({ x, y }));
    return [...this.stage.shown.keys()].map(([, x, y]) => ({ x, y }));
  }

  /** @param {Point | null} spot */
  mark(spot) {
    this.spot = spot;
    const rings = spot ? ["halo", "ring"].map((name) => svgElement("circle", { class: name, cx: spot.x, cy: spot.y, r: HEX / 2 })) : [];
    find("#cursor", Element).replaceChildren(...rings);
  }

  /** @param {Point} point */
  takeTap(point) {
    const places = this.stage.animation.places.map(([x, y]) => ({ x, y }));
    const nearest = cheapest(places, (place) => distance(place, point));
    this.course = nearest && distance(nearest, point) <= CORNER_DISTANCE ? nearest : point;
    this.mark(this.course);
    this.open();
  }

  goToMiddle() {
    const { x, y } = this.stage.viewport.view;
    this.course = cheapest(this.spots(), (spot) => distance(spot, { x, y })) ?? { x, y };
    this.mark(this.course);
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
    this.stage.viewport.bringIntoView(to);
    if (!this.box.hidden) this.describe();
  }

  /**
   * Moves the map by half of what is in view. The ring follows.
   * @param {Point} way
   */
  pan(way) {
    const { viewport } = this.stage;
    const { width, height } = viewport.boxOf();
    const { x, y, zoom } = viewport.view;
    viewport.moveTo(x + (way.x * width) / 2, y + (way.y * height) / 2, zoom);
    this.goToMiddle();
    if (!this.box.hidden) this.describe();
  }

  open() {
    this.box.hidden = false;
    this.describe();
    this.box.scrollIntoView({ block: "nearest" });
  }

  close() {
    const { map } = this.stage.viewport;
    if (this.box.contains(document.activeElement) && document.activeElement?.matches(":focus-visible")) map.focus();
    this.box.hidden = true;
    if (document.activeElement !== map) this.mark(null);
  }

  /** Fills the box, or closes it if nothing is there. */
  describe() {
    const { spot, stage: { animation, shown } } = this;
    if (!spot) return;
    const place = animation.places.find(([x, y]) => x === spot.x && y === spot.y);
    const pieces = [...shown].filter(([[, x, y], element]) => place
      ? distance({ x, y }, spot) < HEX / 2
      : element instanceof SVGGraphicsElement && isNear(element.getBBox(), spot.x - x, spot.y - y));
    pieces.sort(([one], [other]) => other[3] - one[3]);
    const stack = find("#stack", Element);
    stack.replaceChildren(...pieces.map(([piece]) => animation.texts[piece[5]].cloneNode(true)));
    if (place) {
      const heading = document.createElement("h2");
      heading.textContent = [place[3], animation.texts[place[2]].textContent].filter(Boolean).join(" · ");
      stack.prepend(heading);
    }
    if (stack.childElementCount === 0) this.close();
  }
}
