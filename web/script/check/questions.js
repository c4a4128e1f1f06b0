// The questions about a drop, one to a screen. Each settles when it is answered, and has then changed the game's answers.
import { button, element, errorList } from "../elements.js";
import { say } from "../words.js";
import { NO_NIGHT, lastCheckInWords, viewInWords } from "./answer-words.js";
import { chooser, dropArea } from "./dropping.js";
import { folderOf, nameOf, topNames } from "./game.js";

/**
 * @import { Child } from "../elements.js"
 * @import { EngineError, Result } from "../engine.js"
 * @import { Handed } from "./dropping.js"
 * @import { Game } from "./game.js"
 * @import { Remembered } from "./memory.js"
 */

/**
 * @param {string} label
 * @param {string | false | undefined} remark
 * @param {() => unknown} action
 * @param {boolean} isLikely
 */
export function choice(label, remark, action, isLikely = false) {
  return button([element("b", {}, label), remark && element("span", { class: "quiet" }, remark)],
    // The second half of a double click would answer the next question, perhaps with the enemy's side.
    (event) => event.detail < 2 && action(),
    { class: isLikely ? "choice likely" : "choice" });
}

/** @param {(Child | Child[])[]} buttons */
export function choices(...buttons) {
  return element("div", { class: "choices" }, ...buttons);
}

/**
 * @param {string} label
 * @param {(text: string) => unknown} take
 */
function typedAnswer(label, take) {
  const input = element("input", { type: "text", required: true, autocapitalize: "off", spellcheck: "false" });
  return form([element("label", {}, label, " ", input)], () => take(input.value.trim()));
}

/**
 * @param {Child[]} fields
 * @param {() => unknown} take
 */
function form(fields, take) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    take();
  };
  return element("form", { class: "row", onsubmit }, fields, element("button", { class: "primary" }, say("Go on")));
}

/**
 * A path that cannot be taken for the name of something that is shipped.
 * @param {string} path
 */
function asFile(path) {
  return /[./]/.test(path) ? path : `./${path}`;
}

/** @param {EngineError} error */
export function lackKey({ lacks, lacking }) {
  return `${lacks} ${lacking}`;
}

export class Questions {
  /** @type {EngineError[]} What was wrong with the last answer. The next question shows it. */
  errors = [];

  #show;
  #game;
  #cancel;
  /** @type {Set<string>} */
  #asked = new Set();

  /**
   * @param {(view: HTMLElement) => void} show
   * @param {Game} game
   * @param {() => unknown} cancel
   */
  constructor(show, game, cancel) {
    this.#show = show;
    this.#game = game;
    this.#cancel = cancel;
  }

