// The file of rulings: bringing the board's own, saying where the game lies, and saving the new one.
import { nameOf } from "../check/game.js";
import { confirmingButton } from "../check/remembered.js";
import { button, download, element, errorList } from "../elements.js";
import { language, say } from "../words.js";
import { field } from "./parts.js";

/**
 * @import { Panel } from "./index.js"
 * @import { EngineError } from "../engine.js"
 * @typedef {{text: string, answer: string, change: () => Promise<EngineError[]>}} Question
 */

/**
 * A file in a folder may be a player's, so it counts only once the board has said so.
 * @param {Panel} panel
 * @returns {Promise<Question[]>}
 */
async function askAboutDroppedFiles({ app, game, rulings }) {
  const texts = game.files.filter(({ path }) => path !== game.rulingsPath && /\.txt$/i.test(path));
  if (texts.length === 0) return [];
  const { files = [] } = await app.engine.call("find-rulings", { "current-folder": game.folder, file: texts.map(({ path }) => path) });
  return texts.filter(({ path }) => files.includes(path)).map(({ path, file }) => ({
    text: say("“%s” holds rulings. Is it the board’s own file?", path),
    answer: say("Yes, use it"),
    change: () => rulings.bring(file, rulings.paths.length === 1 && path === `${rulings.paths[0]}/${file.name}` ? "." : undefined),
  }));
}

/**
 * @param {Panel} panel
 * @returns {Question[]}
 */
function askAboutOtherGames({ rulings, findings }) {
  const fingerprints = new Set(findings.items.map(({ fingerprint }) => fingerprint));
  /** @type {{fingerprint: string, place: string, has_same_name: boolean}[]} */
  const foreign = rulings.kept.place ? [] : rulings.joined?.foreign ?? [];
  const places = foreign.filter((one) => one.has_same_name || one.place === "." || fingerprints.has(one.fingerprint.toLowerCase()))
    .map(({ place }) => place);
  return [
    ...[...new Set(places)].map((place) => ({
      text: place === "." ? say("The board’s file has rulings on files of these names. Are these the same games?")
        : say("The board’s file has rulings on “%s”. Is that this game?", place),
      answer: say("Yes, use its rulings"),
      change: () => rulings.move(place),
    })),
    ...rulings.namesakes.map((namesake) => ({
      text: say("This browser keeps rulings of %s on a different file of this name. Is this the same game, played on or corrected?",
        new Date(namesake.kept.time ?? 0).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" })),
      answer: say("Yes, use its rulings"),
      change: () => rulings.takeOver(namesake),
    })),
  ];
}

/**
 * A position that was set up in the page is in no file yet, and its rulings are of no use without one. It is offered under the
 * name that they give it.
 * @param {Panel} panel
 */
function gameToSave({ rulings }) {
  const [only, ...others] = rulings.gameFiles();
  const name = nameOf(rulings.joined?.place ?? "");
  return others.length === 0 && only?.path.endsWith(".hexlog") && name.endsWith(".hexlog") ? { name, file: only.file } : null;
}

/**
 * @param {string} place
 * @param {string[]} paths
 */
function whereToKeep(place, paths) {
  if (place === (paths.length === 1 ? paths[0] : ".")) return say("Keep the file beside %s.", paths.join(", "));
  return place === "." ? say("Keep the file in %s.", paths[0]) : say("The file knows this game as “%s”.", place);
}

/**
 * @param {Panel} panel
 * @param {EngineError[]} firstErrors
 * @param {(hasQuestion: boolean) => void} onUpdate
 */
export function fileSection(panel, firstErrors, onUpdate) {
  const { rulings } = panel;
  const section = element("section", { class: "file" });
  const heading = element("h3", { tabindex: -1 }, say("The file of rulings"));
  const [status, questions, problems] = [element("p"), element("div"), element("div", {}, errorList(firstErrors))];
  /** @type {Question[]} */
  let aboutDropped = [];

  const change = async (/** @type {Question["change"]} */ action) => {
    const errors = await action();
    problems.replaceChildren(errorList(errors));
    if (errors.length === 0) await panel.showRulings();
    if (document.activeElement === document.body) heading.focus();
  };
  const save = button("", async () => {
    problems.replaceChildren(errorList(await rulings.save(download)));
    update();
  }, { id: "save-rulings" });
  const chooser = element("input", { type: "file", hidden: true, onchange: async () => {
    const file = chooser.files?.[0];
    if (file) await change(() => rulings.bring(file));
    chooser.value = "";
  } });
  const place = element("input", { name: "place", spellcheck: "false", autocapitalize: "off" });
  const forget = confirmingButton(say("Forget this game’s rulings? Those that you have not saved to a file are then lost."),
    say("Forget this game’s rulings"), () => change(() => rulings.forget()));
  const more = element("details", {},
    element("summary", {}, say("Another folder, or start afresh")),
    element("form", { class: "row", onsubmit: (/** @type {Event} */ event) => {
      event.preventDefault();
      change(() => rulings.move(place.value));
    } }, field(say("The way from the file’s folder to the game"), place), element("button", {}, say("Use this path"))),
    forget);
  const saveGame = button("", () => {
    const game = gameToSave(panel);
    if (game) download(game.name, game.file);
  }, { id: "save-game" });

  function update() {
    const { joined, kept, fileName, paths } = rulings;
    const asked = [...(kept.board ? [] : aboutDropped), ...askAboutOtherGames(panel)];
    status.textContent = [
      joined && whereToKeep(joined.place, paths),
      kept.board ? say("New rulings are added to a copy of %s.", fileName) : say("If the board has such a file already, open it, and new rulings are added to it."),
    ].join(" ").trim();
    questions.replaceChildren(...asked.map((question) => element("p", { class: "notice question" },
      element("span", {}, question.text), button(question.answer, () => change(question.change)))));
    save.textContent = say("Save %s", fileName);
    save.classList.toggle("primary", rulings.unsavedCount > 0);
    save.hidden = more.hidden = !joined;
    const game = gameToSave(panel);
    saveGame.hidden = !game;
    saveGame.textContent = game && say("Save %s", game.name);
    if (document.activeElement !== place) place.value = joined?.place ?? "";
    onUpdate(asked.length > 0);
  }

  askAboutDroppedFiles(panel).then((found) => {
    aboutDropped = found;
    update();
  });
  section.append(heading, status, questions, problems,
    element("div", { class: "row" }, save, saveGame, button(say("Open the board’s file…"), () => chooser.click(), { id: "bring-rulings" }), chooser), more);
  return { element: section, update };
}
