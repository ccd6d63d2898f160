// The answer to the question on a presented step.

import { param, setParams } from "../address.js";

export const isAnswerShown = () =>
  Boolean(param("reveal") || (param("answer") && document.querySelector(".outcome")));

/** The sliders go back too, so that picture and answer agree. @param {boolean} isShown */
export function showAnswer(isShown) {
  const sliders = [...document.querySelectorAll("[data-slider]")].map(
    ({ dataset }) => dataset.slider,
  );
  const cleared = [...sliders, "pin", "answer", "hide"].map((name) => [name, null]);
  setParams({ ...Object.fromEntries(cleared), reveal: isShown ? "1" : null });
}
