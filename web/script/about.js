// The version and the licences, which the build puts into the page.
import { button, element } from "./elements.js";
import { say } from "./words.js";

export function version() {
  return document.querySelector('meta[name="version"]')?.getAttribute("content");
}

function showLicences() {
  const dialog = element("dialog", { "aria-label": say("Licences") });
  dialog.append(
    button(say("Close"), () => dialog.close()),
    element("h2", {}, `hexlint ${version()}`),
    element("pre", { class: "licences", lang: "en" }, document.getElementById("licences")?.textContent));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

export function licencesButton() {
  return button(say("Licences"), showLicences, { class: "plain" });
}
