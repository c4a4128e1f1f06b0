// The box that tells what stands on a spot of the map.
import { distance, HEX, isNear } from "./boxes.js";
import { MapCursor } from "./cursor.js";
import { find } from "./dom.js";
import { middleOf, placesAt } from "./places.js";

/** @import { Point } from "./boxes.js" */
/** @import { Stage } from "./stage.js" */

export class Inspector {
  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.box = find("#inspector", HTMLElement);
    this.cursor = new MapCursor(stage.viewport, () => this.spots());

    const { map } = stage.viewport;
    // The arrow keys go on stepping after a click, since only the keyboard gives the map the focus.
    map.addEventListener("mousedown", (event) => {
      if (event.target !== map) return;
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
    map.addEventListener("focus", () => this.cursor.spot || this.cursor.goToMiddle());
    map.addEventListener("blur", () => this.box.hidden && this.cursor.mark(null));
    stage.viewport.onTap = (point) => this.takeTap(point);
    stage.addEventListener("frame", () => this.box.hidden || this.describe());
    stage.addEventListener("cause", () => this.close());
    find("button", Element, this.box).addEventListener("click", () => this.close());
  }

  /** On the hexes, or else on the pieces. */
  spots() {
    const { places } = this.stage.animation;
    return places.length > 0 ? places.map(middleOf) : [...this.stage.shown.keys()].map(([, x, y]) => ({ x, y }));
  }

  /** @param {Point} point */
  takeTap(point) {
    const [place] = placesAt(this.stage.animation.places, point);
    this.cursor.goTo(place ? middleOf(place) : point);
    this.open();
  }

  /**
   * @param {Point} way
   * @param {boolean} isFar
   */
  move(way, isFar) {
    if (isFar) this.cursor.pan(way);
    else this.cursor.move(way);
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
    if (document.activeElement !== map) this.cursor.mark(null);
  }

  /** Fills the box, or closes it if nothing is there. */
  describe() {
    const { cursor: { spot }, stage: { animation, shown } } = this;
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
