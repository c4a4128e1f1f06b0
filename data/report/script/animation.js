// Draws any frame of a game from what the program has drawn and worded. It knows nothing of the page around it.
import { HEX, hideCutLabels, isNear, parseBox, spellBox } from "./boxes.js";
import { copyChildren, find, svgElement } from "./dom.js";
import { drawPlaceNames } from "./places.js";

/** @import { Box } from "./boxes.js" */

/**
 * A look and a frame's shapes are places among the drawings; a description, a clock, an event and a
 * ground are places among the texts. A look with "data-on" holds only a badge, for the look at that place.
 * @typedef {[number: number, x: number, y: number, level: number, look: number, description: number, pitch?: number]} Piece
 *   Those with a pitch that share a point stand in rows from there.
 * @typedef {Piece | [number: number]} Change  The short form takes a piece away.
 * @typedef {[turn: number, clock: number, shapes: number, line: number, statement: string | null, changes: Change[],
 *   event: number, eventsSoFar: number]} Frame
 * @typedef {import("./places.js").PlaceOn<number>} Place
 * @typedef {{frames: Frame[], places: Place[]}} FrameData
 * @typedef {{frame: number, view: Box | null, drawing: Element}} Cause
 */

const ROW_LENGTH = 4;

/**
 * Gives the pieces that stand in rows their places, as drawn_piece_line_up does in the program.
 * @param {Piece[]} pieces by their numbers
 * @returns {Piece[]}
 */
function lineUp(pieces) {
  /** @type {Map<string, Piece[]>} */
  const crowds = new Map();
  for (const piece of pieces.filter((one) => one[6])) {
    const point = `${piece[1]} ${piece[2]}`;
    if (!crowds.get(point)?.push(piece)) crowds.set(point, [piece]);
  }
  const linedUp = [...crowds.values()].flatMap((crowd) =>
    crowd.map(/** @returns {Piece} */ ([number, x, y, level, look, description, pitch = 0], place) => {
      const across = (place % ROW_LENGTH) - (Math.min(crowd.length, ROW_LENGTH) - 1) / 2;
      return [number, x + across * pitch, y + Math.floor(place / ROW_LENGTH) * pitch, level, look, description];
    }));
  return [...pieces.filter((one) => !one[6]), ...linedUp];
}

/** The frames of the game, and the drawing of any of them. */
export class GameAnimation {
  /**
   * @param {FrameData} frameData
   * @param {Element[]} drawings
   * @param {Element[]} texts
   * @param {Element} ground  An <svg> on show, whose first group is the terrain.
   */
  constructor({ frames, places }, drawings, texts, ground) {
    this.frames = frames;
    this.places = places;
    this.drawings = drawings;
    this.texts = texts;
    this.whole = parseBox(ground.getAttribute("viewBox") ?? "");
    this.terrain = [...find("g", Element, ground).children]
      .filter((shape) => shape instanceof SVGGraphicsElement)
      .map((shape) => ({ shape, box: shape.getBBox() }));
  }

  /**
   * From the lowest to the highest.
   * @param {number} frame
   */
  piecesAt(frame) {
    /** @type {Map<number, Piece>} */
    const pieces = new Map();
    for (let i = 0; i <= frame; i++) {
      for (const change of this.frames[i][5]) {
        if (change.length === 1) pieces.delete(change[0]);
        else pieces.set(change[0], change);
      }
    }
    const byNumber = [...pieces.values()].sort((one, other) => one[0] - other[0]);
    return lineUp(byNumber).sort((one, other) => one[3] - other[3] || one[0] - other[0]);
  }

  /**
   * The whole map; or, of a large one, the part where the armies stand.
   * @param {number} frame
   * @returns {Box}
   */
  overview(frame) {
    const { whole } = this;
    const pieces = this.piecesAt(frame);
    if (pieces.length === 0 || Math.max(whole.width, whole.height) <= 40 * HEX) return whole;
    const [xs, ys] = [pieces.map((piece) => piece[1]), pieces.map((piece) => piece[2])]
      .map((places) => places.sort((one, other) => one - other));
    const [x, y, last] = [xs[0] - 4 * HEX, ys[0] - 4 * HEX, pieces.length - 1];
    return { x, y, width: xs[last] + 4 * HEX - x, height: ys[last] + 4 * HEX - y };
  }

  /** @param {Piece} piece */
  drawPiece([number, x, y, , look]) {
    const element = svgElement("g", { transform: `translate(${x} ${y})`, "data-piece": number });
    const plain = this.drawings[look].getAttribute("data-on");
    element.append(this.drawings[plain === null ? look : Number(plain)].cloneNode(true));
    if (plain !== null) element.children[0].append(...copyChildren(this.drawings[look]));
    return element;
  }

  /**
   * Those below the pieces, and those above.
   * @param {number} frame
   * @param {Cause | null} cause
   */
  drawShapes(frame, cause) {
    const drawings = [this.drawings[this.frames[frame][2]], ...(cause ? [cause.drawing] : [])];
    return [0, 1].map((layer) => drawings.map(({ children }) => children[layer].cloneNode(true)));
  }

  /** @param {number} frame */
  clockAt(frame) {
    return this.texts[this.frames[frame][1]].textContent;
  }

  /**
   * In words; "" if the frame has none.
   * @param {number} frame
   */
  eventAt(frame) {
    return this.texts[this.frames[frame][6]].textContent;
  }

  /**
   * A picture that stands alone, with only what lies in the box.
   * @param {number} frame
   * @param {Box} box
   * @param {Cause | null} cause
   */
  drawStill(frame, box, cause) {
    const map = svgElement("svg", { width: box.width, height: box.height, viewBox: spellBox(box) });
    for (const { shape, box: own } of this.terrain) {
      const reach = { x: own.x - box.width, y: own.y - box.height, width: own.width + box.width, height: own.height + box.height };
      if (isNear(reach, box.x, box.y, HEX)) map.append(shape.cloneNode(true));
    }
    if (box.width <= 30 * HEX) map.append(...drawPlaceNames(this.places, box));
    const pieces = svgElement("g", { class: cause?.view ? "bystanders" : "" });
    for (const piece of this.piecesAt(frame)) {
      if (isNear(box, piece[1], piece[2], 4 * HEX)) pieces.append(this.drawPiece(piece));
    }
    const [below, above] = this.drawShapes(frame, cause);
    map.append(...below, pieces, ...above);
    const picture = svgElement("svg", { class: "hx", viewBox: spellBox({ ...box, x: 0, y: 0 }) });
    picture.append(map);
    hideCutLabels(document.body.appendChild(picture), box);
    picture.remove();
    return picture;
  }

  /**
   * The frames at which each turn, phase or event has ended.
   * @param {string} step
   */
  stops(step) {
    const last = this.frames.length - 1;
    return [...this.frames.keys()].filter((i) => {
      if (step === "event" || i === 0 || i === last) return true;
      const [turn, clock, , , statement] = this.frames[i];
      const next = this.frames[i + 1];
      if (step === "turn") return next[0] !== turn;
      // A turn that has begun, and goes straight on to a phase, is no phase itself.
      const isBareTurn = statement === null && this.frames[i - 1][0] !== turn && next[0] === turn;
      return next[1] !== clock && !isBareTurn;
    });
  }
}
