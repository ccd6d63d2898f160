// Pointing at a metric lights the cells of its fraction and dims the rest.

import { all } from "../page/dom.js";

/** @param {Element} scope @param {string[]} part @param {string[]} whole */
function light(scope, part, whole) {
  for (const element of scope.querySelectorAll("[data-cell]")) {
    const cell = element.getAttribute("data-cell") ?? "";
    const role = part.includes(cell) ? "part" : whole.includes(cell) ? "whole" : "off";
    if (whole.length) element.setAttribute("data-lit", role);
    else element.removeAttribute("data-lit");
  }
}

/**
 * @param {HTMLElement} root
 * @returns {(cells?: string[]) => void} sets the cells that stay lit while nothing is pointed at
 */
export function spotlight(root) {
  /** @type {string[] | undefined} */
  let resting;
  /** @type {Record<string, HTMLElement | null>} */
  const metric = { pointed: null, focused: null };

  function refresh() {
    light(root, [], resting ?? []);
    const chosen = metric.pointed ?? metric.focused;
    if (!chosen) return;
    const { part = "", whole = "" } = chosen.dataset;
    const cells = (/** @type {string} */ names) => names.split(" ").filter(Boolean);
    light(chosen.closest("[data-scope]") ?? root, cells(part), cells(whole));
  }

  // A metric that scrolls under a still pointer is entered too, so only a move counts as pointing.
  const EVENTS = { pointed: ["pointermove", "pointerleave"], focused: ["focus", "blur"] };
  for (const element of all(root, "[data-whole]")) {
    for (const [how, [start, end]] of Object.entries(EVENTS)) {
      for (const type of [start, end]) {
        element.addEventListener(type, () => {
          metric[how] = type === start ? element : null;
          refresh();
        });
      }
    }
  }
  return (cells) => {
    if (cells === resting) return;
    resting = cells;
    refresh();
  };
}
