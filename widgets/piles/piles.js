// Each case walks from where it stands to its seat in a pen. The counts never wait for it.

import { colour } from "../live/marks.js";
import { all, find } from "../page/dom.js";
import { say } from "../page/host.js";
import { mixed, seats, widest } from "./seats.js";
import { sprite, tile } from "./sprites.js";

/** @typedef {{cell: string, look: number, at: number[], from: number[], to: number[]}} Case */

const CLASSES = [
  ["tn", "fp"],
  ["fn", "tp"],
];
const WALK_MS = 450;
const [SMALLEST_PERSON, SMALLEST_THING] = [11, 13]; // pixels across
const FEW = 12; // a newcomer among so few walks in from above
const LARGEST_EM = 3.6;
const SMALLEST_MARK = 7; // pixels across, on a phone
const MANY = 200; // fewer cases in a pen are always drawn one by one
const NOTE_HEIGHT = 18; // pixels, above or below the waiting cases
const ROOM_FOR_NOTE = 300; // pixels across

/** @param {HTMLElement} element @param {import("../page/host.js").Host} host @returns {import("../live/live.js").View} */
export default function piles(element, host) {
  /** @type {HTMLCanvasElement} */
  const canvas = find(element, "canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const isCalm = matchMedia("(prefers-reduced-motion)");
  /** The negatives and the positives. @type {Case[][]} */
  const classes = [[], []];
  /** @type {{box: import("./seats.js").Box, cells: string[], room: number}[]} */
  let yards = [];
  /** @type {Record<string, HTMLCanvasElement[]>} */
  let sprites = {};
  /** @type {number[]} */
  let counts = [];
  let [scale, largest, width, tallness, began, timer] = [1, 0, 0, 1, 0, 0];
  let [isWaiting, unit] = [false, 1];
  /** The colours behind each kind of error, where the pens are not the cells. @type {[string, string[]][]} */
  let errors = [];
  /** @type {Record<string, HTMLCanvasElement>} */
  let tiles = {};
  const marksFor = (/** @type {number} */ cases) => Math.ceil(cases / unit);

  /** @param {string} selector @returns {SVGSVGElement[]} */
  const specimens = (selector) => all(element, `${selector} svg`);
  const { baseVal } = specimens("[data-drawn]")[0].viewBox;

  /** A case that crosses over is the one that stands last in both pens, so no other moves. */
  function groupIntoPens() {
    /** @type {Record<string, Case[]>} */
    const held = {};
    CLASSES.forEach(([passed, flagged], row) => {
      const [cases, [left, right]] = [classes[row], counts.slice(2 * row).map(marksFor)];
      while (cases.length < left + right) {
        cases.push({ cell: "", look: 3 * cases.length + row, at: [], from: [], to: [] });
      }
      cases.length = left + right;
      [held[passed], held[flagged]] = [cases.slice(0, left), cases.slice(left).reverse()];
      for (const each of held[passed]) each.cell = passed;
      for (const each of held[flagged]) each.cell = isWaiting ? passed : flagged;
    });
    const [y, height] = [unit > 1 ? NOTE_HEIGHT : 0, canvas.height / scale];
    const box = { x: 0, y, width: canvas.width / scale, height: height - 2 * y };
    if (isWaiting) return [{ box, room: 0, cases: mixed(classes.flat()) }];
    return yards.map((yard) => ({ ...yard, cases: yard.cells.flatMap((cell) => held[cell]) }));
  }

  /** @param {ReturnType<typeof groupIntoPens>} groups */
  function size(groups) {
    const fitting = (/** @type {number} */ shape) =>
      Math.min(
        largest,
        ...groups.map((g) => widest(g.box, Math.max(marksFor(g.room), g.cases.length), shape)),
      );
    const drawn = baseVal.height / baseVal.width;
    const isDrawn = fitting(drawn) >= (drawn > 1.5 ? SMALLEST_PERSON : SMALLEST_THING);
    tallness = isDrawn ? drawn : 1;
    if (width === fitting(tallness)) return;
    width = fitting(tallness);
    const copies = (/** @type {string} */ cell) =>
      specimens(`[data-${isDrawn ? "drawn" : "marked"}=${cell}]`).map((svg) =>
        sprite(svg, width * scale),
      );
    sprites = Object.fromEntries(CLASSES.flat().map((cell) => [cell, copies(cell)]));
    tiles = Object.fromEntries(
      errors.map(([cell, colours]) => [
        cell,
        tile(sprites[cell][0], colours, cell === "fn", scale),
      ]),
    );
  }

  function measureYards() {
    const outer = canvas.getBoundingClientRect();
    yards = all(element, ".yard").map((yard) => {
      const { x, y, width, height } = yard.getBoundingClientRect();
      const box = { x: x - outer.x, y: y - outer.y, width, height };
      return { box, cells: (yard.dataset.holds ?? "").split(" "), room: Number(yard.dataset.room) };
    });
  }

  /** A thousand marks on a phone would be a blur. The unit stays the same for a whole drag. */
  function chooseUnit() {
    delete element.dataset.unit;
    measureYards();
    const mayGroup =
      element.matches(".step:not(.presenting) *") &&
      (element.clientWidth >= ROOM_FOR_NOTE || !element.matches(".cells")) &&
      matchMedia("screen and (width <= 1000px)").matches;
    const isBlurred = (/** @type {number} */ inMark) =>
      yards.some(({ box, room, cells }) => {
        const now = cells.reduce((sum, cell) => sum + counts[CLASSES.flat().indexOf(cell)], 0);
        const most = room || now;
        return most > MANY && widest(box, Math.ceil(most / inMark), 1) < SMALLEST_MARK;
      });
    unit = mayGroup ? ([1, 5].find((cases) => !isBlurred(cases)) ?? 10) : 1;
    if (unit === 1) return;
    element.dataset.unit = say(host, "piles.unit", { cases: unit });
    measureYards();
  }

  /** @param {boolean} walks */
  function seat(walks) {
    if (!yards.length || !counts.length) return;
    const groups = groupIntoPens();
    size(groups);
    const door = classes.flat().length <= FEW && [0, -width * tallness];
    for (const { box, cases } of groups) {
      const place = seats(box, width, tallness);
      cases.forEach((each, n) => {
        each.to = place(n);
        each.from = (walks && (each.at.length ? each.at : door)) || each.to;
      });
    }
    began = performance.now() - (walks && !isCalm.matches ? 0 : WALK_MS);
    cancelAnimationFrame(timer);
    // Printing resizes the canvas, which clears it, and does not wait for the next frame.
    if (walks) timer = requestAnimationFrame(draw);
    else draw();
  }

  function draw() {
    const done = 1 - (1 - Math.min(1, (performance.now() - began) / WALK_MS)) ** 3;
    pen.clearRect(0, 0, canvas.width, canvas.height);
    for (const each of classes.flat()) {
      each.at = each.to.map((to, axis) => each.from[axis] + done * (to - each.from[axis]));
      const [x, y] = each.at.map((place) => Math.round(place * scale));
      const looks = sprites[each.cell];
      const image = looks[each.look % looks.length];
      if (!isWaiting && tiles[each.cell]) pen.drawImage(tiles[each.cell], x, y);
      pen.drawImage(image, x, y);
    }
    if (done < 1) timer = requestAnimationFrame(draw);
  }

  return {
    paint(frame) {
      const next = frame[element.dataset.cells ?? ""];
      const waits = Boolean(element.closest("[data-veil=counts]"));
      if (String(next) === String(counts) && waits === isWaiting) return;
      [counts, isWaiting] = [next, waits];
      seat(true);
    },
    redraw() {
      const outer = canvas.getBoundingClientRect();
      if (!outer.width) return;
      // Small marks blur at one device pixel to a CSS pixel.
      scale = Math.max(1.5, devicePixelRatio);
      [canvas.width, canvas.height, width] = [outer.width * scale, outer.height * scale, 0];
      largest = LARGEST_EM * Number.parseFloat(getComputedStyle(element).fontSize);
      errors = (element.matches("[data-marks-errors]") ? ["fp", "fn"] : []).map((cell) => {
        const specimen = find(element, `[data-drawn=${cell}]`);
        return [cell, ["tile", "colour", "edge"].map((use) => colour(specimen, `outcome-${use}`))];
      });
      chooseUnit();
      seat(false);
    },
    stop: () => cancelAnimationFrame(timer),
  };
}
