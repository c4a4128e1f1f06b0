// Lays a game's page out for paper, and back.
import { fill, find } from "./dom.js";
import { showCounts } from "./filters.js";
import { causeOf, citedBy, paragraphOf } from "./finding.js";

/** @import { FindingList } from "./findings.js" */

const MOST_PRINTED_MAPS = 100;

/**
 * Opens the findings for printing, each with a map of its own.
 * @param {FindingList} findingList
 * @param {HTMLDetailsElement | null} only
 * @returns {() => void} What undoes it.
 */
function layOutForPrint(findingList, only) {
  const { stage } = findingList;
  const printed = only ? [only] : findingList.shown();
  const paragraphs = [...new Set(printed.map(paragraphOf))];
  const kept = new Set([...printed, ...paragraphs, ...paragraphs.flatMap(citedBy)]);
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
  if (only) showCounts(printed, fill(find("#filter-note", HTMLElement).dataset.one, only.id.slice("f-".length)));
  // One finding should be on the first sheet, so the key comes after it.
  if (stage && only) find("#findings", Element).after(find("#key", Element));
  if (stage && !only) {
    const caption = document.createElement("figcaption");
    caption.textContent = [stage.animation.clockAt(stage.frame), stage.animation.eventAt(stage.frame)].filter(Boolean).join(" · ");
    find("#map", Element).before(figure(caption, stage.animation.drawStill(stage.frame, stage.animation.overview(stage.frame), null)));
  }
  for (const finding of printed.slice(0, MOST_PRINTED_MAPS)) {
    const cause = causeOf(finding);
    if (stage && cause?.view)
      find("summary", Element, finding).after(figure(stage.animation.drawStill(cause.frame, cause.view, cause)));
  }
  const note = document.getElementById("few-pictures");
  note?.toggleAttribute("hidden", !stage || printed.length <= MOST_PRINTED_MAPS);
  // Firefox prints the symbols of new counters only if it has laid the page out since.
  document.body.getBoundingClientRect();

  return () => {
    for (const element of figures) element.remove();
    for (const element of left) element.classList.remove("unprinted");
    for (const element of closed) element.open = false;
    note?.toggleAttribute("hidden", true);
    if (stage && only) find("#stage", Element).append(find("#key", Element));
    if (only) showCounts(findingList.shown(), findingList.filters.describe());
  };
}

/** @param {FindingList} findingList */
export function listenToPrinting(findingList) {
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
