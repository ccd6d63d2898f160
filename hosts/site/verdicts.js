// Looks answers up in the table that Python made. Where it has no entry, the result is undefined,
// and Python is asked.

import { amount, percent } from "../../screens/calculator/numbers.js";
import { readCount, readProportion } from "./typed.js";

/**
 * @import { Part } from "../../widgets/page/parts.js"
 * @typedef {{right: boolean, why: string | null, misconception: string | null,
 *   cards: Record<string, Part[] | undefined>}} Outcome
 * @typedef {{lookup: any, again: string, problem: Part[], outcomes: Outcome[]}} Marking
 * @typedef {{outcome: number, given: string, blanks?: Record<string, string>}} Verdict
 * @typedef {Verdict | {problem: string} | undefined} Entry
 */

const MOST_ANSWERS = 20; // that Python reads from a link
const LONGEST_ANSWER = 200; // in characters, and Python cuts a longer one too
/** @type {Record<string, string>} */
const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&#34;", "'": "&#39;" };

/** @param {string} text @param {Record<string, string>} [blanks] */
const filled = (text, blanks = {}) => text.replace(/⟦(.*?)⟧/g, (_, name) => blanks[name] ?? "");

/** @param {any} lookup @param {string} answer @returns {Entry} */
function numberEntry({ kind, intervals, problems, ...others }, answer) {
  const value = kind === "count" ? readCount(answer) : readProportion(answer);
  if (typeof value === "string") return { problem: problems[value] };
  if (Number.isNaN(value)) return others.undefined;
  const [, outcome] = intervals.findLast((/** @type {number[]} */ [start]) => start <= value);
  return { outcome, given: kind === "count" ? amount(value) : percent(value) };
}

/** @param {any} lookup @param {string} answer @returns {Entry} */
function matrixEntry({ right, foreseen, sameTotal, otherTotal, given, problem }, answer) {
  const cells = Object.keys(right);
  const read = answer.split(";").map(readCount);
  const counts = read.filter((count) => typeof count === "number");
  if (read.length !== cells.length || counts.length !== cells.length) return { problem };
  const [total, rightTotal] = [counts, Object.values(right)].map((each) =>
    each.reduce((sum, count) => sum + count),
  );
  const wrong = cells.filter((cell, n) => counts[n] !== right[cell]).join(";");
  const outcome =
    foreseen[counts.join(";")] ?? (total === rightTotal ? sameTotal : otherTotal)[wrong];
  const blanks = Object.fromEntries(cells.map((cell, n) => [cell, amount(counts[n])]));
  blanks.total = amount(total);
  return outcome === undefined ? undefined : { outcome, given: filled(given, blanks), blanks };
}

/** @param {any} lookup @param {string} answer @returns {Entry} */
function entryFor(lookup, answer) {
  if (lookup.kind === "listed") {
    return Object.hasOwn(lookup.answers, answer) ? lookup.answers[answer] : undefined;
  }
  return (lookup.kind === "matrix" ? matrixEntry : numberEntry)(lookup, answer);
}

/** The answers that count as tries, and what was wrong with the last input. @param {Marking} marking @param {string[]} answers */
function triesIn({ lookup, again, outcomes }, answers) {
  /** @type {(Verdict & Outcome & {answer: string})[]} */
  const tries = [];
  let [typed, problem] = ["", ""];
  for (const whole of answers) {
    const answer = [...whole].slice(0, LONGEST_ANSWER).join("");
    const entry = entryFor(lookup, answer);
    if (!entry) return undefined;
    typed = answer || (tries.at(-1)?.answer ?? "");
    if ("problem" in entry) problem = entry.problem;
    else if (tries[0]?.outcome === entry.outcome && tries[0].given === entry.given) problem = again;
    else {
      problem = "";
      const outcome = outcomes[entry.outcome];
      tries.push({ ...entry, ...outcome, answer });
      // An outcome that ends the question has no open card.
      if (tries.length > 1 || !outcome.cards.open) return { tries, typed, problem, isOver: true };
    }
  }
  return { tries, typed, problem, isOver: false };
}

/**
 * The parts that these answers change: in the unanswered page, or if `isOver` in the revealed one.
 * @param {Marking} marking @param {string[]} answers @param {boolean} isRevealed
 * @returns {{parts: Part[], isOver: boolean} | undefined}
 */
export function marked(marking, answers, isRevealed) {
  const found = answers.length <= MOST_ANSWERS && triesIn(marking, answers);
  if (!found || (isRevealed && found.problem)) return undefined;
  const { tries, typed, problem } = found;
  const [first, last, isOver] = [tries.at(0), tries.at(-1), found.isOver || isRevealed];
  const reasons = tries.map(
    (each) => `${filled(each.why ?? "", each.blanks)} ${each.misconception}`,
  );
  const ending =
    tries.length < 2 ? "onlyTry" : reasons[0] === reasons[1] ? "sameReason" : "secondTry";
  const parts = last ? last.cards[isOver ? ending : problem ? "problem" : "open"] : marking.problem;
  if (!parts) return undefined;

  const blanks = { ...last?.blanks, given: last?.given ?? "", typed, problem };
  const fields = Object.keys(marking.lookup.right ?? {}).map((cell, n) => [
    `typed ${cell}`,
    typed.split(";")[n] ?? "",
  ]);
  const escaped = Object.fromEntries(
    [...Object.entries(blanks), ...fields].map(([name, text]) => [
      name,
      text.replace(/[&<>"']/g, (sign) => ESCAPES[sign]),
    ]),
  );
  const record = {
    answers: tries.map(({ answer }) => answer),
    result: first
      ? { given: first.given, right: first.right, misconception: first.misconception }
      : null,
  };
  /** @param {Part} part */
  const finished = (part) =>
    part.name === "card"
      ? { ...part, html: filled(part.html, escaped), data: { ...part.data, ...record } }
      : part;
  return { parts: parts.map(finished), isOver };
}
