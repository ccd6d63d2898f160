// On a small screen, the part of a step that has its control waits at the bottom edge while the
// text scrolls past. The browser does the holding (see dock.css). This only measures how much shows.

import { all, hit } from "./dom.js";
import { say } from "./host.js";

const CONTROLS = "[data-pad], .track, button:not(.link), select, input:not([type=hidden])";
/** The usual limits, as parts of the height between the header and the bar of Back and Next. */
const MOST = { card: 0.42, picture: 0.56 };
/** The height that the lessons' pictures are drawn for, with their control and its results. */
const PICTURE_PX = 350;
/** The heading is never covered. This much text shows too, or the least if the control needs it. */
const OPENING_TEXT_PX = 110;
const LEAST_TEXT_PX = 60;
const MARGIN_PX = 6;
const HINT_PX = 30;
/** What is of use only when all of it can be seen. */
const WHOLE_CONTROLS = ".options, .picks, .fill, .pens, .pad, .slider, .sorting";

/** @param {Element} element */
const boxOf = (element) => element.getBoundingClientRect();

/** @param {Element | null} part @returns {HTMLElement | undefined} */
const firstControl = (part) =>
  (part ? all(part, CONTROLS) : []).find((each) => each.offsetWidth && !each.matches(":disabled"));

/** Where a control ends, with its scale or its fellow options. @param {HTMLElement} control */
const bottomOf = (control) => boxOf(control.closest(WHOLE_CONTROLS) ?? control).bottom + MARGIN_PX;

/** @param {HTMLElement} part */
const contentOf = (part) => part.firstElementChild ?? part;

/** Which ancestor scrolls depends on the host. @param {HTMLElement} part @param {number} distance */
function scrollPage(part, distance) {
  const before = boxOf(part).top;
  for (let each = part.parentElement; each && boxOf(part).top === before; each = each.parentElement)
    each.scrollBy(0, distance);
}

export class Dock {
  /** @type {HTMLElement[]} */
  #docked = [];
  /** The parts that were last measured, by name. @type {Record<string, HTMLElement | undefined>} */
  #parts = {};
  #state = "";
  #listening = new AbortController();
  #growing = new ResizeObserver(() => this.#keepRoom());
  // The bar gains a line when it has to say that progress cannot be saved.
  #growingBar = new ResizeObserver(() => this.#keepBarsRow());

