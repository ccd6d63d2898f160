// An answer whose verdict has not come is kept, and is marked as soon as its table or Python is here.

import { dropDraft } from "../../widgets/progress/drafts.js";
import { announce } from "../../widgets/progress/store.js";
import { cardKey, recordVerdict, settle, unmarkedOf } from "../../widgets/progress/unmarked.js";

/**
 * @import { Host } from "../../widgets/page/host.js"
 * @import { Page } from "./html_files.js"
 */

/** The learner has gone on, but an answer still counts towards their progress. @param {Host} host @param {Page | null} [page] */
export function recordCards(host, page) {
  for (const { behaviour, data } of page?.parts ?? []) {
    if (behaviour !== "card" || !recordVerdict(host, data)) continue;
    dropDraft(host, cardKey(data));
    announce();
  }
}

/**
 * Tries now, and whenever the network returns.
 * @param {Host} host @param {import("../../widgets/python/python.js").Python} python
 * @param {(link: string) => Promise<Page | null>} pageFor
 * @returns {() => void} to be told of news from Python, so that it also tries each time Python has started
 */
export function markLater(host, python, pageFor) {
  let wasDown = true;

  async function markAll() {
    for (const answer of unmarkedOf(host, "card")) {
      const page = await pageFor(answer.link);
      if (!page && python.state !== "ready") break;
      recordCards(host, page);
      if (page) settle(host, answer); // also one that could not be read as an answer
    }
  }

  addEventListener("online", markAll);
  markAll();
  return () => {
    const isUp = python.state === "ready";
    if (isUp && wasDown) markAll();
    wasDown = !isUp;
  };
}
