// The presenter's side of a room. Its secret stays in this browser's storage and in request bodies.

import { all, find, hit, setShown, setText } from "../../widgets/page/dom.js";
import { download } from "../../widgets/page/download.js";
import { detached, say } from "../../widgets/page/host.js";
import { Parts } from "../../widgets/page/parts.js";
import { showAnswer } from "../presenting/answer.js";
import { showLink } from "../sharing/links.js";
import { lockAnswer, wayOut } from "./answer_lock.js";
import { restUnder } from "./moved_buttons.js";
import { call, keepKey, keptKey, pause } from "./rooms.js";

/** @import { Host, Running } from "../../widgets/page/host.js" */

const LOOK_MS = 1000;
const NO_ROOM = {
  state: "none",
  code: "",
  ballot: "",
  count: "",
  joined: "",
  hasAnswer: false,
  results: [],
};

// These outlive the controls, so that a new page knows at once of an open vote.
let room = NO_ROOM;
/** False after a reload, until the server has said what the room is doing. */
let hasHeard = false;
/** The ballot that is on its way to the room. @type {string | null} */
let asking = null;
/** What the page that was shown last can ask. @type {string | null | undefined} */
let shownBallot;
let requests = 0;
/** The actions that wait for a reply. @type {Set<string>} */
const inFlight = new Set();

/** What the presenter's keys do to the vote on screen. `advance` says whether it took the key. */
export const voteKeys = { ask() {}, advance: () => false };

