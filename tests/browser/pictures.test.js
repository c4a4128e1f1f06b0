// What the map shows: each finding's own event, in words and as a mark, and lettering that can be read.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { choose, hexesUnder, hexlint, open, sample, showAsPrinted, textOf, write } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {string} name */
function samplePath(name) {
  return fileURLToPath(new URL(`../../samples/${name}`, import.meta.url));
}

/**
 * @param {number} status
 * @param {string[]} words
 */
function report(status, ...words) {
  return open(write("report.html", hexlint(status, "check", "--format", "html", ...words)));
}

/**
 * Goes to the first frame whose caption has these words.
 * @param {Page} page
 * @param {string} words
 */
function stepTo(page, words) {
  return page.locator("#slider").evaluate((/** @type {HTMLInputElement} */ slider, wanted) => {
    for (let frame = 0; frame <= Number(slider.max); frame++) {
      slider.value = String(frame);
      slider.dispatchEvent(new Event("input"));
      if (document.querySelector("#names")?.textContent?.includes(wanted)) return;
    }
  }, words);
}

/**
 * Runs in the page. What is wrong with the lettering of each picture: of every frame and finding on the screen, or of the maps
 * that are there already, in a printout or an SVG file.
 * @param {string} selector of those maps; "" for the screen
 */
async function findFlaws(selector) {
  /** @type {Set<string>} */
  const flaws = new Set();
  /** @type {(element: SVGGraphicsElement, box: DOMRect) => DOMRect} */
  const onScreen = (element, { x, y, width, height }) => {
    const [from, to] = [new DOMPoint(x, y), new DOMPoint(x + width, y + height)]
      .map((corner) => corner.matrixTransform(element.getScreenCTM() ?? undefined));
    return new DOMRect(from.x, from.y, to.x - from.x, to.y - from.y);
  };
  /**
   * Of a text only the letters count: not its halo, nor the room for accents and tails.
   * @param {Element} element
   */
  const boxOf = (element) => {
    if (!(element instanceof SVGTextElement)) return element.getBoundingClientRect();
    const { x, y, width, height } = element.getBBox();
    return onScreen(element, new DOMRect(x, y + 0.2 * height, width, 0.6 * height));
  };
  /** @type {(one: DOMRect, other: DOMRect) => boolean} */
  const overlap = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
  /** @type {(outer: DOMRect, inner: DOMRect) => boolean} */
  const holds = (outer, inner) =>
    inner.left >= outer.left - 1 && inner.right <= outer.right + 1 && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  /** @type {(map: Element, view: DOMRect) => void} */
  const check = (map, view) => {
    /** @param {string} kind */
    const shown = (kind) => [...map.querySelectorAll(kind)]
      .map((element) => ({ element, text: element.textContent, box: boxOf(element) }))
      .filter(({ element, box }) => overlap(view, box) && getComputedStyle(element).visibility === "visible");
    const labels = shown("text.label, text.place.named");
    const bodies = shown(".piece .body");
    const boxes = shown("path.box");
    for (const label of labels) {
      if (!holds(view, label.box)) flaws.add(`${label.text} is cut off`);
      for (const other of labels.filter((one) => one !== label && overlap(one.box, label.box)))
        flaws.add(`${[label.text, other.text].sort().join(" and ")} overlap`);
      if (boxes.some(({ box }) => overlap(box, label.box) && !holds(box, label.box)) && !label.element.matches(".tag"))
        flaws.add(`${label.text} sticks out of its box`);
      for (const body of bodies.filter(({ box }) => overlap(box, label.box) && !label.element.matches(".tag, .place, .of-letter")))
        flaws.add(`${label.text} and the piece ${body.element.parentElement?.textContent} overlap`);
    }
    for (const body of bodies) {
      const texts = [...body.element.parentElement?.querySelectorAll("text:not(.label)") ?? []];
      for (const text of texts) {
        if (text.textContent?.endsWith("…") || !holds(body.box, boxOf(text))) flaws.add(`${text.textContent} is cut off`);
        if (texts.some((other) => other !== text && overlap(boxOf(other), boxOf(text)))) flaws.add(`${text.textContent} overlaps`);
      }
    }
  };

  if (selector) {
    const maps = [...document.querySelectorAll(selector)].filter((map) => map instanceof SVGSVGElement);
    for (const map of maps) check(map, onScreen(map.querySelector("g") ?? map, map.viewBox.baseVal));
    return maps.length > 0 ? [...flaws] : ["there is no map"];
  }
  const map = /** @type {HTMLElement} */ (document.querySelector("#map"));
  const slider = /** @type {HTMLInputElement} */ (document.querySelector("#slider"));
  for (const summary of document.querySelectorAll(".finding summary")) {
    if (summary instanceof HTMLElement && !summary.closest("[open]")) summary.click();
    check(map, map.getBoundingClientRect());
  }
  /** @type {HTMLElement | null} */ (document.querySelector(".finding[open] summary"))?.click();
  /** @type {HTMLElement} */ (document.querySelector("#zoom-fit")).click();
  for (let frame = 0; frame <= Number(slider.max); frame++) {
    slider.value = String(frame);
    slider.dispatchEvent(new Event("input"));
    check(map, map.getBoundingClientRect());
  }
  return [...flaws];
}

