// A learner's first exercises and papers are those that were made with the site. None comes twice.

import { read } from "../../widgets/progress/store.js";

/**
 * @import { Host } from "../../widgets/page/host.js"
 * @import { Site } from "./html_files.js"
 */

/** With any of these, a query asks for one exercise in particular. */
const PARTICULAR = ["seed", "n", "story", "missed", "answer", "reveal"];

/** @param {Host} host @param {Site} site @param {boolean} hasElectives @returns {string | undefined} */
export function unusedPaper(host, { seeds }, hasElectives) {
  const { papers, exams } = read(host).progress;
  const used = Object.keys({ ...papers, ...exams }).map((id) => id.split("_")[0]);
  const { electives, ...plain } = seeds.exam;
  const unused = (hasElectives ? [electives] : Object.values(plain)).filter(
    (seed) => !used.includes(seed),
  );
  return unused[Math.floor(unused.length * Math.random())];
}

/**
 * A skill was built for each of its own topics. This is the last of them that `topic` has reached.
 * @param {string[]} names of the seeds, with the topics in the course's order
 * @param {string} skill @param {string} topic
 */
function topicOfSkill(names, skill, topic) {
  const own = names.filter((each) => names.includes(`${skill}/${each}`));
  return own.findLast((each) => names.indexOf(each) <= names.indexOf(topic)) ?? own[0];
}

/** Practice is new on each visit, so this has the number last offered for each seed. @type {Map<string, number>} */
const offered = new Map();

/**
 * The changes that lead to the next unused exercise of a query's topic or skill, if one is left.
 * @param {Host} host @param {Site} site @param {URLSearchParams} query
 * @returns {import("../../widgets/page/host.js").Changes | undefined}
 */
export function unusedExercise(host, { seeds, edition, exercises }, query) {
  const isOlder = (query.get("edition") ?? edition) !== edition;
  if (isOlder || PARTICULAR.some((name) => query.has(name))) return;
  const [skill, asked] = [query.get("skill"), query.get("topic") ?? "mixed"];
  const topic = skill ? topicOfSkill(Object.keys(seeds.practice), skill, asked) : asked;
  const name = skill ? `${skill}/${topic}` : topic;
  if (!Object.hasOwn(seeds.practice, name)) return;
  const seed = seeds.practice[name];
  const done = Object.values(read(host).progress.skills)
    .flatMap(Object.values)
    .map(({ exercise = "" }) => String(exercise).split("-"))
    .flatMap(([own, number]) => (own === seed ? [Number(number)] : []));
  const number = 1 + Math.max(offered.get(seed) ?? 0, ...done);
  if (!(number <= exercises[skill ? "skill" : "topic"])) return;
  offered.set(seed, number);
  const reached = query.has("review") ? asked : null;
  return { topic, reached, edition, seed, n: number > 1 ? String(number) : null };
}
