// The live widget: look up the frame for the controls' positions and paint it. No formula is here.

import { offerChartTables } from "../chart_table/chart_table.js";
import { Choice } from "../choice/choice.js";
import { all, find, hit } from "../page/dom.js";
import { param, say } from "../page/host.js";
import { notice } from "../page/notice.js";
import { Slider } from "../slider/slider.js";
import { bind } from "./bindings.js";
import { Frames } from "./frames.js";
import { spotlight } from "./spotlight.js";

/**
 * @import { Host, Running } from "../page/host.js"
 * @typedef {Record<string, any>} Frame
 * @typedef {{paint?: (frame: Frame) => void, redraw?: () => void, stop?: () => void}} View
 * @typedef {{kind: string, param: string, values: string[], texts: string[]}} Stops
 * @typedef {{controls: Stops[], indices: number[], tracks: string[], pin: number | null,
 *   unpinned: string | null, query: Record<string, string>, veil: string, isStill: boolean,
 *   grid?: import("./frames.js").Grid}} Data
 */

const CATCH_UP_MS = 150;

/** @param {HTMLElement} element @param {Host} host @returns {Running} */
export default function live(element, host) {
  const root = find(element, ".live");
  const pinButton = root.querySelector("[data-pin]");
  const bindings = bind(root, host);
  const light = spotlight(root);
  const frames = new Frames();
  /** @type {Map<Element, View>} */
  const views = new Map();
  for (const view of all(root, "[data-view]")) {
    views.set(view, host.features.behaviours[view.dataset.view ?? ""](view, host));
  }
  /** @type {(Slider | Choice)[]} */
  let controls = [];
  /** @type {number | null} */
  let pin = null;
  /** What the URL says for no pin, where a step would start with one. @type {string | null} */
  let unpinned = null;
  let colours = "";
  let catchingUp = 0;
  offerChartTables(root, host, frames, () => controls);
  const pinText = () => (pin === null ? "" : controls[0].stops.texts[pin]);

  function paint(inSightOnly = false) {
    const indices = controls.map((control) => control.index);
    const frame = frames.at(indices);
    const pinned = pin === null ? null : frames.at([pin, ...indices.slice(1)]);
    root.classList.toggle("stale", !frame);
    root.classList.toggle("has-pin", pin !== null);
    bindings.paint(frame, pinned, pinText(), inSightOnly);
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

  /** @param {Slider | Choice} control */
  function released({ stops, index }) {
    paint();
    host.set({ [stops.param]: stops.values[index] });
    bindings.announce();
    const next = root.closest(".panel")?.querySelector("[data-waits-for=picture]");
    next?.removeAttribute("data-waits-for");
  }

  /** @param {number | null} index */
  function setPin(index) {
    if (!pinButton) return;
    pin = index;
    pinButton.textContent = say(host, pin === null ? "live.pin" : "live.unpin");
  }

  pinButton?.addEventListener("click", () => {
    setPin(pin === null ? controls[0].index : null);
    paint();
    host.set({ pin: pin === null ? unpinned : controls[0].stops.values[pin] });
  });

  root.addEventListener("pointerdown", (event) => {
    if (hit(event, ".still :is(.slider, .switch, .classes, [data-drags])"))
      notice(say(host, "live.still"));
  });

  // This also tells each view its first size, in time for the first frame.
  const resizing = new ResizeObserver((entries) => {
    for (const { target } of entries) views.get(target)?.redraw?.();
  });
  for (const view of views.keys()) resizing.observe(view);

  return {
    /** @param {Data} data */
    update(data) {
      const wasStale = root.matches(".stale");
      unpinned = data.unpinned;
      if (!controls.length) {
        controls = data.controls.map((stops, n) =>
          stops.kind === "choice"
            ? new Choice(root, stops, data.indices[n], released)
            : new Slider(root, stops, data.indices[n], moved, released),
        );
        setPin(data.pin);
      }
      // The query may be ahead of the data: after a later release, or on a page rendered ahead.
      const isCurrent = (/** @type {string} */ name) =>
        data.isStill || data.query[name] === param(host, name);
      controls.forEach((control, n) => {
        control.stops = data.controls[n];
        const { param: name, values } = control.stops;
        const index = isCurrent(name) ? data.indices[n] : values.indexOf(param(host, name));
        if (!control.isHeld && index >= 0) control.place(index);
      });
      const pinned = controls[0]?.stops.values.indexOf(param(host, "pin"));
      if (isCurrent("pin")) setPin(data.pin);
      else if (pinned >= 0) setPin(pinned);
      frames.receive(data.tracks, data.indices, data.grid);
      root.dataset.veil = data.veil;
      if (root.matches(".still") !== data.isStill) {
        root.classList.toggle("still", data.isStill);
        for (const each of all(root, "input, button"))
          each.toggleAttribute("disabled", data.isStill);
      }
      paint();
      // What was last read out must not outlive the numbers that it gave.
      if (wasStale || root.querySelector("[data-announce]:not(:empty)")) bindings.announce();

      const { color } = getComputedStyle(root);
      if (colours && colours !== color) for (const view of views.values()) view.redraw?.();
      colours = color;
    },
    stop() {
      resizing.disconnect();
      bindings.stop();
      for (const view of views.values()) view.stop?.();
    },
  };
}
