// What a tap, a drag or a key on the map does, with the tool that is in hand.
import { distance, HEX } from "../../../data/report/script/boxes.js";
import { ARROW_WAYS } from "../../../data/report/script/cursor.js";
import { middleOf, placesAt } from "../../../data/report/script/places.js";
import { HexMenu } from "./hex-menu.js";

/**
 * @import { Point } from "../../../data/report/script/boxes.js"
 * @import { Drag } from "../../../data/report/script/viewport.js"
 * @import { Editor } from "./editor.js"
 * @import { Action, Brush, Place, Values } from "./types.js"
 */

const HANDLE_REACH = 20;
const SIDE_REACH = HEX / 4; // by which the ways to two hexes may differ, from a point on the side between them
const STEP = HEX / 10; // between the points of a stroke

/** @param {Place[]} places */
function namesOf(places) {
  return places.map((place) => place[3]);
}

export class Pointing {
  /** @type {Place | null} Of a hexside that is given by its two hexes. */
  #firstHex = null;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.map = editor.map;
    this.menu = new HexMenu(editor);
    const { root, viewport, cursor } = this.map;
    viewport.onTap = (point) => this.tap(point);
    viewport.onPress = (point) => this.#press(point);
    root.addEventListener("keydown", (event) => this.#takeKey(event));
    root.addEventListener("focus", () => cursor.spot || cursor.goToMiddle());
    root.addEventListener("pointermove", ({ target, clientX, clientY, buttons }) =>
      target === root && buttons === 0 && editor.describeHex(this.#placeAt(viewport.pointAt(clientX, clientY)), false));
  }

  /** Drops what was only begun. */
  reset() {
    this.#firstHex = null;
    this.map.showPreview([]);
    this.menu.close();
  }

  /**
   * @param {Point} point
   * @returns {Place | undefined}
   */
  #placeAt(point) {
    return placesAt(this.map.places, point)[0];
  }

  /**
   * The two hexes, if the point is on the side between them.
   * @param {Point} point
   * @param {number} reach  From their middles, which keeps a stroke off the sides that only meet its corners.
   */
  #sideAt(point, reach) {
    const pair = placesAt(this.map.places, point).slice(0, 2);
    const [near, far] = pair.map((place) => distance(middleOf(place), point));
    return far - near < SIDE_REACH && (near + far) / 2 < reach ? pair : null;
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const { cursor, root, viewport } = this.map;
    const way = ARROW_WAYS[event.key.toLowerCase()];
    const zoom = { "+": 1.5, "-": 1 / 1.5 }[event.key];
    if (event.target !== root || event.ctrlKey || event.metaKey || event.altKey) return;
    if (way && event.shiftKey) cursor.pan(way);
    else if (way) cursor.move(way);
    else if (zoom) viewport.zoomBy(zoom);
    else if (event.key === "0") viewport.fit(this.map.whole);
    else if (event.key === "Delete") this.editor.removeChosen();
    else if ((event.key === "Enter" || event.key === " ") && cursor.spot) this.tap(cursor.spot);
    else return;
    event.preventDefault();
    if (way && cursor.spot) this.editor.describeHex(this.#placeAt(cursor.spot), true);
  }

  /** @param {Point} point */
  tap(point) {
    const { editor } = this;
    const { tool } = editor;
    const place = this.#placeAt(point);
    const wasOpen = this.menu.close();
    const handle = this.#handleAt(point);
    if (place) this.map.cursor.goTo(middleOf(place));
    if (handle) editor.setUnit({ facing: handle.value });
    else if (!place) editor.choose(undefined);
    else if (tool.kind === "unit") editor.addUnit(tool, place[3]);
    else if (tool.kind === "put") editor.putUnit(editor.session.view.unit, place[3]);
    else if (tool.kind === "action") this.#act(tool, [place]);
    else if (tool.kind === "brush" && tool.brush.paints === "hexes") editor.paint([place[3]]);
    else if (tool.kind === "brush") this.#tapSide(point, place);
    else this.#tapToChoose(place, wasOpen);
  }

  /**
   * Whoever charges at an enemy means to go up to him and attack.
   * @param {{action: Action, values: Values}} tool
   * @param {Place[]} places
   */
  async #act({ action, values }, places) {
    const { editor } = this;
    const last = places[places.length - 1];
    const meetsEnemy = action.target !== "enemy" && !action.isMinor && this.map.piecesIn(last).some(({ side }) => side !== editor.chosenPiece?.side);
    const way = meetsEnemy ? places.slice(0, -1) : places;
    if (way.length === 0) editor.take({ kind: "choose" });
    const isMade = way.length === 0 || await editor.act(action, namesOf(way), values);
    if (meetsEnemy && isMade) this.menu.open(last);
  }

