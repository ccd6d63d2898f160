// The start of an exam: the electives that are ticked, and a fresh seed. Or back to the last paper.

import { find } from "../../widgets/page/dom.js";
import { say } from "../../widgets/page/host.js";
import { latestPaper, queryOf } from "../../widgets/progress/paper.js";
import { read } from "../../widgets/progress/store.js";
import { remarkFor, remarkLine } from "./paper_status.js";

/** @type {import("../../widgets/page/host.js").Behaviour} */
export default (element, host) => {
  const { progress } = read(host);
  element.appendChild(remarkLine()).append(remarkFor(host));
  const id = latestPaper(progress);
  if (id) {
    const [last, isDone] = [queryOf(progress.papers[id]), id in progress.exams];
    if (isDone) last.set("done", "1");
    const link = find(element, isDone ? "#last-result" : "#go-on");
    link.setAttribute("href", `exam?${last}`);
    link.hidden = false;
    const start = find(element, "#submit");
    start.classList.toggle("primary", isDone);
    start.textContent = say(host, isDone ? "exam.another" : "exam.instead");
  }
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const ticked = form.getAll("electives");
    const ready = host.readyPaper?.(ticked.length > 0);
    const query = new URLSearchParams({ seed: ready ?? String(Math.floor(1e6 * Math.random())) });
    query.set("edition", String(form.get("edition")));
    if (ticked.length) query.set("electives", ticked.join());
    if (!host.query().has("seed")) host.go("exam", query);
  });
  return {};
};
