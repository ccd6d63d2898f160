// A student's side of a room: one seat for this browser, its votes, and what became of them.

import { answerOf } from "../../widgets/card/card.js";
import { showGiven } from "../../widgets/hands_on/hands_on.js";
import { all, find, hit, setShown } from "../../widgets/page/dom.js";
import { cleared, detached, param, say } from "../../widgets/page/host.js";
import { Parts } from "../../widgets/page/parts.js";
import { restUnder } from "./moved_buttons.js";
import { call, keepKey, keptKey } from "./rooms.js";
import { Watcher } from "./watcher.js";

/** @import { Host, Running } from "../../widgets/page/host.js" */

const NO_SCREEN = { changes: -1, round: 0, ballot: "", own: "", status: "" };

/** @param {HTMLElement} element @param {Host} host @returns {Running} */
export default function student(element, host) {
  /** @param {string} name */
  const named = (name) => find(element, `[data-${name}]`);
  const controls = detached(host);
  const screen = new Parts(named("screen"), controls);
  /** @type {HTMLInputElement} */
  const codeBox = find(element, "#code");
  /** Null at the door. @type {Watcher | null} */
  let watcher = null;
  let isJoining = false;
  /** The tap on Join, until the room's first screen has taken its place. @type {MouseEvent | null} */
  let tap = null;
  /** The newest screen that the server has sent. */
  let shown = NO_SCREEN;
  /** What is wrong with the room or the connection. */
  let problem = "";
  /** The last vote, if it failed. @type {{answer: string, message: string} | null} */
  let failed = null;
  /** Votes go one at a time, so that the last one tapped is the one that counts. */
  let voting = Promise.resolve();
  /** The last one tapped, until its reply. @type {{round?: string, answer: string} | null} */
  let sending = null;

  /** @param {import("./rooms.js").Key | null} key */
  function sit(key) {
    watcher?.stop();
    watcher = key && new Watcher(host, key, show);
    shown = NO_SCREEN;
    failed = sending = null;
    setShown(named("door"), !key);
    setShown(named("seated"), Boolean(key));
    named("code").textContent = key?.code ?? "";
    screen.show([]);
    paintReceipt();
  }

  /** The bar that stays in view. */
  function paintReceipt() {
    const fate = sending ? "sending" : !failed && shown.own ? "counted" : "";
    named("receipt").dataset.receipt = fate;
    const texts = {
      fate: fate && say(host, `rooms.${fate}`),
      status: sending ? "" : shown.status,
      problem: failed?.message ?? problem,
    };
    for (const [name, text] of Object.entries(texts)) {
      if (named(name).textContent !== text) named(name).textContent = text;
    }
  }

  /** @param {any} reply */
  function show(reply) {
    problem = reply.message ?? "";
    if (reply.refused === "gone" && watcher) {
      keepKey(`seat-${watcher.seat.code}`, null);
      leave();
    }
    if (reply.parts && reply.changes >= shown.changes) {
      // A failure stays in view for its round, unless the vote arrived and only its reply was lost.
      if (reply.round !== shown.round || reply.own === failed?.answer) failed = null;
      // The slider keeps its place for a second vote on one question, but not for another question.
      if (reply.ballot !== shown.ballot) controls.set(cleared([...controls.query().keys()]));
      shown = reply;
      screen.show(reply.parts);
      showOwn(reply.own);
      restUnder(tap);
      tap = null;
    }
    paintReceipt();
  }

  /** The vote as the server has it, so that a reload keeps it in view. @param {string | null} own */
  function showOwn(own) {
    for (const option of all(element, "button[name=answer]")) {
      option.setAttribute("aria-pressed", String(option.getAttribute("value") === own));
    }
    /** @type {HTMLInputElement[]} */
    const fields = all(element, "input[name=answer]:not([type])");
    if (!own || fields.some((field) => field.value)) return;
    for (const [at, text] of own.split(";", fields.length).entries()) fields[at].value = text;
    // Once for each form, so that news from the room undoes no change of mind.
    for (const form of all(element, "form[data-round]:not([data-restored])")) {
      form.dataset.restored = "";
      showGiven(form, own);
    }
  }

  /** @param {string} typed */
  async function join(typed) {
    if (isJoining) return;
    isJoining = true;
    const code = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
    const reply = keptKey(`seat-${code}`) ?? (await call(host, "join", { code }));
    isJoining = false;
    problem = reply.message ?? "";
    if (reply.refused) return paintReceipt();
    // Another tab may have taken this browser's seat meanwhile.
    const key = keptKey(`seat-${code}`) ?? reply;
    keepKey(`seat-${code}`, key);
    if (!element.isConnected) return;
    if (param(host, "code") !== code) host.set({ code });
    sit(key);
    restUnder(tap);
  }

  function leave() {
    host.set({ code: null });
    sit(null);
  }

  /** @param {{round?: string, answer: string}} choice */
  function vote(choice) {
    const own = watcher;
    if (!own || (choice.answer === sending?.answer && choice.round === sending.round)) return;
    sending = choice;
    failed = null;
    paintReceipt();
    voting = voting.then(async () => {
      const reply = await call(host, "vote", { ...own.seat, ...choice });
      if (own !== watcher) return;
      const isLost = reply.refused === "offline";
      if (sending === choice) {
        sending = null;
        const message = isLost ? say(host, "rooms.lost") : reply.message;
        failed = reply.refused ? { answer: choice.answer, message } : null;
      }
      if (isLost) own.refresh();
      else own.voted();
      if (reply.refused) paintReceipt();
      else show(reply);
    });
  }

  element.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target === named("door")) join(codeBox.value);
    else vote({ round: hit(event, "form")?.dataset.round, answer: answerOf(event) });
  });
  find(named("door"), "button").addEventListener("click", (event) => {
    tap = event;
  });
  named("leave").addEventListener("click", () => {
    leave();
    codeBox.value = "";
    codeBox.focus();
  });

  sit(null);
  codeBox.value = param(host, "code").slice(0, 20);
  if (param(host, "code")) join(param(host, "code").slice(0, 20));
  return {
    stop() {
      sit(null);
    },
  };
}
