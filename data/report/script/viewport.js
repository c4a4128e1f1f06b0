import { HEX, hideCutLabels, isNear, spellBox } from "./boxes.js";
import { find } from "./dom.js";
import { drawPlaceNames } from "./places.js";

/**
 * @import { Box, Point } from "./boxes.js"
 * @import { PlaceOn } from "./places.js"
 * @typedef {{move(point: Point): void, end(isDone: boolean): void}} Drag  Of something on the map, which then stays put.
 */

const LEAST_HEX_PIXELS_FOR_NAMES = 42;
const TAP_PIXELS = 8; // a pointer that travels less has tapped

/**
 * Pans and zooms. While the user moves the map, the sheet is only shifted as it is; it is drawn anew when
 * they pause. That keeps a large map smooth.
 */
export class Viewport {
  /**
   * @param {{whole: Box, places: PlaceOn<unknown>[]}} ground
   * @param {HTMLElement} map
   */
  constructor(ground, map) {
    this.ground = ground;
    this.map = map;
    this.sheet = find("#sheet", HTMLElement, map);
    this.view = { x: 0, y: 0, zoom: 1 }; // the middle, and pixels to the unit
    this.drawn = this.view;
    this.timer = 0;
    /** @type {Box | null} What is kept in view when the window changes, until the user moves the map. */
    this.fitted = null;
    /** @type {(point: Point) => void} */
    this.onTap = () => {};
    /** @type {(point: Point) => Drag | null} */
    this.onPress = () => null;
    this.map.classList.add("is-live");
    this.followPointers();
    this.map.addEventListener("wheel", (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
      this.zoomBy(Math.exp(-pixels / 400), this.pointAt(event.clientX, event.clientY));
    }, { passive: false });
    new ResizeObserver(() => (this.fitted ? this.fit(this.fitted) : this.draw())).observe(this.map);
  }

  followPointers() {
    /** @type {Map<number, Point>} */
    const pointers = new Map();
    let travelled = 0;
    /** @type {Drag | null} */
    let drag = null;
    /** @param {boolean} isDone */
    const endDrag = (isDone) => {
      drag?.end(isDone);
      drag = null;
    };
    // A second finger or the middle button always moves the map.
    this.map.addEventListener("pointerdown", (event) => {
      if (event.target !== this.map || event.button > 1) return;
      travelled = pointers.size === 0 && event.button === 0 ? 0 : Infinity;
      endDrag(false);
      if (travelled === 0) drag = this.onPress(this.pointAt(event.clientX, event.clientY));
      pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
      this.map.setPointerCapture(event.pointerId);
    });
    this.map.addEventListener("pointermove", (event) => {
      const from = pointers.get(event.pointerId);
      if (!from) return;
      const to = { x: event.clientX, y: event.clientY };
      const other = [...pointers.values()].find((pointer) => pointer !== from);
      pointers.set(event.pointerId, to);
      travelled += Math.hypot(to.x - from.x, to.y - from.y);
      if (drag) {
        if (travelled >= TAP_PIXELS) drag.move(this.pointAt(to.x, to.y));
      } else if (other) {
        const before = Math.hypot(from.x - other.x, from.y - other.y);
        const after = Math.hypot(to.x - other.x, to.y - other.y);
        if (before > 0) this.zoomBy(after / before, this.pointAt(other.x, other.y));
      } else {
        const { x, y, zoom } = this.view;
        this.moveTo(x - (to.x - from.x) / zoom, y - (to.y - from.y) / zoom, zoom);
      }
    });
    this.map.addEventListener("pointerup", (event) => {
      if (!pointers.delete(event.pointerId)) return;
      endDrag(travelled >= TAP_PIXELS);
      if (travelled < TAP_PIXELS) this.onTap(this.pointAt(event.clientX, event.clientY));
    });
    this.map.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId) && endDrag(false));
  }

  /**
   * @param {number} clientX
   * @param {number} clientY
   */
  pointAt(clientX, clientY) {
    const { left, top, width, height } = this.map.getBoundingClientRect();
    const { x, y, zoom } = this.view;
    return { x: x + (clientX - left - width / 2) / zoom, y: y + (clientY - top - height / 2) / zoom };
  }

  /**
   * @param {HTMLElement} element
   * @returns {Box}
   */
  boxOf(element = this.map) {
    const width = element.clientWidth / this.view.zoom;
    const height = element.clientHeight / this.view.zoom;
    return { x: this.view.x - width / 2, y: this.view.y - height / 2, width, height };
  }

  /** @param {Box} box */
  zoomFor(box) {
    return Math.min(this.map.clientWidth / box.width, this.map.clientHeight / box.height, 0.85);
  }

  /** @param {Box} box */
  fit(box) {
    this.fitted = box;
    if (this.map.clientWidth === 0) return;
    this.view = { x: box.x + box.width / 2, y: box.y + box.height / 2, zoom: this.zoomFor(box) };
    this.draw();
  }

  /**
   * Moves the map only if the point is out of view, or at its very edge.
   * @param {Point} point
   */
  bringIntoView({ x, y }) {
    if (!isNear(this.boxOf(), x, y, -HEX / 2)) this.moveTo(x, y, this.view.zoom);
  }

  /**
   * @param {number} factor
   * @param {Point} around
   */
  zoomBy(factor, around = this.view) {
    const { x, y, zoom } = this.view;
    const wanted = Math.min(Math.max(zoom * factor, this.zoomFor(this.ground.whole) / 2), 2.5);
    this.moveTo(around.x + ((x - around.x) * zoom) / wanted, around.y + ((y - around.y) * zoom) / wanted, wanted);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} zoom
   */
  moveTo(x, y, zoom) {
    const { whole } = this.ground;
    this.fitted = null;
    this.view = {
      x: Math.min(Math.max(x, whole.x), whole.x + whole.width),
      y: Math.min(Math.max(y, whole.y), whole.y + whole.height),
      zoom,
    };
    const shift = `${(this.drawn.x - this.view.x) * zoom}px, ${(this.drawn.y - this.view.y) * zoom}px`;
    this.sheet.style.transform = `translate(${shift}) scale(${zoom / this.drawn.zoom})`;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.draw(), 120);
  }

  draw() {
    if (this.map.clientWidth === 0) return;
    const box = this.boxOf(this.sheet);
    clearTimeout(this.timer);
    this.drawn = this.view;
    this.sheet.style.transform = "";
    for (const layer of this.sheet.children) layer.setAttribute("viewBox", spellBox(box));
    const isClose = this.view.zoom * HEX >= LEAST_HEX_PIXELS_FOR_NAMES;
    find("#place-names", Element, this.map).replaceChildren(...(isClose ? drawPlaceNames(this.ground.places, box) : []));
    hideCutLabels(this.sheet, this.boxOf());
  }
}
