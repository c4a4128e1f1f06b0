// The pages of a report, as the engine has written them. Each runs in a frame that can reach nothing of this page.
import { FRAME_NAME } from "../../../data/report/script/embedding.js";
import { element } from "../elements.js";
import { say } from "../words.js";

/** @import { ReportMessage } from "../../../data/report/script/embedding.js" */

/** It sends the event "change" when its page, finding or moment is another. */
export class ReportFrame extends EventTarget {
  view = element("div", { class: "report-frames" });
  page = "";
  /** @type {string | null} */
  finding = null;
  /** @type {number | undefined} */
  events;

  #read;
  #first = "";
  /** @type {Map<string, HTMLIFrameElement>} The first page stays while another is shown, and so keeps its search. */
  #frames = new Map();
  #listening = new AbortController();

  /**
   * @param {(page: string) => Promise<Blob | undefined>} read
   * @param {import("../main.js").App} app
   */
  constructor(read, app) {
    super();
    this.#read = read;
    window.addEventListener("message", (/** @type {MessageEvent<ReportMessage>} */ { source, data }) => {
      if (source !== this.#frames.get(this.page)?.contentWindow) return;
      if (data.isDragging !== undefined) app.showDrag(data.isDragging);
      if (data.dropped) app.check(data.dropped);
      if (data.page) this.open(decodeURIComponent(new URL(data.page, `file:///${this.page}`).pathname.slice(1)), undefined, true);
      if (!data.moment) return;
      ({ finding: this.finding, events: this.events } = data.moment);
      this.dispatchEvent(new Event("change"));
    }, { signal: this.#listening.signal });
  }

  /** @param {string} [kept] */
  #close(kept) {
    for (const [page, frame] of this.#frames) {
      frame.hidden = true;
      if (page === kept) continue;
      URL.revokeObjectURL(frame.src.split("#")[0]);
      frame.remove();
      this.#frames.delete(page);
    }
  }

  /** @param {string} first  The page of a new report. */
  reset(first) {
    this.#close();
    this.#first = first;
  }

  /**
   * @param {string} page
   * @param {string} [fingerprint]
   * @param {boolean} takesFocus
   */
  async open(page, fingerprint, takesFocus = false) {
    const text = await this.#read(page);
    if (!text) return;
    this.#close(this.#first);
    const frame = this.#frames.get(page) ?? this.view.appendChild(element("iframe", {
      name: FRAME_NAME,
      title: say("The report"),
      sandbox: "allow-scripts allow-modals",
      src: URL.createObjectURL(new Blob([text], { type: "text/html" })) + (fingerprint ? `#f-${fingerprint}` : ""),
    }));
    this.#frames.set(page, frame);
    Object.assign(this, { page, finding: null, events: undefined });
    frame.hidden = false;
    if (takesFocus) frame.focus();
    this.dispatchEvent(new Event("change"));
  }

  print() {
    this.#frames.get(this.page)?.contentWindow?.postMessage("print", "*");
  }

  discard() {
    this.#listening.abort();
    this.#close();
  }
}
