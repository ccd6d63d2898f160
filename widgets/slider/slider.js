// One swept quantity: its range input, the line that can be dragged, and the buttons that jump.

import { all, find, setText } from "../page/dom.js";

/** @import { Stops } from "../live/live.js" */

export class Slider {
  index = 0;
  /** True from the first move until the release. */
  isHeld = false;
  #isKeyDown = false;

  /**
   * @param {HTMLElement} root
   * @param {Stops} stops
   * @param {number} index
   * @param {() => void} moved
   * @param {(slider: Slider) => void} released
   */
  constructor(root, stops, index, moved, released) {
    this.stops = stops;
    this.moved = moved;
    this.released = released;
    const control = find(root, `[data-slider="${stops.param}"]`);
    /** @type {HTMLInputElement} */
    this.input = find(control, "input");
    this.thumb = find(control, ".thumb");
    this.reading = control.querySelector(".reading") ?? this.thumb;
    this.place(index);

    this.#followInput(this.input, find(control, ".track"));
    for (const area of all(root, `[data-drags="${stops.param}"]`)) this.#followArea(area);
    for (const button of all(root, `[data-jump="${stops.param}"]`)) {
      button.addEventListener("click", () => {
        this.#move(Number(button.getAttribute("value")));
        this.#release();
      });
    }
  }

  /** @param {number} index */
  place(index) {
    this.index = index;
    const { values, texts } = this.stops;
    if (this.input.valueAsNumber !== index) this.input.valueAsNumber = index;
    this.input.dataset.value = values[index];
    this.input.setAttribute("aria-valuetext", texts[index]);
    this.thumb.style.left = `${(100 * index) / (values.length - 1)}%`;
    setText(this.reading, texts[index]);
  }

  /** @param {number} index */
  #move(index) {
    if (index === this.index) return;
    this.isHeld = true;
    this.place(index);
    this.moved();
  }

  #release() {
    this.#isKeyDown = false;
    if (!this.isHeld) return;
    this.isHeld = false;
    this.released(this);
  }

  /** @param {HTMLInputElement} input @param {Element} track */
  #followInput(input, track) {
    this.#getAhead(input, track);
    // A finger that lands on the track moves the thumb before it turns out to be scrolling.
    let before = 0;
    input.addEventListener("pointerdown", () => {
      before = this.index;
    });
    input.addEventListener("pointercancel", () => {
      this.#move(before);
      this.isHeld = false;
    });
    input.addEventListener("input", () => this.#move(input.valueAsNumber));
    // A held arrow key fires `change` on every repeat, so for keys the release is the keyup.
    input.addEventListener("keydown", () => {
      this.#isKeyDown = true;
    });
    input.addEventListener("change", () => this.#isKeyDown || this.#release());
    for (const type of ["keyup", "blur", "pointerup", "touchend"]) {
      input.addEventListener(type, () => this.#release());
    }
  }

  /** @param {PointerEvent} event @param {Element} track */
  #moveTo({ clientX }, track) {
    const { left, width } = track.getBoundingClientRect();
    const proportion = Math.min(1, Math.max(0, (clientX - left) / width));
    this.#move(Math.round(proportion * (this.stops.values.length - 1)));
  }

  /**
   * Browsers hold a move back until the next frame begins. Where they also report it at once,
   * the wait is used to lay out the new numbers, and the frame has only the painting left to do.
   * @param {HTMLElement} handle @param {Element} track
   */
  #getAhead(handle, track) {
    let isAhead = false;
    handle.addEventListener("pointerrawupdate", (raw) => {
      const event = /** @type {PointerEvent} */ (raw);
      if (isAhead || !this.isHeld || !event.buttons) return;
      isAhead = true;
      requestAnimationFrame(() => {
        isAhead = false;
      });
      this.#moveTo(event, track);
      track.getBoundingClientRect();
    });
  }

  /** @param {HTMLElement} area as wide as the slider's track */
  #followArea(area) {
    /** @param {PointerEvent} event */
    const follow = (event) => this.#moveTo(event, area);
    this.#getAhead(area, area);
    let from = { x: 0, y: 0 };
    area.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || this.input.disabled) return;
      from = { x: event.clientX, y: event.clientY };
      area.setPointerCapture(event.pointerId);
      // A finger may have landed only to scroll the page.
      if (event.pointerType !== "touch") follow(event);
    });
    area.addEventListener("pointermove", (event) => {
      const isScrolling =
        !this.isHeld && Math.abs(event.clientY - from.y) > Math.abs(event.clientX - from.x);
      if (event.pointerType === "touch" && isScrolling) return;
      if (area.hasPointerCapture(event.pointerId)) follow(event);
    });
    area.addEventListener("pointerup", (event) => {
      if (area.hasPointerCapture(event.pointerId)) follow(event);
    });
    area.addEventListener("lostpointercapture", () => this.#release());
  }
}
