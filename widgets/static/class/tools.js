// Presenting and sharing: the buttons, and the keys that a clicker sends.

import { go, param, setParams } from "../address.js";
import { isAnswerShown, showAnswer } from "./answer.js";
import { showLink } from "./links.js";
import { fitIfNew, nudge, refit } from "./picture.js";
import { voteKeys } from "./presenter.js";

/** @type {Record<string, string>} */
const KEYS = {
  pagedown: "next",
  pageup: "prev",
  h: "hide",
  b: "hide",
  ".": "hide",
  v: "vote",
  r: "reset",
  t: "text",
  p: "present",
  "?": "keys",
};
const KEPT_BY_RESET = ["step", "scenario", "present", "plan"];

/** Presses wait here for the step that they were meant for. @type {string[]} */
const presses = [];
/** The link that was followed, until its step is on screen. @type {Element | null} */
let followed = null;
/** Those of the tools on screen. @type {Record<string, () => void>} */
let actions = {};

function work() {
  while (presses.length && !followed) actions[presses.shift()]();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isPresenting = followed || document.querySelector(".presenting");
  if (!isPresenting || event.ctrlKey || event.metaKey || event.altKey) return;
  if (["ArrowLeft", "ArrowRight"].includes(event.key)) return nudge(event);
  const action = KEYS[event.key?.toLowerCase()];
  if (!action) return;
  if (event.key.length === 1 && event.target.matches("input:not([type=range])")) return;
  event.preventDefault(); // or Page Down would also move the focused slider
  if (!event.repeat) presses.push(action);
  work();
}

/** @param {"next" | "prev"} rel */
function turn(rel) {
  const link = document.querySelector(`.panel a[rel=${rel}]`);
  if (!link) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  go(link.href);
  followed = link;
}

/** @param {string} name */
const toggle = (name) => setParams({ [name]: param(name) ? null : "1" });

function hideOrReveal() {
  if (voteKeys.advance()) return;
  const showMe = document.querySelector("[data-show-me]");
  if (showMe) showMe.click();
  else if (document.querySelector(".panel .card")) showAnswer(!isAnswerShown());
  else toggle("hide");
}

function reset() {
  const names = [...new URLSearchParams(location.search).keys()];
  setParams(
    Object.fromEntries(names.filter((n) => !KEPT_BY_RESET.includes(n)).map((n) => [n, null])),
  );
}

// These outlive the tools, because the page is empty for a moment between two lessons.
addEventListener("keydown", onKey, true);
addEventListener("resize", refit);
addEventListener("popstate", ({ isTrusted }) => {
  if (!isTrusted) return; // only the browser's own Back gives up a turn
  followed = null;
  presses.length = 0;
});

/** @param {HTMLElement} element @returns {import("../parts.js").Running} */
export function tools(element) {
  const [share, keys] = element.querySelectorAll("dialog");
  const field = /** @type {HTMLInputElement} */ (share.querySelector("input"));
  const copied = /** @type {HTMLElement} */ (share.querySelector("[role=status]"));
  let page = { url: "", wayOut: "" };

  actions = {
    next: () => turn("next"),
    prev: () => turn("prev"),
    hide: hideOrReveal,
    vote: () => voteKeys.ask(),
    reset,
    text: () => toggle("text"),
    keys: () => (keys.open ? keys.close() : keys.showModal()),
    present() {
      if (page.wayOut) go(`${page.wayOut}?present=&plan=`);
      else setParams({ present: param("present") ? null : "1", hide: null, text: null });
    },
    save: () => location.assign(`offline.html${location.search}`),
    share() {
      const query = new URLSearchParams(location.search);
      for (const name of ["present", "plan", "text"]) query.delete(name);
      const path = location.pathname.split("/").at(-1);
      field.value = showLink(share, page.url, query.size ? `${path}?${query}` : path);
      copied.textContent = "";
      share.showModal();
    },
    copy() {
      // A class reaches the app over plain HTTP, where navigator.clipboard is absent.
      field.select();
      copied.textContent = document.execCommand("copy") ? "Copied." : "Copy the selected link.";
    },
  };
  element.addEventListener("click", ({ target }) => {
    actions[target.closest("[data-tool]")?.dataset.tool]?.();
  });

  return {
    /** @param {typeof page} data */
    update(data) {
      page = data;
      // After the other parts have had their data.
      queueMicrotask(() => {
        fitIfNew();
        if (!followed?.isConnected) followed = null;
        work();
      });
    },
  };
}

/** @param {HTMLElement} element @returns {import("../parts.js").Running} */
export function printable(element) {
  element.querySelector("[data-print]")?.addEventListener("click", () => print());
  return {};
}
