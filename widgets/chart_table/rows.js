// The rows of a chart's table, from the frames and the points that the page already has.

import { all, find } from "../page/dom.js";

/**
 * @import { Frame, Stops } from "../live/live.js"
 * @typedef {{name: string, headings: string[], rows: string[][]}} Table
 * @typedef {[title: string, end: number, unit: string]} Scale
 * @typedef {{name: string, points: number[][], steps: number}} Line `steps` is how finely its points divide an axis
 */

/**
 * @param {HTMLElement} root @param {Stops} stops @param {Frame[]} frames one for each stop
 * @param {Record<string, string>} columns @returns {Table}
 */
export function stopsTable(root, { param, texts }, frames, columns) {
  /** @type {HTMLInputElement} */
  const slider = find(root, `[data-slider="${param}"] input`);
  const label = slider.getAttribute("aria-label") ?? slider.labels?.[0]?.textContent ?? "";
  const rows = frames.map((frame, n) => [
    texts[n],
    ...Object.keys(columns).map((key) => frame[key]),
  ]);
  return { name: "", headings: [label.trim(), ...Object.values(columns)], rows };
}

/** @param {Frame} frame @param {Scale} scale @param {Record<string, string>} columns @returns {Table} */
export function histogramTable(frame, scale, columns) {
  /** @type {number[][]} */
  const lists = Object.keys(columns).map((key) => frame[key]);
  const edge = (/** @type {number} */ n) => valueAt(n / lists[0].length, scale, 10_000);
  const rows = lists[0].map((_, n) => [
    `${edge(n)}–${edge(n + 1)}`,
    ...lists.map((list) => String(list[n])),
  ]);
  return { name: "", headings: [scale[0], ...Object.values(columns)], rows };
}

/** @param {Element} figure @returns {Line[]} */
function plotlyLines(figure) {
  /** @type {{name?: string, x: (number | null)[], y: (number | null)[]}[]} */
  const traces = all(figure, "[data-figure]").flatMap(
    ({ dataset }) => JSON.parse(dataset.figure ?? "").data,
  );
  return traces.flatMap(({ name, x, y }) => {
    const points = x.flatMap((across, n) =>
      across === null || y[n] === null ? [] : [[across, y[n]]],
    );
    return name === undefined ? [] : [{ name, points, steps: 10_000 }];
  });
}

/** A polyline in a box of 1000 by 1000, or a box of dots. @param {HTMLElement} element @param {Frame} frame @returns {Line} */
function drawnLine(element, frame) {
  const name = element.dataset.line ?? "";
  const dots = all(element, "[data-at]").map((dot) => frame[dot.dataset.at ?? ""]);
  if (dots.length) return { name, points: dots.filter(Boolean), steps: 10_000 };
  const corners = element.getAttribute("points")?.match(/\S+/g) ?? [];
  const points = corners.map((corner) => corner.split(",").map(Number));
  return { name, points: points.map(([x, y]) => [x / 1000, 1 - y / 1000]), steps: 1000 };
}

/** With every digit that the point has, because rounding it again could change it. @param {number} place @param {Scale} scale @param {number} steps */
function valueAt(place, [, end, unit], steps) {
  const decimals = Math.max(0, Math.floor(Math.log10(steps / end) + 1e-9));
  return `${Number((place * end).toFixed(decimals))}${unit}`;
}

/** @param {Element} figure @param {Frame} frame @param {Scale[]} axes @returns {Table[]} */
export function pointsTables(figure, frame, axes) {
  const drawn = all(figure, "[data-line]").map((element) => drawnLine(element, frame));
  return [...drawn, ...plotlyLines(figure)].map(({ name, points, steps }) => ({
    name,
    headings: axes.map(([title]) => title),
    rows: points.map((point) => axes.map((scale, axis) => valueAt(point[axis], scale, steps))),
  }));
}
