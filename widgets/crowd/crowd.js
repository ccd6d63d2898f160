// Each row is drawn twice, hollow and filled. The threshold only moves the edge between the two.

import { drawMarks } from "../live/marks.js";
import { all, find, setText } from "../page/dom.js";
import { say } from "../page/host.js";
import { marksOf } from "./columns.js";

/** @param {HTMLElement} element @param {import("../page/host.js").Host} host @returns {import("../live/live.js").View} */
export default function crowd(element, host) {
  const rows = all(element, "[data-row]").map((box) => ({
    box,
    note: find(box.parentElement ?? element, ".who small"),
    canvases: [...box.querySelectorAll("canvas")],
    room: Number(box.dataset.room),
    /** @type {number[]} */
    cases: [],
    height: 0,
  }));
  const beyond = all(element, ".shade + .shade");
  let width = 0;

  function draw() {
    if (!width || !rows[0].cases.length) return;
    marksOf(rows, width).forEach(({ centres, unit, ...size }, n) => {
      rows[n].canvases.forEach((canvas, side) => {
        drawMarks(canvas, centres, { ...size, isDiamond: n === 1, isFilled: side === 1 });
      });
      const cases = unit.toLocaleString("en");
      setText(rows[n].note, unit > 1 ? ` ${say(host, "crowd.unit", { cases })}` : "");
    });
  }

  return {
    paint(frame) {
      let hasChanged = false;
      for (const row of rows) {
        const cases = frame[row.box.dataset.row ?? ""];
        hasChanged ||= cases !== row.cases;
        row.cases = cases;
        row.canvases[0].style.clipPath = `inset(0 ${100 - 100 * frame.cut}% 0 0)`;
        row.canvases[1].style.clipPath = `inset(0 0 0 ${100 * frame.cut}%)`;
      }
      // Sliding a layer repaints nothing.
      for (const region of beyond) region.style.translate = `${100 * frame.cut}%`;
      if (hasChanged) draw();
    },
    redraw() {
      width = rows[0].box.clientWidth;
      for (const row of rows) row.height = row.box.clientHeight;
      draw();
    },
  };
}
