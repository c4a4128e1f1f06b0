// What the rules say: the questions that they still have, the findings, and the rules that found nothing.
import { button, element, errorList } from "../elements.js";
import { say } from "../words.js";
import { fieldsForm, optionButtons } from "./fields.js";
import { Slot, withMarkup } from "./slot.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Item } from "./slot.js"
 * @import { Finding, Option, Question, Values } from "./types.js"
 */

export class Verdict {
  #questions = new Slot(element("section", { class: "questions", "aria-label": say("Questions") }));
  #findings = new Slot(element("section", { "aria-label": say("Findings") }));
  #silent = new Slot(element("div"));
  #reservations = new Slot(element("div", { class: "reservations" }));

  roots = [this.#questions.root, this.#findings.root];
  silentRoot = element("details", { class: "group silent" }, element("summary", {}, say("Did you expect another finding?")),
    element("p", { class: "quiet" }, say("Choose the rule, to see which of its parts is not met.")), this.#silent.root);
  reservationsRoot = this.#reservations.root;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** @param {Question} question */
  #question({ text, unit, hex, verb, line, usual, fields = [] }) {
    const { session, judged } = this.editor;
    /** @param {Values} values */
    const send = (values) => session.change(unit ? { kind: "set-unit", unit, values, line: judged.picture.line }
      : hex ? { kind: "paint", verb, hexes: [hex], values } : { kind: line === undefined ? "add-line" : "set-line", verb, line, values });
    const [field] = fields;
    return element("div", { class: "asked", role: "group", "aria-label": text }, element("p", {}, text),
      fields.length === 1 && field.kind === "choice" ? optionButtons(field, (value) => send({ [field.name]: value }), judged.facings)
        : fields.length > 0 && fieldsForm(fields, say("Set"), send),
      usual && button(say("All units: %s", new Map(field.options).get(usual) ?? usual),
        () => session.change({ kind: "set-unit", values: { [field.name]: usual } }), { class: "for-all" }));
  }

  /** @param {number} line */
  #questionOnEnd(line) {
    return element("div", { class: "asked" }, element("p", {}, say("Did the phase end like this? Until then, the player could still put it right.")),
      button(say("Yes, it is over"), () => this.editor.session.change({ kind: "remove-line", line })));
  }

  /**
   * @param {Finding} finding
   * @param {boolean} isShown
   */
  #finding({ key, verdict, heading, message, grounds, paragraph }, isShown) {
    const { session } = this.editor;
    const look = async () => {
      if (await session.look({ finding: isShown ? undefined : key })) this.editor.map.fit(this.editor.judged.picture.view);
    };
    return element("article", { class: "found", "data-verdict": verdict }, withMarkup(element("h3"), heading),
      (verdict !== "unknown" || isShown) && element("p", {}, message), isShown && withMarkup(element("dl"), grounds),
      button(say("Show on the map"), look, { class: "plain", "aria-pressed": isShown }),
      element("details", {}, element("summary", {}, say("Read the paragraph")), withMarkup(element("div"), paragraph)));
  }

  /** @param {Option} rule */
  #silentRule([id, title]) {
    return element("details", { "data-rule": id, ontoggle: ({ target }) => this.#explain(target) },
      element("summary", {}, element("b", {}, id), ` ${title}`), element("div"));
  }

  /** @param {HTMLDetailsElement} details */
  async #explain(details) {
    if (!details.open) return;
    const { explanation, errors } = await this.editor.session.call("position-explain", { rule: details.dataset.rule });
    details.lastElementChild?.replaceChildren(errors.length > 0 ? errorList(errors) : withMarkup(element("div"), explanation));
  }

  show() {
    const { questions, findings, hangsOnEnd, unfinishedLine, silentRules, reservations, picture } = this.editor.judged;
    this.#questions.show([
      hangsOnEnd && unfinishedLine !== null && ["end", unfinishedLine, () => this.#questionOnEnd(unfinishedLine)],
      ...questions.map(/** @returns {Item} */ (question) => [`${question.text} ${question.line}`, [question, picture.line], () => this.#question(question)]),
    ]);
    this.#findings.show(findings.map((finding) => [finding.key, [finding, finding.key === picture.finding],
      () => this.#finding(finding, finding.key === picture.finding)]));
    this.silentRoot.hidden = silentRules.length === 0;
    this.#silent.show(silentRules.map((rule) => [rule[0], rule, () => this.#silentRule(rule)]));
    this.#reservations.show([["all", reservations, () => withMarkup(element("div"), reservations)]]);
  }

  /** After the verdict, since each takes a replay of its own. */
  explainAgain() {
    for (const details of this.#silent.root.querySelectorAll("details")) this.#explain(details);
  }
}
