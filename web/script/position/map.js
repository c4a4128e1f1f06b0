// The map of the editor. The engine has drawn the ground and the counters; this puts them in the report's viewport.
import { contains, HEX, parseBox } from "../../../data/report/script/boxes.js";
import { MapCursor } from "../../../data/report/script/cursor.js";
import { svgElement } from "../../../data/report/script/dom.js";
import { middleOf } from "../../../data/report/script/places.js";
import { Viewport } from "../../../data/report/script/viewport.js";
import { button, element } from "../elements.js";
import { say } from "../words.js";
import { Slot, withMarkup } from "./slot.js";

/**
 * @import { Point } from "../../../data/report/script/boxes.js"
 * @import { Facing, Ground, Picture, Piece, Place, Prospect } from "./types.js"
 * @import { Underlay } from "./work.js"
 */

const MOST_HEXES_ACROSS = 40; // of a map that is shown whole at first
const MARKS = new Map([["clear", "✓"], ["violation", "✕"]]);

/** @param {string} id */
function layer(id) {
  return svgElement("g", { id });
}

/**
 * @param {Element} parent
 * @param {Element[]} children
 */
function holding(parent, ...children) {
  parent.append(...children);
  return parent;
}

/** @param {Point} point */
function moveTo({ x, y }) {
  return `translate(${x} ${y})`;
}

export class EditorMap {
  whole = parseBox("0 0 100 100");
  /** @type {Place[]} */
  places = [];
  /** @type {Piece[]} From the lowest to the highest. */
  pieces = [];

  /** @type {Map<string, Place[]>} By the keys of their tiles. */
  #tiles = new Map();
  /** @type {Map<string, Place>} */
  #byName = new Map();
  #definitions = element("div");
  #underlay = layer("underlay");
  /** @type {Underlay[] | undefined} */
  #pictures;
  #areas = new Slot(layer("terrain"));
  #lines = new Slot(layer("lines"));
  #counters = new Slot(layer("pieces"));
  #below = layer("below");
  #above = layer("above");
  #prospects = new Slot(layer("prospects"));
  #chosen = layer("chosen");
  #preview = layer("preview");
  #isFitted = false;