test("a finding that is made later is shown at its own event", async () => {
  const skirmish = await report(1, samplePath("delaguerre/mill-stream-slips.hexlog"));
  assert.equal(await textOf(skirmish, "#clock"), "10:06");
  assert.equal(await textOf(skirmish, "#names"), "Fusiliers loses 3 men");
  assert.equal(await skirmish.locator("#position .attack").count(), 0);
  await choose(skirmish, "draw-again");
  assert.equal(await textOf(skirmish, "#clock"), "10:09");
  assert.match(await textOf(skirmish, "[open] .record"), /^Jäger loses 1 man\n.*\nloss 10:09 a2 1/);

  const trench = await report(1, samplePath("trench/sugar-works-slips.hexlog"));
  await choose(trench, "placed-early");
  assert.match(await textOf(trench, "#names"), /is placed in sector/);
  assert.ok((await textOf(trench, "#statement")).endsWith(await textOf(trench, "[open] .record code")));
});

test("an attack that has not happened looks so", async () => {
  const page = await report(1, "--side", "French", "--ahead", samplePath("tiller/my-turn.bte"));
  assert.match(await textOf(page, "#names"), /^Not played/);
  assert.match(await textOf(page, "[open] .record"), /^Not played/);
  assert.equal(await page.locator("#position .attack").count(), 0);
  assert.notEqual(await page.locator("#position .supposed").first().evaluate((arrow) => getComputedStyle(arrow).strokeDasharray), "none");
  assert.match(await page.locator("#key").textContent() ?? "", /attack not yet made/);
});

test("a loss is told in words and marked, and a VASSAL step without its ids", async () => {
  const log = await report(1, "--mapping", samplePath("vassal-board/aldermoor.xml"), samplePath("vassal-board/slips.vlog"));
  await stepTo(log, "attack");
  assert.equal((await textOf(log, "#event")).trim(), "Guard, Voltigeurs and Grand Battery attack Highlanders (die 3, result Dr)");

  const page = await report(3, write("blocks.hexlog", `hexlog 1\ngame commands-and-colors\nruleset replay\nmap 6 6\nside A\nside B
    unit 1625257907467 A cavalry at=3,2 men=3 name="Portuguese Light Cavalry"\nturn 1 10:00\nphase A turn
    loss 1625257907467 1\neliminate 1625257907467\n`));
  await stepTo(page, "loses");
  assert.equal(await textOf(page, "#names"), "Portuguese Light Cavalry loses 1 block");
  assert.deepEqual(await hexesUnder(page, "#position .changed"), ["3,2"]);
  await stepTo(page, "eliminated");
  assert.deepEqual(await hexesUnder(page, "#position .gone"), ["3,2"]);
});

test("a side's view has no more events than the game", async () => {
  const page = await report(1, "--side", "French", write("millbrook.hexlog", sample("millbrook-breaches.hexlog")));
  const events = Number((await textOf(page, "header")).match(/(\d+) events/)?.[1]);
  assert.ok(events > 100 && events <= 235, String(events));
  assert.ok(Number(await page.locator("#slider").getAttribute("max")) <= 235);
});

test("the hexes that a message quotes have their names on top of all else", async () => {
  for (const name of ["millbrook-breaches", "napoleon-at-waterloo/hazel-cross-slips", "blue-and-gray/alder-creek-slips"]) {
    const page = await report(1, samplePath(`${name}.hexlog`));
    await showAsPrinted(page);
    const unnamed = await page.locator(".finding").evaluateAll((findings) => findings.flatMap((finding) => {
      const last = [...finding.querySelectorAll(".print-picture .cause:last-child > .named:not(:has(~ :not(.named, .of-place)))")];
      const quoted = finding.querySelector(".message")?.textContent?.match(/\b(\d+,\d+|\d{4})\b/g) ?? [];
      return quoted.filter((hex) => !last.some(({ textContent }) => textContent === hex));
    }));
    assert.deepEqual(unnamed, [], name);
    assert.deepEqual((await page.evaluate(findFlaws, ".finding .print-picture svg svg")).filter((flaw) => !flaw.includes("the piece")), [], name);
  }
});

for (const game of ["campaign1812/niemen", "flank/mill-ridge", "trench/sugar-works", "delaguerre/mill-stream"]) {
  test(`no label of ${game} overlaps or is cut off`, async () => {
    const page = await open(write("blank.html", ""));
    /** @type {string[]} */
    const flaws = [];
    /** @type {(name: string, text: string) => Promise<unknown>} */
    const visit = (name, text) => page.goto(new URL(write(name, text), page.url()).href);
    /** @type {(where: string, selector: string) => Promise<unknown>} */
    const look = async (where, selector) => flaws.push(...(await page.evaluate(findFlaws, selector)).map((flaw) => `${where}: ${flaw}`));
    for (const language of ["en", "de"]) {
      for (const slips of ["", "-slips"]) {
        const words = ["--lang", language, samplePath(`${game}${slips}.hexlog`)];
        await visit("game.html", hexlint(slips ? 1 : 0, "check", "--format", "html", ...words));
        await look(`${language}${slips}`, "");
        await showAsPrinted(page);
        await look(`${language}${slips} in print`, ".print-picture svg svg");
        await visit("map.html", `<!DOCTYPE html><meta charset="utf-8">${hexlint(0, "show", "--format", "svg", ...words)}`);
        await look(`${language}${slips} as SVG`, "svg svg[viewBox]");
      }
    }
    assert.deepEqual(flaws, []);
  });
}
