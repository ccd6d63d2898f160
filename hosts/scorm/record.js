// An attempt in the 4,096 characters of `cmi.suspend_data`:
//
//   version|attempt's id.failures|step seen last|steps|skills|exams|latest paper|link
//
// A step is its code, one character of state, and perhaps its misconception's code. A skill is its
// code, the numbers of `SKILL_DIGITS`, and perhaps a misconception's code. An exam is
// paper.right.total.time, and the paper is a query whose values are time.text. Lists have commas,
// and times are in base 36. The count of failed commits only makes a retry differ from the last try.
//
// Version 1 had no paper, only the best exam, and skills as code.tries.rights.latest.misconception.

import { oldestFirst } from "../../widgets/progress/entries.js";
import { empty, parse } from "../../widgets/progress/format.js";
import {
  isAnswerName,
  latestPaper,
  paperFrom,
  paperId,
  queryOf,
} from "../../widgets/progress/paper.js";
import { dayOf, skillOf, startOf } from "../../widgets/progress/skills.js";
import { bestExam } from "./standing.js";

/**
 * @import { Fields } from "../../widgets/progress/entries.js"
 * @import { Answer, Progress } from "../../widgets/progress/format.js"
 * @import { Codes, Outline } from "./standing.js"
 * @typedef {{id: string, progress: Progress, link: string}} Resumable
 */

const VERSION = "2";
const LONGEST = 4096;
const RECENT_EXAMS = 2;
const [UNANSWERED, RIGHT, MISSED, SHOWN] = [0, 1, 2, 3];
const LONG_AGO = 1; // the record has no room for most times
/** In base 36: tries, rights, twice the interval plus 1 if the latest was right, and the latest's day. */
const SKILL_DIGITS = [2, 2, 2, 3];
const FORM =
  /^([12])\|(\w+)\.\d+\|([\w-]*)\|((?:[\w-]{4}[0-9a-v](?:[\w-]{4})?(?:,|(?=\|)))*)\|([\w.,-]*)\|([\w.,/-]*)\|(.*)$/;

/** @param {Answer} [answer] */
const outcome = (answer) =>
  !answer ? UNANSWERED : answer.right ? RIGHT : answer.given ? MISSED : SHOWN;
/** @param {Codes} codes @param {string | null} [name] */
const codeOf = (codes, name) => (name && Object.hasOwn(codes, name) ? codes[name] : "");
/** @param {Codes} codes @param {string} code */
const nameOf = (codes, code) => Object.keys(codes).find((name) => codes[name] === code) ?? null;
/** @param {string} digits */
const fromBase36 = (digits) => Number.parseInt(digits, 36);

/** @param {Outline} outline @param {Progress} progress */
const packedSteps = (outline, { answers, seen }) =>
  Object.entries(outline.steps).flatMap(([step, code]) => {
    const { first, last } = answers[step] ?? {};
    const state = Number(step in seen) + 2 * outcome(first) + 8 * outcome(last);
    const belief = codeOf(outline.misconceptions, first?.misconception);
    return state ? code + state.toString(32) + belief : [];
  });

/** @param {Outline} outline @param {Progress} progress */
const packedSkills = (outline, { skills }) =>
  Object.entries(outline.skills).flatMap(([skill, code]) => {
    if (!skills[skill]) return [];
    const { tries, rights, right, interval, at, misconception } = skillOf(skills[skill]);
    const numbers = [tries, rights, 2 * interval + Number(right), Math.max(0, dayOf(at))];
    const digits = SKILL_DIGITS.map((width, n) =>
      Math.min(numbers[n], 36 ** width - 1)
        .toString(36)
        .padStart(width, "0"),
    );
    return code + digits.join("") + codeOf(outline.misconceptions, misconception);
  });

/** The best makes the grade. The others tell another browser that its paper has been handed in. @param {Progress} progress */
function packedExams(progress) {
  const { exams } = progress;
  const ids = [
    bestExam(progress)?.[0],
    latestPaper(progress),
    ...oldestFirst(exams).slice(-RECENT_EXAMS),
  ];
  return [...new Set(ids)].flatMap((id) =>
    id && exams[id]
      ? [id, exams[id].right, exams[id].total, exams[id].at.toString(36)].join(".")
      : [],
  );
}

/** Until it fits, the longest answer is left to the browser's copy. @param {Fields} paper @param {number} room */
function packedPaper(paper, room) {
  const fields = Object.entries(paper).map(([name, { at, text }]) => [
    name,
    at.toString(36) + (text === null ? "" : `.${text}`),
  ]);
  const size = (/** @type {string[]} */ [name, value]) => (isAnswerName(name) ? value.length : 0);
  const packed = () => String(new URLSearchParams(fields)).replaceAll("%3B", ";");
  fields.sort((a, b) => size(a) - size(b));
  while (fields.length && packed().length > room) fields.pop();
  return packed();
}

