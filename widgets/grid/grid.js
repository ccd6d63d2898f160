// Countable cases in rows, with one canvas for each cell so that the spotlight can dim it.

import { colour, drawMarks } from "../live/marks.js";
import { find } from "../page/dom.js";

const IN_FRAME = ["tn", "fp", "fn", "tp"];
const ON_SCREEN = ["tp", "fn", "fp", "tn"];

/** @param {HTMLElement} element @returns {import("../live/live.js").View} */
export default function grid(element) {
  const columns = Number(element.dataset.columns);
  const box = find(element, ".marks");
  /** @type {number[]} */
  let counts = [];
  let hasSize = false;

  function redraw() {
    hasSize = true;
    const pitch = box.clientWidth / columns;
    // A speck of a mark would be lost on a pale tile.
    const tile = columns > 100 ? "diamond" : "outcome-tile";
    let placed = 0;
    for (const cell of ON_SCREEN) {
      const centres = Array.from({ length: counts[IN_FRAME.indexOf(cell)] }, () => {
        const n = placed++;
        return [((n % columns) + 0.5) * pitch, (Math.floor(n / columns) + 0.5) * pitch];
      });
      /** @type {HTMLCanvasElement} */
      const canvas = find(box, `[data-cell=${cell}]`);
      drawMarks(canvas, centres, {
        pitch,
        isDiamond: cell === "tp" || cell === "fn",
        isFilled: cell === "tp" || cell === "fp",
        tile: cell === "fp" || cell === "fn" ? colour(canvas, tile) : undefined,
      });
    }
  }

  return {
    paint(frame) {
      const next = frame[element.dataset.cells ?? ""];
      if (String(next) === String(counts)) return;
      counts = next;
      if (hasSize) redraw();
    },
    redraw,
  };
}
