// The counters and the paint that the game file offers.
import { button, element } from "../elements.js";
import { say } from "../words.js";
import { sampleOf, Slot } from "./slot.js";

/**
 * @import { Editor, Tool } from "./editor.js"
 * @import { Item } from "./slot.js"
 */

export class Palette {
  #slot = new Slot(element("nav", { class: "palette", "aria-label": say("Units and terrain") }));
  root = this.#slot.root;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /**
   * A counter can also be dragged from here onto the map.
   * @param {Tool} tool
   * @param {string} key
   * @param {string} label
   * @param {string} sample
   */
  #toolButton(tool, key, label, sample) {
    const { editor } = this;
    let isDropped = false;
    const made = button([sampleOf(sample), element("span", {}, label)], ({ detail }) => {
      if (!isDropped) editor.take(editor.tool.key === key ? { kind: "choose" } : { ...tool, key }, detail === 0);
      isDropped = false;
    }, { "data-tool": key, "aria-pressed": false });
    if (tool.kind !== "unit") return made;
    made.addEventListener("pointerdown", ({ pointerId }) => {
      isDropped = false;
      made.setPointerCapture(pointerId);
    });
    made.addEventListener("pointerup", ({ clientX, clientY }) => {
      if (!(isDropped = document.elementFromPoint(clientX, clientY) === editor.map.root)) return;
      editor.take({ ...tool, key });
      editor.pointing.tap(editor.map.viewport.pointAt(clientX, clientY));
    });
    return made;
  }

  /**
   * @param {string} heading
   * @param {unknown[]} data
   * @param {() => HTMLElement[]} makeButtons
   * @returns {Item | false}
   */
  #group(heading, data, makeButtons) {
    return data.length > 0 && [heading, data, () => element("section", { role: "group", "aria-label": heading },
      element("h2", {}, heading), element("div", {}, makeButtons()))];
  }

  show() {
    const { sides, brushes } = this.editor.judged.palette;
    const counters = sides.map(({ name, label, arms }) => this.#group(label, [name, arms], () => arms.map((arm) =>
      this.#toolButton({ kind: "unit", side: name, arm: arm.name, label: `${arm.label} (${label})` }, `${name} ${arm.name}`, arm.label, arm.sample))));
    const headings = { terrain: say("Terrain"), hexside: say("Hexsides"), other: say("Also in a hex") };
    const paints = Object.entries(headings).map(([group, heading]) => {
      const own = brushes.filter((brush) => brush.group === group);
      return this.#group(heading, own, () => own.map((brush) => this.#toolButton({ kind: "brush", brush, values: { ...brush.values } },
        [brush.verb, ...Object.values(brush.values)].join(" "), brush.label, brush.sample)));
    });
    this.#slot.show(this.editor.draft.belongings.saveAs ? paints : [...counters, ...paints]);
    for (const tool of this.root.querySelectorAll("button")) tool.setAttribute("aria-pressed", String(tool.dataset.tool === this.editor.tool.key));
  }
}
