// What follows when the editor has saved a painted board.
import { button, download, element } from "../elements.js";
import { say } from "../words.js";
import { draftFor, rememberTerrain } from "./memory.js";

/**
 * @param {import("../main.js").App} app
 * @param {{name: string, module: string, mapping?: string}} saveAs  As openBoard gave it to the editor.
 * @param {string} text
 */
export async function boardWasSaved(app, { name, module, mapping }, text) {
  await rememberTerrain(name, text);
  const draft = await draftFor(module);
  const report = app.outdateReport();
  const command = ["hexlint check", mapping && `--mapping ${mapping}`, `--terrain ${name}`, "turn.vlog"].filter(Boolean).join(" ");
  const title = say("The terrain is saved");
  /** @type {HTMLDialogElement} */
  const dialog = element("dialog", { "aria-label": title, onclose: () => dialog.remove() },
    element("h2", {}, title),
    element("p", {}, say("This browser now checks every game on this board with it. Others in your club drop the file on the page with their log, or type:")),
    element("p", {}, element("code", {}, command)),
    draft && draft.name === mapping && element("p", { class: "row" }, say("They need the drafted mapping too."),
      button(say("Save the mapping"), () => download(draft.name, new Blob([draft.text], { type: "application/xml" })))),
    element("p", { class: "row" },
      report && button(say("Check %s again", report.name), () => {
        dialog.close();
        report.show();
      }, { class: "primary" }),
      button(say("Go on painting"), () => dialog.close())));
  document.body.appendChild(dialog).showModal();
}
