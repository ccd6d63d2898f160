// A reply moves the buttons, so a second tap that was meant for one can land on another.

const REST_MS = 700;

/**
 * Whatever has come under the finger ignores it for a moment. The keyboard still reaches it.
 * @param {MouseEvent | null} tap
 */
export function restUnder(tap) {
  if (!tap?.detail) return; // a key pressed the button
  const control = document.elementFromPoint(tap.clientX, tap.clientY)?.closest("button, a, input");
  control?.classList.add("resting");
  setTimeout(() => control?.classList.remove("resting"), REST_MS);
}
