// The question card: an answer goes into the URL, and Python sends the marked card back.

import { setParams } from "./address.js";
import { read, record } from "./progress/store.js";

/** True after a first try in this tab. A reload, or someone's link, must not count as one. */
let awaitsVerdict = false;
let hasJustAnswered = false;

/** What a question's form says, as the text that Python marks. @param {SubmitEvent} event */
export function answerOf({ target, submitter }) {
  const slider = submitter?.dataset.reads;
  if (slider) return document.getElementById(`slider-${slider}`)?.dataset.value ?? "";
  const fields = new FormData(/** @type {HTMLFormElement} */ (target), submitter);
  return fields.getAll("answer").join(";");
}

/** @param {string | null} step @returns {string} how the learner did on a check before */
function lastTime(step) {
  const earlier = read().progress.answers[step];
  if (!earlier) return "";
  if (earlier.right) return "You got this right last time.";
  return earlier.given
    ? "Last time, your first try missed."
    : "You looked at the solution last time.";
}

/** In one column the picture is below the card, so the text that has been read makes way. @param {HTMLElement} card */
function makeRoomForPicture(card) {
  const feedback = card.querySelector(".feedback");
  const picture = card.parentElement?.querySelector(".live")?.getBoundingClientRect();
  if (!feedback || !picture || picture.top < feedback.getBoundingClientRect().bottom) return;
  const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
  feedback.scrollIntoView({ block: "start", behavior });
}

/** @param {HTMLElement} element @returns {import("./parts.js").Running} */
export function card(element) {
  /** @type {{answers: string[], resets: string[], result: any, step: string | null, skill: string | null}} */
  let data;

  /** @param {Record<string, string | string[]>} changes */
  function send(changes) {
    awaitsVerdict = !data.result;
    hasJustAnswered = true;
    // The sliders go back to the question's own values, so that picture and answer agree.
    setParams({ ...Object.fromEntries(data.resets.map((name) => [name, null])), ...changes });
  }
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    send({ answer: [...data.answers, answerOf(event)] });
  });
  element.querySelector("[data-reveal]")?.addEventListener("click", () => send({ reveal: "1" }));

  return {
    update(next) {
      const isNewCard = !data;
      data = next;
      if (!isNewCard) return;
      if (awaitsVerdict && data.result) record(data);
      if (hasJustAnswered) requestAnimationFrame(() => makeRoomForPicture(element));
      awaitsVerdict = hasJustAnswered = false;
      element.querySelector("[data-last-time]")?.append(lastTime(data.step));
    },
  };
}
