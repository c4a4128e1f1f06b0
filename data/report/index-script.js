// The index of an archive: search, and sorting by a column.

/**
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} head
 */
function sortBy(table, head) {
  const isCount = head.classList.contains("count");
  const order = head.getAttribute("aria-sort");
  const descends = order ? order === "ascending" : isCount;
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const body = table.tBodies[0];
  const rows = [...body.rows].map((row) => ({ row, text: row.cells[head.cellIndex].textContent }));
  rows.sort((one, other) => compare(one.text, other.text) * (descends ? -1 : 1));
  for (const { row } of rows) body.append(row);
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  head.setAttribute("aria-sort", descends ? "descending" : "ascending");
}

for (const table of document.querySelectorAll("table")) {
  for (const head of table.rows[0].cells) {
    const button = document.createElement("button");
    button.append(...head.childNodes);
    button.addEventListener("click", () => sortBy(table, head));
    head.append(button);
  }
}

const search = document.querySelector("input");
search?.addEventListener("input", () => {
  const wanted = search.value.trim().toLowerCase();
  for (const body of document.querySelectorAll("tbody")) {
    for (const row of body.rows) row.hidden = !row.textContent.toLowerCase().includes(wanted);
  }
});
document.getElementById("finder")?.removeAttribute("hidden");
