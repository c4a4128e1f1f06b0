// Runs the C for engine.js, one request after the other.
import { Disk } from "./disk.js";

/**
 * The files are changed first, in their order; null removes one. The first request brings the engine, gzipped.
 * @typedef {{packed?: Blob, changes: [string, Blob | null][], folder: string, job: string, words: string[]}} Request
 * @typedef {{done: number, total: number}} Progress
 * @typedef {{json: string, changes: Map<string, Blob | null>}} Answer
 * @typedef {{failure: string, lacksMemory: boolean}} Failure  After which this worker must not be used.
 */

const PROGRESS_MILLISECONDS = 50;
const POINTER_BYTES = 4;

class NoMemory extends Error {}

/** @param {number} address */
function allocated(address) {
  if (!address) throw new NoMemory();
  return address;
}

let progressShownAt = -Infinity;

/**
 * @param {number} done
 * @param {number} total
 */
function showProgress(done, total) {
  if (done > 0 && done < total && performance.now() - progressShownAt < PROGRESS_MILLISECONDS) return;
  progressShownAt = performance.now();
  postMessage({ done, total });
}

/** @param {Blob | undefined} packed */
async function start(packed) {
  const wasmBinary = await new Response(packed?.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const module = await createModule({ wasmBinary, showProgress, printErr: console.warn });
  return { module, disk: new Disk(module), engine: allocated(module._web_start()) };
}

/**
 * Copies texts into one block, which begins with their addresses and a NULL. The caller frees it.
 * @param {EmscriptenModule} module
 * @param {string[]} texts
 */
function copyIn(module, texts) {
  const encoder = new TextEncoder();
  // A NUL would silently cut its text short.
  const encoded = texts.map((text) => encoder.encode(`${text.replaceAll("\0", "\uFFFD")}\0`));
  const listBytes = (texts.length + 1) * POINTER_BYTES;
  const block = allocated(module._malloc(encoded.reduce((sum, bytes) => sum + bytes.length, listBytes)));
  let slot = block / POINTER_BYTES;
  let next = block + listBytes;
  for (const bytes of encoded) {
    module.HEAPU8.set(bytes, next);
    module.HEAPU32[slot++] = next;
    next += bytes.length;
  }
  module.HEAPU32[slot] = 0;
  return block;
}

/** @type {ReturnType<typeof start> | undefined} */
let started;

/**
 * @param {Request} request
 * @returns {Promise<Answer>}
 */
async function answer({ packed, changes, folder, job, words }) {
  const { module, disk, engine } = await (started ??= start(packed));
  for (const [path, blob] of changes) {
    if (blob) disk.put(path, blob);
    else disk.remove(path);
  }
  module.FS.mkdirTree(folder);
  module.FS.chdir(folder);
  const list = copyIn(module, [job, ...words]);
  const result = allocated(module._web_answer(engine, module.HEAPU32[list / POINTER_BYTES], list + POINTER_BYTES));
  const json = new TextDecoder().decode(module.HEAPU8.subarray(result, module.HEAPU8.indexOf(0, result)));
  module._free(result);
  module._free(list);
  // The current folder cannot be removed.
  module.FS.chdir("/");
  return { json, changes: disk.takeChanges() };
}

addEventListener("message", (event) => answer(event.data).then(
  (result) => postMessage(result),
  (error) => postMessage({ failure: String(error?.message ?? error), lacksMemory: error instanceof NoMemory }),
));