  /**
   * @template T
   * @param {string} title
   * @param {string} hint
   * @param {(answer: (value: T) => void) => Child[]} makeBody
   * @param {(files: Handed[]) => T} [takeFiles]  For a question that a drop answers.
   * @returns {Promise<T>}
   */
  ask(title, hint, makeBody, takeFiles) {
    return new Promise((resolve) => {
      const heading = element("h1", { tabindex: -1 }, title);
      const view = element("section", { class: "sheet question" },
        element("p", { class: "dropped-names" }, this.#game.names.join(", ")), heading, element("p", {}, hint),
        makeBody(resolve), errorList(this.errors.splice(0)), element("p", {}, button(say("Cancel"), this.#cancel, { class: "plain" })));
      view.addEventListener("files", (event) => {
        if (!takeFiles) return;
        event.preventDefault();
        resolve(takeFiles(/** @type {CustomEvent<Handed[]>} */ (event).detail));
      });
      this.#show(view);
      // Enter must never choose a side, so only a likely answer gets the focus.
      (view.querySelector("button.likely") ? /** @type {HTMLElement} */ (view.querySelector("button.likely")) : heading).focus();
    });
  }

  /**
   * Gives null for a new game.
   * @param {Remembered[]} games
   * @param {boolean} isLikely  Whether all speaks for the first.
   * @returns {Promise<Remembered | null>}
   */
  earlierGame(games, isLikely) {
    return this.ask(say("Which game is this?"),
      say("The file does not say whose it is. With the wrong game you could see the enemy's army."),
      (answer) => [choices(
        games.map((game) => choice([game.title, viewInWords(game.answers)].filter(Boolean).join(" · "), lastCheckInWords(game),
          () => answer(game), isLikely)),
        choice(say("A new game"), undefined, () => answer(null)))]);
  }

  async series() {
    this.#game.isSeries = await this.ask(say("Are these the files of one game?"),
      say("Then the play between them is checked too. Files of different games must not be checked as one."),
      (answer) => [
        choices(choice(say("Yes, one game"), undefined, () => answer(true)),
          choice(say("No, check each by itself"), undefined, () => answer(false))),
        element("ul", { class: "quiet file-list" }, this.#game.sorted.parts.map((/** @type {string} */ path) => element("li", {}, path))),
      ]);
  }

  /** @param {{name: string, title: string}[]} sides */
  async side(sides) {
    /** @type {string | undefined} */
    const side = await this.ask(say("Which side do you play?"), say("The report shows only what your side can see."), (answer) => [
      sides.length > 0 ? choices(sides.map(({ name, title }) => choice(title, undefined, () => answer(name))))
        : typedAnswer(say("Your side, as the game names it"), answer),
      choices(choice(say("Neither: I am the umpire or on the board"), say("This shows both armies."), () => answer(undefined))),
    ]);
    Object.assign(this.#game.answers, { side, umpire: side === undefined || undefined });
  }

  /** @param {Handed[]} files */
  #bring(files) {
    this.#game.supply(files);
    return files.map(({ path }) => asFile(path));
  }

  /**
   * Of several files, one may name the others, so the user says which is meant.
   * @param {string} title
   * @param {string} hint
   * @param {string[]} brought  Such files that came with the drop.
   * @param {(answer: (value: string[]) => void) => Child[]} makeOthers
   * @returns {Promise<string>}
   */
  async #oneFileOr(title, hint, brought, makeOthers) {
    const takeFiles = (/** @type {Handed[]} */ files) => this.#bring(files);
    const chosen = await this.ask(title, hint, (answer) => [choices(
      brought.map((path) => choice(nameOf(path), say("the file that you brought"), () => answer([asFile(path)]))), makeOthers(answer)),
    element("p", {}, chooser(say("Choose a file…"), {}, (files) => answer(takeFiles(files))))], takeFiles);
    return chosen.length === 1 ? chosen[0] : this.#oneFileOr(title, hint, chosen, makeOthers);
  }

  /** @param {Result} needs  With its rule sets. */
  async ruleset(needs) {
    /** @type {{name: string, title: string, is_usual: boolean}[]} */
    const shipped = [...needs.rulesets].sort((one, other) => other.is_usual - one.is_usual);
    const hasOwn = this.#game.isArchive || !needs.lacks_ruleset;
    this.#game.answers.ruleset = await this.#oneFileOr(say("By which rules do you play?"),
      say("Take the rule set that the players agreed on. Your club may have a file of its own."), this.#game.sorted.rulesets,
      (answer) => [
        !hasOwn && !shipped[0]?.is_usual && choice(say("Go on without it"), say("Little can be checked then."), () => answer([""])),
        ...shipped.map(({ name, title, is_usual: isUsual }) =>
          choice(title, isUsual ? say("%s, the usual one", name) : name, () => answer([name]))),
        hasOwn && choice(say("As the game says"), say("Without a word from it, the usual one for its kind."), () => answer([""])),
      ]);
  }

  /** @param {string} module */
  async mapping(module) {
    this.#game.answers.mapping = await this.#oneFileOr(say("Do you have a mapping for “%s”?", module),
      say("A mapping is a file that tells hexlint which pieces are units, and of which side. Your club may have one."),
      this.#game.sorted.mappings,
      (answer) => [choice(say("Go on without it"), say("Little can be checked then."), () => answer([""]))]);
  }

  async night() {
    const [from, to] = [0, 1].map(() => element("input", { type: "time", required: true }));
    this.#game.answers.night = await this.ask(say("When does night begin and end?"),
      say("The game's files do not say when night falls, so the rules on night cannot be checked without your word."),
      (answer) => [
        form([element("label", {}, say("Night begins"), " ", from), element("label", {}, say("Night ends"), " ", to)],
          () => answer(`${from.value} ${to.value}`)),
        choices(choice(say("I do not know"), say("The rules on night stay unchecked."), () => answer(NO_NIGHT))),
      ]);
  }

