// Narrows the findings, and keeps the counts of the page in step.
import { fill, find } from "./dom.js";
import { labelOf } from "./finding.js";

/**
 * Makes the heading and the table of the sides count these findings.
 * @param {HTMLElement[]} findings
 * @param {string} selection  In words; "" if they are all.
 */
export function showCounts(findings, selection) {
  const heading = find("#shown", HTMLElement);
  heading.dataset.all ??= heading.textContent;
  heading.textContent = selection ? fill(heading.dataset.phrase, findings.length) : heading.dataset.all;
  const note = find("#filter-note", HTMLElement);
  note.textContent = fill(note.dataset.phrase, selection);
  note.hidden = !selection;

  const [heads, ...rows] = find(".parties", HTMLTableElement).rows;
  for (const row of rows) {
    const side = find(".side", Element, row).textContent;
    const own = findings.filter((finding) => labelOf(finding, "side") === side);
    for (const cell of row.querySelectorAll("td")) {
      const count = own.filter(({ dataset }) => dataset.status === heads.cells[cell.cellIndex].dataset.status).length;
      cell.textContent = String(count);
      cell.classList.toggle("none", count === 0);
    }
  }
}

export class Filters {
  /**
   * @param {HTMLElement[]} findings
   * @param {() => void} onChange
   */
  constructor(findings, onChange) {
    const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
    this.findings = findings;
    this.onChange = onChange;
    this.filters = [...document.querySelectorAll("select")].map((select) => {
      const values = findings.map((finding) => labelOf(finding, select.name) || (select.dataset.without ?? ""));
      for (const value of [...new Set(values)].sort(compare)) select.add(new Option(value, value));
      select.addEventListener("change", () => this.apply());
      return { select, values };
    });
    document.getElementById("filters")?.removeAttribute("hidden");
  }

  inUse() {
    return this.filters.filter(({ select }) => select.value !== "");
  }

  describe() {
    return this.inUse().map(({ select }) => fill(select.dataset.phrase, select.value)).join(" · ");
  }

  apply() {
    const inUse = this.inUse();
    this.findings.forEach((finding, i) => {
      finding.hidden = inUse.some(({ select, values }) => select.value !== values[i]);
    });
    const shown = this.findings.filter((finding) => !finding.hidden);
    showCounts(shown, this.describe());
    find("#no-match", HTMLElement).hidden = shown.length > 0;
    this.onChange();
  }

  clear() {
    for (const { select } of this.filters) select.value = "";
    this.apply();
  }
}
