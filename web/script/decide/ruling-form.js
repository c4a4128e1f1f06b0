// The form in which the board records one ruling.
import { element, errorList } from "../elements.js";
import * as storage from "../storage.js";
import { say } from "../words.js";
import { ComplaintFields } from "./complaint.js";
import { field, oneAtATime } from "./parts.js";

/**
 * @import { Panel } from "./index.js"
 * @import { Arguments } from "../engine.js"
 * @typedef {{fingerprint?: string, complaint?: {args: Arguments, heading: string} | null}} Subject
 */

const BY_KEY = "decided-by";
const COMPLAINT = "complaint";

export class RulingForm {
  element = element("form", { class: "ruling" });

  #panel;
  #complaint;
  #subject = element("select", { name: "subject", required: true, onchange: () => this.#showComplaint() });
  #decisions = element("fieldset", { class: "decisions", "aria-label": say("Decision") });
  #by = element("input", { name: "by", required: true, pattern: ".*\\S.*" });
  #why = element("textarea", { name: "why", required: true, rows: 2 });
  #result = element("div", { class: "result", role: "status" });
  /** @type {Map<string, string>} The page's word for each decision. */
  #words = new Map();
  /** @type {string | null} The finding that was last open in the report. */
  #followed = null;

  /** @param {Panel} panel */
  constructor(panel) {
    this.#panel = panel;
    this.#complaint = new ComplaintFields(panel);
    const record = oneAtATime(this.element, () => this.#record());
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      record();
    });
    this.element.append(
      field(say("The ruling is on"), this.#subject), this.#complaint.element, this.#decisions,
      element("div", { class: "reasons" },
        field(say("Why (both players will read this)"), this.#why), field(say("Decided by"), this.#by)),
      element("div", { class: "row" }, element("button", { class: "primary" }, say("Record the ruling")), this.#result));
    panel.findings.addEventListener("change", () => this.#listFindings());
    this.#listFindings();
    this.#fill();
  }

  /** @returns {Subject} */
  subject() {
    const { value } = this.#subject;
    return value === COMPLAINT ? { complaint: this.#complaint.complaint() } : { fingerprint: value };
  }

  async #fill() {
    const { decisions = [], errors } = await this.#panel.app.engine.call("decisions");
    this.#decisions.append(errorList(errors));
    for (const { name, word, meaning, effect } of decisions) {
      this.#words.set(name, word);
      this.#decisions.append(element("label", {},
        element("input", { type: "radio", name: "decision", value: name, required: true }),
        element("span", {}, meaning, element("small", {}, effect))));
    }
    this.#listFindings();
    this.#by.value ||= (await storage.get(BY_KEY)) ?? "";
  }

  /**
   * It follows the report until a reason is typed, which must not go to a finding that was only looked at.
   * @param {string} earlier  What stays chosen otherwise.
   */
  #listFindings(earlier = this.#subject.value) {
    const { items, chosen, isOnIndex } = this.#panel.findings;
    const isBegun = this.#why.value.trim() !== "";
    const wanted = chosen && chosen !== this.#followed && !isBegun ? chosen : earlier;
    this.#followed = chosen ?? this.#followed;
    const options = items.map(({ fingerprint, heading, decision }) =>
      element("option", { value: fingerprint }, decision ? `${heading} (${this.#words.get(decision) ?? decision})` : heading));
    if (!isOnIndex) options.push(element("option", { value: COMPLAINT }, say("A complaint that gives no finding")));
    this.#subject.replaceChildren(element("option", { value: "" }, isOnIndex ? say("Open a game below first") : say("Choose…")), ...options);
    this.#subject.value = wanted;
    if (this.#subject.selectedIndex < 0) this.#subject.value = "";
    this.#showComplaint();
  }

  #showComplaint() {
    this.#complaint.show(this.#subject.value === COMPLAINT);
  }

  async #record() {
    const { rulings, shownGame, showRulings } = this.#panel;
    const { fingerprint, complaint } = this.subject();
    const decision = this.#decisions.querySelector("input:checked");
    if (!(fingerprint || complaint) || !(decision instanceof HTMLInputElement)) return;
    const [by, why] = [this.#by.value.trim(), this.#why.value.trim()];
    this.#result.replaceChildren();
    const result = await rulings.record({ ...shownGame(), fingerprint, ...complaint?.args, decision: decision.value, by, why });
    const notes = result.messages ? [element("pre", {}, result.messages.trimEnd())] : [];
    if (result.errors.length > 0) {
      this.#result.replaceChildren(...notes, errorList(result.errors));
      return;
    }
    const word = this.#words.get(decision.value) ?? decision.value;
    this.#why.value = "";
    decision.checked = false;
    await storage.set(BY_KEY, by);
    this.#followed = result.fingerprint;
    await showRulings(result.fingerprint);
    this.#listFindings(result.fingerprint);
    this.#result.replaceChildren(element("p", {}, say("Recorded as %s: %s.", word, result.heading)), ...notes);
  }
}
