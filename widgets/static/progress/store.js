// Progress lives in this browser's localStorage and nowhere else.

import { empty, parse } from "./format.js";

/** @typedef {import("./format.js").Progress} Progress */

const KEY = "threshold-lab-progress";
const BLOCKED = "Progress is not kept, because this browser's storage is blocked or full.";

/** @returns {{progress: Progress, problem: string}} */
export function read() {
  let stored;
  try {
    stored = localStorage.getItem(KEY);
    localStorage.setItem(`${KEY}-probe`, "1");
  } catch {
    return { progress: empty(), problem: BLOCKED };
  }
  try {
    return { progress: stored === null ? empty() : parse(stored), problem: "" };
  } catch (error) {
    const problem = `Progress is not kept, because the stored record ${error.message}. It is left as it is.`;
    return { progress: empty(), problem };
  }
}

/**
 * Reads afresh before each write, so that two tabs add to each other's work.
 * @param {(progress: Progress) => void} edit
 * @returns {string} why it was not kept, if it was not
 */
export function change(edit) {
  const { progress, problem } = read();
  if (problem) return problem;
  edit(progress);
  try {
    localStorage.setItem(KEY, JSON.stringify(progress));
    return "";
  } catch {
    return BLOCKED;
  }
}

/** @returns {boolean} whether the browser allowed it */
export function erase() {
  try {
    localStorage.removeItem(KEY);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {{step: string | null, skill: string | null,
 *   result: {given: string, right: boolean, misconception: string | null}}} attempt
 */
export function record({ step, skill, result }) {
  change(({ answers, skills }) => {
    const { right, misconception } = result;
    const at = Date.now();
    if (step) answers[step] = { ...result, at };
    if (!skill) return;
    const { tries = 0, rights = 0 } = skills[skill] ?? {};
    skills[skill] = { tries: tries + 1, rights: rights + Number(right), right, misconception, at };
  });
}

/** @template {{at: number}} T @param {Record<string, T>} table @returns {string[]} */
export const oldestFirst = (table) => Object.keys(table).sort((a, b) => table[a].at - table[b].at);
