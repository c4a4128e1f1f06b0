// Shows that the engine is at work, over whatever view there is, and lets the user stop it.
import { button, element } from "../elements.js";
import { say } from "../words.js";

// Shorter work would only flicker.
const QUIET_MILLISECONDS = 300;

/**
 * Rejects with an AbortError if the user cancels, or if `signal` says so.
 * @template T
 * @param {string} label
 * @param {AbortSignal} signal
 * @param {(options: import("../engine.js").CallOptions) => Promise<T>} work
 */
export async function withProgress(label, signal, work) {
  const own = new AbortController();
  const cancel = () => own.abort();
  const bar = element("progress", { "aria-label": label });
  const count = element("p", { class: "quiet" });
  const dialog = element("dialog", { class: "working", "aria-label": label, oncancel: cancel },
    element("p", {}, label), bar, count, button(say("Cancel"), cancel));
  const timer = setTimeout(() => document.body.appendChild(dialog).showModal(), QUIET_MILLISECONDS);
  /** @type {(done: number, total: number) => void} */
  const onProgress = (done, total) => {
    if (total < 2) return;
    Object.assign(bar, { max: total, value: done });
    count.textContent = say("%s of %s files", done, total);
  };
  signal.throwIfAborted();
  signal.addEventListener("abort", cancel);
  try {
    const result = await work({ onProgress, signal: own.signal });
    own.signal.throwIfAborted();
    return result;
  } finally {
    signal.removeEventListener("abort", cancel);
    clearTimeout(timer);
    dialog.close();
    dialog.remove();
  }
}
