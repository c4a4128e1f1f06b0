// Leads from a VASSAL module, or a game that is played with it, to the editor with that board under its grid.
import { Game, nameOf } from "../check/game.js";
import { withProgress } from "../check/progress.js";
import { Questions, choice, choices } from "../check/questions.js";
import { errorsByFile } from "../check/trouble.js";
import { button, element } from "../elements.js";
import { openEditor } from "../position/index.js";
import { say } from "../words.js";
import { supplyDraft } from "./checking.js";
import { introduction } from "./introduction.js";
import { draftFor, layTerrains, rememberDraft, terrainName } from "./memory.js";
import { loadPictures } from "./pictures.js";

/**
 * @import { Handed } from "../check/dropping.js"
 * @import { Arguments, Result } from "../engine.js"
 * @import { App } from "../main.js"
 *
 * @typedef {{files: Handed[], sorted: Result} | {game: Game, back: () => unknown}} BoardStart  A drop without a game, and
 *   what the job "sort" says of it; or a game that has been checked.
 */

const PICTURES = "/board-pictures";

class BoardOpener {
  #app;
  #game;
  #questions;
  #leave;
  /** @type {Arguments} What the job "board" needs besides the game's own arguments. */
  #args = {};

  /**
   * @param {App} app
   * @param {Game} game
   * @param {() => unknown} leave
   */
  constructor(app, game, leave) {
    this.#app = app;
    this.#game = game;
    this.#leave = leave;
    this.#questions = new Questions(app.show, game, leave);
  }

  /**
   * @param {string} job
   * @param {Arguments} args
   */
  #call(job, args = {}) {
    return withProgress(say("Reading the module…"), new AbortController().signal,
      (options) => this.#app.engine.call(job, { ...this.#game.settle(), ...this.#args, ...args }, options));
  }

