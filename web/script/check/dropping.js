// Taking files and folders from the user, by a drop or by the browser's own dialogs.
import { button, element } from "../elements.js";
import { say } from "../words.js";

/** @typedef {{path: string, file: File}} Handed  The path begins with the name of what was dropped. */

/** @param {Iterable<File>} files */
export function withPaths(files) {
  return [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Handed[]>}
 */
async function filesOf(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  // A reader gives a folder in portions.
  for (let some; (some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length > 0;) entries.push(...some);
  return (await Promise.all(entries.map(filesOf))).flat();
}

/**
 * Chromium refuses the above to a page that was opened from the disk, but has this other way.
 * @param {any} handle  A FileSystemHandle.
 * @param {string} place
 * @returns {Promise<Handed[]>}
 */
async function filesOfHandle(handle, place = "") {
  const path = place + handle.name;
  if (handle.kind === "file") return [{ path, file: await handle.getFile() }];
  const found = [];
  for await (const child of handle.values()) found.push(filesOfHandle(child, `${path}/`));
  return (await Promise.all(found)).flat();
}

/**
 * Rejects if a folder cannot be read whole, for a game might be missing then.
 * @param {DataTransfer} transfer
 * @returns {Promise<Handed[]>}
 */
async function droppedFiles(transfer) {
  const found = [...transfer.items].filter(({ kind }) => kind === "file").map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return withPaths(file ? [file] : []);
    const asHandle = location.protocol === "file:" && Reflect.get(item, "getAsFileSystemHandle");
    return asHandle ? asHandle.call(item).then(filesOfHandle) : filesOf(entry);
  });
  return (await Promise.all(found)).flat();
}

/**
 * Makes the whole window take drops. Gives what shows that, for a frame which has seen the drag first.
 * @param {(files: Promise<Handed[]>) => unknown} take
 */
export function listenToDrops(take) {
  const cover = element("div", { id: "drop-cover", hidden: true, ondragleave: () => show(false), onpointermove: () => show(false) });
  /** @param {boolean} isDragging */
  function show(isDragging) {
    cover.hidden = !isDragging;
    cover.textContent = say("Drop it here");
  }
  document.body.append(cover);
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    if (cover.hidden) show(true);
    event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    show(false);
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    take(droppedFiles(event.dataTransfer));
  });
  return show;
}

/**
 * @param {string} label
 * @param {{isFolder?: boolean, isPrimary?: boolean}} kind
 * @param {(files: Handed[]) => unknown} take
 */
export function chooser(label, { isFolder = false, isPrimary = false }, take) {
  const input = element("input", { type: "file", multiple: true, webkitdirectory: isFolder, hidden: true });
  input.addEventListener("change", () => {
    const files = withPaths(input.files ?? []);
    // Or the same file could not be chosen again once it is mended.
    input.value = "";
    if (files.length > 0) take(files);
  });
  return element("span", {}, button(label, () => input.click(), { class: isPrimary ? "primary" : null }), input);
}

/**
 * @param {string} invitation
 * @param {(files: Handed[]) => unknown} take
 * @param {boolean} prefersFolder
 */
export function dropArea(invitation, take, prefersFolder = false) {
  const choosers = [
    chooser(say("Choose files…"), { isPrimary: !prefersFolder }, take),
    chooser(say("Choose a folder…"), { isFolder: true, isPrimary: prefersFolder }, take),
  ];
  return element("div", { class: "drop-area" }, element("p", {}, invitation),
    element("div", { class: "row" }, prefersFolder ? choosers.reverse() : choosers));
}
