// The marks of the findings on the slider.
import { find } from "./dom.js";
import { causeOf, labelOf } from "./finding.js";

/** @import { FindingList } from "./findings.js" */

/** @typedef {{share: number, findings: HTMLDetailsElement[]}} Mark */

const MARK_PIXELS = 20;
const MOST_NAMED_BY_A_MARK = 6;
const GRAVEST_FIRST = ["violation", "review", "unknown", "set-aside"];

/**
 * Findings whose marks would overlap share one.
 * @param {HTMLDetailsElement[]} findings
 * @param {number} lastFrame
 * @param {number} pixels  The length of the slider.
 */
function gatherMarks(findings, lastFrame, pixels) {
  const placed = findings.flatMap((finding) => {
    const cause = causeOf(finding);
    return cause ? [{ finding, share: cause.frame / Math.max(lastFrame, 1) }] : [];
  });
  /** @type {Mark[]} */
  const marks = [];
  for (const { finding, share } of placed.sort((one, other) => one.share - other.share)) {
    const last = marks.at(-1);
    if (last && (share - last.share) * pixels < MARK_PIXELS) last.findings.push(finding);
    else marks.push({ share, findings: [finding] });
  }
  return marks;
}

/**
 * Each click goes to its next finding. It is no stop for Tab, since the list and N and P lead to the same.
 * @param {Mark} mark
 * @param {FindingList} findingList
 */
function drawMark({ share, findings }, findingList) {
  const button = document.createElement("button");
  const names = findings.map((finding) => `${labelOf(finding, "verdict")}: ${labelOf(finding, "rule")}`);
  button.className = GRAVEST_FIRST.find((status) => findings.some(({ dataset }) => dataset.status === status)) ?? "";
  button.title = names.slice(0, MOST_NAMED_BY_A_MARK).join("\n") + (names.length > MOST_NAMED_BY_A_MARK ? "\n…" : "");
  button.setAttribute("aria-label", button.title);
  button.textContent = findings.length > 99 ? "…" : findings.length > 1 ? String(findings.length) : "";
  button.tabIndex = -1;
  button.style.left = `${share * 100}%`;
  button.addEventListener("click", () => {
    const place = findings.findIndex((finding) => finding === findingList.chosen);
    findingList.choose(findings[(place + 1) % findings.length]);
  });
  return button;
}

/**
 * @param {FindingList} findingList
 * @param {number} lastFrame
 */
export function markFindings(findingList, lastFrame) {
  const ticks = find("#ticks", HTMLElement);
  /** @type {Mark[]} */
  let marks = [];
  const showChoice = () => marks.forEach(({ findings }, i) =>
    ticks.children[i].setAttribute("aria-current", String(findings.some((finding) => finding === findingList.chosen))));
  const draw = () => {
    marks = gatherMarks(findingList.shown(), lastFrame, ticks.clientWidth);
    ticks.replaceChildren(...marks.map((mark) => drawMark(mark, findingList)));
    showChoice();
  };
  findingList.addEventListener("filter", draw);
  findingList.addEventListener("choice", showChoice);
  new ResizeObserver(draw).observe(ticks);
  draw();
}
