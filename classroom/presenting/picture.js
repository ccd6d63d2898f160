// A presented page: the size of its picture and its text, and its slider.

import { all, find, hit } from "../../widgets/page/dom.js";

const ZOOMS = [1.2, 1.1, 1, 0.9, 0.8];
const TEXT_ZOOMS = [1.25, 1.2, 1.15, 1.1, 1.05, 1, 0.95];
/** Ems kept free under an enlarged picture, for a pin or a sentence that wraps. */
const SLACK = 2.5;
/** At this width in ems or less, a picture takes its form for a phone. */
const PHONE_WIDTH = 44;

/** Draw the picture as large as the screen allows. @param {HTMLElement | undefined} picture */
function fit(picture) {
  if (!picture) return;
  const floor = find(document, ".tools").getBoundingClientRect().top;
  const em = Number.parseFloat(getComputedStyle(find(document, ".presenting")).fontSize);
  for (const zoom of ZOOMS) {
    picture.style.setProperty("--zoom", String(zoom));
    if (zoom > 1 && picture.clientWidth <= PHONE_WIDTH * zoom * em) continue;
    const { bottom } = find(picture, ".live").getBoundingClientRect();
    if (bottom + (zoom > 1 ? SLACK * em : 0) <= floor) return;
  }
}
const PICTURE = ".presenting > [data-name=live]";

/** Set the text beside the picture as large as the screen allows. */
export function fitText() {
  const [panel] = all(document, ".presenting.step");
  if (!panel) return;
  // The page's own padding is a little taller than the bar, and would make it scroll.
  const floor = find(document, ".tools").getBoundingClientRect().top - innerHeight / 100;
  const texts = all(panel, ":scope > :is([data-name=text], [data-name=card]) > *");
  for (const zoom of TEXT_ZOOMS) {
    panel.style.setProperty("--text-zoom", String(zoom));
    if (texts.every((text) => text.getBoundingClientRect().bottom <= floor)) return;
  }
}

export function refit() {
  fit(all(document, PICTURE)[0]);
  fitText();
}

/** Let an arrow key reach the slider without a hunt by Tab. @param {KeyboardEvent} event */
export function nudge(event) {
  /** @type {HTMLInputElement[]} */
  const [input] = all(document, `${PICTURE} input[type=range]:enabled`);
  if (!input || hit(event, "input, select, dialog")) return;
  event.preventDefault();
  input.focus();
  input.stepUp(event.key === "ArrowLeft" ? -1 : 1);
  input.dispatchEvent(new Event("input"));
}

/** Once for each picture, so that it keeps its size while the class watches. */
export const fitIfNew = () => fit(all(document, `${PICTURE}:not([style])`)[0]);
