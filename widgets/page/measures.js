// Where a step's parts and their controls are on the screen.

import { all } from "./dom.js";

/** @typedef {Record<string, HTMLElement | undefined>} StepParts by their names */

export const MARGIN_PX = 6;
const CONTROLS = "[data-pad], .track, button:not(.link), select, input:not([type=hidden])";
/** What is of use only when all of it can be seen. */
const WHOLE_CONTROLS = ".options, .picks, .fill, .pens, .pad, .slider, .sorting";

/** @param {Element} element */
export const boxOf = (element) => element.getBoundingClientRect();

/** @param {HTMLElement} part */
export const contentOf = (part) => part.firstElementChild ?? part;

/** @param {Element | undefined} part @returns {HTMLElement | undefined} */
export const firstControl = (part) =>
  (part ? all(part, CONTROLS) : []).find((each) => each.offsetWidth && !each.matches(":disabled"));

/** Where a control ends, with its scale or its fellow options. @param {HTMLElement} control */
export const bottomOf = (control) =>
  boxOf(control.closest(WHOLE_CONTROLS) ?? control).bottom + MARGIN_PX;

/** The part of the window that neither the header nor the bar covers. @param {HTMLElement} panel */
export function clearArea(panel) {
  const { scrollMarginTop, scrollMarginBottom } = getComputedStyle(panel);
  return {
    top: Number.parseFloat(scrollMarginTop),
    bottom: document.documentElement.clientHeight - Number.parseFloat(scrollMarginBottom),
  };
}
