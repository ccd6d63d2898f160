// The editor of an instructor's own plan. Python previews an item, and the plan's link holds it all.

import { all, find, hit, setShown } from "../../widgets/page/dom.js";
import { download } from "../../widgets/page/download.js";
import { param, say } from "../../widgets/page/host.js";
import { outgrown } from "./copied_words.js";
import { Draft } from "./draft.js";
import { readFields } from "./item_fields.js";
import { Picker } from "./picker.js";
import { isTooLong, lackOf, planId, totalMinutes } from "./plan_links.js";
import { box, PlanRows } from "./plan_rows.js";
import { Shelf } from "./shelf.js";
import { Undo } from "./undo.js";

/** @import { Values } from "./draft.js" */

const USUAL_MINUTES = 3;
const PAUSE_MS = 300;
/** @type {Record<string, Values>} */
const BLANK_ITEMS = {
  slide: { slide: "" },
  question: { question: "", options: [], vote: true },
  lab: { lab: "" },
};

/** The nearest that a plan can hold, whatever was typed. @param {HTMLInputElement} typed */
const minutesIn = ({ valueAsNumber, min, max }) =>
  Math.min(Math.max(Math.round(valueAsNumber || 0), Number(min)), Number(max));

/** @type {import("../../widgets/page/host.js").Behaviour} */
export default (element, host) => {
  /** @type {Shelf} */
  let shelf;
  /** @type {{steps: number, takeaways: number, letters: number, lines: number, labLink: string}} */
  let limits;
  /** @type {Parameters<typeof outgrown>[2]} */
  let ready;
  /** @type {Values} */
  let plan;
  let [opened, pause] = [-1, 0];
  const undo = new Undo(element, () => plan, restore);
  const picker = new Picker(find(element, "[data-picker]"), previewStep, (step) => add({ step }));
  const rows = new PlanRows(element, host, picker);
  const [form, said] = [find(element, "form"), find(element, "[data-said]")];

  /** @param {Values} [item] */
  function preview(item) {
    clearTimeout(pause);
    const isReady = item && !lackOf(item, limits);
    host.set({ preview: isReady ? planId({ title: "preview", steps: [item] }) : null });
  }

  /** In one column, the preview is below the editor. @param {string} step */
  function previewStep(step) {
    preview({ step, minutes: USUAL_MINUTES });
    const shown = element.nextElementSibling;
    if (shown && shown.getBoundingClientRect().top >= element.getBoundingClientRect().bottom)
      shown.scrollIntoView();
  }

  function faultOfPlan() {
    /** @type {string[]} */
    const lines = plan.takeaways ?? [];
    if (plan.steps.length > limits.steps) return "many_steps";
    if (lines.length > limits.takeaways || lines.some((line) => [...line].length > limits.letters))
      return "wordy";
    if (plan.steps.some((/** @type {Values} */ item) => lackOf(item, limits))) return "unfinished";
    return isTooLong(plan) ? "too_long" : "";
  }

  function label() {
    const [fault, minutes] = [faultOfPlan(), totalMinutes(plan)];
    rows.label(plan.steps, limits);
    picker.markTaken(plan.steps.map((/** @type {Values} */ item) => item.step));
    find(element, "[data-total]").textContent = say(host, "builder.total", { minutes });
    find(element, "[data-fault]").textContent = fault && say(host, `builder.${fault}`, limits);
    const link = find(element, "[data-opens]");
    link.setAttribute("href", fault ? "teach" : host.href(`teach?plan=${planId(plan)}`));
    setShown(link, plan.steps.length > 0 && !fault);
    setShown(find(element, "[data-save]"), fault === "too_long");
    setShown(find(element, "[data-from-lab]"), Boolean(param(host, "lab")));
  }

  function draw() {
    box(element, "title").value = plan.title;
    box(element, "takeaways").value = (plan.takeaways ?? []).join("\n");
    rows.draw(plan.steps, opened);
    label();
    preview(plan.steps[opened]);
  }

  /** @param {Values} earlier */
  function restore(earlier) {
    [plan, opened, said.textContent] = [earlier, -1, ""];
    shelf.keep(plan);
    draw();
  }

  /** Changes the list, and keeps the same item open. @param {(items: Values[]) => void} change */
  function rearrange(change) {
    undo.remember();
    const item = plan.steps[opened];
    change(plan.steps);
    opened = plan.steps.indexOf(item);
    shelf.keep(plan);
  }

  /** After the open row, or else at the end. @param {Values} content */
  function add(content) {
    const place = opened < 0 ? plan.steps.length : opened + 1;
    rearrange((items) => items.splice(place, 0, { ...content, minutes: USUAL_MINUTES }));
    opened = content.step && opened < 0 ? -1 : place;
    draw();
    said.textContent = say(host, "builder.added", { number: place + 1 });
    if (content.step) return preview(plan.steps[place]);
    focusEmptyBox(place);
  }

  /** @param {number} place */
  function focusEmptyBox(place) {
    /** @type {HTMLInputElement[]} */
    const fields = all(rows.rows[place], "[data-key]");
    (fields.find((each) => !each.value) ?? fields[0]).focus();
  }

  /** An item without a link has sent its author to the lab, so the view belongs in it. @param {string} lab */
  function addFromLab(lab) {
    const place = plan.steps.findIndex((/** @type {Values} */ item) => item.lab?.trim() === "");
    if (place < 0) return add({ lab });
    rearrange((items) => Object.assign(items[place], { lab }));
    opened = place;
    draw();
    said.textContent = say(host, "builder.added", { number: place + 1 });
    focusEmptyBox(place);
  }

  /** @param {number} place @param {string} how "up", "down" or "remove" */
  function move(place, how) {
    const to = place + (how === "up" ? -1 : 1);
    if (how !== "remove" && !plan.steps[to]) return;
    const name = find(rows.rows[place], "[data-name-of]").textContent;
    let stale = { title: false, summary: false };
    rearrange((items) => {
      const [item] = items.splice(place, 1);
      if (how !== "remove") items.splice(to, 0, item);
      stale = outgrown(plan, item, ready);
      if (stale.title) plan.title = say(host, "builder.plan");
      if (stale.summary) plan.takeaways = [];
    });
    draw();
    const phrase = how === "remove" ? "builder.removed" : "builder.moved";
    said.textContent = say(host, phrase, { name, number: to + 1 });
    if (stale.title) said.append(" ", say(host, "builder.stale_title"));
    if (stale.summary) said.append(" ", say(host, "builder.stale_summary"));
    const row = how === "remove" ? (rows.rows[place] ?? rows.rows.at(-1)) : rows.rows[to];
    (row ? find(row, `[data-move=${how}]`) : find(element, "[data-undo]")).focus();
  }

  /** @param {Event} event */
  const placeOf = (event) => rows.rows.indexOf(hit(event, "[data-rows] > li") ?? element);

  /** @param {number} place */
  function readRow(place) {
    const [row, { step, minutes, vote, ...rest }] = [rows.rows[place], plan.steps[place]];
    const fields = row.querySelector(".item-fields");
    plan.steps[place] = {
      ...(step && { step }),
      ...(fields ? readFields(fields) : rest),
      minutes: minutesIn(box(row, "minutes")),
      ...(box(row, "vote").checked && { vote: true }),
    };
  }

  async function saveFile() {
    const query = new URLSearchParams({ draft: JSON.stringify(shelf.draft.values) });
    const asked = host.file(`files/course.json?${query}`);
    const reply = await asked.then((response) => response.json()).catch(() => null);
    if (reply?.toml) download("course.toml", reply.toml);
    const outcome = reply ? (reply.toml ? "saved" : "not_saved") : "unreached";
    said.textContent = [say(host, `builder.${outcome}`), ...(reply?.faults ?? [])].join("\n");
  }

  form.addEventListener("input", (event) => {
    if (hit(event, "[data-picker]")) return;
    undo.remember(event.target);
    const place = placeOf(event);
    if (place >= 0) readRow(place);
    const lines = box(element, "takeaways").value.split("\n");
    plan.takeaways = lines.filter((line) => line.trim());
    plan.title = box(element, "title").value.trim() || say(host, "builder.plan");
    shelf.keep(plan);
    label();
    clearTimeout(pause);
    if (place >= 0 && place === opened) pause = setTimeout(preview, PAUSE_MS, plan.steps[place]);
  });
  form.addEventListener("focusout", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "minutes")
      target.valueAsNumber = minutesIn(target);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("keydown", (event) => {
    const how = { ArrowUp: "up", ArrowDown: "down" }[event.key];
    if (!event.altKey || !how || placeOf(event) < 0 || hit(event, "textarea")) return;
    event.preventDefault();
    move(placeOf(event), how);
  });
  element.addEventListener("click", (event) => {
    const [button, place] = [hit(event, "button"), placeOf(event)];
    // A double click's second half lands on the row that has taken this one's place.
    if (!button || (event.detail === 2 && (place >= 0 || button.dataset.addsKind))) return;
    const { dataset } = button;
    if (dataset.move) move(place, dataset.move);
    else if (dataset.addsKind) add(structuredClone(BLANK_ITEMS[dataset.addsKind]));
    else if ("save" in dataset) saveFile();
    else if ("addsLab" in dataset && param(host, "lab")) {
      const lab = param(host, "lab");
      host.set({ lab: null });
      addFromLab(lab);
    } else if ("showsPicker" in dataset) {
      const isShown = find(element, "[data-picker]").classList.toggle("shown");
      button.setAttribute("aria-expanded", String(isShown));
      if (isShown) find(element, "[type=search]").focus();
    } else if ("opensRow" in dataset) {
      opened = opened === place ? -1 : place;
      draw();
      find(rows.rows[place], "[data-opens-row]").focus();
    }
  });

  /** @param {Values} table */
  function open(table) {
    [plan, opened, said.textContent] = [structuredClone(table), -1, ""];
    undo.forget();
    draw();
  }

  return {
    update(data) {
      if (shelf) return;
      ({ limits, ready } = data);
      const blank = { title: say(host, "builder.plan"), steps: [] };
      shelf = new Shelf(new Draft(element, host, data.served), "plans", blank, open);
      queueMicrotask(() => shelf.open());
    },
    stop() {
      clearTimeout(pause);
      shelf?.draft.stop();
    },
  };
};
