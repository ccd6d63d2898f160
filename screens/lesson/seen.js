// Progress keeps that a step was seen, and a lesson's bar of steps marks those that were.

import { all } from "../../widgets/page/dom.js";
import { keep, read } from "../../widgets/progress/store.js";

/** @type {import("../../widgets/page/host.js").Behaviour} */
export default (element, host) => ({
  /** @param {string} step */
  update(step) {
    const problem = keep(host, { seen: { [step]: { at: Date.now() } } });
    for (const line of all(element, "[data-not-kept]")) line.textContent = problem;
    const { seen } = read(host).progress;
    for (const link of all(element, "[data-step]")) {
      link.classList.toggle("seen", (link.dataset.step ?? "") in seen);
    }
  },
});