  /**
   * Gives undefined if the user would rather do without.
   * @param {string} title
   * @param {string} hint
   * @param {boolean} prefersFolder
   * @returns {Promise<Handed[] | undefined>}
   */
  #files(title, hint, prefersFolder = false) {
    return this.ask(title, hint, (answer) => [
      dropArea(prefersFolder ? say("Drop the folder here") : say("Drop the file here"), answer, prefersFolder),
      element("p", { class: "quiet" }, say("Nothing is uploaded, whatever your browser calls it. Only the files that are needed are read.")),
      element("p", {}, button(say("Go on without it"), () => answer(undefined))),
    ], (files) => /** @type {Handed[] | undefined} */ (files));
  }

  /**
   * Puts files where the one that names them will look.
   * @param {Handed[]} files
   * @param {EngineError | undefined} error
   */
  #place(files, error) {
    const game = this.#game;
    const wanted = error?.lacking?.replaceAll("\\", "/") ?? "";
    const isWanted = (/** @type {string} */ path) => nameOf(path).toLowerCase() === nameOf(wanted).toLowerCase();
    const gameFolder = error?.lacks === "file" ? undefined : game.answers["game-dir"];
    const place = gameFolder ? `${gameFolder}/` : error?.file && game.has(error.file) ? folderOf(error.file) : "";
    const [top, ...others] = topNames(files);
    if (others.length > 0 || !files[0].path.includes("/")) {
      game.supply(files.map(({ path, file }) => ({ path: place + (isWanted(path) && !path.includes("/") ? wanted : path), file })));
    } else if (gameFolder && files.some(({ path }) => isWanted(path) && folderOf(path) === `${top}/`)) {
      // Such as its OOBs, after its Maps.
      game.supply(files.map(({ path, file }) => ({ path: place + path.slice(top.length + 1), file })));
    } else if (error?.lacks === "file" && wanted.toLowerCase().startsWith(`${top.toLowerCase()}/`)) {
      game.supply(files.map(({ path, file }) => ({ path: place + path, file })));
    } else {
      game.supply(files);
      game.answers["game-dir"] = top;
    }
  }

  /** @param {EngineError} [error] */
  async gameFolder(error) {
    const files = await this.#files(error?.lacking ? say("Where is “%s”?", error.lacking) : say("Where is the game's folder?"),
      say("Choose the game's folder, which holds its Maps, OOBs and Scenarios. Or choose just the files that are missing."), true);
    if (files) this.#place(files, error);
    return files !== undefined;
  }

  /** @param {EngineError} error */
  async #file(error) {
    const files = await this.#files(say("Where is “%s”?", error.lacking ?? ""), say("%s names this file, but it was not among yours.", error.file ?? ""));
    if (files) this.#place(files, error);
    return files !== undefined;
  }

  /** @param {EngineError} [error] */
  async module(error) {
    const game = this.#game;
    const files = await this.#files(error?.lacking ? say("Where is the VASSAL module “%s”?", error.lacking) : say("Where is the VASSAL module?"),
      say("It is the file with which you open the game in VASSAL, and its name ends in .vmod. Bring its extensions too."));
    if (!files) return false;
    game.supply(files);
    const loose = files.map(({ path }) => path).filter((path) => !path.includes("/"));
    const areExtensions = loose.every((path) => path.toLowerCase().endsWith(".vmdx"));
    if (loose.length > 0) game.answers.module = areExtensions ? [...game.answers.module ?? game.sorted.modules, ...loose] : loose;
    else Object.assign(game.answers, { module: undefined, "game-dir": topNames(files)[0] });
    return true;
  }

  async encoding() {
    const usual = [["windows-1252", say("Western European")], ["windows-1250", say("Central European")],
      ["windows-1251", say("Cyrillic")], ["utf-16le", say("Unicode, as Windows saves it")]];
    /** @type {string | undefined} */
    const encoding = await this.ask(say("In which encoding was it saved?"),
      say("The file is not in UTF-8, so its accents and letters can be read in several ways."), (answer) => [
        choices(usual.map(([name, title]) => choice(title, name, () => answer(name)))),
        typedAnswer(say("Another encoding"), answer),
        element("p", {}, button(say("Go on without it"), () => answer(undefined))),
      ]);
    this.#game.answers.encoding = encoding;
    return encoding !== undefined;
  }

  /**
   * The first of the errors that an answer could mend.
   * @param {EngineError[]} errors
   */
  findLack(errors) {
    return errors.find((error) => error.lacks && error.lacks !== "plain-save" && !this.#game.declined.has(lackKey(error)));
  }

  /** @param {EngineError} error */
  async lack(error) {
    // That a file is missing is no news, until the user has tried to bring it.
    if (this.#asked.has(lackKey(error)) || error.lacks === "encoding") this.errors.push(error);
    this.#asked.add(lackKey(error));
    /** @type {Record<string, () => Promise<boolean | void>>} */
    const questions = {
      file: () => this.#file(error),
      "game-dir": () => this.gameFolder(error),
      module: () => this.module(error),
      encoding: () => this.encoding(),
      side: () => this.side([]),
    };
    if (await questions[error.lacks ?? ""]() === false) this.#game.declined.add(lackKey(error));
  }
}
