// The presenter's side of a room. Its secret stays in this browser's storage and in request bodies.

import { download } from "../download.js";
import { setText } from "../live/bindings.js";
import { live } from "../live/live.js";
import { Parts } from "../parts.js";
import { showLink } from "./links.js";
import { call, keepKey, keptKey, pause } from "./rooms.js";

const LOOK_MS = 1000;
const NO_ROOM = { state: "none", code: "", ballot: "", count: "", joined: "", results: [] };

/** @param {HTMLElement} element @returns {import("../parts.js").Running} */
export function presenter(element) {
  const [invite, board] = element.querySelectorAll("dialog");
  const results = new Parts(board.querySelector("[data-results]"), { live });
  const problem = /** @type {HTMLElement} */ (element.querySelector("[data-problem]"));
  /** @type {{question: string | null, poll: string | null, url: string}} */
  let page = { question: null, poll: "", url: "" };
  let room = NO_ROOM;
  let requests = 0;

  function paint() {
    const isBeingAsked = (page.question ?? page.poll) === room.ballot;
    const isFromThisPage = isBeingAsked || page.poll === room.ballot;
    for (const item of element.querySelectorAll("[data-when]")) {
      const { when, act } = item.dataset;
      const isPointless =
        ("earlier" in item.dataset && isFromThisPage) ||
        (act === "question" && (!page.question || isBeingAsked)) ||
        (act === "poll" && (!page.poll || page.poll === room.ballot)) ||
        (act === "reveal" && !room.hasAnswer) ||
        (act === "again" && !board.contains(item) && page.question && !isFromThisPage);
      item.style.display = when.split(" ").includes(room.state) && !isPointless ? "" : "none";
    }
    for (const name of ["code", "count", "joined"]) {
      for (const item of element.querySelectorAll(`[data-${name}]`)) {
        if (item.textContent !== room[name]) setText(item, room[name]);
      }
    }
    results.show(room.results);
    if (!room.results.length) board.close();
    if (room === NO_ROOM) invite.close();
  }

  /** @param {string} action @param {object} [fields] */
  async function send(action, fields) {
    const key = keptKey("room");
    const request = ++requests;
    const reply = key ? await call(action, { ...key, ...fields }) : NO_ROOM;
    const isLook = action === "board";
    if (isLook && request !== requests) return reply; // a click has overtaken it
    if (reply.refused === "gone") keepKey("room", null);
    if (reply.state || reply.refused === "gone") room = reply.state ? reply : NO_ROOM;
    const isNews = !isLook || reply.refused || problem.dataset.reason === "offline";
    if (isNews) {
      problem.textContent = reply.message ?? "";
      problem.dataset.reason = reply.refused ?? "";
    }
    paint();
    return reply;
  }

  /** @type {Record<string, () => any>} */
  const actions = {
    async open() {
      const reply = await call("open", {});
      problem.textContent = reply.message ?? "";
      if (reply.refused) return;
      keepKey("room", reply);
      await send("board");
      actions.invite();
    },
    invite() {
      const link = showLink(invite, page.url, `join?code=${keptKey("room")?.code}`);
      invite.querySelector("[data-address]").textContent = link.replace(/^http:\/\/|\?.*/g, "");
      if (!invite.open) invite.showModal();
    },
    question: () => send("ask", { ballot: page.question }),
    poll: () => send("ask", { ballot: page.poll }),
    again: () => send("ask", { ballot: room.ballot }),
    stop: () => send("stop"),
    close: () => send("close"),
    reveal: () => send("reveal"),
    async votes() {
      await send("stop");
      if (room.results.length) board.showModal();
    },
    async export() {
      const { csv } = await send("export");
      if (csv) download(`votes-${room.code}.csv`, csv);
    },
    async delete() {
      if ((await send("delete")).refused) return;
      keepKey("room", null);
      await send("board");
    },
  };
  element.addEventListener("click", ({ target }) => {
    const { act, confirm: question } = target.closest("[data-act]")?.dataset ?? {};
    if (act && (!question || confirm(question))) actions[act]();
  });

  (async () => {
    while (element.isConnected) {
      await send("board");
      await pause(LOOK_MS);
    }
  })();

  return {
    update(data) {
      page = data;
      paint();
    },
    stop: () => results.show([]),
  };
}