  /** @param {Result} board */
  async #askForMapping(board) {
    const game = this.#game;
    const kept = await draftFor(board.module);
    /** @type {{name: string, title: string}[]} */
    const [usual, ...others] = board.games;
    /** @type {{game?: string, mapping?: string}} */
    const answer = await this.#questions.ask(say("Which game is played with “%s”?", board.module),
      say("That settles the kinds of terrain. hexlint drafts a mapping for it, unless your club has one for this module."),
      (give) => [choices(
        game.sorted.mappings.map((/** @type {string} */ path) =>
          choice(nameOf(path), say("the file that you brought"), () => give({ mapping: `./${path}` }))),
        kept && choice(kept.name, say("the draft that this browser remembers"), () => give({}), true),
        others.map(({ name, title }) => choice(title, name, () => give({ game: name }))),
        choice(say("Another game"), say("with the terrain and the arms of Tiller's games"), () => give({ game: usual.name })),
        choice(say("I have a mapping"), undefined, () => give({ mapping: "" })))]);
    if (answer.mapping === "") return this.#questions.mapping(board.module);
    if (answer.mapping) return void (game.answers.mapping = answer.mapping);
    const drafted = answer.game && await this.#call("draft-mapping", { module: board.module_files, game: answer.game });
    if (drafted && drafted.errors.length > 0) return void this.#questions.errors.push(...drafted.errors);
    if (drafted) await rememberDraft(board.module, drafted.mapping);
    await supplyDraft(game, board.module);
  }

  /** @param {Result} board */
  async #askForBoard(board) {
    /** @type {{map: string, name: string}[]} */
    const boards = board.boards;
    this.#args.choice = await this.#questions.ask(say("Which board do you want to paint?"),
      say("If you play on several boards side by side, drop a log of that game instead: it says how they lie."),
      (give) => [choices(boards.map(({ map, name }, place) => choice(name, map, () => give(place + 1))))]);
  }

  /** Gives the job's result once it has a board, or errors that no answer can mend. */
  async #findBoard() {
    const game = this.#game;
    const [path] = game.sorted.parts;
    if (!path && !game.answers.module && !await this.#questions.module()) return this.#call("board");
    this.#args = { path, "kept-terrain": [...path ? [] : game.sorted.terrains, ...await layTerrains(this.#app.engine), ...game.sorted.terrains] };
    for (;;) {
      const board = await this.#call("board");
      const lack = this.#questions.findLack(board.errors);
      if (lack) await this.#questions.lack(lack);
      else if (board.errors.length > 0) return board;
      else if (!board.has_mapping) await this.#askForMapping(board);
      else if (!board.board) await this.#askForBoard(board);
      else return this.#call("board", { pictures: PICTURES });
    }
  }

  /** @param {() => unknown} finish  For when the game's files are no longer needed. */
  async run(finish) {
    const app = this.#app;
    const game = this.#game;
    const board = await this.#findBoard();
    if (board.errors.length > 0) {
      return app.show(element("section", { class: "sheet" }, element("h1", {}, say("This board could not be opened")),
        errorsByFile(app, board.errors), element("p", {}, button(say("Back"), this.#leave))));
    }
    const blobs = await withProgress(say("Reading the module…"), new AbortController().signal,
      () => loadPictures(app.engine, board.underlays)).finally(() => app.engine.remove(PICTURES));
    const draft = await draftInUse(game, board.module);
    const unused = game.sorted.parts.length > 0 ? [] : game.sorted.terrains.filter((/** @type {string} */ path) => path !== board.terrain);
    const paint = async (/** @type {Arguments} */ corners) => {
      const cut = corners.from || corners.to ? await app.engine.call("board", { ...game.args, ...this.#args, ...corners }) : board;
      if (cut.errors.length > 0) return cut.errors;
      const start = await this.#editorStart(cut, blobs);
      finish();
      await openEditor(app, start);
      return [];
    };
    app.show(introduction(app, board, { pictures: blobs, unused, isDraft: draft !== undefined }, { cancel: this.#leave, paint }));
  }

  /**
   * @param {Result} board
   * @param {Map<string, Blob | null>} blobs
   */
  async #editorStart(board, blobs) {
    const { folder, answers } = this.#game;
    /** @type {import("./pictures.js").Picture[]} */
    const pictures = board.underlays;
    const gameFile = board.game_file && await this.#app.engine.read(board.game_file.replace(/^(?!\/)/, `${folder}/`));
    const name = terrainName(board);
    return {
      kind: /** @type {const} */ ("text"), text: board.text, name,
      underlay: pictures.flatMap(({ name: picture, width, height, transform }) => {
        const blob = blobs.get(picture);
        return blob ? [{ blob, width, height, transform }] : [];
      }),
      files: gameFile ? [{ name: `${board.game}.xml`, blob: new Blob([await gameFile.arrayBuffer()]) }] : [],
      saveAs: {
        label: say("Save the terrain"), name, hint: say("A hex that you leave unpainted stays unknown. Painted ones have a thick edge."),
        module: board.module, mapping: answers.mapping && nameOf(answers.mapping),
      },
    };
  }
}

/**
 * @param {Game} game
 * @param {string} module
 */
async function draftInUse(game, module) {
  const draft = await draftFor(module);
  return draft && game.answers.mapping === `./${draft.name}` && !game.names.includes(draft.name) ? draft : undefined;
}

/**
 * @param {App} app
 * @param {BoardStart} start
 */
export async function openBoard(app, start) {
  const game = "game" in start ? start.game : new Game(app.engine, start.files);
  if ("sorted" in start) {
    const { modules, mappings } = (game.sorted = start.sorted);
    game.answers = { module: modules.length > 0 ? modules : undefined, mapping: mappings.length === 1 ? `./${mappings[0]}` : undefined };
  }
  const finish = () => "sorted" in start && game.discard();
  const leave = () => {
    finish();
    return "back" in start ? start.back() : app.home();
  };
  try {
    await new BoardOpener(app, game, leave).run(finish);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
    await leave();
  }
}
