// On a phone the map stays at the top while the findings scroll. This keeps what is scrolled to from hiding behind it.
import { find } from "./dom.js";

/** @import { FindingList } from "./findings.js" */

/**
 * The style sheet reads the heights.
 * @param {FindingList} findingList
 */
export function keepClearOfMap(findingList) {
  const [stage, inspector, panel] = ["#stage", "#inspector", "#panel"].map((selector) => find(selector, HTMLElement));
  // Not set on their parent, or each change would restyle all of the map.
  const measure = () => {
    const [ofStage, ofInspector] = [stage.offsetHeight, inspector.offsetHeight];
    inspector.style.setProperty("--covered-height", `${ofStage}px`);
    panel.style.setProperty("--covered-height", `${ofStage + ofInspector}px`);
  };
  const observer = new ResizeObserver(measure);
  observer.observe(stage);
  observer.observe(inspector);
  // The observer comes too late for a finding that is scrolled to at once.
  findingList.addEventListener("choice", measure);
  // A browser takes an element behind the map to be in view.
  panel.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible")) target.scrollIntoView({ block: "nearest" });
  });
}
