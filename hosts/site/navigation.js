// From an address to its page: at once if it was rendered ahead, and otherwise from Python.

import { latestTopic } from "../../screens/practice/practice.js";
import { all, find } from "../../widgets/page/dom.js";
import { changed, say } from "../../widgets/page/host.js";
import { layoutOf, Panel } from "../../widgets/page/panel.js";
import { Python } from "../../widgets/python/python.js";
import { Gone, HtmlFiles } from "./html_files.js";
import { markLater, recordCards } from "./marking.js";
import { menu } from "./menu.js";
import { joinLaunchPage } from "./packaged.js";
import { remainderOf } from "./remainder.js";
import { Typeface } from "./typeface.js";

/** @import { Address, Packed, Page, Site } from "./html_files.js" */

/**
 * Only Python marks an exam or a question of several parts, and practice soon runs out of the
 * exercises that were built, unless it is a review.
 * @param {Address} address @param {Page} [page]
 */
function willNeedPython({ path, query }, page) {
  if (path === "exam") return query.has("seed");
  const isRunningOut = query.has("n") && !query.has("review");
  return path === "practice" && (isRunningOut || page?.layout.includes("has-parts"));
}

export class Navigation {
  /** What the page on screen lacks, until the reply comes. @type {"" | "states" | "python"} */
  lacks = "";
  /** Files that Python is making. */
  #making = 0;
  /** @type {Page | undefined} */
  #page;
  #problem = "";
  #ticket = 0;
  #shown = "";
  /** @type {(name: string) => void} */
  onVisited = () => {};

