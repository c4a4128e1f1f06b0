// A report that hexlint.html shows in a frame. The two have different origins, so they talk by messages.

/**
 * @typedef {object} ReportMessage
 * @property {{finding: string | null, events: number | undefined}} [moment]  The open finding's fingerprint, and how far the game is played.
 * @property {string} [page]  A link to another page of the report was followed.
 * @property {boolean} [isDragging]  Files are being dragged over the frame, which the page then covers.
 * @property {File[]} [dropped]  They were dropped before that.
 * @import { FindingList } from "./findings.js"
 */

export const FRAME_NAME = "hexlint-report";

/** @param {ReportMessage} message */
function tellHost(message) {
  window.parent.postMessage(message, "*");
}

/** @param {FindingList} findingList */
function tellMoments(findingList) {
  const { stage } = findingList;
  const tell = () => tellHost({
    moment: { finding: findingList.chosen?.id.slice("f-".length) ?? null, events: stage?.animation.frames[stage.frame][7] },
  });
  findingList.addEventListener("choice", tell);
  stage?.addEventListener("frame", tell);
  tell();
}

/**
 * The browser lets such a frame follow no link, not even within its page.
 * @param {Event} event
 */
function followInFrame(event) {
  const link = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  if (!link.startsWith("#")) return tellHost({ page: link });
  const target = document.getElementById(link.slice(1));
  if (target && !target.hasAttribute("tabindex")) target.tabIndex = -1;
  target?.focus({ preventScroll: true });
  target?.scrollIntoView();
}

/** @param {FindingList | null} findingList */
export function listenToHost(findingList) {
  if (window.parent === window || window.name !== FRAME_NAME) return;
  // The address of such a frame is of no use to anyone else.
  for (const link of document.querySelectorAll(".own-link")) link.toggleAttribute("hidden", true);
  document.addEventListener("click", followInFrame);
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      tellHost(type === "drop" ? { isDragging: false, dropped: [...event.dataTransfer.files] } : { isDragging: true });
    });
  }
  document.addEventListener("keydown", (event) => {
    // The browser would print the page around the frame.
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    window.print();
  });
  window.addEventListener("message", ({ source, data }) => source === window.parent && data === "print" && window.print());
  if (findingList) tellMoments(findingList);
}
