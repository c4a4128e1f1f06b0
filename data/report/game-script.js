// The page of one game. The program has drawn and worded everything; this only puts it in place.
// No text is ever parsed as markup here.

/**
 * A look and a frame's shapes are places in the template "drawings"; a description, a clock, names and a
 * ground are places in the template "texts". A look with "data-on" holds only a badge, for the look at that place.
 * @typedef {[number: number, x: number, y: number, level: number, look: number, description: number, pitch?: number]} Piece
 *   Those with a pitch that share a point stand in rows from there.
 * @typedef {Piece | [number: number]} Change  The short form takes a piece away.
 * @typedef {[turn: number, clock: number, shapes: number, line: number, statement: string | null, changes: Change[],
 *   names: number]} Frame
 * @typedef {[x: number, y: number, ground: number, name: string]} Place
 * @typedef {{frames: Frame[], places: Place[]}} FrameData
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{frame: number, view: Box | null, drawing: Element}} Cause
 */

const HEX = 100; // units of the map
const LEAST_HEX_PIXELS_FOR_NAMES = 42;
const MOST_PRINTED_MAPS = 100;
const ROW_LENGTH = 4;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} parent
 * @returns {T}
 */
function find(selector, type, parent = document) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page lacks ${selector}`);
  return element;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function svgElement(name, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {number} number
 */
function phrase(element, number) {
  return (element.dataset.phrase ?? "").replace("%s", String(number));
}

/**
 * @param {string} text
 * @returns {Box}
 */
function parseBox(text) {
  const [x, y, width, height] = text.split(" ").map(Number);
  return { x, y, width, height };
}

/** @param {Box} box */
function spellBox(box) {
  return `${box.x} ${box.y} ${box.width} ${box.height}`;
}

/**
 * @param {Box} box
 * @param {number} x
 * @param {number} y
 */
function isNear(box, x, y, margin = 0) {
  return x >= box.x - margin && x <= box.x + box.width + margin && y >= box.y - margin && y <= box.y + box.height + margin;
}

/** @param {Element} element */
function copyChildren(element) {
  return [...element.children].map((child) => child.cloneNode(true));
}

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
class GameAnimation {
  constructor() {
    /** @type {FrameData} */
    const frameData = JSON.parse(find("#frame-data", HTMLScriptElement).text);
    this.frames = frameData.frames;
    this.places = frameData.places;
    this.drawings = [...find("svg", Element, find("#drawings", HTMLTemplateElement).content).children];
    this.texts = [...find("div", Element, find("#texts", HTMLTemplateElement).content).children];
    this.whole = parseBox(find("#ground", Element).getAttribute("viewBox") ?? "");
    this.terrain = [...find("#terrain", Element).children]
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

  /** @param {Box} box */
  drawPlaceNames(box) {
    return this.places
      .filter(([x, y]) => isNear(box, x, y, HEX))
      .map(([x, y, , name]) => {
        const text = svgElement("text", { class: "place", x, y, dy: "-2.1em" });
        text.textContent = name;
        return text;
      });
  }

  /** @param {number} frame */
  clockAt(frame) {
    return this.texts[this.frames[frame][1]].textContent;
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
    if (box.width <= 30 * HEX) map.append(...this.drawPlaceNames(box));
    const pieces = svgElement("g", { class: cause?.view ? "bystanders" : "" });
    for (const piece of this.piecesAt(frame)) {
      if (isNear(box, piece[1], piece[2], 4 * HEX)) pieces.append(this.drawPiece(piece));
    }
    const [below, above] = this.drawShapes(frame, cause);
    map.append(...below, pieces, ...above);
    const picture = svgElement("svg", { class: "hx", viewBox: spellBox({ ...box, x: 0, y: 0 }) });
    picture.append(map);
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

/**
 * Pans and zooms. While the user moves the map, the sheet is only shifted as it is; it is drawn anew when
 * they pause. That keeps a large map smooth.
 */
class Viewport {
  /**
   * @param {GameAnimation} animation
   * @param {(x: number, y: number) => void} onTap
   */
  constructor(animation, onTap) {
    this.animation = animation;
    this.map = find("#map", HTMLElement);
    this.sheet = find("#sheet", HTMLElement);
    this.view = { x: 0, y: 0, zoom: 1 }; // the middle, and pixels to the unit
    this.drawn = this.view;
    this.timer = 0;
    /** @type {Box | null} What is kept in view when the window changes, until the user moves the map. */
    this.fitted = null;
    this.map.classList.add("is-live");
    this.followPointers(onTap);
    this.map.addEventListener("wheel", (event) => {
      if (event.target instanceof Element && event.target.closest("#inspector")) return;
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
      this.zoomBy(Math.exp(-pixels / 400), this.pointAt(event.clientX, event.clientY));
    }, { passive: false });
    new ResizeObserver(() => (this.fitted ? this.fit(this.fitted) : this.draw())).observe(this.map);
  }

  /** @param {(x: number, y: number) => void} onTap */
  followPointers(onTap) {
    /** @type {Map<number, {x: number, y: number}>} */
    const pointers = new Map();
    let travelled = 0;
    this.map.addEventListener("pointerdown", (event) => {
      if (event.target !== this.map || event.button !== 0) return;
      travelled = pointers.size === 0 ? 0 : Infinity;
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
      if (other) {
        const before = Math.hypot(from.x - other.x, from.y - other.y);
        const after = Math.hypot(to.x - other.x, to.y - other.y);
        if (before > 0) this.zoomBy(after / before, this.pointAt(other.x, other.y));
      } else {
        const { x, y, zoom } = this.view;
        this.moveTo(x - (to.x - from.x) / zoom, y - (to.y - from.y) / zoom, zoom);
      }
    });
    this.map.addEventListener("pointerup", (event) => {
      if (pointers.delete(event.pointerId) && travelled < 8) onTap(event.clientX, event.clientY);
    });
    this.map.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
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
   * @param {number} factor
   * @param {{x: number, y: number}} around
   */
  zoomBy(factor, around = this.view) {
    const { x, y, zoom } = this.view;
    const wanted = Math.min(Math.max(zoom * factor, this.zoomFor(this.animation.whole) / 2), 2.5);
    this.moveTo(around.x + ((x - around.x) * zoom) / wanted, around.y + ((y - around.y) * zoom) / wanted, wanted);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} zoom
   */
  moveTo(x, y, zoom) {
    const { whole } = this.animation;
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
    find("#place-names", Element).replaceChildren(...(isClose ? this.animation.drawPlaceNames(box) : []));
  }
}

/** The map at one frame, and the controls that choose it. */
class Stage {
  constructor() {
    this.animation = new GameAnimation();
    this.viewport = new Viewport(this.animation, (x, y) => this.inspect(x, y));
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
    this.viewport.fit(this.openingView());
  }

  /** Of a large map, the part where the armies stand. */
  openingView() {
    const { whole } = this.animation;
    const pieces = [...this.shown.keys()];
    if (pieces.length === 0 || Math.max(whole.width, whole.height) <= 40 * HEX) return whole;
    const [xs, ys] = [pieces.map((piece) => piece[1]), pieces.map((piece) => piece[2])]
      .map((places) => places.sort((one, other) => one - other));
    const [x, y, last] = [xs[0] - 4 * HEX, ys[0] - 4 * HEX, pieces.length - 1];
    return { x, y, width: xs[last] + 4 * HEX - x, height: ys[last] + 4 * HEX - y };
  }

  /** @param {number} frame */
  goTo(frame) {
    const [, , , line, statement, , names] = this.animation.frames[frame];
    const cause = this.cause?.frame === frame ? this.cause : null;
    const quote = find("#statement", HTMLElement);
    this.frame = frame;
    this.placePieces();
    const [below, above] = this.animation.drawShapes(frame, cause);
    find("#below", Element).replaceChildren(...below);
    find("#above", Element).replaceChildren(...above);
    find("#pieces", Element).classList.toggle("bystanders", Boolean(cause?.view));
    find("#clock", Element).textContent = this.animation.clockAt(frame);
    find("#names", Element).textContent = this.animation.texts[names].textContent;
    quote.textContent = statement === null ? "" : `${line > 0 ? phrase(quote, line) : ""} ${statement}`;
    find("#inspector", HTMLElement).hidden = true;
    this.slider.value = String(frame);
    this.slider.setAttribute("aria-valuetext", `${this.animation.clockAt(frame)} ${quote.textContent}`);
    for (const button of find("#steps", Element).querySelectorAll("button")) {
      const end = Number(button.dataset.by) < 0 ? 0 : this.animation.frames.length - 1;
      button.setAttribute("aria-disabled", String(frame === end));
    }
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
   * @param {string} step
   * @param {number} by
   */
  step(step, by) {
    const own = this.animation.stops(step);
    const stops = own.length > 2 ? own : this.animation.stops("event");
    const frame = by > 0 ? stops.find((stop) => stop > this.frame) : stops.reverse().find((stop) => stop < this.frame);
    if (frame === undefined) return;
    this.goTo(frame);
    const changed = this.animation.frames[frame][5].filter((change) => change.length !== 1);
    const box = this.viewport.boxOf();
    if (step === "event" && changed.length > 0 && !changed.some(([, x, y]) => isNear(box, x, y)))
      this.viewport.moveTo(changed[0][1], changed[0][2], this.viewport.view.zoom);
  }

  /** @param {Cause | null} cause */
  show(cause) {
    this.cause = cause;
    this.goTo(cause ? cause.frame : this.frame);
    if (cause) this.viewport.fit(cause.view ?? this.animation.whole);
  }

  /** @param {Cause[]} causes */
  markOnSlider(causes) {
    const last = Math.max(this.animation.frames.length - 1, 1);
    const shares = new Set(causes.map((cause) => Math.round((cause.frame / last) * 500) / 5));
    find("#ticks", Element).replaceChildren(...[...shares].map((share) => {
      const tick = document.createElement("i");
      tick.style.left = `${share}%`;
      return tick;
    }));
  }

  /**
   * Tells what stands at a point of the screen.
   * @param {number} clientX
   * @param {number} clientY
   */
  inspect(clientX, clientY) {
    const point = this.viewport.pointAt(clientX, clientY);
    const place = this.animation.places.find(([x, y]) => Math.hypot(x - point.x, y - point.y) <= HEX / 2);
    const pieces = [...this.shown].filter(([[, x, y], element]) =>
      place ? Math.hypot(x - place[0], y - place[1]) < HEX / 2 : isNear(element.getBoundingClientRect(), clientX, clientY));
    const inspector = find("#inspector", HTMLElement);
    pieces.sort(([one], [other]) => other[3] - one[3]);
    inspector.replaceChildren(...pieces.map(([piece]) => this.animation.texts[piece[5]].cloneNode(true)));
    if (place) {
      const heading = document.createElement("p");
      heading.textContent = [place[3], this.animation.texts[place[2]].textContent].filter(Boolean).join(" · ");
      inspector.prepend(heading);
    }
    inspector.hidden = inspector.childElementCount === 0;
  }
}

/**
 * @param {Element} finding
 * @returns {Cause | null}
 */
function causeOf(finding) {
  const template = finding.querySelector("template");
  if (!template) return null;
  const { frame, view } = template.dataset;
  return { frame: Number(frame), view: view ? parseBox(view) : null, drawing: find("svg", Element, template.content) };
}

/** @param {Element} finding */
function paragraphOf(finding) {
  return find(find(".to-paragraph", HTMLAnchorElement, finding).hash, HTMLElement);
}

/** The list of findings: its filters, and the one that is chosen. */
class FindingList {
  /** @param {Stage | null} stage */
  constructor(stage) {
    this.stage = stage;
    this.findings = [...document.querySelectorAll("details")].filter((element) => element.matches(".finding"));
    /** @type {HTMLDetailsElement | null} */
    this.chosen = null;
    this.filters = this.findings.length > 0 ? ["side", "rule", "verdict"].map((name) => this.makeFilter(name)) : [];
    if (this.findings.length === 0) return;
    find("#filters", HTMLElement).hidden = false;
    find("#findings", Element).addEventListener("click", (event) => this.takeClick(event));
    window.addEventListener("hashchange", () => this.followLink());
    this.filter();
    this.followLink();
  }

  /** @param {string} name */
  makeFilter(name) {
    const select = find(`#by-${name}`, HTMLSelectElement);
    const values = this.findings.map((finding) => find(`summary .${name}`, Element, finding).textContent);
    const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
    for (const value of [...new Set(values)].sort(compare)) select.add(new Option(value, value));
    select.addEventListener("change", () => this.filter());
    return { select, values };
  }

  shown() {
    return this.findings.filter((finding) => !finding.hidden);
  }

  filter() {
    this.findings.forEach((finding, i) => {
      finding.hidden = this.filters.some(({ select, values }) => select.value !== "" && select.value !== values[i]);
    });
    const shown = this.shown();
    const output = find("#shown", HTMLElement);
    output.textContent = shown.length < this.findings.length ? phrase(output, shown.length) : "";
    if (this.chosen?.hidden) this.choose(null);
    this.stage?.markOnSlider(shown.map(causeOf).filter((cause) => cause !== null));
  }

  /** @param {Event} event */
  takeClick(event) {
    const target = event.target instanceof Element ? event.target.closest("summary, .own-link") : null;
    const finding = target?.closest("details");
    if (!target || !finding) return;
    event.preventDefault();
    // After stepping away from a finding, a click on it leads back to its moment.
    const isOnShow = finding === this.chosen && this.stage?.frame === causeOf(finding)?.frame;
    this.choose(isOnShow && target.matches("summary") ? null : finding);
  }

  followLink() {
    const finding = this.findings.find(({ id }) => `#${id}` === location.hash);
    if (!finding) return;
    if (finding.hidden) {
      for (const { select } of this.filters) select.value = "";
      this.filter();
    }
    this.choose(finding);
  }

  /** @param {HTMLDetailsElement | null} finding */
  choose(finding) {
    if (this.chosen) {
      this.chosen.open = false;
      this.chosen.querySelector("article")?.remove();
    }
    this.chosen = finding;
    const printButton = find("#print-one", HTMLElement);
    printButton.hidden = !finding;
    this.stage?.show(finding && causeOf(finding));
    history.replaceState(null, "", finding ? `#${finding.id}` : location.href.split("#")[0]);
    if (!finding) return;
    const explanation = document.createElement("article");
    const actions = find(".actions", Element, finding);
    explanation.append(...copyChildren(paragraphOf(finding)));
    actions.before(explanation);
    actions.append(printButton);
    finding.open = true;
    finding.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} by */
  step(by) {
    const shown = this.shown();
    const finding = this.chosen ? shown[shown.indexOf(this.chosen) + by] : shown.at(by > 0 ? 0 : -1);
    if (!finding) return;
    this.choose(finding);
    find("summary", HTMLElement, finding).focus({ preventScroll: true });
  }
}

