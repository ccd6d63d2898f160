// The homework form. A download is made from the boxes as they stand, and they go into the URL.

import { all, find, hit, setShown } from "../../widgets/page/dom.js";
import { saveFrom } from "../../widgets/page/download.js";
import { param, say } from "../../widgets/page/host.js";
import { notice } from "../../widgets/page/notice.js";
import { offerOwn } from "../builder/draft.js";
import { keepWorksheet, madeWorksheets } from "./made_worksheets.js";
import { chosenOwnQuestions, listOwnQuestions } from "./own_questions.js";

/** @type {import("../../widgets/page/host.js").Behaviour} */
export default (element, host) => {
  /** @type {HTMLFormElement} */
  const form = find(element, "form");
  /** @type {HTMLInputElement[][]} */
  const [topics, numbers] = [all(form, "[name=topics]"), all(form, "[type=number]")];
  /** @type {HTMLSelectElement} */
  const story = find(form, "[data-story]");
  /** @type {HTMLSelectElement} */
  const edition = find(form, "[data-edition]");
  const problem = find(form, ".problem");
  let received = "";
  /** The code of the earlier sheet whose settings the boxes hold, until one is changed. */
  let sheet = "";
  /** What was chosen beside the questions. @type {{without: string[], replaced: string[]}} */
  let changes = { without: [], replaced: [] };
  /** The course file's values. @type {Record<string, any>} */
  let served = {};
  const panel = element.parentElement ?? element;

  /** @returns {Record<string, string> | null} null while the boxes make no homework */
  function settings() {
    const chosen = topics.filter((box) => box.checked).map((box) => box.value);
    problem.textContent = chosen.length ? "" : say(host, "homework.no_topic");
    if (!chosen.length || !form.checkValidity()) return null;
    const typed = numbers.map((box) => [box.name, String(box.valueAsNumber)]);
    const selected = { story: story.value, edition: edition.value, sheet };
    const lists = { topics: chosen, ...changes, own: chosenOwnQuestions(element) };
    const joined = Object.entries(lists).map(([name, list]) => [name, list.join()]);
    return { ...Object.fromEntries([...joined, ...typed]), ...selected };
  }

  function keep() {
    const now = settings();
    if (now) host.set(Object.fromEntries(Object.entries(now).map(([k, v]) => [k, v || null])));
    return now;
  }

  /** @param {Record<string, string | number>} values */
  function fill(values) {
    sheet = String(values.sheet ?? "");
    const listed = (/** @type {string} */ name) =>
      `${values[name] ?? ""}`.split(",").filter(Boolean);
    changes = { without: listed("without"), replaced: listed("replaced") };
    listOwnQuestions(element, host, served, listed("own"));
    for (const box of topics) box.checked = String(values.topics).split(",").includes(box.value);
    for (const box of numbers) box.value = String(values[box.name]);
    const id = String(values.story ?? "");
    if (![...story.options].some(({ value }) => value === id)) story.add(new Option("…", id));
    story.value = id;
    // Settings that name no edition belong to the first.
    edition.value = String(values.edition ?? 1);
  }

  function listWorksheets() {
    const sheets = Object.entries(madeWorksheets()).sort(([, a], [, b]) => b.at - a.at);
    const buttons = sheets.map(([code, { at, settings }]) => {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.append(say(host, "homework.made", { code, date: new Date(at).toLocaleDateString() }));
      button.addEventListener("click", () => {
        fill({ ...settings, sheet: code });
        keep();
      });
      return button;
    });
    find(form, "[data-made] .row").replaceChildren(...buttons);
    setShown(find(form, "[data-made]"), buttons.length > 0);
  }

  /** A click on a type of question, or on Replace, in the list of questions. @param {MouseEvent} event */
  function onQuestions(event) {
    const { type, replace } = hit(event, "[data-type], [data-replace]")?.dataset ?? {};
    if (replace) changes.replaced.push(replace);
    else if (!type) return;
    else if (!panel.querySelector("[data-type]:checked")) {
      event.preventDefault();
      return notice(say(host, "homework.last_type"));
    } else {
      const others = changes.without.filter((each) => each !== type);
      changes = { without: hit(event, ":checked") ? others : [...others, type], replaced: [] };
    }
    sheet = "";
    keep();
  }

  panel.addEventListener("click", onQuestions);
  form.addEventListener("input", (event) => {
    sheet = "";
    // Other topics or another seed give other questions, which nobody has asked to replace.
    if (hit(event, "[name=topics], [name=seed], [data-edition]")) changes.replaced = [];
    keep();
  });
  form.addEventListener("click", async (event) => {
    const paper = hit(event, "[data-paper]")?.dataset.paper;
    const now = paper && form.reportValidity() && keep();
    if (!now) return;
    const name = await saveFrom(host, `homework/${paper}?${new URLSearchParams(now)}`);
    if (name === null) {
      const phrase = now.sheet ? "homework.other_course" : "page.no_download";
      problem.textContent = say(host, phrase, { code: now.sheet });
    }
    const code = name?.match(/^worksheet-(\w+)/)?.[1];
    if (code && !keepWorksheet(code, now)) problem.textContent = say(host, "homework.not_kept");
    listWorksheets();
  });
  listWorksheets();
  offerOwn(story, "scenarios", host);

  return {
    /** Only a new address fills the boxes again: a reply must not undo typing. */
    update(data) {
      served = data.served;
      const isOwn = host.isWaiting() || !param(host, "seed") || JSON.stringify(data) === received;
      const isTyping = numbers.some((box) => box === document.activeElement);
      if (!received || !(isOwn || isTyping || !settings())) fill(data);
      received = JSON.stringify(data);
      // Without a seed in the address, the next reply would show other questions than the boxes make.
      if (!param(host, "seed")) queueMicrotask(keep);
    },
    stop: () => panel.removeEventListener("click", onQuestions),
  };
};
