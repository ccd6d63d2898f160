// The picture of a presented page: its size, and its slider.

const ZOOMS = [1.2, 1.1, 1, 0.9, 0.8];
/** Ems kept free under an enlarged picture, for a pin or a sentence that wraps. */
const SLACK = 2.5;

/** Draw the picture as large as the screen allows. @param {HTMLElement | null} picture */
function fit(picture) {
  if (!picture) return;
  const floor = document.querySelector(".tools").getBoundingClientRect().top;
  const em = Number.parseFloat(getComputedStyle(picture.parentElement).fontSize);
  for (const zoom of ZOOMS) {
    picture.style.setProperty("--zoom", String(zoom));
    const { bottom } = picture.firstElementChild.getBoundingClientRect();
    if (bottom + (zoom > 1 ? SLACK * em : 0) <= floor) return;
  }
}
const PICTURE = ".presenting > [data-name=live]";
export const refit = () => fit(document.querySelector(PICTURE));

/** Let an arrow key reach the slider without a hunt by Tab. @param {KeyboardEvent} event */
export function nudge(event) {
  const input = document.querySelector(`${PICTURE} input[type=range]`);
  if (!input || event.target.closest("input, select, dialog")) return;
  event.preventDefault();
  input.focus();
  input.stepUp(event.key === "ArrowLeft" ? -1 : 1);
  input.dispatchEvent(new Event("input"));
}

/** Once for each picture, so that it keeps its size while the class watches. */
export const fitIfNew = () => fit(document.querySelector(`${PICTURE}:not([style])`));