  /** @param {Point} point */
  #handleAt(point) {
    const piece = this.editor.chosenPiece;
    return piece && this.editor.handles.find(({ x, y }) => distance({ x: piece.x + x, y: piece.y + y }, point) < HANDLE_REACH);
  }

  /**
   * @param {Point} point
   * @param {Place} place
   */
  #tapSide(point, place) {
    const pair = this.#firstHex ? [this.#firstHex, place] : this.#sideAt(point, HEX);
    this.#firstHex = pair ? null : place;
    this.map.showPreview(pair ? [] : [middleOf(place)]);
    if (pair && pair[0] !== pair[1]) this.editor.paint(namesOf(pair));
  }

  /**
   * Further taps go down through a stack, and then let go.
   * @param {Place} place
   * @param {boolean} hadMenu
   */
  #tapToChoose(place, hadMenu) {
    const { editor } = this;
    const chosen = editor.chosenPiece;
    const stack = this.map.piecesIn(place);
    const isFriendly = stack.some(({ side }) => side === chosen?.side);
    if (!chosen || isFriendly) editor.choose(stack[(chosen ? stack.indexOf(chosen) : -1) + 1]?.id);
    else if (!hadMenu) this.menu.open(place);
  }

  /**
   * @param {Point} start
   * @returns {Drag | null}
   */
  #press(start) {
    const { editor } = this;
    const { tool } = editor;
    const place = this.#placeAt(start);
    const stack = place && !this.#handleAt(start) ? this.map.piecesIn(place) : [];
    const piece = stack.find((one) => one === editor.chosenPiece) ?? stack[0];
    if (tool.kind === "brush") return this.#paintingDrag(start, tool.brush);
    if (tool.kind === "action" && piece && piece === editor.chosenPiece)
      return this.#tracingDrag(start, (places) => places.length > 1 && this.#act(tool, places.slice(1)));
    if (tool.kind !== "choose" || !piece) return null;
    /** @type {Place | undefined} */
    let target;
    return {
      move: (point) => {
        target = this.#placeAt(point);
        this.map.showPreview(target ? [middleOf(target)] : []);
      },
      end: (isDone) => {
        this.map.showPreview([]);
        if (isDone && target && target !== place) editor.putUnit(piece.id, target[3]);
      },
    };
  }

  /**
   * Visits each point of the way, however fast the pointer goes.
   * @param {Point} start
   * @param {(point: Point) => Point[]} visit  Gives all that is to be shown so far.
   * @param {() => unknown} finish
   * @returns {Drag}
   */
  #stroke(start, visit, finish) {
    let last = start;
    let hasMoved = false;
    return {
      move: (point) => {
        const count = Math.ceil(distance(last, point) / STEP) || 1;
        for (let i = 0; i < count; i++) visit({ x: last.x + ((point.x - last.x) * i) / count, y: last.y + ((point.y - last.y) * i) / count });
        this.map.showPreview(visit(point));
        [last, hasMoved] = [point, true];
      },
      end: (isDone) => {
        if (hasMoved) this.reset();
        if (isDone) finish();
      },
    };
  }

  /**
   * Hex by hex. Going back a hex takes that step back.
   * @param {Point} start
   * @param {(places: Place[]) => unknown} finish
   */
  #tracingDrag(start, finish) {
    /** @type {Place[]} */
    const places = [];
    return this.#stroke(start, (point) => {
      const place = this.#placeAt(point);
      if (place && place === places.at(-2)) places.pop();
      else if (place && place !== places.at(-1)) places.push(place);
      return places.map(middleOf);
    }, () => finish(places));
  }

  /**
   * @param {Point} start
   * @param {Brush} brush
   */
  #paintingDrag(start, { paints }) {
    /** @param {Place[]} places */
    const paint = (places) => places.length > 0 && this.editor.paint(namesOf(places));
    if (paints === "across") return this.#tracingDrag(start, (places) => paint(places.slice(1).flatMap((place, i) => [places[i], place])));
    /** @type {Map<string, Place[]>} Each a hex, or the two of a side. */
    const passed = new Map();
    return this.#stroke(start, (point) => {
      const places = paints === "hexes" ? placesAt(this.map.places, point).slice(0, 1) : this.#sideAt(point, HEX * 0.53);
      if (places?.length) passed.set(namesOf(places).sort().join("\n"), places);
      return [...passed.values()].map(([one, other = one]) => ({ x: (one[0] + other[0]) / 2, y: (one[1] + other[1]) / 2 }));
    }, () => paint([...passed.values()].flat()));
  }
}
