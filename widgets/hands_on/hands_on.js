// A guess's dials: ranges whose stops have Python's answers and texts. A pad moves two at once.

import { all } from "../page/dom.js";

/** @param {Element} root @returns {HTMLInputElement[]} */
const rangesIn = (root) => all(root, "[data-stops]");

/** @param {HTMLInputElement} range @returns {{answers: string[], texts: string[]}} */
const stopsOf = (range) => JSON.parse(range.dataset.stops ?? "");

/** @param {HTMLElement} dials */
function paint(dials) {
  rangesIn(dials).forEach((range, axis) => {
    const [{ answers, texts }, stop] = [stopsOf(range), range.valueAsNumber];
    range.setAttribute("aria-valuetext", texts[stop]);
    range.nextElementSibling?.setAttribute("value", answers[stop]);
    dials.style.setProperty(axis ? "--y" : "--x", `${(100 * stop) / Number(range.max)}%`);
    dials.querySelector(`.thumb, [data-axis="${axis}"]`)?.replaceChildren(texts[stop]);
  });
}

/** @param {HTMLElement} dials @param {HTMLElement} pad */
function followPad(dials, pad) {
  /** @param {PointerEvent} event */
  function follow({ pointerId, clientX, clientY }) {
    if (!pad.hasPointerCapture(pointerId)) return;
    const { left, bottom, width, height } = pad.getBoundingClientRect();
    const proportions = [(clientX - left) / width, (bottom - clientY) / height];
    rangesIn(pad).forEach((range, axis) => {
      range.valueAsNumber = Math.round(proportions[axis] * Number(range.max));
    });
    paint(dials);
  }
  pad.addEventListener("pointerdown", (event) => {
    if (pad.querySelector(":disabled")) return;
    pad.setPointerCapture(event.pointerId);
    follow(event);
  });
  pad.addEventListener("pointermove", follow);
}

/** Put the fields as an answer has them. @param {HTMLElement} root @param {string} answer */
export function showGiven(root, answer) {
  const parts = answer.split(";");
  rangesIn(root).forEach((range, n) => {
    const stop = stopsOf(range).answers.indexOf(parts[n]);
    if (stop >= 0) range.valueAsNumber = stop;
  });
  all(root, "[data-dials]").forEach(paint);
  for (const dot of all(root, "[data-given]")) {
    dot.hidden = !/^[\d.]+%;[\d.]+%$/.test(answer);
    [dot.style.left, dot.style.bottom] = parts;
  }
  /** @type {HTMLInputElement[]} */
  const boxes = all(root, ".picks input, .sorting input");
  for (const box of boxes) {
    const own = box.type === "radio" ? [parts[Number(box.name.split("-")[1]) - 1]] : parts;
    box.checked = own.includes(box.value);
  }
}

/** @param {HTMLElement} element @returns {import("../page/host.js").Running} */
export default function handsOnFields(element) {
  for (const dials of all(element, "[data-dials]")) {
    dials.addEventListener("input", () => paint(dials));
    for (const pad of all(dials, "[data-pad]")) followPad(dials, pad);
    paint(dials);
  }
  return {};
}
