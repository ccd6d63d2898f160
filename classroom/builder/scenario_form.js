// An instructor's own scenario. It goes into the URL, and Python answers with the lab or the faults.

import { all, find, hit } from "../../widgets/page/dom.js";
import { Draft, linkId } from "./draft.js";
import { LINKED_SCENARIO, relinkViews } from "./linked_views.js";
import { Shelf } from "./shelf.js";

const PAUSE_MS = 250;

/** @type {import("../../widgets/page/host.js").Behaviour} */
export default (element, host) => {
  /** @type {HTMLFormElement} */
  const form = find(element, "form");
  /** @type {HTMLInputElement[]} */
  const boxes = all(form, "input:not([type=radio]), select");
  const nameOf = (/** @type {HTMLInputElement} */ box) => box.name || (box.dataset.box ?? "");
  /** @type {Shelf} */
  let shelf;
  let pause = 0;
  /** The scenario in the preview, with its figures both as counts and as rates. */
  let previewed = { id: "", figures: /** @type {Record<string, number>} */ ({}) };
  /** The way in which figures were typed last. The other way's boxes only show the same scenario. */
  let typedWay = "rates";
  const wayOf = (/** @type {Element} */ box) => box.closest("[data-way]")?.getAttribute("data-way");
  const isMirror = (/** @type {Element} */ box) => (wayOf(box) ?? typedWay) !== typedWay;

  function showWay() {
    for (const set of all(form, "[data-way]")) {
      set.toggleAttribute("disabled", set.dataset.way !== form.way.value);
    }
  }

  /** Python converts the figures, so these boxes are empty until its preview has caught up. */
  function mirror() {
    const figures = previewed.id === linkId(read()) ? previewed.figures : {};
    for (const box of boxes.filter(isMirror)) box.value = String(figures[box.name] ?? "");
  }

  function read() {
    /** @type {import("./draft.js").Values} */
    const table = {};
    for (const box of boxes.filter((each) => !isMirror(each))) {
      const name = nameOf(box);
      if (box.closest("[role=group]")) table[name] = [...(table[name] ?? []), box.value];
      else if (box.value.trim())
        table[name] = box.type === "number" ? box.valueAsNumber : box.value;
    }
    return table;
  }

  /** The preview's links hold the form as it stands, even before a slow reply has come. */
  function relink() {
    const id = linkId(read());
    for (const link of all(element.parentElement ?? element, "[data-name=uses] a"))
      link.setAttribute("href", (link.getAttribute("href") ?? "").replace(LINKED_SCENARIO, id));
  }

  const preview = () => host.set({ scenario: linkId(read()), threshold: null, pin: null });

  /** @param {import("./draft.js").Values} table */
  function open(table) {
    for (const box of boxes) {
      const place = boxes.filter((other) => nameOf(other) === nameOf(box)).indexOf(box);
      box.value = [table[nameOf(box)]].flat()[place] ?? (box.matches("select") ? "mark" : "");
    }
    typedWay = boxes.some((box) => box.value && wayOf(box) === "counts") ? "counts" : "rates";
    form.way.value = typedWay;
    showWay();
    mirror();
    relink();
    preview();
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", (event) => {
    showWay();
    const typedIn = hit(event, "[data-way]")?.dataset.way;
    typedWay = typedIn ?? typedWay;
    if (typedIn) mirror();
    const table = read();
    shelf.keep(table, (course) => relinkViews(course, shelf.id, table));
    relink();
    clearTimeout(pause);
    pause = setTimeout(preview, PAUSE_MS);
  });
  return {
    update({ served, example, id, figures }) {
      previewed = { id, figures };
      if (shelf) {
        mirror();
        return relink();
      }
      shelf = new Shelf(new Draft(element, host, served), "scenarios", example, open);
      queueMicrotask(() => shelf.open());
    },
    stop() {
      clearTimeout(pause);
      shelf?.draft.stop();
    },
  };
};
