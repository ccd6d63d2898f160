// While a class votes on the step on screen, nothing on the projector leads to its answer.

import { all, hit } from "../../widgets/page/dom.js";
import { notice } from "../../widgets/page/notice.js";

/**
 * The styles hide the hint, the way to skip, and an answer that the page came with.
 * @param {HTMLElement} panel @param {boolean} isLocked
 */
export function lockAnswer(panel, isLocked) {
  panel.toggleAttribute("data-voting", isLocked);
  // Marked, so that an option which the card itself has ruled out stays disabled afterwards.
  const selector = isLocked ? ".card :is(button, input):enabled" : ".card [data-locked]";
  for (const control of all(panel, selector)) {
    if (isLocked) control.blur(); // a disabled control with the focus can swallow the clicker's keys
    control.toggleAttribute("disabled", isLocked);
    control.toggleAttribute("data-locked", isLocked);
  }
}

/** The lock ends with presenting, so presenting must outlast a vote. `reason` is "" if it may stop. */
export const wayOut = { reason: () => "" };

/** @param {Event} event */
function holdBack(event) {
  const reason = document.querySelector(".presenting") && wayOut.reason();
  if (!reason) return;
  event.stopImmediatePropagation();
  notice(reason);
}

/** @param {KeyboardEvent} event */
function onStopKey(event) {
  const isOther = event.ctrlKey || event.metaKey || event.altKey;
  if (event.key?.toLowerCase() === "p" && !isOther) holdBack(event);
}

// On loading, so that these come before the presenting tools' own listeners.
addEventListener("keydown", onStopKey, true);
addEventListener("click", (event) => hit(event, "[data-tool=present]") && holdBack(event), true);
