// The C engine, which runs in a worker, and the files that it sees.
import { language, say } from "./words.js";

/**
 * @typedef {Record<string, string | number | boolean | string[] | undefined>} Arguments
 * @typedef {{file: string | null, line: number, message: string, text: string, lacks?: string | null,
 *   lacking?: string | null}} EngineError
 * @typedef {{errors: EngineError[], messages: string, [member: string]: any}} Result
 * @typedef {{onProgress?: (done: number, total: number) => void, signal?: AbortSignal}} CallOptions
 * @import { Answer, Failure, Progress, Request } from "./worker/worker.js"
 */

const CURRENT_FOLDER = "/files";

/** @param {string} path */
function absolute(path) {
  const names = [];
  for (const name of (path.startsWith("/") ? path : `${CURRENT_FOLDER}/${path}`).split("/")) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return `/${names.join("/")}`;
}

/**
 * Names and texts in turn, as the C takes them.
 * @param {Arguments} args
 */
function wordsOf(args) {
  return Object.entries(args).flatMap(([name, value]) => {
    if (value === undefined || value === null || value === false) return [];
    return [value === true ? "yes" : value].flat().flatMap((text) => [name, String(text)]);
  });
}

/**
 * @param {Failure} failure
 * @returns {Result}
 */
function resultOf({ failure, lacksMemory }) {
  const message = lacksMemory ? say("out of memory") : say("hexlint could not go on (%s); your files are unchanged", failure);
  return { errors: [{ file: null, line: 0, message, text: `hexlint: ${say("error:")} ${message}\n` }], messages: "" };
}

export class Engine {
  /** Grows whenever the worker is ended, for what the C kept in memory is gone then. */
  starts = 1;

  #script;
  #packed;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<string, Blob>} By absolute path. */
  #files = new Map();
  /** @type {Request["changes"]} Those that the worker has yet to hear of. */
  #changes = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  constructor() {
    const textOf = (/** @type {string} */ id) => document.getElementById(id)?.textContent ?? "";
    const letters = atob(textOf("packed-engine"));
    const bytes = new Uint8Array(letters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
    this.#packed = new Blob([bytes]);
    this.#script = URL.createObjectURL(new Blob([textOf("worker-script")], { type: "text/javascript" }));
  }

  /**
   * Does a job of src/web/jobs, after all that was asked for earlier. The argument "lang" is by default the page's
   * language, and "current-folder" says where the job's relative paths begin.
   *
   * If the engine breaks down, the result has only `errors` and `messages`. An abort rejects with the signal's reason.
   * After either, the files are as they were before the call.
   * @param {string} job
   * @param {Arguments} args
   * @param {CallOptions} options
   * @returns {Promise<Result>}
   */
  call(job, args = {}, options = {}) {
    const words = wordsOf({ lang: language(), ...args });
    const folder = absolute(String(args["current-folder"] ?? ""));
    return this.#inTurn(async () => {
      options.signal?.throwIfAborted();
      const reply = await this.#ask({ folder, job, words, changes: this.#changes.splice(0) }, options);
      if ("failure" in reply) {
        this.#stop();
        return resultOf(reply);
      }
      for (const [path, blob] of reply.changes) {
        if (blob) this.#files.set(path, blob);
        else this.#files.delete(path);
      }
      return JSON.parse(reply.json);
    });
  }

  /**
   * The blob is not read until a job opens the file.
   * @param {string} path
   * @param {Blob} blob
   */
  put(path, blob) {
    return this.#inTurn(() => {
      this.#files.set(absolute(path), blob);
      this.#changes.push([absolute(path), blob]);
    });
  }

  /** @param {string} path  Of a file or a whole folder, which need not exist. */
  remove(path) {
    return this.#inTurn(() => {
      const place = absolute(path);
      for (const file of [place, ...this.#below(place)]) this.#files.delete(file);
      this.#changes.push([place, null]);
    });
  }

  /**
   * The same object for as long as the file is unchanged. What a job wrote is a File, with its time.
   * @param {string} path
   */
  read(path) {
    return this.#inTurn(() => this.#files.get(absolute(path)));
  }

  /**
   * The files at any depth, sorted. Each path begins with `folder` as it is given.
   * @param {string} folder
   */
  list(folder) {
    const place = absolute(folder);
    return this.#inTurn(() => this.#below(place).map((path) => folder.replace(/\/$/, "") + path.slice(place.length)).sort());
  }

  /** @param {string} folder */
  #below(folder) {
    return [...this.#files.keys()].filter((path) => path.startsWith(`${folder}/`));
  }

  /**
   * @template T
   * @param {() => T | Promise<T>} task
   * @returns {Promise<T>}
   */
  #inTurn(task) {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
    this.starts++;
  }

  /**
   * @param {Request} request
   * @param {CallOptions} options
   * @returns {Promise<Answer | Failure>}
   */
  #ask(request, { onProgress, signal }) {
    const first = this.#worker ? {} : { packed: this.#packed, changes: [...this.#files] };
    const worker = (this.#worker ??= new Worker(this.#script));
    const listening = new AbortController();
    const until = { signal: listening.signal };
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => {
        this.#stop();
        reject(signal.reason);
      }, until);
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        resolve({ failure: event.message ?? "Worker", lacksMemory: false });
      }, until);
      worker.addEventListener("message", (/** @type {MessageEvent<Answer | Failure | Progress>} */ { data }) => {
        if ("done" in data) onProgress?.(data.done, data.total);
        else resolve(data);
      }, until);
      worker.postMessage({ ...request, ...first });
    }).finally(() => listening.abort());
  }
}
