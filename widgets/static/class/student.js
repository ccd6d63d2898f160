// A student's side of a room: one seat for this browser, and a held request that brings each change.

import { param, setParams } from "../address.js";
import { answerOf } from "../card.js";
import { live } from "../live/live.js";
import { Parts } from "../parts.js";
import { call, keepKey, keptKey, pause } from "./rooms.js";

const RETRY_MS = 1500;

/** @param {HTMLElement} element @returns {import("../parts.js").Running} */
export function student(element) {
  /** @param {string} name */
  const find = (name) => /** @type {HTMLElement} */ (element.querySelector(`[data-${name}]`));
  const screen = new Parts(find("screen"), { live });
  /** @type {import("./rooms.js").Key | null} */
  let seat = null;
  let seen = -1;
  let round = 0;
  /** Votes go one at a time, so that the last one tapped is the one that counts. */
  let voting = Promise.resolve();

  /** @param {import("./rooms.js").Key | null} key */
  function sit(key) {
    seat = key;
    seen = -1;
    find("door").style.display = key ? "none" : "";
    find("seated").style.display = key ? "" : "none";
    find("code").textContent = key?.code ?? "";
    find("status").textContent = "";
    screen.show([]);
    if (key) watch(key);
  }

  /** @param {any} reply @param {boolean} isVote */
  function show(reply, isVote = false) {
    const isNewRound = reply.parts && reply.round !== round;
    if (isVote || isNewRound || reply.refused || find("problem").dataset.reason === "offline") {
      find("problem").textContent = reply.message ?? "";
      find("problem").dataset.reason = reply.refused ?? "";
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
  }

  /** @param {import("./rooms.js").Key} key */
  async function watch(key) {
    while (element.isConnected && seat === key) {
      const reply = await call("watch", { ...key, seen });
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
      show(reply, true);
      if (reply.refused === "offline") find("status").textContent = "That vote was not sent.";
      if (reply.refused || !event.submitter?.closest(".options")) return;
      for (const option of element.querySelectorAll(".options button")) {
        option.setAttribute("aria-pressed", String(option === event.submitter));
      }
    });
  });
  find("leave").addEventListener("click", leave);

  sit(null);
  element.querySelector("#code").value = param("code").slice(0, 20);
  if (param("code")) join(param("code").slice(0, 20));
  return { stop: () => screen.show([]) };
}