/**
 * Opens the findings for printing, each with a map of its own.
 * @param {FindingList} findingList
 * @param {HTMLDetailsElement | null} only
 * @returns {() => void} What undoes it.
 */
function layOutForPrint(findingList, only) {
  const { stage } = findingList;
  const printed = only ? [only] : findingList.shown();
  const kept = new Set([...printed, ...printed.map(paragraphOf)]);
  const left = [...document.querySelectorAll(".finding, #paragraphs article")].filter(
    (element) => element instanceof HTMLElement && !kept.has(element));
  const closed = [...printed, ...(stage ? [find("#key", HTMLDetailsElement)] : [])].filter(({ open }) => !open);
  /** @type {HTMLElement[]} */
  const figures = [];
  /** @param {Node[]} content */
  const figure = (...content) => {
    const element = document.createElement("figure");
    element.className = "print-picture";
    element.append(...content);
    figures.push(element);
    return element;
  };

  for (const element of left) element.classList.add("unprinted");
  for (const element of closed) element.open = true;
  document.body.classList.toggle("prints-one", only !== null);
  if (stage && !only) {
    const caption = document.createElement("figcaption");
    caption.textContent = stage.animation.clockAt(stage.frame);
    find("#map", Element).before(figure(caption, stage.animation.drawStill(stage.frame, stage.openingView(), null)));
  }
  for (const finding of printed.slice(0, MOST_PRINTED_MAPS)) {
    const cause = causeOf(finding);
    if (stage && cause?.view)
      find("summary", Element, finding).after(figure(stage.animation.drawStill(cause.frame, cause.view, cause)));
  }
  const note = document.getElementById("few-pictures");
  note?.toggleAttribute("hidden", !stage || printed.length <= MOST_PRINTED_MAPS);

  return () => {
    for (const element of figures) element.remove();
    for (const element of left) element.classList.remove("unprinted");
    for (const element of closed) element.open = false;
    note?.toggleAttribute("hidden", true);
  };
}

