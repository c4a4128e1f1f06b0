// The index of an archive: search, and sorting by a column. Both last as long as the browser's tab.
import { fill, find } from "./dom.js";
import { listenToHost } from "./embedding.js";

/** @typedef {{search: string, orders: Record<string, {column: number, descends: boolean}>}} IndexState */

/** @returns {IndexState} */
function loadState() {
  const fresh = { search: "", orders: {} };
  try {
    return JSON.parse(sessionStorage.getItem(location.pathname) ?? "null") ?? fresh;
  } catch {
    return fresh;
  }
}

/** @param {IndexState} state */
function saveState(state) {
  try {
    sessionStorage.setItem(location.pathname, JSON.stringify(state));
  } catch {
    // A browser that forbids storage starts afresh each time.
  }
}

/**
 * @param {HTMLTableElement} table
 * @param {IndexState["orders"][string]} order
 */
function sortTable(table, { column, descends }) {
  const head = table.rows[0].cells.item(column);
  if (!head) return;
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const body = table.tBodies[0];
  const rows = [...body.rows].map((row) => ({ row, text: row.cells[column].textContent, place: Number(row.dataset.place) }));
  rows.sort((one, other) => compare(one.text, other.text) * (descends ? -1 : 1) || one.place - other.place);
  for (const { row } of rows) body.append(row);
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  head.setAttribute("aria-sort", descends ? "descending" : "ascending");
}

/**
 * @param {HTMLTableElement} table
 * @param {IndexState} state
 */
function makeSortable(table, state) {
  [...table.tBodies[0].rows].forEach((row, place) => (row.dataset.place = String(place)));
  for (const head of table.rows[0].cells) {
    const button = document.createElement("button");
    button.append(...head.childNodes);
    button.addEventListener("click", () => {
      const order = head.getAttribute("aria-sort");
      state.orders[table.id] = { column: head.cellIndex, descends: order ? order === "ascending" : head.matches(".count") };
      sortTable(table, state.orders[table.id]);
      saveState(state);
    });
    head.append(button);
  }
  if (state.orders[table.id]) sortTable(table, state.orders[table.id]);
}

/**
 * Without letter case and accents.
 * @param {string} text
 */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ß", "ss");
}

/** @param {HTMLTableRowElement} row */
function wordsOf(row) {
  const parts = [...row.cells].filter((cell) => !cell.matches(".count")).flatMap((cell) => [...cell.childNodes]);
  return folded([row.dataset.words, ...parts.map((part) => part.textContent)].join(" "));
}

/**
 * Leaves the rows that have every word.
 * @param {{row: HTMLTableRowElement, words: string}[]} rows
 * @param {string} search
 */
function narrow(rows, search) {
  const wanted = folded(search).split(/\s+/);
  for (const { row, words } of rows) row.hidden = !wanted.every((word) => words.includes(word));
  for (const section of document.querySelectorAll("section"))
    section.hidden = search !== "" && !section.querySelector("tbody tr:not([hidden])");
  const count = document.querySelectorAll("#games tbody tr:not([hidden])").length;
  const found = find("#found", HTMLElement);
  const { phrase, nothing } = found.dataset;
  found.textContent = search && fill(rows.some(({ row }) => !row.hidden) ? phrase : nothing, search, count);
  find("#totals", Element).classList.toggle("unprinted", search !== "");
}

function startIndexPage() {
  const state = loadState();
  const tables = [...document.querySelectorAll("table")];
  for (const table of tables) makeSortable(table, state);
  const rows = tables.flatMap((table) => [...table.tBodies[0].rows]).map((row) => ({ row, words: wordsOf(row) }));
  const field = find("#search", HTMLInputElement);
  field.addEventListener("input", () => {
    state.search = field.value.trim();
    narrow(rows, state.search);
    saveState(state);
  });
  field.value = state.search;
  narrow(rows, state.search);
  find("#finder", HTMLElement).hidden = false;
  listenToHost(null);
}

startIndexPage();
