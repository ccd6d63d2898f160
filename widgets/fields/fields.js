// Carries typed text into the query, and the query back into the boxes.

import { all, find } from "../page/dom.js";
import { cleared, param } from "../page/host.js";

/** @param {HTMLElement} element @param {import("../page/host.js").Host} host @returns {import("../page/host.js").Running} */
export default function fields(element, host) {
  /** @type {HTMLInputElement[]} */
  const boxes = all(element, "input");
  const clears = find(element, "form").dataset.clears?.split(" ") ?? [];
  /** Those that a reply must not overwrite. @type {Set<EventTarget | null>} */
  const unsent = new Set();

  /** @param {Event} event */
  function send(event) {
    event.preventDefault();
    if (!unsent.size && !clears.some((name) => param(host, name))) return;
    unsent.clear();
    const typed = Object.fromEntries(boxes.map(({ name, value }) => [name, value.trim()]));
    host.set({ ...cleared(clears), ...typed }, true);
  }
  element.addEventListener("input", ({ target }) => unsent.add(target));
  element.addEventListener("change", send);
  element.addEventListener("submit", send);

  return {
    update() {
      for (const box of boxes) {
        if (!unsent.has(box)) box.value = host.query().get(box.name) ?? box.defaultValue;
      }
    },
  };
}
