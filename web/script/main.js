// The shell: it starts the engine, shows one view at a time, and takes what is dropped on any of them.
import { openBoard } from "./board/index.js";
import { Checker } from "./check/checker.js";
import { listenToDrops, withPaths } from "./check/dropping.js";
import { Game } from "./check/game.js";
import { startView } from "./check/start.js";
import { troubleView } from "./check/trouble.js";
import { button, element, errorList } from "./elements.js";
import { Engine } from "./engine.js";
import { hasWork, openEditor } from "./position/index.js";
import * as storage from "./storage.js";
import { chooseLanguage, language, say } from "./words.js";

/**
 * @import { Handed } from "./check/dropping.js"
 *
 * @typedef {object} App  What each part of the page is given.
 * @property {Engine} engine
 * @property {(view: HTMLElement) => void} show  Replaces the view. The view may take the event "files" of a drop, and
 *   "print", by preventing their default.
 * @property {() => unknown} home
 * @property {(files: File[]) => unknown} check
 * @property {(files: File[]) => unknown} checkPosition  One from the editor, where its sides and rules were on show.
 * @property {(game: Game) => unknown} checkAnew  Asks which game it is, even if that seems known.
 * @property {(id: string) => void} closeGame  Drops the last report if it is of that game.
 * @property {() => {name: string, show: () => unknown} | null} outdateReport  Gives the last one, which is checked anew
 *   when it is next shown.
 * @property {(start: any) => unknown} setUp
 * @property {(isDragging: boolean) => void} showDrag
 * @property {(forget: () => unknown) => void} onForget  For when the user has all that is remembered removed.
 * @property {() => Promise<void>} forgetAll
 */

const LANGUAGE_KEY = "language";
const EDITOR_FRAGMENT = "#position";

const main = element("main", { id: "view", tabindex: -1 });
const bar = element("header", { id: "bar" });

/** @type {(() => unknown)[]} */
const forgetters = [];

/** @type {Checker | null} Of the last drop that has given a report. */
let reported = null;
/** @type {Checker | null} Of a later one that has not yet. */
let pending = null;
/** @type {() => void} Leads to where the user was before that. */
let goBack = () => {};

function stopChecking() {
  reported?.abandon();
  pending?.discard();
  pending = null;
}

/**
 * @param {Game} game
 * @param {boolean} isAnew
 */
function check(game, isAnew = false) {
  const before = main.firstElementChild;
  if (!pending) goBack = before instanceof HTMLElement && !before.matches(".start, .question") ? () => app.show(before) : app.home;
  stopChecking();
  const checker = new Checker(app, game, {
    goBack() {
      stopChecking();
      goBack();
    },
    onResult() {
      if (reported !== checker) reported?.discard();
      [reported, pending] = [checker, null];
    },
  });
  pending = checker;
  return checker.run(undefined, isAnew);
}

/**
 * @param {Handed[]} files
 * @param {boolean} isSample
 */
function take(files, isSample = false) {
  const event = new CustomEvent("files", { detail: files, cancelable: true });
  if (files.length === 0 || main.firstElementChild?.dispatchEvent(event) !== false) check(new Game(app.engine, files, isSample));
}

/** @param {Error} error */
function showUnreadable(error) {
  const before = main.firstElementChild;
  const message = say("the browser does not give out this folder (%s); choose it with the button in place of dropping it", error.message);
  app.show(troubleView(app, { names: [] }, [{ file: null, line: 0, message, text: `hexlint: ${say("error:")} ${message}` }],
    before instanceof HTMLElement ? () => app.show(before) : app.home));
}

/** @param {Checker} checker */
function showReport(checker) {
  if (checker.result?.language === language()) return app.show(checker.result.view);
  checker.result?.discard();
  checker.result = null;
  return checker.run();
}

function lastReport() {
  const last = reported;
  return last && { name: last.game.names.join(", "), show: () => showReport(last) };
}

/** @param {string | undefined} code  The browser's languages if there is none. */
async function speak(code) {
  const errors = await chooseLanguage(app.engine, code ? [code] : navigator.languages);
  document.documentElement.lang = language();
  bar.replaceChildren(button(["hexlint", element("span", { class: "quiet" }, ` · ${say("Start")}`)], app.home, { class: "plain" }));
  return errors;
}

/** @type {App} */
const app = {
  engine: new Engine(),
  show(content) {
    // A reload comes back to the editor, and does not open a link again.
    history.replaceState(null, "", location.href.split("#")[0] + (content.matches(".editor") ? EDITOR_FRAGMENT : ""));
    main.replaceChildren(content);
    main.scrollTop = 0;
    main.focus();
  },
  async home() {
    stopChecking();
    app.show(startView(app, {
      take,
      hasPosition: await hasWork(),
      report: lastReport(),
      async chooseLanguage(code) {
        await Promise.all([speak(code), storage.set(LANGUAGE_KEY, code)]);
        await app.home();
        /** @type {HTMLElement | null} */ (main.querySelector('[aria-pressed="true"]'))?.focus();
      },
    }));
  },
  check: (files) => check(new Game(app.engine, withPaths(files))),
  checkPosition: (files) => check(Object.assign(new Game(app.engine, withPaths(files), true), { answers: { umpire: true, ruleset: "" } })),
  checkAnew(game) {
    app.closeGame(reported?.game.id ?? "");
    const checking = check(game, true);
    goBack = app.home;
    return checking;
  },
  closeGame(id) {
    if (reported?.game.id !== id) return;
    reported.discard();
    reported = null;
  },
  outdateReport() {
    reported?.result?.discard();
    if (reported) reported.result = null;
    return lastReport();
  },
  setUp(start) {
    stopChecking();
    return (start.kind === "board" ? openBoard : openEditor)(app, start);
  },
  showDrag: listenToDrops((files) => files.then(take, showUnreadable)),
  onForget: (forget) => forgetters.push(forget),
  async forgetAll() {
    stopChecking();
    app.closeGame(reported?.game.id ?? "");
    await Promise.all(forgetters.map((forget) => forget()));
    await storage.clear();
  },
};

function followLink() {
  const isLink = location.hash.startsWith("#p=");
  if (isLink) app.setUp({ kind: "link", fragment: location.hash });
  return isLink;
}

/** @param {KeyboardEvent} event */
function offerPrinting(event) {
  const isPrintKey = event.key === "p" && (event.ctrlKey || event.metaKey);
  if (isPrintKey && main.firstElementChild?.dispatchEvent(new Event("print", { cancelable: true })) === false) event.preventDefault();
}

async function start() {
  const errors = await speak(await storage.get(LANGUAGE_KEY));
  document.getElementById("waiting")?.replaceWith(bar, main);
  storage.refusal.then(() => bar.after(element("p", { class: "notice", role: "status" },
    say("This browser does not let the page remember anything. Save your work before you close it."))));
  window.addEventListener("hashchange", followLink);
  document.addEventListener("keydown", offerPrinting);
  if (errors.length > 0) app.show(errorList(errors));
  else if (location.hash === EDITOR_FRAGMENT) await app.setUp({ kind: "resume" });
  else if (!followLink()) await app.home();
}

start();
