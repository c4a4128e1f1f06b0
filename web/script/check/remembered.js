// Shows what the browser remembers, and has it forgotten.
import { rememberedFiles } from "../board/memory.js";
import { button, download, element } from "../elements.js";
import { say, sayCounted } from "../words.js";
import { answersInWords, lastCheckInWords } from "./answer-words.js";
import { forget, remember, rememberedGames } from "./memory.js";

/**
 * @import { App } from "../main.js"
 * @import { Topic } from "./answer-words.js"
 * @import { Remembered } from "./memory.js"
 */

/**
 * @param {string} question
 * @param {string} label
 * @param {() => unknown} action
 */
export function confirmingButton(question, label, action) {
  return button(label, () => {
    const dialog = element("dialog", { class: "confirm", "aria-label": label });
    dialog.addEventListener("close", () => dialog.remove());
    dialog.append(element("p", {}, question),
      element("p", { class: "row" }, button(say("Cancel"), () => dialog.close()), button(label, () => {
        dialog.close();
        action();
      }, { class: "primary" })));
    document.body.appendChild(dialog).showModal();
  });
}

/**
 * @param {string} summary
 * @param {Map<string, Blob>} files
 */
function fileList(summary, files) {
  return files.size > 0 && element("details", {}, element("summary", {}, summary), element("ul", { class: "quiet file-list" },
    [...files].map(([path, { size }]) => element("li", {}, `${path} (${Math.ceil(size / 1000)} kB)`))));
}

/**
 * @param {Remembered} game
 * @param {Topic} topic
 * @returns {Remembered}
 */
function without(game, topic) {
  const answers = { ...game.answers, [topic]: undefined, ...(topic === "side" && { umpire: undefined }) };
  // A file that lies beside the game would be found again without a question.
  const named = [game.answers[topic] ?? []].flat().map((path) => path.replace(/^\.\//, ""));
  const files = [...game.files].filter(([path]) => !named.some((name) => path === name || path.startsWith(`${name}/`)));
  return { ...game, answers, files: new Map(files) };
}

/**
 * @param {App} app
 * @param {Remembered} game
 */
function gameCard(app, game) {
  /** @param {() => Promise<unknown>} change */
  const andShow = (change) => async () => {
    await change();
    app.closeGame(game.id);
    await showRemembered(app);
  };
  return element("article", { class: "card" },
    element("h2", {}, game.title), element("p", { class: "quiet" }, lastCheckInWords(game)),
    element("table", { class: "answers" }, element("tbody", {}, answersInWords(game.answers).map(({ topic, label, value }) =>
      element("tr", {}, element("th", { scope: "row" }, label), element("td", {}, value), element("td", {},
        button(say("Ask again next time"), andShow(() => remember(without(game, topic))),
          { class: "plain", "aria-label": `${say("Ask again next time")}: ${label}` })))))),
    fileList(sayCounted("%d save", "%d saves", game.saves.size), game.saves),
    fileList(sayCounted("%d other file", "%d other files", game.files.size), game.files),
    element("p", {}, confirmingButton(say("Forget the answers, saves and files of “%s”? Your own files stay as they are.", game.title),
      say("Forget this game"), andShow(() => forget(game.id)))));
}

/** @param {App} app */
async function boardsCard(app) {
  const files = await rememberedFiles();
  return files.length > 0 && element("article", { class: "card" }, element("h2", {}, say("Painted boards and drafted mappings")),
    element("table", { class: "answers" }, element("tbody", {}, files.map(({ name, text, forget: forgetFile }) =>
      element("tr", {}, element("th", { scope: "row" }, name), element("td", {},
        button(say("Save"), () => download(name, new Blob([text])), { class: "plain", "aria-label": `${say("Save")}: ${name}` }),
        confirmingButton(say("Forget “%s”? Your own files stay as they are.", name), say("Forget"), async () => {
          await forgetFile();
          app.outdateReport();
          await showRemembered(app);
        })))))));
}

/** @param {App} app */
export async function showRemembered(app) {
  const games = (await rememberedGames()).reverse();
  app.show(element("section", { class: "sheet" },
    element("h1", {}, say("What this browser remembers")),
    element("p", {}, games.length > 0 ? say("It stays on this computer, and spares you the questions next time. Whoever uses this browser can see it.")
      : say("No game is remembered.")),
    games.map((game) => gameCard(app, game)), await boardsCard(app),
    element("p", { class: "row" }, button(say("Back"), app.home, { class: "primary" }),
      confirmingButton(say("Forget all games, and any position, painted board or ruling that you have not saved as a file?"),
        say("Forget everything"), async () => {
          await app.forgetAll();
          await showRemembered(app);
        }))));
}
