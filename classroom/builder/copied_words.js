// A copy of a ready plan starts with its title and summary, which describe the lessons that it had.

/** @import { Values } from "./draft.js" */

/** @param {Values} item */
const lessonOf = (item) => item.step?.split("/")[0];

/**
 * What no longer fits a plan that has lost its last step of a lesson. Never the lecturer's own words.
 * @param {Values} plan @param {Values} removed @param {{title: string, takeaways: string[]}[]} ready
 */
export function outgrown(plan, removed, ready) {
  const lesson = lessonOf(removed);
  const isLost = Boolean(lesson) && !plan.steps.map(lessonOf).includes(lesson);
  return {
    title: isLost && ready.some(({ title }) => title === plan.title),
    summary: isLost && ready.some(({ takeaways }) => String(takeaways) === String(plan.takeaways)),
  };
}
