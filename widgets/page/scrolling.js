// Brings into sight what a small screen hides: a step's feedback, the control that has the focus,
// and whatever lies behind the dock or below the end of the picture's column.

import { hit } from "./dom.js";
import { say } from "./host.js";
import { bottomOf, boxOf, clearArea, contentOf, firstControl, MARGIN_PX } from "./measures.js";

/** The height of the cue, which is the line of buttons that says that there is more to see. */
const CUE_PX = 34;
/** A part that is cut by no more than this has lost only its margin. */
const UNNOTICED_PX = 8;

/** Which ancestor scrolls depends on the host. @param {HTMLElement} part @param {number} distance */
function scrollPage(part, distance) {
  const before = boxOf(part).top;
  for (let each = part.parentElement; each && boxOf(part).top === before; each = each.parentElement)
    each.scrollBy(0, distance);
}

/** A phone has no scroll bar. The keyboard needs no cue, because the page follows the focus. */
function newCue() {
  const cue = document.createElement("div");
  cue.className = "scroll-cue";
  cue.setAttribute("aria-hidden", "true");
  return cue;
}

export class Scrolling {
  /** @type {import("./measures.js").StepParts} */
  #parts = {};
  /** @type {HTMLElement[]} */
  #docked = [];
  /** The picture, when it scrolls in a column of its own. @type {HTMLElement | undefined} */
  #column;
  #awaitsView = false;
  #dockCue = newCue();
  #columnCue = newCue();
  #growing = new ResizeObserver(() => this.#showCues());

