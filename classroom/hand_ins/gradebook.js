// The instructor's tab: it takes the files, and shows the class.

import { all, find, setShown } from "../../widgets/page/dom.js";
import { download } from "../../widgets/page/download.js";
import { say } from "../../widgets/page/host.js";
import { csvRows, pageRows } from "./columns.js";
import { misconceptionsOf } from "./counts.js";
import { asCsv } from "./csv.js";
import { opened } from "./file.js";
import { roster } from "./roster.js";

/**
 * @import { Lesson } from "./counts.js"
 * @import { Aside, HandIn } from "./file.js"
 * @import { Student } from "./roster.js"
 */

const MOST_FILES = 500;
const MOST_IDEAS = 5;

/** In memory only. They outlast a look at another tab, but not a reload. @type {(HandIn | Aside)[]} */
let read = [];
/** Drops and Clear take turns. */
let turn = Promise.resolve();

/** Strings become text, never HTML. @param {string} tag @param {(Node | string)[]} children */
function made(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** @param {HTMLElement} table @param {string[][][]} rows */
function showTable(table, [head, ...rows]) {
  /** @param {string[]} cell @param {string} scope of a heading */
  function cellOf([text, under], scope) {
    const cell = made(scope ? "th" : "td", text, under ? made("small", under) : "");
    if (scope) cell.setAttribute("scope", scope);
    return cell;
  }
  find(table, "thead").replaceChildren(made("tr", ...head.map((cell) => cellOf(cell, "col"))));
  find(table, "tbody").replaceChildren(
    ...rows.map((row) => made("tr", ...row.map((cell, n) => cellOf(cell, n ? "" : "row")))),
  );
}

/** @type {import("../../widgets/page/host.js").Behaviour} */
export default (element, host) => {
  /** @type {HTMLInputElement} */
  const picker = find(element, "input");
  const [status, problem] = [find(element, "[role=status]"), find(element, ".problem")];
  const ideas = new Map(all(element, "li").map((item) => [item.dataset.misconception, item]));
  /** @type {Lesson[]} */
  let lessons = [];

  /** @param {Student[]} students */
  function showIdeas(students) {
    const items = misconceptionsOf(students.map(({ progress }) => progress)).flatMap(
      ([id, count]) => {
        const item = ideas.get(id);
        if (!item) return [];
        const values = { count, all: students.length };
        find(item, "b").textContent = say(host, "hand_ins.students", values);
        return [item];
      },
    );
    // The others stay in the page, where the static site points their links at its files.
    for (const item of ideas.values()) setShown(item, false);
    for (const item of items.slice(0, MOST_IDEAS)) setShown(item, true);
    find(element, "ol").prepend(...items);
    setShown(find(element, "[data-ideas]"), items.length > 0);
  }

  function show() {
    const { students, aside } = roster(read);
    const counts = { students: students.length, files: read.length, aside: aside.length };
    status.textContent = read.length ? say(host, "hand_ins.summary", counts) : "";
    const lines = aside.map(({ file, fault, values }) =>
      made("li", made("b", file), " ", say(host, `hand_ins.${fault}`, values)),
    );
    find(element, ".aside").replaceChildren(...lines);
    showIdeas(students);
    showTable(find(element, "table"), pageRows(host, lessons, students));
    const lengths = { aside, clear: read, csv: students, book: students };
    for (const [name, { length }] of Object.entries(lengths))
      setShown(find(element, `[data-${name}]`), length > 0);
  }

  /** @param {File[]} files */
  function take(files) {
    const values = { count: files.length, most: MOST_FILES };
    problem.textContent = files.length > MOST_FILES ? say(host, "hand_ins.too_many", values) : "";
    if (!files.length || files.length > MOST_FILES) return;
    status.textContent = say(host, "hand_ins.reading");
    turn = turn.then(async () => {
      read.push(...(await Promise.all(files.map(opened))));
    });
    turn.then(show);
  }

  /** Anywhere on the page: a near miss would open the file in place of the gradebook. @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") take([...event.dataTransfer.files]);
  }

  addEventListener("dragover", onDrag);
  addEventListener("drop", onDrag);
  picker.addEventListener("change", () => {
    take([...(picker.files ?? [])]);
    picker.value = "";
  });
  find(element, "[data-choose]").addEventListener("click", () => picker.click());
  find(element, "[data-csv]").addEventListener("click", () => {
    download("gradebook.csv", asCsv(csvRows(host, lessons, roster(read).students)));
  });
  find(element, "[data-clear]").addEventListener("click", () => {
    problem.textContent = "";
    find(element, "[data-choose]").focus();
    turn = turn.then(() => {
      read = [];
    });
    turn.then(show);
  });

  return {
    update(data) {
      lessons = data;
      show();
      turn.then(show); // files that were still being read when the tab was left
    },
    stop() {
      removeEventListener("dragover", onDrag);
      removeEventListener("drop", onDrag);
    },
  };
};
