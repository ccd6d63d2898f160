// The gradebook's rows under their headings, for the page and for a spreadsheet.

import { say } from "../../widgets/page/host.js";
import { countsOf, sum } from "./counts.js";

/**
 * @import { Host } from "../../widgets/page/host.js"
 * @import { Lesson } from "./counts.js"
 * @import { Student } from "./roster.js"
 */

/** Local time as 2026-03-01 14:05, which sorts. @param {number} at */
const dated = (at) =>
  new Date(at).toLocaleString("sv-SE", { dateStyle: "short", timeStyle: "short" });

/** @param {Host} host @param {string} keys with spaces between */
const headings = (host, keys) => keys.split(" ").map((key) => say(host, `hand_ins.${key}`));

/** @param {Lesson[]} lessons */
const allChecks = (lessons) => sum(lessons.map(({ checks }) => checks.length));

/** @param {Host} host @param {Student} student */
function noteOn(host, { hasNamesake, sharesWith }) {
  const namesake = hasNamesake ? say(host, "hand_ins.namesake") : "";
  const shared = sharesWith && say(host, "hand_ins.shared", { name: sharesWith });
  return `${namesake} ${shared}`.trim();
}

/**
 * A cell is its text, and perhaps a smaller line under it.
 * @param {Host} host @param {Lesson[]} lessons @param {Student[]} students @returns {string[][][]}
 */
export function pageRows(host, lessons, students) {
  /** @param {number} part @param {number} whole */
  const of = (part, whole) => (whole ? say(host, "hand_ins.fraction", { part, whole }) : "–");
  const head = [
    ...headings(host, "name finished checks exam practice"),
    ...lessons.map(({ title }) => title),
    ...headings(host, "at"),
  ];
  const rows = students.map((student) => {
    const { finished, steps, checks, exam, rights, tries } = countsOf(lessons, student.progress);
    return [
      [student.name, noteOn(host, student)],
      [of(finished, lessons.length)],
      [of(sum(checks), allChecks(lessons))],
      [of(exam?.right ?? 0, exam?.total ?? 0)],
      [of(rights, tries)],
      ...lessons.map((lesson, n) => [
        of(checks[n], lesson.checks.length),
        say(host, "hand_ins.steps", { part: steps[n], whole: lesson.steps.length }),
      ]),
      [dated(student.at), student.file],
    ];
  });
  return [head.map((text) => [text]), ...rows];
}

/**
 * One number to a cell, since a spreadsheet takes 2/3 for a date.
 * @param {Host} host @param {Lesson[]} lessons @param {Student[]} students
 */
export function csvRows(host, lessons, students) {
  const [name, finished, checks] = headings(host, "name finished checks");
  const head = [
    name,
    say(host, "hand_ins.out_of", { heading: finished, whole: lessons.length }),
    say(host, "hand_ins.out_of", { heading: checks, whole: allChecks(lessons) }),
    ...headings(host, "exam exam_total practice tried"),
    ...lessons.flatMap(({ title, steps, checks }) => [
      say(host, "hand_ins.lesson_checks", { title, whole: checks.length }),
      say(host, "hand_ins.lesson_steps", { title, whole: steps.length }),
    ]),
    ...headings(host, "at file note"),
  ];
  const rows = students.map((student) => {
    const { finished, steps, checks, exam, rights, tries } = countsOf(lessons, student.progress);
    return [
      student.name,
      ...[finished, sum(checks), exam?.right ?? "", exam?.total ?? "", rights, tries],
      ...lessons.flatMap((_, n) => [checks[n], steps[n]]),
      ...[dated(student.at), student.file, noteOn(host, student)],
    ];
  });
  return [head, ...rows];
}
