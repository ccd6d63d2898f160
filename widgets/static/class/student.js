// A student's side of a room: one seat for this browser, and a held request that brings each change.

import { param, setParams } from "../address.js";
import { answerOf } from "../card.js";
import { live } from "../live/live.js";
import { Parts } from "../parts.js";
import { call, keepKey, keptKey, pause } from "./rooms.js";

const RETRY_MS = 1500;
const LOST = "That vote did not reach the server. Send it again in a moment.";

/** @param {HTMLElement} element @returns {import("../parts.js").Running} */
export function student(element) {
  /** @param {string} name */
  const find = (name) => /** @type {HTMLElement} */ (element.querySelector(`[data-${name}]`));
  const screen = new Parts(find("screen"), { live });
  /** @type {import("./rooms.js").Key | null} */
  let seat = null;
  let seen = -1;
  let round = 0;
  let isAboutVote = false;
  /** Votes go one at a time, so that the last one tapped is the one that counts. */
  let voting = Promise.resolve();

  /** @param {import("./rooms.js").Key | null} key */
  function sit(key) {
    seat = key;
    seen = -1;
    isAboutVote = false;
    find("door").style.display = key ? "none" : "";
    find("seated").style.display = key ? "" : "none";
    find("code").textContent = key?.code ?? "";
    find("status").textContent = "";
    screen.show([]);
    if (key) watch(key);
  }

  /** @param {any} reply @param {boolean} isVote */
  function show(reply, isVote = false) {
    const problem = find("problem");
    const isNewRound = reply.parts && reply.round !== round;
    // What went wrong with a vote stays in view until the next vote or the next round.
    if (isVote || isNewRound || reply.refused === "gone" || !isAboutVote) {
      const isLost = isVote && reply.refused === "offline";
      const message = isLost ? LOST : (reply.message ?? "");
      if (problem.textContent !== message) problem.textContent = message;
      isAboutVote = isVote && Boolean(reply.refused);
    }
    if (reply.refused === "gone" && seat) {
      keepKey(`seat-${seat.code}`, null);
      leave();
    }
    if (!reply.parts || reply.changes < seen) return;
    seen = reply.changes;
    round = reply.round;
    find("status").textContent = reply.status;
    screen.show(reply.parts);
    showOwn(reply.own);
  }

  /** The vote as the server has it, so that a reload keeps it in view. @param {string | null} own */
  function showOwn(own) {
    for (const option of element.querySelectorAll(".options button")) {
      option.setAttribute("aria-pressed", String(option.value === own));
    }
    const fields = [...element.querySelectorAll("input[name=answer]")];
    if (!own || fields.some((field) => field.value)) return;
    for (const [at, text] of own.split(";", fields.length).entries()) fields[at].value = text;
  }

  /** @param {import("./rooms.js").Key} key */
  async function watch(key) {
    let reply = {};
    while (element.isConnected && seat === key) {
      // After a failure, ask for a reply at once: a held one would leave the warning up.
      reply = await call("watch", { ...key, seen: reply.refused ? -1 : seen });
      if (seat === key) show(reply);
      if (reply.refused) await pause(RETRY_MS);
    }
  }

  /** @param {string} typed */
  async function join(typed) {
    const code = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
    const reply = keptKey(`seat-${code}`) ?? (await call("join", { code }));
    find("problem").textContent = reply.message ?? "";
    if (reply.refused) return;
    // Another tab may have taken this browser's seat meanwhile.
    const key = keptKey(`seat-${code}`) ?? reply;
    keepKey(`seat-${code}`, key);
    setParams({ code }, { quietly: true });
    sit(key);
  }

  function leave() {
    setParams({ code: null }, { quietly: true });
    sit(null);
  }

  element.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target === find("door")) return void join(element.querySelector("#code").value);
    const vote = { ...seat, round: event.target.dataset.round, answer: answerOf(event) };
    voting = voting.then(async () => {
      const reply = await call("vote", vote);
      if (seat?.token === vote.token) show(reply, true);
    });
  });
  find("leave").addEventListener("click", leave);

  sit(null);
  element.querySelector("#code").value = param("code").slice(0, 20);
  if (param("code")) join(param("code").slice(0, 20));
  return { stop: () => screen.show([]) };
}
