// The keys of a game's page.
import { ARROW_WAYS } from "./cursor.js";

/** @import { FindingList } from "./findings.js" */
/** @import { Inspector } from "./inspector.js" */

/** @typedef {Record<string, (isShifted: boolean) => void>} KeyActions */

/**
 * @param {FindingList} findingList
 * @param {Inspector | null} inspector
 * @returns {KeyActions}
 */
function keysOfPage(findingList, inspector) {
  const { stage } = findingList;
  return {
    arrowleft: (isShifted) => stage?.step(isShifted ? "event" : "phase", -1),
    arrowright: (isShifted) => stage?.step(isShifted ? "event" : "phase", 1),
    t: (isShifted) => stage?.step("turn", isShifted ? -1 : 1),
    n: () => findingList.step(1),
    p: () => findingList.step(-1),
    "+": () => stage?.viewport.zoomBy(1.5),
    "-": () => stage?.viewport.zoomBy(1 / 1.5),
    0: () => stage?.viewport.fit(stage.animation.whole),
    escape: () => inspector?.close(),
  };
}

/**
 * While the map has the focus, these go before those of the page.
 * @param {Inspector} inspector
 * @returns {KeyActions}
 */
function keysOfMap(inspector) {
  const moves = Object.entries(ARROW_WAYS)
    .map(([key, way]) => [key, (/** @type {boolean} */ isShifted) => way && inspector.move(way, isShifted)]);
  return {
    ...Object.fromEntries(moves),
    enter: () => inspector.open(),
    " ": () => inspector.open(),
  };
}

/**
 * @param {FindingList} findingList
 * @param {Inspector | null} inspector
 */
export function listenToKeys(findingList, inspector) {
  const ofPage = keysOfPage(findingList, inspector);
  const ofMap = { ...ofPage, ...(inspector && keysOfMap(inspector)) };
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const isTyped = key !== "Escape" && target instanceof Element && target.matches("select, #link-note input");
    const action = (target === findingList.stage?.viewport.map ? ofMap : ofPage)[key.toLowerCase()];
    if (!action || isTyped || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(event.shiftKey);
  });
}
