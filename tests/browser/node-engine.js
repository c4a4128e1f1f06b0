// Runs the worker of a built page under Node, with stand-ins for the few things that only a browser has.
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";

/** Node's own cannot be read without waiting. */
export class PlainFile {
  /** @param {(Uint8Array | string)[]} parts */
  constructor(parts, name = "", { lastModified = 0 } = {}) {
    this.bytes = Buffer.concat(parts.map((part) => Buffer.from(part)));
    this.size = this.bytes.length;
    this.name = name;
    this.lastModified = lastModified;
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  slice(start, end) {
    return new PlainFile([this.bytes.subarray(start, end)]);
  }
}

class PlainFileReader {
  /** @param {PlainFile} file */
  readAsArrayBuffer(file) {
    return new Uint8Array(file.bytes).buffer;
  }
}

/**
 * Gives a function that does one job at a time, and first changes the files; see web/script/worker/worker.js.
 * @param {string} path  Of hexlint.html.
 */
export function startEngine(path) {
  const page = readFileSync(path, "utf8");
  const textOf = (/** @type {string} */ id) => page.split(`<script type="text/plain" id="${id}">`)[1].split("</script>")[0];
  const packed = new Blob([Buffer.from(textOf("packed-engine"), "base64")]);
  /** @type {(event: {data: object}) => void} */
  let listener;
  /** @type {(reply: any) => void} */
  let take;
  const surroundings = {
    self: { location: { href: "blob:" } },
    File: PlainFile,
    FileReaderSync: PlainFileReader,
    addEventListener: (/** @type {string} */ _, /** @type {typeof listener} */ given) => (listener = given),
    postMessage: (/** @type {object} */ reply) => "done" in reply || take(reply),
  };
  new Function(...Object.keys(surroundings), textOf("worker-script"))(...Object.values(surroundings));

  /** @param {{folder: string, job: string, words: string[], changes: [string, PlainFile | null][]}} request */
  return async (request) => {
    const reply = await new Promise((resolve) => {
      take = resolve;
      listener({ data: { packed, ...request } });
    });
    if (reply.failure !== undefined) throw new Error(`the engine broke down: ${reply.failure}`);
    return { result: JSON.parse(reply.json), written: /** @type {Map<string, PlainFile | null>} */ (reply.changes) };
  };
}
