// Each row is drawn twice, hollow and filled. The threshold only moves the edge between the two.

import { drawMarks } from "../live/marks.js";
import { all, find, setText } from "../page/dom.js";
import { say } from "../page/host.js";
import { sprite } from "../piles/sprites.js";
import { marksOf } from "./columns.js";

/** @param {HTMLCanvasElement} canvas @param {SVGSVGElement} mark @param {number[][]} centres @param {{pitch: number, rise: number}} size */
function stamp(canvas, mark, centres, { pitch, rise }) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const image = sprite(mark, pitch * pen.getTransform().a);
  for (const [x, y, size] of centres) {
    pen.drawImage(image, x - (size * pitch) / 2, y - (size * rise) / 2, size * pitch, size * rise);
  }
}

/** @param {HTMLElement} element @param {import("../page/host.js").Host} host @returns {import("../live/live.js").View} */
export default function crowd(element, host) {
  const rows = all(element, "[data-row]").map((box) => ({
    box,
    note: find(box.parentElement ?? element, ".who small"),
    canvases: [...box.querySelectorAll("canvas")],
    /** A thief's mark, hollow and filled. @type {SVGSVGElement[]} */
    masked: all(box, "svg"),
    room: Number(box.dataset.room),
    /** @type {number[]} */
    cases: [],
    height: 0,
  }));
  const beyond = all(element, ".shade + .shade");
  let [width, cut] = [0, 0];

  /** Sliding a layer repaints nothing, and by whole pixels its pattern is only copied. */
  function slide() {
    for (const region of beyond) region.style.translate = `${Math.round(width * cut)}px`;
  }

  function draw() {
    if (!width || !rows[0].cases.length) return;
    marksOf(rows, width).forEach(({ centres, unit, ...size }, n) => {
      rows[n].canvases.forEach((canvas, side) => {
        const mark = rows[n].masked[side];
        drawMarks(canvas, mark ? [] : centres, { ...size, isDiamond: n > 0, isFilled: side > 0 });
        if (mark) stamp(canvas, mark, centres, size);
      });
      const cases = unit.toLocaleString("en");
      setText(rows[n].note, unit > 1 ? ` ${say(host, "crowd.unit", { cases })}` : "");
    });
  }

  return {
    paint(frame) {
      let hasChanged = false;
      cut = frame.cut;
      for (const row of rows) {
        const cases = frame[row.box.dataset.row ?? ""];
        hasChanged ||= cases !== row.cases;
        row.cases = cases;
        row.canvases[0].style.clipPath = `inset(0 ${100 - 100 * frame.cut}% 0 0)`;
        row.canvases[1].style.clipPath = `inset(0 0 0 ${100 * frame.cut}%)`;
      }
      slide();
      if (hasChanged) draw();
    },
    redraw() {
      width = rows[0].box.clientWidth;
      for (const row of rows) row.height = row.box.clientHeight;
      slide();
      draw();
    },
  };
}