  /** @param {HTMLElement} root @param {import("./host.js").Host} host @param {AbortSignal} signal */
  constructor(root, host, signal) {
    this.root = root;
    this.host = host;
    addEventListener("scroll", () => this.#showCues(), { signal, capture: true, passive: true });
    root.addEventListener(
      "toggle",
      (event) => this.scrollTo(hit(event, ".docked details[open]"), "nearest"),
      { capture: true },
    );
    this.#dockCue.addEventListener("click", (event) => {
      const name = hit(event, "[data-leads-to]")?.dataset.leadsTo;
      this.#showCovered(this.#parts[name ?? ""]);
    });
    this.#columnCue.addEventListener("click", () =>
      this.#column?.scrollBy(0, this.#column.clientHeight - 2 * CUE_PX),
    );
    root.addEventListener("focusin", ({ target }) => {
      // Not under a finger, because the control would move away before the tap ends.
      if (target instanceof Element && target.matches(':focus-visible:not([tabindex="-1"])'))
        this.uncover(target);
    });
    // A picture's control can show above the question while its results are still behind it.
    root.addEventListener("click", (event) => {
      if (hit(event, ".live [data-chooses]")) this.#showResults();
      // On a small screen, the view that a switch opens would be below the fold.
      const opensView = hit(event, "[data-toggles][aria-pressed=false]");
      this.#awaitsView = Boolean(opensView) && matchMedia("(width <= 1000px)").matches;
    });
    root.addEventListener("change", (event) => {
      if (hit(event, ".live input")) this.#showResults();
    });
  }

  /**
   * @param {import("./measures.js").StepParts} parts @param {HTMLElement[]} docked from the top down
   * @param {HTMLElement} [column]
   */
  follow(parts, docked, column) {
    const hasViewOpened = this.#awaitsView && parts.live !== this.#parts.live;
    [this.#parts, this.#docked, this.#column] = [parts, docked, column];
    if (hasViewOpened) {
      this.#awaitsView = false;
      this.scrollTo(parts.live, "start");
    }
    this.#dockCue.remove();
    this.#columnCue.remove();
    docked[0]?.append(this.#dockCue);
    column?.append(this.#columnCue);
    this.#growing.disconnect();
    if (parts.live) this.#growing.observe(contentOf(parts.live));
    const control = column && firstControl(column);
    const cut = control ? bottomOf(control) - boxOf(column).bottom : 0;
    if (column && cut > 0) column.scrollTop += cut + CUE_PX;
    this.#showCues();
  }

  showFeedback() {
    const { card, text } = this.#parts;
    const feedback = card?.querySelector(".problem") ?? card?.querySelector("[data-takes-focus]");
    if (!card || !feedback) return;
    const control = firstControl(card);
    const end = boxOf(card).bottom + MARGIN_PX;
    // A hint stands above the control. A note about an unreadable answer stands below it.
    const isWholeInDock =
      this.#docked.at(-1) === card &&
      control &&
      (boxOf(feedback).bottom <= boxOf(control).top
        ? bottomOf(control) <= end
        : feedback.matches(".problem") && boxOf(contentOf(card)).bottom <= end);
    if (isWholeInDock && text) {
      // A hint refers to the figures at the end of the text, so they go just above the dock.
      const edge = clearArea(this.root).bottom - boxOf(card).height - CUE_PX;
      return scrollPage(text, boxOf(text).bottom - edge);
    }
    // A threshold's hint is of little use without the goal above it.
    const shown = card.querySelector(".locks") ? card : feedback;
    this.scrollTo(shown, this.#docked.includes(card) ? "center" : "start");
  }

  /** The browser does not know that the dock hides what has the focus. @param {Element} element */
  uncover(element) {
    const [first] = this.#docked;
    if (!first || !element.closest("[data-name=text], [data-name=card], [data-name=live]")) return;
    const [own, dock] = [boxOf(element), boxOf(first)];
    const isBehind = !element.closest(".docked") && own.left < dock.right;
    const floor = Math.min(clearArea(this.root).bottom, isBehind ? dock.top - CUE_PX : Infinity);
    if (own.bottom > floor + 1) this.scrollTo(element, isBehind ? "start" : "center");
  }

  /**
   * A docked part does not move with the page, so the page goes to where that part comes to rest.
   * @param {Element | null | undefined} element @param {ScrollLogicalPosition} block
   */
  scrollTo(element, block) {
    if (!element) return;
    this.root.classList.add("at-rest");
    element.scrollIntoView({ block });
    this.root.classList.remove("at-rest");
    this.#showCues();
  }

  /** @param {HTMLElement | undefined} part @returns {part is HTMLElement} */
  #isCovered(part) {
    const [dock] = this.#docked;
    if (!dock || !part || this.#docked.includes(part)) return false;
    // While the picture needs a cue, that cue hides the last line of the text.
    const { text, live } = this.#parts;
    const cue = part === text && this.#isCovered(live) ? CUE_PX - UNNOTICED_PX : 0;
    return boxOf(part).left < boxOf(dock).right && boxOf(part).bottom > boxOf(dock).top + 1 - cue;
  }

  /** How far the page can scroll before the picture's top goes under the header. */
  #abovePicture() {
    const { live } = this.#parts;
    return live ? boxOf(live).top - clearArea(this.root).top : 0;
  }

  #showResults() {
    if (this.#abovePicture() > UNNOTICED_PX) this.#showCovered(this.#parts.live);
  }

  /**
   * The picture comes up at once. Anything else scrolls on by what can be read above the dock.
   * @param {HTMLElement | undefined} part
   */
  #showCovered(part) {
    if (!this.#isCovered(part)) return;
    const [dock, isPicture] = [boxOf(this.#docked[0]).top, part === this.#parts.live];
    const readable = Math.max(CUE_PX, dock - clearArea(this.root).top - 2 * CUE_PX);
    const above = isPicture ? this.#abovePicture() : 0;
    const toEnd = boxOf(part).bottom - dock + (isPicture ? MARGIN_PX : CUE_PX);
    // The picture's end is worth a little of its top, because the cue then goes away.
    const most = above > UNNOTICED_PX ? above : readable;
    scrollPage(part, toEnd <= most + MARGIN_PX + UNNOTICED_PX ? toEnd : most);
  }

  #showCues() {
    const { text, card, live } = this.#parts;
    const unread = [text, card].find((part) => this.#isCovered(part));
    /** @type {Record<string, string>} */
    const phrases = unread ? { [unread.dataset.name ?? ""]: "text" } : {};
    if (this.#isCovered(live))
      phrases.live = this.#abovePicture() > UNNOTICED_PX ? "picture" : "rest";
    const column = this.#column;
    const below = column ? boxOf(contentOf(column)).bottom - boxOf(column).bottom : 0;
    this.#docked[0]?.classList.toggle("covers", Object.keys(phrases).length > 0);
    this.#write(this.#dockCue, phrases);
    this.#write(this.#columnCue, below > UNNOTICED_PX ? { live: "rest" } : {});
  }

  /** @param {HTMLElement} cue @param {Record<string, string>} phrases by the name of their part */
  #write(cue, phrases) {
    const shown = JSON.stringify(phrases);
    if (cue.dataset.shown === shown) return;
    cue.dataset.shown = shown;
    const buttons = Object.entries(phrases).map(([name, phrase]) => {
      const button = document.createElement("span");
      button.dataset.leadsTo = name;
      button.textContent = say(this.host, `page.more_${phrase}`);
      return button;
    });
    cue.replaceChildren(...buttons);
  }
}
