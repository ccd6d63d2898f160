// On a small screen, the part of a step that has its control waits at the bottom edge while the
// text scrolls past. The browser does the holding (see dock.css). This only measures how much shows.

import { all } from "./dom.js";
import { bottomOf, boxOf, clearArea, contentOf, firstControl, MARGIN_PX } from "./measures.js";
import { Scrolling } from "./scrolling.js";

/** The usual limits, as parts of the height between the header and the bar of Back and Next. */
const MOST = { card: 0.42, picture: 0.56 };
/** The height that the lessons' pictures are drawn for, with their control and its results. */
const PICTURE_PX = 350;
/** The heading is never covered. This much text shows too, or the least if the control needs it. */
const OPENING_TEXT_PX = 110;
const LEAST_TEXT_PX = 60;
/** The link that ends a card. It shows too, if nothing else of the card would be hidden. */
const LINK_PX = 44;

export class Dock {
  /** @type {HTMLElement[]} */
  #docked = [];
  /** The parts that were last measured. @type {import("./measures.js").StepParts} */
  #parts = {};
  #state = "";
  #listening = new AbortController();
  #growing = new ResizeObserver(() => this.#keepRoom());
  // The bar gains a line when it has to say that progress cannot be saved.
  #growingBar = new ResizeObserver(() => this.#keepBarsRow());

  /** @param {HTMLElement} root @param {import("./host.js").Host} host */
  constructor(root, host) {
    this.root = root;
    const { signal } = this.#listening;
    this.scrolling = new Scrolling(root, host, signal);
    addEventListener("resize", () => this.update(), { signal });
  }

  /** After a new page or a new size. A reply to a drag changes neither, so nothing moves then. */
  update() {
    if (!this.root.isConnected) return this.#listening.abort();
    const [before, { root }] = [this.#parts, this];
    const parts = Object.fromEntries(
      all(root, ":scope > [data-name]").map((part) => [part.dataset.name, part]),
    );
    const isSolved = root.hasAttribute("data-solved");
    // Not innerHeight, which changes whenever a phone's address bar slides away.
    const state = [
      innerWidth,
      document.documentElement.clientHeight,
      root.className,
      isSolved,
    ].join();
    const isSame = (/** @type {string} */ name) => parts[name] === before[name];
    if (state === this.#state && ["heading", "text", "card", "live"].every(isSame)) return;
    const isNewlySolved = isSolved && this.#state.endsWith("false") && isSame("text");
    [this.#parts, this.#state] = [parts, state];

    this.#release();
    const layout = getComputedStyle(root).getPropertyValue("--small-layout").trim();
    this.#keepBarsRow();
    this.#growingBar.disconnect();
    if (parts.bar) this.#growingBar.observe(parts.bar);
    if (layout === "stacked") this.#dock(this.#stackedParts());
    if (layout === "beside") this.#dockBesidePicture();
    if (layout === "facts-beside") this.#measureFacts();
    const { scrolling } = this;
    scrolling.follow(parts, this.#docked, layout === "beside" ? parts.live : undefined);
    if (!layout) return;
    const focused = document.activeElement;
    // A reload can open a step between its two tries.
    const hasHint = parts.card?.querySelector(".why[data-takes-focus]");
    if (isNewlySolved) scrolling.scrollTo(parts.explanation?.querySelector("p"), "nearest");
    else if ((isSame("text") || hasHint) && !isSame("card")) scrolling.showFeedback();
    else if (focused?.matches(".card input")) scrolling.uncover(focused);
  }

  #keepBarsRow() {
    const { bar } = this.#parts;
    if (bar) this.root.style.setProperty("--bar-height", `${boxOf(bar).height}px`);
  }

  /** Facts that are taller than the window scroll as far as the end of their figure, and stay. */
  #measureFacts() {
    const { text } = this.#parts;
    if (!text) return;
    const end = boxOf(all(text, ".exhibit > svg").at(-1) ?? text).bottom;
    this.root.style.setProperty("--facts-height", `${end - boxOf(text).top}px`);
  }

  /** An open question, or else the picture. A threshold's question needs both. */
  #stackedParts() {
    const { card, live } = this.#parts;
    if (card?.querySelector(".locks")) return [card, live];
    if (firstControl(card)) return [card];
    // A worked solution matters more than its picture, unless that has something to try.
    return card?.querySelector("[data-exercise]") && !firstControl(live) ? [] : [live];
  }

  /** The picture has a column of its own, which the keyboard can scroll. */
  #dockBesidePicture() {
    const { card, live } = this.#parts;
    if (firstControl(card)) this.#dock([card]);
    if (live && live.scrollHeight > live.clientHeight) live.tabIndex = 0;
  }

