// The list of findings, and the one that is chosen.
import { copyChildren, find } from "./dom.js";
import { Filters } from "./filters.js";
import { causeOf, paragraphOf } from "./finding.js";

/** @import { Stage } from "./stage.js" */

/**
 * Copies a paragraph into the finding, unless it is there already. Returns the copy.
 * @param {Element} finding
 * @param {Element} paragraph
 */
function quoteParagraph(finding, paragraph) {
  const known = [...finding.querySelectorAll("article")].find(({ dataset }) => dataset.of === paragraph.id);
  if (known) return known;
  const copy = document.createElement("article");
  copy.dataset.of = paragraph.id;
  copy.tabIndex = -1;
  copy.append(...copyChildren(paragraph));
  find(".actions", Element, finding).before(copy);
  return copy;
}

/**
 * Of an element that is taller than the room for it, the beginning matters.
 * @param {Element} element
 */
function scrollToBeginning(element) {
  element.scrollIntoView({ block: "nearest" });
  element.firstElementChild?.scrollIntoView({ block: "nearest" });
}

/** It sends the events "filter" and "choice". */
export class FindingList extends EventTarget {
  /** @param {Stage | null} stage */
  constructor(stage) {
    super();
    this.stage = stage;
    this.findings = [...document.querySelectorAll("details")].filter((element) => element.matches(".finding"));
    /** @type {HTMLDetailsElement | null} */
    this.chosen = null;
    /** Only then does a click close the chosen finding. Else it leads back to its picture. */
    this.isJustClicked = false;
    this.filters = new Filters(this.findings, () => {
      if (this.chosen?.hidden) this.choose(null);
      this.dispatchEvent(new Event("filter"));
    });
    stage?.addEventListener("frame", () => (this.isJustClicked = false));
    document.getElementById("findings")?.addEventListener("click", (event) => this.takeClick(event));
  }

  shown() {
    return this.findings.filter((finding) => !finding.hidden);
  }

  /** @param {Event} event */
  takeClick(event) {
    const target = event.target instanceof Element ? event.target.closest(".finding > summary, a.cites") : null;
    const finding = target?.closest("details");
    if (!finding) return;
    event.preventDefault();
    if (target instanceof HTMLAnchorElement) {
      const copy = quoteParagraph(finding, find(target.hash, Element));
      copy.focus({ preventScroll: true });
      scrollToBeginning(copy);
      return;
    }
    const isMapMoved = Boolean(this.stage?.cause) && !this.stage?.viewport.fitted;
    this.choose(finding === this.chosen && this.isJustClicked && !isMapMoved ? null : finding);
    this.isJustClicked = true;
  }

  /**
   * Opens it and shows its picture, but leaves the address and the scrolling alone.
   * @param {HTMLDetailsElement | null} finding
   */
  open(finding) {
    if (this.chosen) {
      this.chosen.open = false;
      for (const copy of this.chosen.querySelectorAll("article")) copy.remove();
    }
    this.chosen = finding;
    this.isJustClicked = false;
    const printButton = find("#print-one", HTMLElement);
    printButton.hidden = !finding;
    this.stage?.show(finding && causeOf(finding));
    if (finding) {
      quoteParagraph(finding, paragraphOf(finding));
      find(".actions", Element, finding).append(printButton);
      finding.open = true;
    }
    this.dispatchEvent(new Event("choice"));
  }

  /** @param {HTMLDetailsElement | null} finding */
  choose(finding) {
    if (finding?.hidden) this.filters.clear();
    this.open(finding);
    history.replaceState(null, "", finding ? `#${finding.id}` : location.href.split("#")[0]);
    if (finding) scrollToBeginning(finding);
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
