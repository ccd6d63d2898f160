// The address is the page's state: write it, and ask Python for its page.
//
// Streamlit writes each request's query back into the URL, as a new stop for the back button if it
// differs. So one request goes at a time, and what changes meanwhile waits here.

/** @typedef {{path: string, query: string}} Address */

const ASK_AGAIN_MS = 3000;

/** @returns {Address} */
const inBrowser = () => ({
  path: location.pathname.split("/").at(-1) ?? "",
  query: location.search.slice(1),
});

/** As Python encodes it. @param {URLSearchParams} query */
const encoded = (query) => String(query).replaceAll("*", "%2A").replaceAll("%7E", "~");

export class Navigator {
  /** @type {(Address & {ticket: number, isBack?: boolean}) | null} */
  #sent = null;
  /** @type {(Address & {remember: boolean, isBack?: boolean})[]} */
  #queue = [];
  #timer = 0;

  /** @param {(request: object) => void} ask @param {(state: "idle" | "waiting" | "late") => void} report */
  constructor(ask, report) {
    this.ask = ask;
    this.report = report;
    // A reply that is on its way would undo the back button.
    addEventListener("popstate", () => {
      if (this.#sent) this.#queue = [{ ...inBrowser(), remember: false, isBack: true }];
    });
  }

  get address() {
    return this.#queue.at(-1) ?? this.#sent ?? inBrowser();
  }

  get isWaiting() {
    return Boolean(this.#sent);
  }

  /** @param {string} path @param {URLSearchParams} params @param {boolean} remember */
  open(path, params, remember) {
    const [query, now] = [encoded(params), this.address];
    if (path === now.path && query === now.query) return;
    // A change to the last address replaces it. A new stop does not: an answer must be marked.
    const isStop = remember || Boolean(this.#queue.pop()?.remember);
    this.#queue.push({ path, query, remember: isStop });
    if (!this.#sent) this.#send();
  }

  /** @param {number | null} ticket that of the last request which Python has followed */
  receive(ticket) {
    if (!this.#sent) return;
    if (this.#wasLeft() && this.#sent.isBack) {
      // The request came from the overtaken reply's panel, which the server had already dropped.
      // So the server has shown that page again, and its new panel can ask.
      const { path, query } = this.#sent;
      this.#queue.unshift({ path, query, remember: false });
      this.#send();
    } else if (this.#wasLeft()) {
      const { query } = this.#sent;
      this.#rest();
      // Streamlit has carried the query of the page that was left over to this one.
      if (inBrowser().query === query) this.open(inBrowser().path, new URLSearchParams(), false);
    } else if (ticket === this.#sent.ticket) {
      if (this.#queue.length) this.#send();
      else this.#rest();
    }
  }

  /** By Streamlit's own menu. */
  #wasLeft() {
    return ![this.#sent, ...this.#queue].some((each) => each?.path === inBrowser().path);
  }

  #rest() {
    clearTimeout(this.#timer);
    [this.#sent, this.#queue] = [null, []];
    this.report("idle");
  }

  /** A request is lost with its connection. It keeps its ticket, in case it was only slow. */
  #askUntilAnswered() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.#wasLeft()) return this.#rest();
      this.report("late");
      this.#askUntilAnswered();
    }, ASK_AGAIN_MS);
    if (this.#sent) this.ask(this.#sent);
  }

  #send() {
    const [{ path, query, remember, isBack }] = this.#queue.splice(0, 1);
    history[remember ? "pushState" : "replaceState"]({}, "", `./${path}${query && "?"}${query}`);
    this.#sent = { path, query, ticket: Math.random(), isBack };
    this.report("waiting");
    this.#askUntilAnswered();
  }
}
