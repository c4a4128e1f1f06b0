// What the chosen unit can do with another hex, as a menu beside that.
import { button, element } from "../elements.js";
import { say } from "../words.js";
import { capitalised } from "./fields.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Place } from "./types.js"
 */

const GAP_PIXELS = 16;

export class HexMenu {
  /** @type {HTMLElement | null} */
  #root = null;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** @param {Place} place */
  open(place) {
    const { editor } = this;
    const [enemy] = editor.map.piecesIn(place);
    const hex = place[3];
    const item = (/** @type {string} */ label, /** @type {() => unknown} */ action) => button(label, () => {
      this.close();
      action();
    });
    const actions = editor.judged.actions.filter(({ target, isMinor, fields }) => !isMinor && fields.length === 0 && (target === "enemy") === Boolean(enemy));
    this.#root = element("div", { class: "hex-menu", role: "group", "aria-label": hex },
      element("p", { class: "quiet" }, `${editor.session.view.unit} → ${hex}`),
      actions.map((action) => item(capitalised(action.label), () => editor.act(action, [hex]))),
      enemy ? item(say("Choose %s", enemy.id), () => editor.choose(enemy.id))
        : item(say("Let it start here"), () => editor.putUnit(editor.session.view.unit, hex)));
    editor.map.root.append(this.#root);
    this.#placeBeside(this.#root, place);
    this.#root.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * @param {HTMLElement} menu
   * @param {Place} place
   */
  #placeBeside(menu, [x, y]) {
    const { root, viewport } = this.editor.map;
    const { zoom } = viewport.view;
    const box = viewport.boxOf();
    const [left, top, gap] = [(x - box.x) * zoom, (y - box.y) * zoom, GAP_PIXELS + 40 * zoom];
    menu.style.left = `${Math.max(0, left + gap + menu.offsetWidth <= root.clientWidth ? left + gap : left - gap - menu.offsetWidth)}px`;
    menu.style.top = `${Math.max(0, Math.min(top - GAP_PIXELS, root.clientHeight - menu.offsetHeight))}px`;
  }

  /** Whether it was open. */
  close() {
    const menu = this.#root;
    this.#root = null;
    if (menu?.contains(document.activeElement)) this.editor.map.root.focus({ preventScroll: true });
    menu?.remove();
    return menu !== null;
  }
}
