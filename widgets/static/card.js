// The question card: an answer goes into the URL, and Python sends the marked card back.

import { setParams } from "./address.js";

/** What a question's form says, as the text that Python marks. @param {SubmitEvent} event */
export function answerOf({ target, submitter }) {
  const slider = submitter?.dataset.reads;
  if (slider) return document.getElementById(`slider-${slider}`)?.dataset.value ?? "";
  return new FormData(/** @type {HTMLFormElement} */ (target), submitter)
    .getAll("answer")
    .join(";");
}

/** @param {HTMLElement} element @returns {import("./panel.js").Running} */
export function card(element) {
  /** @type {string[]} */
  let answers = [];
  /** The sliders go back to the question's own values, so that picture and answer agree. */
  let resets = {};
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    setParams({ ...resets, answer: [...answers, answerOf(event)] });
  });
  element
    .querySelector("[data-reveal]")
    ?.addEventListener("click", () => setParams({ ...resets, reveal: "1" }));
  return {
    update(data) {
      answers = data.answers;
      resets = Object.fromEntries(data.resets.map((name) => [name, null]));
    },
  };
}