/** @param {FindingList} findingList */
function listenToPrinting(findingList) {
  /** @type {HTMLDetailsElement | null} */
  let only = null;
  /** @type {(() => void) | null} */
  let undo = null;
  window.addEventListener("beforeprint", () => {
    undo?.();
    undo = layOutForPrint(findingList, only);
  });
  window.addEventListener("afterprint", () => {
    undo?.();
    undo = only = null;
  });
  document.getElementById("print-one")?.addEventListener("click", () => {
    only = findingList.chosen;
    window.print();
  });
}

/** @param {FindingList} findingList */
function listenToKeys(findingList) {
  const { stage } = findingList;
  /** @type {Record<string, (isShifted: boolean) => void>} */
  const actions = {
    arrowleft: (isShifted) => stage?.step(isShifted ? "event" : "phase", -1),
    arrowright: (isShifted) => stage?.step(isShifted ? "event" : "phase", 1),
    t: (isShifted) => stage?.step("turn", isShifted ? -1 : 1),
    n: () => findingList.step(1),
    p: () => findingList.step(-1),
    "+": () => stage?.viewport.zoomBy(1.5),
    "-": () => stage?.viewport.zoomBy(1 / 1.5),
    0: () => stage?.viewport.fit(stage.animation.whole),
  };
  document.addEventListener("keydown", (event) => {
    const action = actions[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    action(event.shiftKey);
  });
}

const findingList = new FindingList(document.getElementById("frame-data") ? new Stage() : null);
listenToPrinting(findingList);
listenToKeys(findingList);