  #release() {
    this.#growing.disconnect();
    for (const part of this.#docked) {
      part.classList.remove("docked", "covers");
      part.removeAttribute("style");
    }
    this.root.style.removeProperty("--card-height");
    this.#parts.live?.removeAttribute("tabindex");
    this.#docked = [];
  }

  /**
   * @param {(HTMLElement | undefined)[]} wanted from the top down
   * @returns {void}
   */
  #dock(wanted) {
    const { root } = this;
    const { heading, text, card, live } = this.#parts;
    const parts = wanted.filter((part) => part !== undefined);
    const last = parts.at(-1);
    if (!heading || !last) return;
    const { top, bottom } = clearArea(root);
    const topBar = Number.parseFloat(getComputedStyle(root).getPropertyValue("--top-bar"));
    const free = bottom - top - (boxOf(heading).bottom - boxOf(root).top) + topBar;
    const room = bottom - top;
    const most = last === card ? MOST.card * room : Math.max(MOST.picture * room, PICTURE_PX);
    const usual = Math.min(most, free - OPENING_TEXT_PX);

    for (const part of parts) part.classList.add("docked");
    this.#docked = parts;
    const above = parts.slice(0, -1).reduce((sum, part) => sum + boxOf(part).height, 0);
    const [own, control] = [boxOf(last), firstControl(last)];
    // In two columns, the button that sends the answer lies over the end of the card.
    const button = topBar && last.querySelector(".sends") ? topBar + MARGIN_PX : 0;
    const needed = (control ? boxOf(control).bottom : own.bottom) - own.top;
    // Only the step's own task is worth more than the usual room. An explanation needs the rest.
    const isTask = control && !root.querySelector(".outcome");
    if (above + needed > (isTask ? free : usual)) {
      this.#release();
      return this.#dock(parts.slice(1));
    }

    const useful = control ? bottomOf(control) - own.top + button : needed;
    const limit = Math.max(needed + button, free - above - LEAST_TEXT_PX);
    // An exercise is answered from its figures, so its card leaves as many in sight as it can.
    const facts = text && !live && isTask ? boxOf(text).bottom - boxOf(heading).bottom : 0;
    const spare = Math.min(usual, free - facts - MARGIN_PX) - above;
    const enough = Math.max(spare, useful);
    const hidesLink = last === card && own.height - enough < LINK_PX;
    const shown = Math.min(own.height, free - above, limit, hidesLink ? own.height : enough);
    last.style.height = `${shown}px`;
    if (parts[0] !== last) parts[0].style.bottom = `calc(var(--bottom-bar) + ${shown}px)`;
    this.#keepRoom();
    this.#growing.observe(contentOf(last));
  }

  /** What does not show while it is docked still needs its place in the page. */
  #keepRoom() {
    const part = this.#docked.at(-1);
    if (!part) return;
    const [own, whole] = [boxOf(part), boxOf(contentOf(part))];
    part.style.marginBottom = `${Math.max(0, whole.bottom - own.bottom)}px`;
    if (part !== this.#parts.card) return;
    this.root.style.setProperty(
      "--card-height",
      `${Math.max(whole.bottom, own.bottom) - own.top}px`,
    );
  }
}
