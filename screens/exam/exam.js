// One question of an exam. Its answer goes into the paper and the URL, and the next question follows.

import { answerOf, fieldsOf } from "../../widgets/card/card.js";
import { followDraft } from "../../widgets/card/draft.js";
import { enterMovesToNextPart } from "../../widgets/card/next_part.js";
import { all, find, hit } from "../../widgets/page/dom.js";
import { dropDraft } from "../../widgets/progress/drafts.js";
import { followPaper } from "./paper_status.js";
import { openPaperId, saveAnswer } from "./papers.js";

/** @type {import("../../widgets/page/host.js").Behaviour} */
export default (element, host) => {
  /** @type {{number: number, answer: string}} */
  let shown;
  const question = () => `exam/${openPaperId(host)}/${shown.number}`;
  const paper = followPaper(element, host);

  /** @type {HTMLFormElement} */
  const form = find(element, "form");
  enterMovesToNextPart(form);
  const entered = () => fieldsOf(form);
  let saved = entered();

  /** @param {string} answer @param {boolean} goesOn */
  function save(answer, goesOn) {
    saved = entered();
    // A blank removes only an answer that the learner can see, and not one that is on its way here.
    const blank = shown.answer ? null : undefined;
    saveAnswer(host, shown.number, /[^;\s]/.test(answer) ? answer : blank, goesOn);
    dropDraft(host, question());
  }
  /** The bar's buttons save the answer too, before they turn the page. @param {Event} event */
  function onLeave(event) {
    if (hit(event, ".steps [data-sets=n]") && entered() !== saved) save(entered(), false);
  }

  const panel = element.parentElement;
  panel?.addEventListener("click", onLeave, true);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    save(answerOf(event), true);
  });
  element.addEventListener("click", (event) => {
    if (hit(event, "#skip")) save("", true);
  });
  return {
    update(data) {
      const isNew = !shown;
      shown = data;
      if (isNew) followDraft(form, host, question());
      for (const option of all(element, "button[name=answer]")) {
        option.setAttribute("aria-pressed", String(option.getAttribute("value") === data.answer));
      }
      paper.update();
    },
    stop() {
      panel?.removeEventListener("click", onLeave, true);
      paper.stop();
    },
  };
};
