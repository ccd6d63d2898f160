// Opens a chart's data in a dialog, which is made when it is asked for and removed when it closes.

import { hit } from "../page/dom.js";
import { say } from "../page/host.js";
import { histogramTable, pointsTables, stopsTable } from "./rows.js";

/**
 * @import { Frames } from "../live/frames.js"
 * @import { Stops } from "../live/live.js"
 * @import { Host } from "../page/host.js"
 */

const MOST_ROWS = 201;

/** @param {string} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children */
function made(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {Host} host @param {import("./rows.js").Table} table */
function tableElement(host, { name, headings, rows }) {
  const total = rows.length;
  const gap = Math.max(1, Math.ceil((total - 1) / (MOST_ROWS - 1)));
  const shown = rows.filter((_, n) => n % gap === 0 || n === total - 1);
  const caption =
    gap > 1 ? say(host, "chart_table.sample", { name, shown: shown.length, total }) : name;
  const head = made("tr", {}, ...headings.map((text) => made("th", { scope: "col" }, text)));
  const body = shown.map(([first, ...rest]) =>
    made(
      "tr",
      {},
      made("th", { scope: "row" }, first),
      ...rest.map((text) => made("td", {}, text)),
    ),
  );
  const parts = [made("thead", {}, head), made("tbody", {}, ...body)];
  return made("table", { class: "numbers" }, made("caption", {}, caption), ...parts);
}

/**
 * @param {HTMLElement} root @param {Host} host @param {Frames} frames
 * @param {() => {stops: Stops, index: number}[]} controls
 */
export function offerChartTables(root, host, frames, controls) {
  /** @param {HTMLElement} button @param {Element} figure @returns the tables, or null while frames are on their way */
  function tablesOf(button, figure) {
    const { along, columns, axes, bins } = JSON.parse(button.dataset.chartTable ?? "");
    const indices = controls().map(({ index }) => index);
    const frame = frames.at(indices);
    if (axes) return frame && pointsTables(figure, frame, axes);
    if (bins) return frame && [histogramTable(frame, bins, columns)];
    const place = controls().findIndex(({ stops }) => stops.param === along);
    const { stops } = controls()[place];
    const track = stops.values.flatMap((_, stop) => frames.at(indices.with(place, stop)) ?? []);
    return track.length < stops.values.length ? null : [stopsTable(root, stops, track, columns)];
  }

  root.addEventListener("click", (event) => {
    const button = hit(event, "[data-chart-table]");
    const figure = button?.parentElement;
    if (!button || !figure) return;
    const tables = tablesOf(button, figure)?.filter(({ rows }) => rows.length);
    const content = tables?.length
      ? tables.map((table) => tableElement(host, table))
      : [say(host, tables ? "chart_table.empty" : "chart_table.waiting")];
    const title = say(host, "chart_table.title");
    const picture = figure.querySelector("[role=img]");
    const form = made(
      "form",
      { method: "dialog" },
      made("div", {}, made("h2", {}, title), made("button", {}, say(host, "chart_table.close"))),
      made("p", { class: "quiet" }, picture?.getAttribute("aria-label") ?? ""),
      made(
        "section",
        { tabindex: "0", "aria-label": button.getAttribute("aria-label") ?? title },
        ...content,
      ),
    );
    const dialog = /** @type {HTMLDialogElement} */ (
      made("dialog", { class: "chart-table", "aria-label": title }, form)
    );
    dialog.addEventListener("close", () => dialog.remove());
    root.append(dialog);
    dialog.showModal();
  });
}
