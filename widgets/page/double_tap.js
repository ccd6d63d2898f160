// The second tap of a double tap does nothing: by then another control may be under the finger.

import { hit } from "./dom.js";

const WITHIN_MS = 500;
const WITHIN_PX = 24;
const CONTROLS = ".panel :is(a, button, summary, label, [type=checkbox], [data-leads-to])";

let last = { at: Number.NEGATIVE_INFINITY, x: 0, y: 0, name: "" };
let wasTouch = false;

/** @param {number} at @param {{screenX: number, screenY: number}} place */
const isClose = (at, { screenX, screenY }) =>
  at - last.at < WITHIN_MS && Math.hypot(screenX - last.x, screenY - last.y) < WITHIN_PX;

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A slider moves on the press, before any click. @param {MouseEvent | TouchEvent} event */
function onPress(event) {
  if (event instanceof PointerEvent) wasTouch = event.pointerType === "touch";
  const place = "touches" in event ? event.touches[0] : event;
  if (hit(event, ".panel :is([type=range], [data-drags])") && isClose(event.timeStamp, place)) {
    drop(event);
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = hit(event, CONTROLS);
  // A key reports no count, and a label passes its own click on to its box.
  if (!control || !event.detail || (event.timeStamp === last.at && event.detail !== 2)) return;
  const name = control.id || control.dataset.id || control.textContent;
  // Not every phone counts its taps.
  const isSecond = event.detail > 1 || wasTouch || name !== last.name;
  if (event.detail === 2 || (isSecond && isClose(event.timeStamp, event))) return drop(event);
  last = { at: event.timeStamp, x: event.screenX, y: event.screenY, name };
  // Only for a moment, because such a listener delays scrolling.
  const signal = AbortSignal.timeout(WITHIN_MS);
  addEventListener("touchstart", (touch) => onPress(touch), {
    capture: true,
    passive: false,
    signal,
  });
}

export function ignoreDoubleTaps() {
  addEventListener("pointerdown", onPress, true);
  addEventListener("mousedown", onPress, true);
  addEventListener("click", onClick, true);
}
