// The question card: an answer goes into the URL, and Python sends the marked card back.

import { default as handsOnFields, showGiven } from "../hands_on/hands_on.js";
import { all } from "../page/dom.js";
import { changed, cleared, param, say } from "../page/host.js";
import { notice } from "../page/notice.js";
import { dropDraft } from "../progress/drafts.js";
import { read } from "../progress/store.js";
import { awaitVerdict, cardKey, recordVerdict } from "../progress/unmarked.js";
import { followDraft } from "./draft.js";
import { enterMovesToNextPart } from "./next_part.js";

/** @import { Host, Running } from "../page/host.js" */

/** The parameters that say which question this is. The others belong to its picture. */
const PLACE =
  "step item present plan alone text hide seed edition n topic skill story missed review reached".split(
    " ",
  );

let hasJustAnswered = false;

/** Puts the picture back as the question has it, so that the two agree. @param {Host} host */
export const asAsked = (host) =>
  cleared([...host.query().keys()].filter((name) => !PLACE.includes(name)));

/** @param {HTMLFormElement} form @param {HTMLElement | null} [submitter] */
export function fieldsOf(form, submitter) {
  // An open row keeps its place.
  const rows = all(form, "[role=radiogroup]");
  const chosen = rows.map((row) => row.querySelector(":checked")?.getAttribute("value") ?? "");
  return (rows.length ? chosen : [...new FormData(form, submitter).values()]).join(";");
}

/** What a question's form says, as the text that Python marks. @param {SubmitEvent} event */
export function answerOf({ target, submitter }) {
  const form = /** @type {HTMLFormElement} */ (target);
  const slider = submitter?.dataset.reads;
  if (!slider) return fieldsOf(form, submitter);
  const input = form.closest(".panel")?.querySelector(`[data-slider=${slider}] input`);
  return input?.getAttribute("data-value") ?? "";
}

/** @param {Host} host @param {string | null} step @returns {string} how a check went before */
function lastTime(host, step) {
  const earlier = read(host).progress.answers[step ?? ""]?.last;
  if (!earlier) return "";
  return say(
    host,
    earlier.right ? "card.was_right" : earlier.given ? "card.was_missed" : "card.was_shown",
  );
}

/** @param {HTMLElement} element @param {Host} host @returns {Running} */
export default function card(element, host) {
  /** @type {import("../progress/unmarked.js").Card} */
  let data;
  let isSent = false;
  let reminded = "";
  let isUntouched = Boolean(element.querySelector("[data-dials], [data-reads]"));
  handsOnFields(element);
  enterMovesToNextPart(element);

  /** @param {Record<string, string | string[]>} changes */
  function send(changes) {
    if (isSent && host.isWaiting()) return;
    const asked = { ...asAsked(host), answer: data.answers, ...changes };
    // Progress keeps a first try, and a skill also counts a look at the solution.
    const counts = !data.result && (data.skill || !changes.reveal);
    if (counts) awaitVerdict(host, cardKey(data), changed(host.query(), asked));
    isSent = hasJustAnswered = true;
    host.set(asked);
    showWait();
  }

  /** Until its answer is marked, the card holds it and takes no other. */
  function showWait() {
    const given = host.query().getAll("answer");
    const isUnmarked = host.isWaiting() && (isSent || given.length > data.answers.length);
    /** @type {HTMLInputElement[]} */
    const boxes = all(element, "input[name=answer]:not([type]), select[name=answer]");
    const typed = boxes.length > 1 ? given.at(-1)?.split(";") : given.slice(-1);
    boxes.forEach((box, n) => {
      box.readOnly = isUnmarked;
      if (isUnmarked) box.value ||= typed?.[n] ?? "";
    });
    element.classList.toggle("unmarked", isUnmarked);
  }

  /** A dial's start may be the guess, so that reminder comes only once. */
  function reminder() {
    const rows = all(element, "[role=radiogroup]");
    if (rows.some((row) => !row.querySelector(":checked"))) return say(host, "card.open_row");
    // The picture's slider enters the query when it is first moved.
    const slider = element.querySelector("[data-reads]")?.getAttribute("data-reads");
    const isForgotten = isUntouched && !data.answers.length && !(slider && param(host, slider));
    isUntouched = false;
    return isForgotten ? say(host, slider ? "card.unmoved" : "card.untouched") : "";
  }
  for (const type of ["input", "gotpointercapture"]) {
    element.addEventListener(type, ({ target }) => {
      if (target instanceof Element && target.closest("[data-dials]")) isUntouched = false;
    });
  }
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    reminded = reminder();
    notice(reminded);
    if (!reminded) send({ answer: [...data.answers, answerOf(event)] });
  });
  element.querySelector("[data-reveal]")?.addEventListener("click", () => send({ reveal: "1" }));

  return {
    update(next) {
      const isNewCard = !data;
      data = next;
      isSent &&= host.isWaiting();
      showWait();
      if (!isNewCard) return;
      // On the static site, one card serves all the answers that fare alike.
      if (data.answers.length) showGiven(element, data.answers.at(-1) ?? "");
      const isMarked = recordVerdict(host, data) || (hasJustAnswered && data.result);
      if (isMarked) dropDraft(host, cardKey(data));
      // A class must not see what the presenter once typed.
      if (!param(host, "present")) followDraft(element, host, cardKey(data));
      hasJustAnswered = false;
      element.querySelector("[data-last-time]")?.append(lastTime(host, data.step));
    },
    stop() {
      if (reminded) notice("");
    },
  };
}
