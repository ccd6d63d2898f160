// After "Show results", leads to the results, or to the first choice that is still empty.

import { all, find } from "../../widgets/page/dom.js";
import { param } from "../../widgets/page/host.js";

/** @param {HTMLElement} element @param {import("../../widgets/page/host.js").Host} host @returns {import("../../widgets/page/host.js").Running} */
export default function show_results(element, host) {
  let isWanted = false;

  function lead() {
    if (!isWanted || host.isWaiting()) return;
    isWanted = false;
    const panel = element.parentElement ?? element;
    all(panel, ".choice.empty select")[0]?.focus();
    panel.querySelector("[data-name=usage]")?.scrollIntoView({ block: "start" });
  }
  find(element, "#show-results").addEventListener("click", () => {
    isWanted = true;
    if (param(host, "confirmed")) lead();
  });
  return { update: () => setTimeout(lead) };
}
