// Starts the saved copy of the lab. With no Python to send frames, only the first slider moves.

import { live } from "./live/live.js";

const element = /** @type {HTMLElement} */ (document.querySelector("main"));
for (const slider of [...element.querySelectorAll("[data-slider]")].slice(1)) {
  for (const control of slider.querySelectorAll("input, button")) control.disabled = true;
}
const widget = live(element);
const paint = () => widget.update?.(JSON.parse(document.getElementById("frames").textContent));
paint();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paint);
