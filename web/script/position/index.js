// The way into the editor, for the rest of the page.
import { button, element, errorList } from "../elements.js";
import { say } from "../words.js";
import { beginEmpty, beginWithGame, beginWithLink } from "./beginning.js";
import { Editor } from "./editor.js";
import { Session } from "./session.js";
import { Work } from "./work.js";

/**
 * @import { Arguments } from "../engine.js"
 * @import { App } from "../main.js"
 * @import { Belongings } from "./work.js"
 * @typedef {{kind: "empty"} | {kind: "resume"} | {kind: "link", fragment: string} |
 *   {kind: "game", game: {args: Arguments}, events?: number} |
 *   {kind: "text", text: string} & Omit<Belongings, "files"> & Partial<Belongings>} Start
 */

export async function hasWork() {
  return (await Work.recall()).draft !== null;
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {Start} start
 */
function beginAs(app, session, start) {
  if (start.kind === "link") return beginWithLink(session, start.fragment);
  if (start.kind === "game") return beginWithGame(app, session, { ...start.game.args, events: start.events });
  if (start.kind === "text") {
    const { text, name, files = [], underlay, saveAs } = start;
    return session.open({ text, belongings: { name, files, underlay, saveAs } });
  }
  return start.kind === "resume" && session.work.draft ? session.look({ finding: "" }) : beginEmpty(app, session);
}

/**
 * The position before is then one undo away.
 * @param {App} app
 * @param {Start} start
 */
export async function openEditor(app, start) {
  const waiting = element("div", { class: "sheet" }, element("p", { role: "status" }, say("Setting up the position…")), element("progress"));
  app.show(waiting);
  const session = new Session(app.engine, await Work.recall());
  const isOpen = await beginAs(app, session, start);
  if (!waiting.isConnected) return;
  if (!isOpen) {
    waiting.replaceChildren(errorList(session.errors), element("div", { class: "row" },
      start.kind !== "resume" && session.work.draft && button(say("Go on with your position"), () => openEditor(app, { kind: "resume" })),
      button(say("A new, empty map"), () => openEditor(app, { kind: "empty" }))));
    return;
  }
  const editor = new Editor(app, session);
  app.show(editor.root);
  editor.root.focus();
  await editor.start();
}
