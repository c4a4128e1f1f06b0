// The ways in which a position begins. Each gives false after errors, and the position before then stays.
import { say } from "../words.js";
import { textOfLink } from "./link.js";

/**
 * @import { Arguments, Result } from "../engine.js"
 * @import { App } from "../main.js"
 * @import { Session } from "./session.js"
 */

const FOLDER = "/position-source";

/** A file of rulings tells games apart by their names, so each has the local time in it. */
function usualName() {
  const now = new Date();
  const time = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  return `${say("position")}-${time.replace("T", "-").replace(":", "")}.hexlog`;
}

/**
 * The files are copied, since the user may change or move them.
 * @param {App} app
 * @param {Session} session
 * @param {Result} begun  Of the job "position-begin".
 * @param {{name?: string, files?: File[]}} known  Files that belong to it, whatever the engine says.
 */
async function open({ engine }, session, { errors, text, companions }, { name = usualName(), files = [] } = {}) {
  if (errors.length > 0) return session.refuse(errors);
  const sources = [...files.map((blob) => ({ name: blob.name, blob })),
    ...await Promise.all(companions.map(async (/** @type {{name: string, path: string}} */ file) => ({ name: file.name, blob: await engine.read(file.path) })))];
  const copies = await Promise.all(sources.map(async (file) => ({ name: file.name, blob: new Blob(file.blob ? [await file.blob.arrayBuffer()] : []) })));
  return session.open({ text, belongings: { name, files: copies } });
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {Arguments} args  Those of its check, and the "events" of the moment.
 */
export async function beginWithGame(app, session, args) {
  return open(app, session, await app.engine.call("position-begin", args));
}

/**
 * @param {App} app
 * @param {File[]} files
 */
function put({ engine }, files) {
  engine.remove(FOLDER);
  for (const file of files) engine.put(`${FOLDER}/${file.name}`, file);
  return { "current-folder": FOLDER };
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {{game?: string, files?: File[]}} of  A shipped game, or a game file with its rule sets.
 */
export async function beginEmpty(app, session, { game, files = [] } = {}) {
  return open(app, session, await app.engine.call("position-begin", { ...put(app, files), game: game ?? files.map(({ name }) => name) }), { files });
}

/**
 * A saved position, and the files that it names. Any other game goes the way of a check, which asks for the side first.
 * @param {App} app
 * @param {Session} session
 * @param {File[]} files
 */
export async function beginWithFiles(app, session, files) {
  const { name } = files.find((file) => /\.hexlog$/i.test(file.name)) ?? files[0];
  const begun = await app.engine.call("position-begin", { ...put(app, files), path: name });
  if (begun.wasSetUp) return open(app, session, begun, { name: `${name.replace(/\.[^.]*$/, "")}.hexlog` });
  app.check(files);
  return false;
}

/**
 * @param {Session} session
 * @param {string} fragment
 */
export async function beginWithLink(session, fragment) {
  const text = await textOfLink(fragment);
  const message = say("The link is damaged or cut short, so its position cannot be opened.");
  return text === null ? session.refuse([{ file: null, line: 0, message, text: message }]) : session.open({ text, belongings: { name: usualName(), files: [] } });
}
