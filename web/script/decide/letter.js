// The letter in three steps: what it is on, what it discloses, and the letter itself.
import { button, download, element, errorList } from "../elements.js";
import { language, languages, say } from "../words.js";
import { field, oneAtATime } from "./parts.js";

/**
 * @import { Panel } from "./index.js"
 * @import { Subject } from "./ruling-form.js"
 * @import { Child } from "../elements.js"
 * @import { Result } from "../engine.js"
 */

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {Child[]} actions
 */
function step(title, content, actions) {
  return element("div", { class: "step" },
    element("h2", { id: "letter-title", tabindex: -1 }, title),
    element("div", { class: "content" }, content),
    element("div", { class: "row" }, actions));
}

class LetterDialog {
  element = element("dialog", { id: "letter", "aria-labelledby": "letter-title", onclose: () => this.#end() });

  #panel;
  #complaint;
  #points;
  #complaintBox = element("input", { type: "checkbox", checked: true });
  #language = element("select", { name: "language" }, languages().map((code) =>
    element("option", { value: code, selected: code === language() }, new Intl.DisplayNames(code, { type: "language" }).of(code))));
  #problems = element("div");
  #closing = new AbortController();

  /**
   * @param {Panel} panel
   * @param {Subject} subject  What it is on, unless the board chooses otherwise.
   */
  constructor(panel, { fingerprint: chosen, complaint }) {
    this.#panel = panel;
    this.#complaint = complaint;
    this.#points = panel.findings.items.map(({ fingerprint, heading, decision }) => ({
      label: decision ? heading : say("%s (no ruling yet)", heading),
      box: element("input", { type: "checkbox", value: fingerprint, checked: fingerprint === chosen }),
    }));
  }

  showPoints() {
    const points = [...this.#points];
    if (this.#complaint) points.unshift({ label: say("The complaint: %s", this.#complaint.heading), box: this.#complaintBox });
    this.#show(step(say("What is the letter on?"),
      [...points.map(({ box, label }) => element("label", {}, box, label)),
        points.length === 0 && element("p", {}, say("There is no finding. Choose a complaint in the form first.")),
        field(say("Language of the letter"), this.#language), this.#problems],
      [button(say("See what it discloses"), oneAtATime(this.element, () => this.#draft()), { class: "primary" }), this.#closeButton()]));
  }

  async #draft() {
    const { app, shownGame } = this.#panel;
    const args = {
      ...shownGame(),
      fingerprint: this.#points.filter(({ box }) => box.checked).map(({ box }) => box.value),
      ...(this.#complaintBox.checked && this.#complaint?.args),
      lang: this.#language.value,
    };
    this.#problems.replaceChildren(element("progress", { "aria-label": say("Reading the game…") }));
    const { signal } = this.#closing;
    const letter = await app.engine.call("letter", args, { signal }).catch((error) => {
      if (!signal.aborted) throw error;
    });
    this.#problems.replaceChildren(errorList(letter?.errors ?? []));
    this.#problems.scrollIntoView({ block: "nearest" });
    if (letter?.errors.length === 0) this.#showDisclosure(letter);
  }

  /** @param {Result} letter */
  #showDisclosure(letter) {
    this.#show(step(say("What the players would learn"),
      [element("p", {}, say("If this gives away too much, leave that point out, or wait until the game has moved on.")),
        element("pre", { lang: this.#language.value }, letter.messages, letter.disclosure.trimEnd())],
      [button(say("Show the letter"), () => this.#showLetter(letter), { class: "primary" }),
        button(say("Back"), () => this.showPoints()), this.#closeButton()]));
  }

  /** @param {Result} letter */
  #showLetter(letter) {
    const preview = element("iframe", { title: say("The letter"), sandbox: "allow-same-origin allow-modals", srcdoc: letter.html });
    const save = (/** @type {string} */ ending, /** @type {string} */ type, /** @type {string} */ text) =>
      download(`${say("letter")}.${ending}`, new Blob([text], { type }));
    this.#show(step(say("Read it before you send it"), [preview],
      [button(say("Save as HTML"), () => save("html", "text/html", letter.html), { class: "primary" }),
        button(say("Save as text"), () => save("txt", "text/plain", letter.text)),
        button(say("Print"), () => preview.contentWindow?.print()),
        button(say("Back"), () => this.#showDisclosure(letter)), this.#closeButton()]));
  }

  #closeButton() {
    return button(say("Close"), () => this.element.close());
  }

  /** @param {HTMLElement} content */
  #show(content) {
    this.element.replaceChildren(content);
    content.querySelector("h2")?.focus();
  }

  #end() {
    this.#closing.abort();
    this.element.remove();
  }
}

/**
 * @param {Panel} panel
 * @param {Subject} subject
 * @param {HTMLElement} parent
 */
export function openLetter(panel, subject, parent) {
  const dialog = new LetterDialog(panel, subject);
  parent.append(dialog.element);
  dialog.element.showModal();
  dialog.showPoints();
}
