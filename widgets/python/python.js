// The page's side of the worker that runs Python.

export class Python {
  /** @type {"off" | "starting" | "ready" | "failed"} */
  state = "off";
  proportion = 0;
  /** The size of its download, once that is known. */
  bytes = 0;
  /** @type {Worker | undefined} */
  #worker;
  /**
   * Replies come in the order of the requests.
   * @type {{request: unknown, resolve: (reply: any) => void}[]}
   */
  #waiting = [];

  /** @param {string} folder of the worker and its files @param {() => void} onNews */
  constructor(folder, onNews) {
    this.folder = folder;
    this.onNews = onNews;
    // A browser keeps pages that were left, for its Back button, and each would keep its Python.
    addEventListener("pagehide", () => this.#stop("off"));
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && !this.#worker && this.#waiting.length) this.#start();
    });
  }

  /**
   * Starts Python if need be.
   * @param {"page" | "file" | "code" | "open" | "close"} kind @param {string} link @param {Blob} [file] to open
   * @returns {Promise<any>} null on failure
   */
  ask(kind, link, file) {
    if (!this.#worker) this.#start();
    const request = [kind, link, Math.floor(Math.random() * 1e6), file];
    this.#worker?.postMessage(request);
    return new Promise((resolve) => this.#waiting.push({ request, resolve }));
  }

  #start() {
    [this.state, this.proportion] = ["starting", 0];
    this.#worker = new Worker(`${this.folder}/worker.js`, { type: "module" });
    this.#worker.onerror = () => this.end();
    this.#worker.onmessage = ({ data }) => {
      if (data.failed) return this.end();
      if (data.json) {
        this.state = "ready";
        this.#waiting.shift()?.resolve(JSON.parse(data.json));
      } else [this.proportion, this.bytes] = [data.proportion, data.bytes ?? this.bytes];
      this.onNews();
    };
    // What was not yet answered when the page was left.
    for (const { request } of this.#waiting) this.#worker.postMessage(request);
  }

  /** @param {"off" | "failed"} state */
  #stop(state) {
    this.#worker?.terminate();
    [this.#worker, this.state] = [undefined, state];
  }

  /** What was asked gets null, and the next request starts it again. */
  end() {
    this.#stop("failed");
    for (const { resolve } of this.#waiting.splice(0)) resolve(null);
    this.onNews();
  }
}
