// The top of the home page: its first button leads on from the step seen last, and a review may be due.

import { all, find } from "../../widgets/page/dom.js";
import { say } from "../../widgets/page/host.js";
import { oldestFirst } from "../../widgets/progress/entries.js";
import { stepsToDo } from "../../widgets/progress/finished.js";
import { read, watch } from "../../widgets/progress/store.js";
import { showReview } from "./review.js";

/**
 * @typedef {{link: string, lesson: string, where: string}} Way
 * @typedef {{title: string, steps: Record<string, Way>, onward: Way}} Lesson
 */

/**
 * After a lesson's last step comes the next lesson, but only if the lesson is finished.
 * @param {import("../../widgets/page/host.js").Host} host @param {Lesson[]} lessons
 * @param {import("../../widgets/progress/format.js").Progress} progress @returns {Way | undefined}
 */
function wayOn(host, lessons, progress) {
  const lessonOf = (/** @type {string} */ step) =>
    lessons.find(({ steps }) => Object.hasOwn(steps, step));
  const last = oldestFirst(progress.seen).findLast(lessonOf) ?? "";
  const lesson = lessonOf(last);
  if (!lesson) return undefined;
  const steps = Object.keys(lesson.steps);
  if (last !== steps.at(-1)) return lesson.steps[last];
  const [next] = stepsToDo(steps, progress);
  if (!next) return lesson.onward;
  const values = { title: lesson.title, step: steps.indexOf(next) + 1 };
  return { ...lesson.steps[next], where: say(host, "home.unfinished", values) };
}

/** @type {import("../../widgets/page/host.js").Behaviour} */
export default (element, host) => {
  const button = find(element, "[data-resume]");
  const [first, start] = [button.getAttribute("href") ?? "", button.textContent];
  const where = find(element, "[data-where]");
  const opening = where.textContent;
  /** @type {{lessons: Lesson[], game: {end: string, onward: Way}} & import("./review.js").Outline} */
  let outline;
  function refresh() {
    const { progress } = read(host);
    const { lessons, game } = outline;
    const afterGame = game.end in progress.seen ? game.onward : undefined;
    const way = wayOn(host, lessons, progress) ?? afterGame;
    button.setAttribute("href", way?.link ?? first);
    button.textContent = way ? say(host, "home.resume") : start;
    where.textContent = way?.where ?? opening;
    for (const tile of all(element.parentElement ?? element, "[data-tile]")) {
      if (tile.dataset.tile === way?.lesson) tile.setAttribute("aria-current", "step");
      else tile.removeAttribute("aria-current");
    }
    showReview(find(element, "[data-review]"), host, outline, progress);
  }
  return {
    update(data) {
      outline = data;
      refresh();
    },
    stop: watch(refresh),
  };
};
