// A click on a cell of the matrix lists its cases. The list and the threshold table can be saved.

import { all, hit } from "../../widgets/page/dom.js";
import { saveFrom } from "../../widgets/page/download.js";
import { say } from "../../widgets/page/host.js";
import { notice } from "../../widgets/page/notice.js";

const CELLS = "[data-name=live] :is(.matrix [data-cell], .classes td[data-text])";

/** @param {HTMLElement} cell */
const nameOf = ({ dataset }) => dataset.cell ?? dataset.text?.slice(1) ?? "";

/** @param {HTMLElement} element @param {import("../../widgets/page/host.js").Host} host @returns {import("../../widgets/page/host.js").Running} */
export default function case_list(element, host) {
  const panel = element.parentElement ?? element;
  /** Each class of the large matrix, as the box of the positive class names it. @type {string[]} */
  let classes = [];

  /** @param {MouseEvent} event */
  async function onClick(event) {
    const [cell, button] = [hit(event, CELLS), hit(event, "[data-saves]")];
    const picked = hit(event, "[data-chooses=pick]")?.getAttribute("value");
    if (picked) host.set({ positive: classes[Number(picked)] });
    if (cell) host.set({ cell: nameOf(cell) });
    // The list waits at the window's lower edge, so that the matrix and the slider stay in sight.
    if (!hit(event, "[data-name=cases], input")) panel.toggleAttribute("data-lists", !!cell);
    cell?.closest("table")?.scrollIntoView({ block: "start" });
    if (!button) return;
    const link = `your-data/${button.dataset.saves}?${host.query()}`;
    notice(say(host, "your_data.saving"));
    const name = await saveFrom({ ...host, file: host.ownFile?.make ?? host.file }, link);
    if (name !== "") notice(name ? "" : say(host, "your_data.not_saved"));
  }
  panel.addEventListener("click", onClick);

  return {
    /** @param {{cell: string, classes: string[]}} data */
    update(data) {
      classes = data.classes;
      if (!host.query().has("cell")) panel.removeAttribute("data-lists");
      for (const cell of all(panel, CELLS))
        cell.classList.toggle("listed", nameOf(cell) === data.cell);
    },
    stop: () => panel.removeEventListener("click", onClick),
  };
}
