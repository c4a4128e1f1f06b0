// The shell: it starts the engine, and shows one view at a time.
import { licencesButton } from "./about.js";
import { button, element, errorList } from "./elements.js";
import { Engine } from "./engine.js";
import { refusal } from "./storage.js";
import { chooseLanguage, language, say } from "./words.js";

/**
 * What each part of the page is given.
 * @typedef {object} App
 * @property {Engine} engine
 * @property {(view: HTMLElement) => void} show  Replaces the view.
 * @property {() => void} home
 * @property {(files: File[]) => unknown} check
 * @property {(start: any) => unknown} setUp
 * @property {(forget: () => unknown) => void} onForget  For when the user has all that is remembered removed.
 */

const view = element("main", { id: "view", tabindex: -1 });

/** @type {(() => unknown)[]} */
const forgetters = [];

/** @type {App} */
const app = {
  engine: new Engine(),
  show(content) {
    view.replaceChildren(content);
    view.focus();
  },
  home: () => app.show(element("div", { class: "sheet" }, element("h1", {}, "hexlint"))),
  check() {},
  setUp() {},
  onForget: (forget) => forgetters.push(forget),
};

async function start() {
  const errors = await chooseLanguage(app.engine);
  document.documentElement.lang = language();
  const bar = element("header", { id: "bar" }, button("hexlint", app.home, { class: "plain" }), licencesButton());
  document.getElementById("waiting")?.replaceWith(bar, view);
  refusal.then(() => bar.after(element("p", { class: "notice", role: "status" },
    say("This browser does not let the page remember anything. Save your work before you close it."))));
  if (errors.length > 0) app.show(errorList(errors));
  else app.home();
}

start();