/** @param {HTMLElement} element @param {Host} host @returns {Running} */
export default function presenter(element, host) {
  /** @type {HTMLDialogElement[]} */
  const [invite, board] = all(element, "dialog");
  const results = new Parts(find(board, "[data-results]"), detached(host));
  const panel = /** @type {HTMLElement} */ (element.parentElement);
  const [door] = all(element, "[data-door]");
  const problem = find(element, "[data-problem]");
  /** @type {{ballot: string | null}} */
  let page = { ballot: null };
  const isAskedHere = () => room.ballot === page.ballot;
  const isUnanswered = () => room.state === "closed" && room.hasAnswer;

  /** The words of `data-when` that hold in the dialogs, and those that hold in the bar. */
  function states() {
    const isPoll = page.ballot?.startsWith("lab/");
    const isRunning = !["none", "ended"].includes(room.state);
    const isEarlier = isRunning && room.ballot && !isAskedHere();
    return {
      dialogs: [room.state, isUnanswered() && "unanswered"],
      bar: [
        isEarlier ? "earlier" : room.state,
        isPoll ? "poll" : "question",
        isRunning && page.ballot && !isAskedHere() && "unasked",
        isPoll && isAskedHere() && room.state === "open" && "polling",
      ],
    };
  }

  function guardAnswer() {
    const isVoting = (isAskedHere() && room.state === "open") || asking === page.ballot;
    const mayBeVoting = isVoting || (!hasHeard && Boolean(keptKey("room")));
    lockAnswer(panel, Boolean(page.ballot) && mayBeVoting);
    // While the host waits, its address may already be another step's.
    const wasTried = page.ballot && panel.querySelector(".card :is(.feedback, .why)");
    if (isVoting && wasTried && !host.isWaiting()) showAnswer(host, false);
  }

  /** @param {HTMLElement} place @param {string} code */
  function showWayIn(place, code) {
    const link = showLink(place, host, `join?code=${code}`);
    find(place, "[data-address]").textContent = link.replace(/^http:\/\/|\?.*/g, "");
    if (place === door) door.dataset.door = code;
  }

  function paint() {
    if (!element.isConnected) return;
    guardAnswer();
    const { dialogs, bar } = states();
    for (const item of all(element, "[data-when]")) {
      const holding = item.closest("dialog, [data-door]") ? dialogs : bar;
      setShown(
        item,
        (item.dataset.when ?? "").split(" ").some((state) => holding.includes(state)),
      );
    }
    for (const name of /** @type {const} */ (["code", "count", "joined"])) {
      for (const item of all(element, `[data-${name}]`)) {
        if (item.textContent !== room[name]) setText(item, room[name]);
      }
    }
    if (door && room.code && door.dataset.door !== room.code) showWayIn(door, room.code);
    results.show(room.results);
    if (!room.results.length) board.close();
    if (room === NO_ROOM) invite.close();
  }

  /** @param {{refused?: string, message?: string}} reply */
  function tell({ refused = "", message = "" }) {
    problem.textContent = message;
    problem.dataset.reason = refused;
  }

  /** @param {string} action @param {object} [fields] @param {boolean} isLook nobody pressed for it */
  async function send(action, fields, isLook = false) {
    const key = keptKey("room");
    const request = ++requests;
    const reply = key ? await call(host, action, { ...key, ...fields }) : NO_ROOM;
    // Only an action's own reply may move the buttons, or a second tap could find another there.
    if (isLook && (request !== requests || inFlight.size)) return reply;
    hasHeard = true;
    if (reply.refused === "gone") keepKey("room", null);
    if (reply.state || reply.refused === "gone") room = reply.state ? reply : NO_ROOM;
    if (!isLook || reply.refused || problem.dataset.reason === "offline") tell(reply);
    paint();
    return reply;
  }

  /** @param {string | null} ballot */
  async function ask(ballot) {
    // A try, its hint or a slider that was moved could each give the answer away.
    if (ballot === page.ballot && panel.querySelector(".card")) showAnswer(host, false);
    const askedFrom = shownBallot;
    asking = ballot;
    paint();
    await send("ask", { ballot });
    asking = null;
    if (shownBallot !== askedFrom) await send("stop");
  }

  /** @type {Record<string, () => any>} */
  const actions = {
    async open() {
      const reply = await call(host, "open", {});
      tell(reply);
      if (reply.refused) return;
      keepKey("room", reply);
      await send("board");
      if (door) invite.close();
      else if (element.isConnected) actions.invite();
    },
    invite() {
      showWayIn(invite, keptKey("room")?.code ?? "");
      if (!invite.open) invite.showModal();
    },
    ask: () => ask(page.ballot),
    again: () => ask(room.ballot),
    stop: () => send("stop"),
    clear: () => send("clear"),
    close: () => send("close"),
    async reveal() {
      if (isAskedHere()) showAnswer(host, true);
      await send("reveal");
    },
    async votes() {
      await send("stop");
      if (room.results.length && element.isConnected && !board.open) board.showModal();
    },
    async export() {
      const { csv } = await send("export");
      if (csv) download(`votes-${room.code}.csv`, csv);
    },
    async delete() {
      if ((await send("delete")).refused) return;
      keepKey("room", null);
      room = NO_ROOM;
    },
  };

  /** Pressing again does nothing until the reply has come. @param {string} name @param {MouseEvent | null} tap */
  async function act(name, tap = null) {
    if (inFlight.has(name)) return;
    inFlight.add(name);
    try {
      await actions[name]();
    } finally {
      inFlight.delete(name);
    }
    requests++; // a look that is still on its way may be older than this reply
    paint();
    restUnder(tap);
  }

  element.addEventListener("click", (event) => {
    const { act: name, confirm: question } = hit(event, "[data-act]")?.dataset ?? {};
    if (name && !inFlight.has(name) && (!question || confirm(question))) act(name, event);
  });

  /** A plan that starts again is another class, or the first after a rehearsal. @param {Event} event */
  const onBegin = (event) => hit(event, "[data-begins]") && act("clear");
  panel.addEventListener("click", onBegin);

  wayOut.reason = () => {
    const canClose = problem.dataset.reason !== "offline";
    return canClose && (room.state === "open" || asking) ? say(host, "rooms.still_open") : "";
  };
  voteKeys.ask = () => {
    if (!element.isConnected) return;
    if (!keptKey("room")) tell({ message: say(host, "rooms.no_room") });
    else if (!page.ballot) tell({ message: say(host, "rooms.nothing_to_ask") });
    else act("ask");
  };
  /** From an open vote to its split, then to its answer, and back to the page. */
  function nextMove() {
    if (inFlight.size) return () => {}; // a vote may be opening, and its answer must not show
    if (board.open) return isUnanswered() ? () => act("reveal") : () => board.close();
    const hasVotes = isAskedHere() && (room.state === "open" || isUnanswered());
    return hasVotes ? () => act("votes") : null;
  }
  voteKeys.advance = () => {
    const move = element.isConnected && nextMove();
    if (move) move();
    return Boolean(move);
  };

  (async () => {
    while (element.isConnected) {
      await send("board", {}, true);
      await pause(LOOK_MS);
    }
  })();

  return {
    update(data) {
      if (data.ballot !== page.ballot && !problem.dataset.reason) tell({});
      page = data;
      // A vote ends when its question leaves the projector.
      const hasTurned = shownBallot !== undefined && shownBallot !== page.ballot;
      shownBallot = page.ballot;
      if (hasTurned && room.state === "open" && !isAskedHere()) act("stop");
      paint();
    },
    stop() {
      panel.removeEventListener("click", onBegin);
      lockAnswer(panel, false);
      results.show([]);
    },
  };
}
