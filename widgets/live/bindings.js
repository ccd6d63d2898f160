// An element with `data-text="tp"` shows the frame's `tp`, and `data-pinned-text` the pinned one's.

import { all, find, setText } from "../page/dom.js";
import { say } from "../page/host.js";

/** @import { Frame } from "./live.js" */

/** @param {number} proportion */
const percent = (proportion) => `${100 * proportion}%`;

/** A missing value is null. @type {Record<string, (element: HTMLElement, value: any) => void>} */
const PAINTERS = {
  text(element, text) {
    setText(element, text);
    element.classList.toggle("long", text.length > 6);
  },
  x(element, proportion) {
    if (proportion !== null) element.style.left = percent(proportion);
  },
  /** Its two children meet at this proportion of its width. */
  split(element, proportion) {
    if (proportion === null) return;
    const [before, after] = /** @type {HTMLCollectionOf<HTMLElement>} */ (element.children);
    before.style.right = percent(1 - proportion);
    after.style.left = percent(proportion);
  },
  /** Covers what lies beyond this proportion, without a new layout. */
  beyond(element, proportion) {
    if (proportion !== null) element.style.scale = `${1 - proportion} 1`;
  },
  width(element, proportion) {
    element.style.width = percent(proportion ?? 0);
  },
  at(element, place) {
    element.hidden = !place;
    if (!place) return;
    element.style.left = percent(place[0]);
    element.style.bottom = percent(place[1]);
  },
  points: (element, points) => element.setAttribute("points", points ?? ""),
  /** A line through the first so many of its corners. */
  first(element, count) {
    const corners = element.dataset.corners?.split("|") ?? [];
    element.setAttribute("points", corners.slice(0, count ?? 0).join(" "));
  },
  height(element, proportion) {
    element.style.height = percent(proportion ?? 0);
  },
  pressed: (element, pressed) => element.setAttribute("aria-pressed", String(pressed)),
  state: (element, state) => element.setAttribute("data-is", state),
  value: (element, value) => element.setAttribute("value", value),
};

/** @param {HTMLElement} root @param {import("../page/host.js").Host} host */
export function bind(root, host) {
  const bindings = Object.keys(PAINTERS).flatMap((kind) =>
    [false, true].flatMap((isPinned) => {
      const attribute = isPinned ? `data-pinned-${kind}` : `data-${kind}`;
      return all(root, `[${attribute}]`).map((element) => {
        const key = element.getAttribute(attribute) ?? "";
        const block = element.closest(".rates li, .chart, .sentence");
        return { kind, isPinned, element, key, block, shown: undefined };
      });
    }),
  );

  /** @type {Set<Element | null>} */
  const outOfSight = new Set();
  const watching = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries)
      outOfSight[isIntersecting ? "delete" : "add"](target);
  });
  for (const { block } of bindings) if (block) watching.observe(block);

  /** @param {HTMLElement} element @param {string | null} text */
  function unveiled({ dataset }, text) {
    const { veil } = root.dataset;
    const isVeiled = dataset.secret && (veil === "counts" || veil === dataset.secret);
    return isVeiled ? (dataset.veiled ?? "?") : (text ?? "…");
  }

  return {
    stop: () => watching.disconnect(),

    /**
     * @param {Frame | null} frame @param {Frame | null} pinned @param {string} pinText
     * @param {boolean} inSightOnly
     */
    paint(frame, pinned, pinText, inSightOnly) {
      for (const binding of bindings) {
        if (inSightOnly && outOfSight.has(binding.block)) continue;
        const { kind, isPinned, element, key } = binding;
        let value = (isPinned ? pinned : frame)?.[key] ?? null;
        if (kind === "text") {
          value = isPinned
            ? say(host, "live.pinned", { threshold: pinText, value: value ?? "…" })
            : unveiled(element, value);
        }
        if (value === binding.shown) continue;
        binding.shown = value;
        PAINTERS[kind](element, value);
      }
    },

    /** Tell a screen reader the result once, on release: a word for every move would be noise. */
    announce() {
      if (root.matches(".stale")) return;
      const said = all(root, ".sentence, .rates li, .bars li, .portraits li")
        .filter((item) => item.offsetParent && getComputedStyle(item).visibility === "visible")
        .map((item) => {
          if (item.matches(".sentence")) return item.textContent;
          const group = item.closest(".group")?.getAttribute("aria-label") ?? "";
          const name = (item.querySelector("strong") ?? item.querySelector("span"))?.textContent;
          return `${group} ${name} ${item.querySelector("b")?.textContent}.`;
        });
      const [status, text] = [find(root, "[data-announce]"), said.join(" ")];
      if (status.textContent !== text) status.textContent = text;
    },
  };
}
