// Draws a Plotly figure once for each size and theme. The counts never wait for Plotly to load.

import { colour } from "../live/marks.js";

const ROOM_FOR_STROKES = 3;
const SMALLEST_LABEL = 12; // pixels

/** @param {HTMLElement} element @param {import("../page/host.js").Host} host @returns {import("../live/live.js").View} */
export default function chart(element, host) {
  /** @type {any} */
  let Plotly;
  async function redraw() {
    Plotly = await host.plotly();
    if (!element.isConnected || !element.clientWidth) return;
    const json = element.dataset.figure ?? "";
    const { data, layout } = JSON.parse(
      json.replace(/var\(--([\w-]+)\)/g, (_, name) => colour(element, name)),
    );
    // The axes must land exactly on the parent box, where the markers are placed.
    const outer = element.getBoundingClientRect();
    const inner = /** @type {Element} */ (element.parentElement).getBoundingClientRect();
    const room = ROOM_FOR_STROKES;
    layout.width = outer.width;
    layout.height = outer.height;
    layout.margin = {
      l: inner.left - outer.left - room,
      r: outer.right - inner.right - room,
      t: inner.top - outer.top - room,
      b: outer.bottom - inner.bottom - room,
      autoexpand: false,
    };
    layout.xaxis.range = [-room / inner.width, 1 + room / inner.width];
    layout.yaxis.range = [-room / inner.height, 1 + room / inner.height];
    const { fontFamily, fontSize } = getComputedStyle(element);
    const size = Math.max(SMALLEST_LABEL, 0.8 * Number.parseFloat(fontSize));
    const font = { ...layout.font, family: fontFamily, size };
    layout.font = layout.xaxis.title.font = layout.yaxis.title.font = font;
    Plotly.react(element, data, layout, { staticPlot: true });
  }
  return { redraw, stop: () => Plotly?.purge(element) };
}