/** @param {Outline} outline @param {Resumable} attempt @param {number} failures */
export function pack(outline, { id, progress, link }, failures = 0) {
  // The opening game is seen like a step, but it has no code.
  const seen = oldestFirst(progress.seen).map((step) => codeOf(outline.steps, step));
  const latest = seen.findLast(Boolean) ?? "";
  const lists = [
    packedSteps(outline, progress),
    packedSkills(outline, progress),
    packedExams(progress),
  ];
  const start = [VERSION, `${id}.${failures}`, latest, ...lists, ""].join("|");
  const paper = progress.papers[latestPaper(progress) ?? ""] ?? {};
  const head = `${start}${packedPaper(paper, LONGEST - start.length - 1)}|`;
  return head + ([link, link.split("?")[0]].find((it) => (head + it).length <= LONGEST) ?? "");
}

/** @param {Outline} outline @param {Progress} progress @param {string} steps @param {string} latest */
function addSteps(outline, progress, steps, latest) {
  for (const entry of steps.split(",")) {
    const step = nameOf(outline.steps, entry.slice(0, 4));
    if (!step) continue;
    const state = Number.parseInt(entry[4], 32);
    const [first, last] = [(state >> 1) & 3, state >> 3].map((kind) => ({
      at: LONG_AGO,
      right: kind === RIGHT,
      given: kind === SHOWN ? "" : "?",
      misconception: kind === MISSED ? nameOf(outline.misconceptions, entry.slice(5)) : null,
    }));
    const at = entry.slice(0, 4) === latest ? Date.now() : LONG_AGO;
    if (state & 1) progress.seen[step] = { at };
    if (state > 1) progress.answers[step] = { first, last };
  }
}

/** @param {string} entry */
function skillOfVersion1(entry) {
  const [, tries, rights, right, belief] = entry.split(".");
  return {
    at: LONG_AGO,
    tries: Number(tries),
    rights: Number(rights),
    right: right === "1",
    belief,
  };
}

/** @param {string} entry */
function skillOfVersion2(entry) {
  let place = 4;
  const [tries, rights, state, day] = SKILL_DIGITS.map((width) => {
    place += width;
    return fromBase36(entry.slice(place - width, place));
  });
  const at = Math.max(LONG_AGO, startOf(day));
  return {
    at,
    tries,
    rights,
    right: state % 2 === 1,
    interval: state >> 1,
    belief: entry.slice(place),
  };
}

/** @param {string} text @returns {Fields} */
const unpackedPaper = (text) =>
  Object.fromEntries(
    [...new URLSearchParams(text)].map(([name, value]) => {
      const [at, ...rest] = value.split(".");
      return [name, { at: fromBase36(at), text: rest.length ? rest.join(".") : null }];
    }),
  );

/** Version 1 had an unfinished exam only as the link. @param {string} link */
function paperInLink(link) {
  const query = new URLSearchParams(link.startsWith("exam.html?") ? link.split("?")[1] : "");
  return query.has("done") ? {} : paperFrom(query, LONG_AGO);
}

/** @param {Outline} outline @param {string} text @returns {Resumable} @throws if damaged or newer */
export function unpack(outline, text) {
  const parts = FORM.exec(text);
  if (!parts) throw new Error("damaged");
  const [, version, id, latest, steps, skills, exams, rest] = parts;
  const [progress, isFirst] = [empty(), version === "1"];
  addSteps(outline, progress, steps, latest);
  for (const entry of skills.split(",")) {
    const skill = nameOf(outline.skills, entry.slice(0, 4));
    if (!skill) continue;
    const { belief, ...sums } = isFirst ? skillOfVersion1(entry) : skillOfVersion2(entry);
    const misconception = nameOf(outline.misconceptions, belief);
    progress.skills[skill] = { resumed: { ...sums, misconception, exercise: "resumed" } };
  }
  for (const entry of exams.split(",").filter(Boolean)) {
    const [paper, right, total, at = String(LONG_AGO)] = entry.split(".");
    progress.exams[paper] = { at: fromBase36(at), right: Number(right), total: Number(total) };
  }
  const link = isFirst ? rest : rest.slice(rest.indexOf("|") + 1);
  const paper = isFirst ? paperInLink(link) : unpackedPaper(rest.split("|")[0]);
  if (paperId(queryOf(paper))) progress.papers[paperId(queryOf(paper))] = paper;
  const isOurs = outline.pages.includes(link.split("?")[0]);
  return { id, progress: parse(JSON.stringify(progress)), link: isOurs ? link : "" };
}
