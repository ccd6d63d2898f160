// A learner's first exercises and papers are those that were made with the site. None comes twice.

import { latestTopic } from "../../screens/practice/practice.js";
import { paperId } from "../../widgets/progress/paper.js";
import { read } from "../../widgets/progress/store.js";

/**
 * @import { Host } from "../../widgets/page/host.js"
 * @import { Site } from "./html_files.js"
 */

/** @param {Host} host @param {Site} site @returns {string | undefined} */
export function unusedPaper(host, { seeds, edition }) {
  const { papers, exams } = read(host).progress;
  const unused = Object.values(seeds.exam).filter((seed) => {
    const id = paperId(new URLSearchParams({ seed, edition }));
    return !(id in papers || id in exams);
  });
  return unused[Math.floor(unused.length * Math.random())];
}

/** Practice is new on each visit, so a seed is not offered twice. @type {Set<string>} */
const offered = new Set();

/** The query with a seed, if it asks for no more than a topic. @param {Host} host @param {Site} site */
export function readyPractice(host, { seeds, edition }) {
  const query = host.query();
  if (host.path() !== "practice" || [...query.keys()].some((name) => name !== "topic")) return;
  const topic = query.get("topic") ?? latestTopic(host, Object.keys(seeds.practice));
  if (!Object.hasOwn(seeds.practice, topic)) return;
  const seed = seeds.practice[topic];
  const tallies = Object.values(read(host).progress.skills).flatMap(Object.values);
  if (tallies.some(({ exercise }) => exercise?.startsWith(`${seed}-`))) return;
  if (offered.has(seed)) return;
  offered.add(seed);
  return new URLSearchParams({ topic, edition, seed });
}
