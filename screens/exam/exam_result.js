// The end of an exam: the page that hands it in, and the result. A paper's first score stands.

import printable from "../../classroom/presenting/printable.js";
import { find } from "../../widgets/page/dom.js";
import { say } from "../../widgets/page/host.js";
import { isAnswerName } from "../../widgets/progress/paper.js";
import { announce, read } from "../../widgets/progress/store.js";
import { followPaper, remarkLine } from "./paper_status.js";
import { answersBehind, handIn, openPaperId, recordResult } from "./papers.js";

/**
 * @import { Host } from "../../widgets/page/host.js"
 * @import { Marked } from "./papers.js"
 */

/** @param {Host} host @param {Marked} marked @returns {{heading?: string, remark: string}} */
function whichScoreStands(host, marked) {
  const [{ progress, problem }, id] = [read(host), openPaperId(host)];
  const [recorded, paper] = [progress.exams[id], progress.papers[id]];
  if (!recorded) return { remark: problem };
  const isOtherScore = recorded.right !== marked.right;
  if (!paper || Object.keys(answersBehind(host)).length)
    return { remark: isOtherScore ? say(host, "exam.other_answers", recorded) : problem };
  const isChanged = Object.keys(paper).some(
    (name) => isAnswerName(name) && paper[name].at > recorded.at,
  );
  if (!isOtherScore && !isChanged) return { remark: problem };
  return { heading: say(host, "exam.stands", recorded), remark: say(host, "exam.changed") };
}

/** @type {import("../../widgets/page/host.js").Behaviour} */
export default (element, host) => {
  const submit = element.querySelector("#submit");
  if (submit) {
    submit.addEventListener("click", () => handIn(host));
    return followPaper(element, host);
  }
  printable(element, host);
  const [heading, line] = [find(element, "h1"), remarkLine()];
  const asMarked = heading.textContent;
  heading.after(line);
  return {
    /** @param {Marked} marked */
    update(marked) {
      recordResult(host, marked);
      const said = whichScoreStands(host, marked);
      heading.textContent = said.heading ?? asMarked;
      line.textContent = said.remark;
      announce();
    },
  };
};