  constructor() {
    const ground = holding(svgElement("svg", { id: "ground", class: "hx", "aria-hidden": "true" }),
      this.#underlay, this.#areas.root, this.#lines.root, layer("place-names"));
    const position = holding(svgElement("svg", { id: "position", class: "hx", "aria-hidden": "true" }),
      this.#below, this.#counters.root, this.#above);
    // These change most often, and in a layer of their own they do so without the counters being painted again.
    const marks = holding(svgElement("svg", { id: "marks", class: "hx", "aria-hidden": "true" }),
      this.#prospects.root, this.#chosen, this.#preview, layer("cursor"));
    const zoom = (/** @type {string | Element} */ sign, /** @type {string} */ label, /** @type {() => void} */ action) =>
      button(sign, action, { title: label, "aria-label": label });
    this.root = element("div", { id: "map", role: "application", "aria-label": say("Map"), "aria-describedby": "map-keys" },
      element("div", { id: "sheet" }, ground, position, marks), this.#definitions,
      element("p", { id: "map-keys" }, say("Arrow keys move, with Shift further. Enter does what a click does.")),
      element("div", { id: "zoom" }, zoom("+", say("Zoom in"), () => this.viewport.zoomBy(1.5)),
        zoom("−", say("Zoom out"), () => this.viewport.zoomBy(1 / 1.5)), zoom(holding(svgElement("svg", { viewBox: "0 0 16 16" }), svgElement("path", { d: "M1 6V1h5M10 1h5v5M15 10v5h-5M6 15H1v-5" })),
          say("Whole map"), () => this.viewport.fit(this.whole))));
    this.viewport = new Viewport(this, this.root);
    this.cursor = new MapCursor(this.viewport, () => this.places.map(middleOf));
  }

  get knownTiles() {
    return [...this.#tiles.keys()];
  }

  /**
   * @param {Ground} ground
   * @param {Picture} picture
   */
  showGround({ whole, definitions, tiles }, picture) {
    if (definitions) withMarkup(this.#definitions, definitions);
    this.#areas.show(tiles.map(({ key, areas }) => [key, "", () => withMarkup(svgElement("g"), areas ?? "")]));
    this.#lines.show(tiles.map(({ key, lines }) => [key, "", () => withMarkup(svgElement("g"), lines ?? "")]));
    this.#tiles = new Map(tiles.map(({ key, places }) => [key, places ?? this.#tiles.get(key) ?? []]));
    this.places = [...this.#tiles.values()].flat();
    this.#byName = new Map(this.places.map((place) => [place[3], place]));
    const box = parseBox(whole);
    const isSameMap = this.#isFitted && contains(box, this.whole) && contains(this.whole, box);
    const isLarge = Math.max(box.width, box.height) > MOST_HEXES_ACROSS * HEX;
    this.whole = box;
    this.#isFitted = true;
    if (isSameMap) this.viewport.draw();
    else this.viewport.fit(isLarge ? parseBox(picture.view || picture.armies || whole) : box);
  }

  /** @param {Underlay[] | undefined} pictures */
  showUnderlay(pictures) {
    if (pictures === this.#pictures) return;
    this.#pictures = pictures;
    for (const image of this.#underlay.children) URL.revokeObjectURL(image.getAttribute("href") ?? "");
    this.#underlay.replaceChildren(...(pictures ?? []).map(({ blob, width, height, transform }) =>
      svgElement("image", { href: URL.createObjectURL(blob), width, height, transform, preserveAspectRatio: "none" })));
    this.root.classList.toggle("has-underlay", this.#underlay.childElementCount > 0);
  }

  /** @param {Picture} picture */
  showPicture({ pieces, below, above }) {
    this.pieces = pieces;
    this.#counters.show(pieces.map(({ id, markup }) => [id, markup, () => withMarkup(svgElement("g", { "data-unit": id }), markup)]));
    withMarkup(this.#below, below);
    withMarkup(this.#above, above);
  }

  /**
   * @param {Piece | undefined} piece
   * @param {Facing[]} handles
   */
  showChosen(piece, handles) {
    this.#chosen.replaceChildren();
    if (!piece) return;
    const frame = holding(svgElement("g", { class: "frame", transform: moveTo(piece) }),
      svgElement("rect", { x: -36, y: -36, width: 72, height: 72, rx: 8 }), ...handles.map((facing) =>
        holding(svgElement("g", { "data-facing": facing.value, transform: `${moveTo(facing)} rotate(${facing.angle})` }),
          svgElement("circle", { r: 15 }), svgElement("path", { d: "M0-9l7 14h-14z" }))));
    // It may lie at the bottom of its stack.
    this.#chosen.append(withMarkup(svgElement("g"), piece.markup), frame);
  }

  /** @param {Prospect} prospect */
  #drawProspect({ hex, verdict }) {
    const place = this.#byName.get(hex);
    const sign = svgElement("text", { dy: ".36em" });
    sign.textContent = MARKS.get(verdict) ?? "?";
    if (!place) return svgElement("g");
    // On a counter it sits in the corner, and leaves that to be read.
    const shift = this.piecesIn(place).length > 0 ? 26 : 0;
    return holding(svgElement("g", { class: verdict, "data-hex": hex, transform: moveTo({ x: place[0] + shift, y: place[1] + shift }) }),
      svgElement("circle", { r: 15 }), sign);
  }

  /** @param {Iterable<Prospect>} prospects */
  showProspects(prospects) {
    this.#prospects.show([...prospects].map((prospect) => [prospect.hex, prospect.verdict, () => this.#drawProspect(prospect)]));
  }

  /**
   * What a drag has passed so far.
   * @param {Point[]} points
   */
  showPreview(points) {
    this.#preview.replaceChildren(...points.map(({ x, y }) => svgElement("circle", { cx: x, cy: y, r: 24 })));
  }

  /**
   * The highest first.
   * @param {Place} place
   */
  piecesIn([x, y]) {
    return this.pieces.filter((piece) => piece.x === x && piece.y === y).reverse();
  }

  /** @param {string} box  Nothing happens if it is empty. */
  fit(box) {
    if (box) this.viewport.fit(parseBox(box));
  }
}
