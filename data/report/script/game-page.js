// The page of one game. The program has drawn and worded everything; the script only puts it in place.
import { GameAnimation } from "./animation.js";
import { find } from "./dom.js";
import { listenToHost } from "./embedding.js";
import { FindingList } from "./findings.js";
import { Inspector } from "./inspector.js";
import { listenToKeys } from "./keys.js";
import { listenToLinks } from "./links.js";
import { markFindings } from "./marks.js";
import { listenToPrinting } from "./print.js";
import { Stage } from "./stage.js";
import { keepClearOfMap } from "./sticky.js";

function readAnimation() {
  /** @param {string} selector */
  const pool = (selector) => [...find("*", Element, find(selector, HTMLTemplateElement).content).children];
  const frameData = JSON.parse(find("#frame-data", HTMLScriptElement).text);
  return new GameAnimation(frameData, pool("#drawings"), pool("#texts"), find("#ground", Element));
}

function startGamePage() {
  const stage = document.getElementById("frame-data") ? new Stage(readAnimation()) : null;
  const findingList = new FindingList(stage);
  if (stage) {
    keepClearOfMap(findingList);
    markFindings(findingList, stage.animation.frames.length - 1);
  }
  listenToPrinting(findingList);
  listenToKeys(findingList, stage && new Inspector(stage));
  listenToLinks(findingList);
  listenToHost(findingList);
}

startGamePage();
