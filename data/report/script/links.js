// Links to findings: following one, and copying one.
import { fill, find } from "./dom.js";

/** @import { FindingList } from "./findings.js" */

/**
 * With a link that leads nowhere no finding is open, so that none is taken for the one that was meant.
 * @param {FindingList} findingList
 */
function followLink(findingList) {
  const id = location.hash.slice(1);
  const finding = findingList.findings.find((one) => one.id === id.toLowerCase());
  const isUnknown = id !== "" && !finding && !document.getElementById(id);
  if (finding) findingList.choose(finding);
  else if (isUnknown && findingList.chosen) findingList.open(null);
  const alert = find("#unknown-link", HTMLElement);
  alert.textContent = fill(alert.dataset.phrase, location.hash);
  alert.hidden = !isUnknown;
  if (isUnknown) alert.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLAnchorElement} link */
async function copyLink(link) {
  const note = find("#link-note", HTMLElement);
  const [status, field] = [find("p", HTMLElement, note), find("input", HTMLInputElement, note)];
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(link.href);
  } catch {
    // The browser refused, or has no clipboard for a page that came over plain HTTP.
    isCopied = false;
  }
  const { copied, refused, local } = status.dataset;
  link.closest(".actions")?.after(note);
  note.hidden = false;
  status.textContent = [isCopied ? copied : refused, ...(link.protocol === "file:" ? [local] : [])].join(" ");
  field.value = link.href;
  field.hidden = isCopied;
  note.scrollIntoView({ block: "nearest" });
  if (isCopied) return;
  field.focus();
  field.select();
}

/**
 * Opens the finding that the address names, or else the first.
 * @param {FindingList} findingList
 */
export function listenToLinks(findingList) {
  findingList.addEventListener("choice", () => {
    for (const id of ["#unknown-link", "#link-note"]) find(id, HTMLElement).hidden = true;
  });
  document.addEventListener("click", (event) => {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    if (!(target instanceof HTMLAnchorElement) || !target.matches(".own-link") || ctrlKey || metaKey || shiftKey) return;
    event.preventDefault();
    history.replaceState(null, "", target.hash);
    copyLink(target);
  });
  window.addEventListener("hashchange", () => followLink(findingList));
  if (location.hash) followLink(findingList);
  else if (findingList.findings.length > 0) findingList.open(findingList.findings[0]);
}
