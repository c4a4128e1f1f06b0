// On a phone the map stays at the top while the findings scroll. This keeps what is scrolled to from hiding behind it.
import { find } from "./dom.js";

/** @import { FindingList } from "./findings.js" */

/**
 * The style sheet reads the heights.
 * @param {FindingList} findingList
 */
export function keepClearOfMap(findingList) {
  const [main, panel] = [find("main", HTMLElement), find("#panel", HTMLElement)];
  const [stage, inspector] = [find("#stage", HTMLElement), find("#inspector", HTMLElement)];
  const measure = () => {
    main.style.setProperty("--stage-height", `${stage.offsetHeight}px`);
    main.style.setProperty("--inspector-height", `${inspector.offsetHeight}px`);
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