  /** @param {Site} site @param {import("../../widgets/page/host.js").Host} host */
  constructor(site, host) {
    this.host = host;
    this.htmlFiles = new HtmlFiles(site);
    this.remainder = remainderOf(site.release, host.features);
    this.typeface = new Typeface(site.release);
    this.python = new Python(site.release, () => {
      this.report();
      this.tellMarker();
    });
    this.panel = new Panel(find(document, "main .panel"), host);
    this.markMenu = menu(host);
    this.tellPlace = site.isPackaged ? joinLaunchPage(host) : undefined;
    this.tellMarker = markLater(host, this.python, (link) => this.#pageFor(link));
    addEventListener("online", () => this.#problem && this.load());
    addEventListener("popstate", () => this.load());
  }

  get address() {
    return this.htmlFiles.address(location);
  }

  /** The last page stays in sight while the next is fetched, but is no longer the address's. */
  get isBetweenFiles() {
    return this.#shown !== this.htmlFiles.name(this.address);
  }

  /** @param {Address} address @param {boolean} remember */
  open(address, remember) {
    const file = this.htmlFiles.file(address);
    if (file === this.htmlFiles.file(this.address) && !this.#problem) return;
    history[remember ? "pushState" : "replaceState"](null, "", file);
    this.load();
  }

  /** @param {Packed} [first] the state that came with the document */
  async load(first) {
    const { htmlFiles, python } = this;
    if (this.address.path === "practice") this.#takeReadyExercise();
    const [ticket, { address }] = [++this.#ticket, this];
    const name = htmlFiles.name(address);
    this.tellPlace?.(htmlFiles.file(address));
    [this.lacks, this.#problem] = ["states", ""];
    let near = first && htmlFiles.nearest(first, address);
    // Only the first state of a lesson's own file can do without the remainder.
    if (near?.fit !== "exact" || !document.querySelector("#first-styles")) {
      this.report();
      const [states, hasRemainder] = await Promise.all([
        near?.fit === "exact"
          ? first
          : htmlFiles.states(htmlFiles.statesName(address)).catch((error) => error),
        this.remainder(),
      ]);
      // A newer release has taken this one's place.
      if (states instanceof Gone && this.#shown) return location.reload();
      if (!(states instanceof Error)) near = htmlFiles.nearest(states, address);
      if (ticket !== this.#ticket) {
        const isUnmarked = near?.fit === "short" && address.query.has("answer");
        return isUnmarked
          ? this.#askPython(ticket, address, false)
          : recordCards(this.host, near?.page);
      }
      if (!hasRemainder) {
        [this.lacks, this.#problem] = ["", "site.no_page"];
        return this.report();
      }
    }
    const fit = near?.fit ?? "short";
    const isUp = python.state === "ready";
    this.lacks = fit === "short" || (fit === "ahead" && isUp) ? "python" : "";
    // On the same HTML file, a state that falls short would wipe what was typed, or frames since sent.
    const isBetter = fit === "exact" || (fit !== "short" && !isUp);
    // Without the link's plan, Next would lead to another step than the plan's.
    if (near && !near.hasOtherPlan && (isBetter || name !== this.#shown)) {
      this.#show(near.page, name);
      // Its numbers would not be those of the link.
      document.body.toggleAttribute("data-short", near.hasOtherPicture);
    }
    const hasFrames = fit === "moved" && !isUp && !document.querySelector(".live.stale");
    if (fit !== "exact" && !hasFrames) {
      if (ticket === this.#ticket) await this.#askPython(ticket, address, !near);
    } else if (willNeedPython(address, near?.page) && python.state === "off") {
      python.ask("page", `${address.path}?${address.query}`);
    }
    this.report();
  }

  #takeReadyExercise() {
    const { host, htmlFiles } = this;
    const { query } = this.address;
    const topics = Object.keys(htmlFiles.site.seeds.practice);
    if (!String(query)) query.set("topic", latestTopic(host, topics));
    const ready = host.readyExercise?.(query);
    const address = ready && { path: "practice", query: changed(query, ready) };
    if (address) history.replaceState(null, "", htmlFiles.file(address));
  }

  /** The page of one of the app's links, without showing it. @param {string} link @returns {Promise<Page | null>} */
  async #pageFor(link) {
    const [path, search] = link.split("?");
    const [{ htmlFiles }, address] = [this, { path, query: new URLSearchParams(search) }];
    const states = await htmlFiles.states(htmlFiles.statesName(address)).catch(() => undefined);
    const near = states && htmlFiles.nearest(states, address);
    return near && near.fit !== "short" ? near.page : this.python.ask("page", link);
  }

  /** @param {number} ticket @param {Address} address @param {boolean} isOffline */
  async #askPython(ticket, address, isOffline) {
    const reply = this.python.ask("page", `${address.path}?${address.query}`);
    this.report();
    /** @type {Page | null} */
    const page = await reply;
    if (ticket !== this.#ticket) return recordCards(this.host, page);
    if (!page && (this.lacks || document.querySelector(".live.stale"))) {
      const isUp = this.python.state === "ready";
      this.#problem = isUp ? "site.broken" : isOffline ? "site.no_page" : "site.no_python";
    }
    this.lacks = "";
    document.body.removeAttribute("data-short");
    if (page) this.#show(page, this.htmlFiles.name(address));
    else this.repaint();
  }

  repaint() {
    if (this.#page && !this.isBetweenFiles) this.panel.showPage(this.#page);
  }

  /**
   * @param {string} link
   * @returns {Promise<{name: string, kind: string, text: string, binary: string} | null>}
   */
  async make(link) {
    this.#making += 1;
    const reply = this.python.ask("file", link);
    this.report();
    const made = await reply;
    this.#making -= 1;
    if (this.python.state === "failed") this.#problem = "site.no_python";
    this.report();
    return made;
  }

  /** @param {Page} page @param {string} name */
  #show(page, name) {
    const { root } = this.panel;
    const { titles } = this.htmlFiles.site;
    const title = titles[this.host.path()];
    const heading = Object.assign(document.createElement("h1"), { textContent: title }).outerHTML;
    const bare = [{ name: "heading", html: heading, behaviour: null, data: null }];
    if (!this.#shown) root.replaceChildren();
    // Another page starts with nothing of the last one, as it does after a reload.
    if (name.split(".")[0] !== this.#shown.split(".")[0]) this.panel.show([]);
    const isNew = name !== this.#shown;
    const isFirst = !this.#shown;
    this.#shown = name;
    if (isNew) this.typeface.useIfHere();
    delete document.documentElement.dataset.script;
    document.body.dataset.layout = layoutOf(this.host, page.layout);
    this.#page = { ...page, parts: page.parts.length ? page.parts : bare };
    this.repaint();
    for (const link of all(root, "a[href]:not([download], [href^='#'], [href*=':'])")) {
      const url = new URL(link.getAttribute("href") ?? "", location.href);
      link.setAttribute("href", this.htmlFiles.file(this.htmlFiles.address(url)) + url.hash);
    }
    if (!isNew) return;
    this.markMenu();
    const own = this.htmlFiles.site.htmlFiles[name][1] && root.querySelector("h1")?.textContent;
    if (!isFirst) document.title = [...new Set([own || title, titles[""]])].join(" · ");
    setTimeout(() => this.#fetchAhead(name));
  }

  /** @param {string} name */
  #fetchAhead(name) {
    /** @type {HTMLAnchorElement | null} */
    const next = this.panel.root.querySelector("a[rel=next]");
    const target = next && this.htmlFiles.address(new URL(next.href));
    // A learner often stops at the end of a lesson, but a plan goes on into the next one.
    const isLikely = target && (target.path === this.address.path || target.query.has("plan"));
    const onward = isLikely ? this.htmlFiles.name(target) : name;
    const fetching = [name, onward].map((each) => this.htmlFiles.states(each));
    Promise.allSettled([...fetching, this.remainder(), this.typeface.fetch()]).then(() =>
      this.onVisited(name),
    );
  }

  /** Says what the page is waiting for, or why it waits no more. */
  report() {
    const box = find(document, ".waiting");
    const { state, proportion, bytes } = this.python;
    const isNeeded = this.lacks === "python" || this.#making || document.querySelector(".stale");
    const isStarting = state === "starting" && Boolean(isNeeded);
    const isLoading = isStarting || this.lacks;
    const key =
      this.#problem || (isStarting && bytes ? "site.starting" : isLoading && "site.loading");
    // In tenths, so that a screen reader is not flooded.
    const percent = 10 * Math.floor(10 * proportion);
    const text = key && say(this.host, key, { percent, megabytes: Math.round(bytes / 1e6) });
    box.hidden = !key;
    if (find(box, "p").textContent !== text) find(box, "p").textContent = text;
    Object.assign(find(box, "progress"), { hidden: !isStarting, value: proportion });
    find(box, "a").hidden = !this.#problem;
    document.body.dataset.request = this.lacks ? "waiting" : "idle";
    document.body.dataset.python = state;
  }
}
