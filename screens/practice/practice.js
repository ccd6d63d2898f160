// The practice bar. Python applies the rule for missed skills to those that this lists.
//
// A review is practice with a list of skills in `review`: each gets one exercise, and then it ends.
// If the host changes its `topic` to suit one exercise, `reached` keeps the topic for the others.

import { all, find, setShown, setText } from "../../widgets/page/dom.js";
import { changed, cleared, param, say } from "../../widgets/page/host.js";
import { oldestFirst } from "../../widgets/progress/entries.js";
import { skillsOf } from "../../widgets/progress/skills.js";
import { read } from "../../widgets/progress/store.js";

/** @import { Host } from "../../widgets/page/host.js" */

/** @param {Host} host */
const skillsToReview = (host) => param(host, "review").split(",").filter(Boolean);

/** @param {Host} host @param {string} reviewed the missed skill that has just had its turn */
function missedSkills(host, reviewed) {
  const skills = skillsOf(read(host).progress);
  const due = oldestFirst(skills).filter((skill) => !skills[skill].right);
  // The queue carries on, and a skill that has had its turn goes last, answered or not.
  const queue = new Set([...param(host, "missed").split(","), ...due]);
  if (queue.delete(reviewed)) queue.add(reviewed);
  return [...queue].filter((skill) => due.includes(skill));
}

/** With no choice made yet, the lesson seen last is practised, or else the first. @param {Host} host @param {string[]} topics */
export function latestTopic(host, topics) {
  const lessons = oldestFirst(read(host).progress.seen).map((step) => step.split("/")[0]);
  return lessons.findLast((lesson) => topics.includes(lesson)) ?? topics[0];
}

/** Counted from 1. @param {Host} host */
const placeInReview = (host) => Math.max(1, skillsToReview(host).indexOf(param(host, "skill")) + 1);

/**
 * The count starts again, so the old seed would bring back exercises that were already done.
 * @param {Host} host @param {import("../../widgets/page/host.js").Changes} choices
 */
function startAfresh(host, choices) {
  const changes = { ...cleared(["seed", "n", "answer", "reveal", "threshold"]), ...choices };
  const ready = host.readyExercise?.(changed(host.query(), changes));
  host.set({ ...changes, seed: String(Math.floor(1e6 * Math.random())), ...ready }, true);
}

/** @param {HTMLElement} element @param {Host} host */
function showAsReview(element, host) {
  const [number, total] = [placeInReview(host), skillsToReview(host).length];
  if (!total) return;
  setText(find(element, ".eyebrow"), say(host, "practice.review_number", { number, total }));
  setText(find(element, "[data-rule]"), say(host, "practice.review_rule"));
  if (number >= total) setText(find(element, "#next"), say(host, "practice.review_end"));
  for (const select of all(element, "select")) setShown(select, false);
}

/** @type {import("../../widgets/page/host.js").Behaviour} */
export default (element, host) => {
  let number = 1;
  let reviewed = "";
  find(element, "#next").addEventListener("click", () => {
    const next = { ...cleared(["answer", "reveal", "threshold"]), n: String(number + 1) };
    const [review, place] = [skillsToReview(host), placeInReview(host)];
    const topic = param(host, "reached") || param(host, "topic") || null;
    if (!review.length)
      host.set({ ...next, missed: missedSkills(host, reviewed).join() || null }, true);
    else if (place < review.length) startAfresh(host, { skill: review[place], topic });
    else host.go("", new URLSearchParams());
  });
  for (const select of /** @type {HTMLSelectElement[]} */ (all(element, "select"))) {
    select.addEventListener("change", (event) => {
      event.stopPropagation();
      const others = cleared(select.dataset.clears?.split(" ") ?? []);
      startAfresh(host, { ...others, [select.name]: select.value || null });
    });
  }
  return {
    /** @param {{seed: string, edition: string, number: number, topics: string[], reviewed: string}} data */
    update({ seed, edition, topics, ...data }) {
      ({ number, reviewed } = data);
      const { problem } = read(host);
      find(element, "[data-not-kept]").textContent = problem;
      showAsReview(element, host);
      if (host.isWaiting() || param(host, "seed") === seed) return;
      const topic = latestTopic(host, topics);
      host.set(String(host.query()) ? { edition, seed } : { topic, edition, seed });
    },
  };
};
