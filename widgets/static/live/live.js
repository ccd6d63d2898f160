// The live widget: look up the frame for the sliders' positions and paint it. No formula is here.

import { param, setParams, tellPython } from "../address.js";
import { bind } from "./bindings.js";
import { Frames } from "./frames.js";
import { Slider } from "./slider.js";
import { spotlight } from "./spotlight.js";
import { chart } from "./views/chart.js";
import { crowd } from "./views/crowd.js";
import { gallery } from "./views/gallery.js";
import { grid } from "./views/grid.js";

/**
 * @typedef {import("./frames.js").Frame} Frame
 * @typedef {{paint?: (frame: Frame) => void, redraw: () => void, stop?: () => void}} View
 * @typedef {{sliders: import("./slider.js").Stops[], indices: number[], tracks: string[],
 *   pin: number | null, unpinned: string | null, query: Record<string, string>,
 *   veil: string, standalone?: boolean}} Data
 */

/** @type {Record<string, (element: HTMLElement) => View>} */
const VIEWS = { chart, crowd, gallery, grid };
const ASK_AGAIN_MS = 3000;
const CATCH_UP_MS = 150;

/** @param {HTMLElement} element @returns {import("../parts.js").Running} */
export function live(element) {
  const root = /** @type {HTMLElement} */ (element.firstElementChild);
  const pinButton = root.querySelector("[data-pin]");
  const bindings = bind(root);
  const light = spotlight(root);
  const frames = new Frames();
  const views = new Map(
    [...root.querySelectorAll("[data-view]")].map((el) => [el, VIEWS[el.dataset.view](el)]),
  );
  /** @type {Slider[]} */
  let sliders = [];
  /** @type {number | null} */
  let pin = null;
  /** What the URL says for no pin, where a step would start with one. @type {string | null} */
  let unpinned = null;
  let colours = "";
  let catchingUp = 0;
  /** A saved copy, or a vote, has no page whose URL it could change. */
  let isStandalone = false;
  /** @param {Record<string, string | null>} changes */
  const tell = (changes) => isStandalone || setParams(changes);

  function paint(inSightOnly = false) {
    const indices = sliders.map((slider) => slider.index);
    const frame = frames.at(indices);
    const pinned = pin === null ? null : frames.at([pin, ...indices.slice(1)]);
    root.classList.toggle("stale", !frame);
    root.classList.toggle("has-pin", pin !== null);
    bindings.paint(frame, pinned, pin === null ? "" : sliders[0].stops.texts[pin], inSightOnly);
    if (!frame) return;
    light(frame.lit);
    for (const view of views.values()) view.paint?.(frame);
  }

  /** What is scrolled out of sight catches up when the hand rests. */
  function moved() {
    paint(true);
    clearTimeout(catchingUp);
    catchingUp = setTimeout(paint, CATCH_UP_MS);
  }

  /** @param {Slider} slider */
  function released(slider) {
    paint();
    tell({ [slider.stops.param]: slider.stops.values[slider.index] });
    bindings.announce();
  }

  /** @param {number | null} index */
  function setPin(index) {
    pin = pinButton ? index : null;
    if (!pinButton) return;
    pinButton.textContent =
      pin === null ? "Pin to compare" : `Unpin ${sliders[0].stops.texts[pin]}`;
  }

  pinButton?.addEventListener("click", () => {
    setPin(pin === null ? sliders[0].index : null);
    paint();
    tell({ pin: pin === null ? unpinned : sliders[0].stops.values[pin] });
  });

  // This also tells each view its first size, in time for the first frame.
  const resizing = new ResizeObserver((entries) => {
    for (const { target } of entries) views.get(target)?.redraw();
  });
  for (const view of views.keys()) resizing.observe(view);

  // A request can be lost with the connection, and then no frames would ever come.
  const asking = setInterval(() => {
    if (root.matches(".stale") && !sliders.some((slider) => slider.isHeld)) tellPython();
  }, ASK_AGAIN_MS);

  return {
    /** @param {Data} data */
    update(data) {
      const wasStale = root.matches(".stale");
      isStandalone = Boolean(data.standalone);
      unpinned = data.unpinned;
      if (!sliders.length) {
        sliders = data.sliders.map(
          (stops, n) => new Slider(root, stops, data.indices[n], moved, released),
        );
        setPin(data.pin);
      }
      // A reply to an earlier release must not pull a thumb back.
      const isCurrent = (/** @type {string} */ name) =>
        !isStandalone && data.query[name] === param(name);
      sliders.forEach((slider, n) => {
        slider.stops = data.sliders[n];
        if (!slider.isHeld && isCurrent(slider.stops.param)) slider.place(data.indices[n]);
      });
      if (isCurrent("pin")) setPin(data.pin);
      frames.receive(data.tracks, data.indices);
      root.dataset.veil = data.veil;
      paint();
      if (wasStale) bindings.announce();

      const { color } = getComputedStyle(root);
      if (colours && colours !== color) for (const view of views.values()) view.redraw();
      colours = color;
    },
    stop() {
      clearInterval(asking);
      resizing.disconnect();
      bindings.stop();
      for (const view of views.values()) view.stop?.();
    },
  };
}
