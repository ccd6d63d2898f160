// The learner's own Python: a worker that no page depends on, so it can be ended at any time.

import { Python } from "../../widgets/python/python.js";

/** @typedef {"ready" | "missing" | "failed"} State */

const PATIENCE_MS = 10_000;
const WARM_UP = "accuracy?";

/** It outlasts each exercise's page. @type {Python | undefined} */
let python;
/** @type {Promise<State> | undefined} */
let starting;
let onNews = (/** @type {number} */ _proportion) => {};
let latest = 0;
let isBusy = false;

/** @param {string} folder of the runtime @returns {Promise<State>} */
async function start(folder) {
  const listing = await fetch(`${folder}/python.json`).catch(() => null);
  if (listing?.status === 204) return "missing";
  python ??= new Python(folder, () => onNews(python?.proportion ?? 0));
  return listing?.ok && (await python.ask("code", WARM_UP)) ? "ready" : "failed";
}

/** After a failure, the next call tries again. @param {string} folder @returns {Promise<State>} */
export async function getReady(folder) {
  // It is off once the page has been left, and a new start must not use up a run's patience.
  if (python?.state === "off") starting = undefined;
  starting ??= start(folder);
  const state = await starting;
  if (state !== "ready") starting = undefined;
  return state;
}

/** Ends the run that is under way, so that no later one waits for it or is blamed for it. */
function abandon() {
  latest += 1;
  if (!isBusy) return;
  python?.end();
  [starting, isBusy] = [undefined, false];
}

/**
 * @param {string} folder @param {string} id @param {string} source
 * @param {(proportion: number) => void} report how far Python has started, and 1 as the code begins
 * @returns {Promise<{state: State | "abandoned" | "ended", reply?: any}>} "ended" if it took too long
 */
export async function run(folder, id, source, report) {
  abandon();
  const own = latest;
  onNews = (proportion) => own === latest && python?.state === "starting" && report(proportion);
  const state = await getReady(folder);
  if (own !== latest) return { state: "abandoned" };
  if (state !== "ready") return { state };
  report(1);
  isBusy = true;
  let isEnded = false;
  const patience = setTimeout(() => {
    isEnded = true;
    python?.end();
  }, PATIENCE_MS);
  const reply = await python?.ask("code", `${id}?${source}`);
  clearTimeout(patience);
  if (own !== latest) return { state: "abandoned" };
  if (!reply) abandon();
  isBusy = false;
  return { state: isEnded ? "ended" : state, reply };
}
