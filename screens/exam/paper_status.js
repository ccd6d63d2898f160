// A line on an exam's page that says what this browser's record knows and the address does not.

import { all } from "../../widgets/page/dom.js";
import { say } from "../../widgets/page/host.js";
import { read, watch } from "../../widgets/progress/store.js";
import { catchUp, openPaperId } from "./papers.js";

/** @import { Host } from "../../widgets/page/host.js" */

/** @param {Host} host @param {string} [text] that is due besides any problem with storage */
export function remarkFor(host, text = "") {
  const { problem } = read(host);
  return [text, problem && say(host, "exam.not_kept", { problem })].filter(Boolean).join(" ");
}

/** @returns {HTMLElement} */
export function remarkLine() {
  const line = Object.assign(document.createElement("p"), { className: "remark" });
  line.setAttribute("role", "status");
  return line;
}

/**
 * Until Python has loaded, the static site shows the bar of a blank paper, in which the saved
 * answers would look lost.
 * @param {HTMLElement} panel @param {Host} host
 */
function showSavedAnswers(panel, host) {
  for (const button of all(panel, ".steps [data-blank]")) {
    const number = button.getAttribute("value") ?? "";
    const answer = host.query().get(`a${number}`);
    const hasBlankPart = Boolean(answer?.split(";").some((part) => !part.trim()));
    button.className = !answer ? "" : hasBlankPart ? "unfinished" : "seen";
    const label = answer ? say(host, "exam.saved", { number }) : button.dataset.blank;
    button.setAttribute("aria-label", label ?? "");
  }
}

/**
 * Keeps a page of an open paper in step with the stored paper, which another tab may change.
 * @param {HTMLElement} element @param {Host} host
 */
export function followPaper(element, host) {
  const line = element.appendChild(remarkLine());
  function update() {
    const result = read(host).progress.exams[openPaperId(host)];
    const text = remarkFor(host, result && say(host, "exam.handed_in", result));
    if (line.textContent !== text) line.textContent = text;
    catchUp(host);
    showSavedAnswers(element.parentElement ?? element, host);
  }
  return { update, stop: watch(update) };
}
