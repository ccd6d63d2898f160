// Where the learner has been, and where they go next.

import { param, setParams } from "../address.js";
import { change, oldestFirst, read } from "./store.js";

/** @typedef {import("../parts.js").Running} Running */

/** A lesson's step bar. @param {HTMLElement} element @returns {Running} */
export function seen(element) {
  return {
    /** @param {string} step */
    update(step) {
      element.querySelector("[data-not-kept]").textContent = change((progress) => {
        progress.seen[step] = { at: Date.now() };
      });
      const visited = read().progress.seen;
      for (const link of element.querySelectorAll("[data-step]")) {
        link.classList.toggle("seen", link.dataset.step in visited);
      }
    },
  };
}

/** The home page's first button. @param {HTMLElement} element @returns {Running} */
export function resume(element) {
  const button = /** @type {HTMLAnchorElement} */ (element.querySelector("[data-resume]"));
  const start = { href: button.href, text: button.text };
  /** @type {Record<string, string>} */
  let links = {};
  function refresh() {
    const last = oldestFirst(read().progress.seen).findLast((step) => Object.hasOwn(links, step));
    Object.assign(button, last ? { href: links[last], text: "Continue" } : start);
  }
  addEventListener("storage", refresh);
  return {
    update(data) {
      links = data;
      refresh();
    },
    stop: () => removeEventListener("storage", refresh),
  };
}

/** The practice bar. Python applies the review rule to the skills that this lists. @param {HTMLElement} element @returns {Running} */
export function practice(element) {
  let number = 1;
  element.querySelector("#next")?.addEventListener("click", () => {
    const { skills } = read().progress;
    const missed = oldestFirst(skills).filter((skill) => !skills[skill].right);
    const fresh = { answer: null, reveal: null, threshold: null };
    setParams(
      { ...fresh, n: String(number + 1), missed: missed.join() || null },
      { remember: true },
    );
  });
  return {
    /** @param {{seed: string, number: number, topics: string[]}} data */
    update(data) {
      number = data.number;
      // Someone who comes from a lesson, with no choice made yet, practises that lesson.
      const latest = oldestFirst(read().progress.seen).at(-1)?.split("/")[0];
      if (!location.search && data.topics.includes(latest)) setParams({ topic: latest });
      if (param("seed") !== data.seed) setParams({ seed: data.seed }, { quietly: true });
      element.querySelector("[data-not-kept]").textContent = read().problem;
    },
  };
}
