// The map at one frame, and the controls that choose it.
import { contains, hideCutLabels, isNear } from "./boxes.js";
import { fill, find } from "./dom.js";
import { Viewport } from "./viewport.js";

/** @import { Cause, GameAnimation, Piece } from "./animation.js" */

/** It sends the event "frame" whenever it has drawn one, and "cause" when it is given one or none. */
export class Stage extends EventTarget {
  /** @param {GameAnimation} animation */
  constructor(animation) {
    super();
    this.animation = animation;
    this.viewport = new Viewport(animation, find("#map", HTMLElement));
    this.slider = find("#slider", HTMLInputElement);
    this.frame = 0;
    /** @type {Cause | null} */
    this.cause = null;
    /** @type {Map<Piece, SVGElement>} */
    this.shown = new Map();

    this.slider.max = String(this.animation.frames.length - 1);
    this.slider.addEventListener("input", () => this.goTo(this.slider.valueAsNumber));
    const [turns, phases] = ["turn", "phase"].map((step) => this.animation.stops(step).length);
    for (const button of find("#steps", Element).querySelectorAll("button")) {
      button.addEventListener("click", () => this.step(button.dataset.step ?? "", Number(button.dataset.by)));
      button.hidden = button.dataset.step === "turn" ? turns <= 2 : button.dataset.step === "phase" && phases <= turns;
    }
    find("#zoom-in", Element).addEventListener("click", () => this.viewport.zoomBy(1.5));
    find("#zoom-out", Element).addEventListener("click", () => this.viewport.zoomBy(1 / 1.5));
    find("#zoom-fit", Element).addEventListener("click", () => this.viewport.fit(this.animation.whole));
    find("#zoom", HTMLElement).hidden = false;
    find("#timeline", HTMLElement).hidden = this.animation.frames.length === 1;
    this.goTo(0);
    this.viewport.fit(animation.overview(0));
  }

  /** @param {number} frame */
  goTo(frame) {
    const [, , , line, statement] = this.animation.frames[frame];
    const cause = this.cause?.frame === frame ? this.cause : null;
    const quote = find("#statement", HTMLElement);
    this.frame = frame;
    this.placePieces();
    const [below, above] = this.animation.drawShapes(frame, cause);
    find("#below", Element).replaceChildren(...below);
    find("#above", Element).replaceChildren(...above);
    find("#pieces", Element).classList.toggle("bystanders", Boolean(cause?.view));
    find("#clock", Element).textContent = this.animation.clockAt(frame);
    find("#names", Element).textContent = this.animation.eventAt(frame);
    quote.textContent = statement === null ? "" : `${line > 0 ? fill(quote.dataset.phrase, line) : ""} ${statement}`;
    this.slider.value = String(frame);
    this.slider.setAttribute("aria-valuetext", `${this.animation.clockAt(frame)} ${this.animation.eventAt(frame)}`);
    for (const button of find("#steps", Element).querySelectorAll("button")) {
      const end = Number(button.dataset.by) < 0 ? 0 : this.animation.frames.length - 1;
      button.setAttribute("aria-disabled", String(frame === end));
    }
    if (cause?.view && !contains(this.viewport.boxOf(), cause.view)) this.viewport.fit(cause.view);
    hideCutLabels(this.viewport.sheet, this.viewport.boxOf());
    this.dispatchEvent(new Event("frame"));
  }

  /** Touches only the pieces that differ from those on show. */
  placePieces() {
    const layer = find("#pieces", Element);
    const pieces = this.animation.piecesAt(this.frame);
    const staying = new Set(pieces);
    for (const [piece, element] of this.shown) {
      if (staying.has(piece)) continue;
      element.remove();
      this.shown.delete(piece);
    }
    /** @type {SVGElement | null} */
    let above = null;
    for (const piece of pieces.reverse()) {
      /** @type {SVGElement} */
      const element = this.shown.get(piece) ?? layer.insertBefore(this.animation.drawPiece(piece), above);
      this.shown.set(piece, element);
      above = element;
    }
  }

  /**
   * No step passes over the moment of the cause.
   * @param {string} step
   * @param {number} by
   */
  step(step, by) {
    const own = this.animation.stops(step);
    const stops = own.length > 2 ? own : this.animation.stops("event");
    if (this.cause) stops.push(this.cause.frame);
    stops.sort((one, other) => one - other);
    const frame = by > 0 ? stops.find((stop) => stop > this.frame) : stops.reverse().find((stop) => stop < this.frame);
    if (frame === undefined) return;
    this.goTo(frame);
    if (frame === this.cause?.frame) return;
    const changed = this.animation.frames[frame][5].filter((change) => change.length !== 1);
    const box = this.viewport.boxOf();
    if (step === "event" && changed.length > 0 && !changed.some(([, x, y]) => isNear(box, x, y)))
      this.viewport.moveTo(changed[0][1], changed[0][2], this.viewport.view.zoom);
  }

  /** @param {Cause | null} cause */
  show(cause) {
    this.cause = cause;
    this.dispatchEvent(new Event("cause"));
    this.goTo(cause ? cause.frame : this.frame);
    if (cause) this.viewport.fit(cause.view ?? this.animation.whole);
  }
}
