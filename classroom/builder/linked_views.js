// A lab view's link contains its whole scenario, so the link has to follow a change to that scenario.

import { contentOf, linkId } from "./draft.js";

/** @import { Values } from "./draft.js" */

export const LINKED_SCENARIO = /own1\.([\w-]+)/;

/** The table in a link, or nothing if the link is damaged. @param {string} encoded @returns {Values | undefined} */
function tableIn(encoded) {
  try {
    const bytes = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes, (c) => c.charCodeAt(0))));
  } catch {
    return undefined;
  }
}

/**
 * Points the plans' views of a scenario at its new values. Call it before the scenario is replaced.
 * @param {Values} course the draft @param {string} id @param {Values} changed
 */
export function relinkViews({ plans, scenarios }, id, changed) {
  const before = contentOf(scenarios[id]);
  const equals = Object.values(scenarios).filter((each) => contentOf(each) === before);
  // A new scenario has no views yet. If another scenario is the same, the views still show that one.
  if (equals.length !== 1) return;
  for (const item of Object.values(plans).flatMap((plan) => plan.steps ?? [])) {
    const found = item.lab?.match(LINKED_SCENARIO);
    if (found && contentOf(tableIn(found[1])) === before)
      item.lab = item.lab.replace(found[0], linkId(changed));
  }
}