  /** @param {HTMLElement} root @param {import("./host.js").Host} host */
  constructor(root, host) {
    this.root = root;
    this.host = host;
    const { signal } = this.#listening;
    addEventListener("resize", () => this.update(), { signal });
    addEventListener("scroll", () => this.#sayIfCovering(), {
      signal,
      capture: true,
      passive: true,
    });
    root.addEventListener(
      "toggle",
      (event) => this.#scrollTo(hit(event, ".docked details[open]"), "nearest"),
      { capture: true },
    );
    root.addEventListener("click", (event) => {
      // The hint that there is more to read lies just above the dock, and lets a tap through.
      const [first] = this.#docked;
      if (!first || hit(event, `${CONTROLS}, button, a, summary, .term`)) return;
      const { top, left, right } = boxOf(first);
      const { clientX: x, clientY: y } = event;
      if (top - HINT_PX < y && y < top && left < x && x < right) this.#showCovered(first);
    });
    root.addEventListener("focusin", ({ target }) => {
      // Not under a finger, because the control would move away before the tap ends.
      if (target instanceof Element && target.matches(':focus-visible:not([tabindex="-1"])'))
        this.#uncover(target);
    });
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
    if (!layout) return;
    if (isNewlySolved) this.#scrollTo(parts.explanation?.querySelector("p"), "nearest");
    else if (isSame("text") && !isSame("card")) this.#showFeedback();
    else if (document.activeElement?.matches(".card input")) this.#uncover(document.activeElement);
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
    if (firstControl(card ?? null)) return [card];
    // A worked solution matters more than its picture, unless that has something to try.
    return card?.querySelector("[data-exercise]") && !firstControl(live ?? null) ? [] : [live];
  }

  /** The picture has a column of its own, which opens at its control. */
  #dockBesidePicture() {
    const { card, live } = this.#parts;
    if (firstControl(card ?? null)) this.#dock([card]);
    if (!live) return;
    if (live.scrollHeight > live.clientHeight) live.tabIndex = 0;
    const control = firstControl(live);
    if (control) live.scrollTop += Math.max(0, bottomOf(control) - boxOf(live).bottom);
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
    const { top, bottom } = this.#clearArea();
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
    const shown = Math.min(own.height, free - above, limit, Math.max(spare, useful));
    last.style.height = `${shown}px`;
    if (parts[0] !== last) parts[0].style.bottom = `calc(var(--bottom-bar) + ${shown}px)`;
    this.#keepRoom();
    this.#sayIfCovering();
    this.#growing.observe(contentOf(last));
  }

  /** @param {HTMLElement} dock */
  #coveredBy(dock) {
    const { text, card, live } = this.#parts;
    return [text, card, live].filter(
      (part) =>
        part &&
        !this.#docked.includes(part) &&
        boxOf(part).left < boxOf(dock).right &&
        boxOf(part).bottom > boxOf(dock).top + 1,
    );
  }

  /** Scrolls on by what can be read above the dock, or to the end of what it covers. @param {HTMLElement} dock */
  #showCovered(dock) {
    const [part] = this.#coveredBy(dock);
    if (!part) return;
    const edge = boxOf(dock).top - HINT_PX;
    const readable = Math.max(HINT_PX, edge - this.#clearArea().top - HINT_PX);
    scrollPage(part, Math.min(boxOf(part).bottom - edge, readable));
  }

  /** A phone has no scroll bar to show that the text goes on behind the dock. */
  #sayIfCovering() {
    const [first] = this.#docked;
    if (!first) return;
    const [covered, { live }] = [this.#coveredBy(first), this.#parts];
    first.classList.toggle("covers", covered.length > 0);
    const phrase = !covered.includes(live) ? "text" : covered.length > 1 ? "both" : "picture";
    first.dataset.more = say(this.host, `page.more_${phrase}`);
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

  /** The part of the window that neither the header nor the bar covers. */
  #clearArea() {
    const { scrollMarginTop, scrollMarginBottom } = getComputedStyle(this.root);
    return {
      top: Number.parseFloat(scrollMarginTop),
      bottom: document.documentElement.clientHeight - Number.parseFloat(scrollMarginBottom),
    };
  }

  #showFeedback() {
    const { card, text } = this.#parts;
    const feedback = card?.querySelector(".problem") ?? card?.querySelector("[data-takes-focus]");
    if (!card || !feedback) return;
    const control = firstControl(card);
    const isWholeInDock =
      this.#docked.at(-1) === card &&
      control &&
      boxOf(feedback).bottom <= boxOf(control).top &&
      bottomOf(control) <= boxOf(card).bottom + MARGIN_PX;
    if (isWholeInDock && text) {
      // A hint refers to the figures at the end of the text, so they go just above the dock.
      const edge = this.#clearArea().bottom - boxOf(card).height - HINT_PX;
      return scrollPage(text, boxOf(text).bottom - edge);
    }
    // A threshold's hint is of little use without the goal above it.
    const shown = card.querySelector(".locks") ? card : feedback;
    this.#scrollTo(shown, this.#docked.includes(card) ? "center" : "start");
  }

  /** The browser does not know that the dock hides what has the focus. @param {Element} element */
  #uncover(element) {
    const [first] = this.#docked;
    if (!first || !element.closest("[data-name=text], [data-name=card], [data-name=live]")) return;
    const [own, dock] = [boxOf(element), boxOf(first)];
    const isBehind = !element.closest(".docked") && own.left < dock.right;
    const floor = Math.min(this.#clearArea().bottom, isBehind ? dock.top - HINT_PX : Infinity);
    if (own.bottom > floor + 1) this.#scrollTo(element, isBehind ? "start" : "center");
  }

  /**
   * A docked part does not move with the page, so the page goes to where that part comes to rest.
   * @param {Element | null | undefined} element @param {ScrollLogicalPosition} block
   */
  #scrollTo(element, block) {
    if (!element) return;
    this.root.classList.add("at-rest");
    element.scrollIntoView({ block });
    this.root.classList.remove("at-rest");
    this.#sayIfCovering();
  }
}
