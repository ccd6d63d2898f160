// Presenting and sharing: the buttons, and the keys that a clicker sends.

import { go, param, setParams } from "../address.js";
import { showLink } from "./links.js";

/** @type {Record<string, string>} */
const KEYS = {
  pagedown: "next",
  pageup: "prev",
  h: "hide",
  b: "hide",
  ".": "hide",
  r: "reset",
  t: "text",
  p: "present",
  "?": "keys",
};
const KEPT_BY_RESET = ["step", "scenario", "present", "plan"];

const ZOOMS = [1.2, 1.1, 1, 0.9, 0.8];
/** Ems kept free under an enlarged picture, for a pin or a sentence that wraps. */
const SLACK = 2.5;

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

/** Draw the picture as large as the screen allows. @param {HTMLElement | null} picture */
function fit(picture) {
  if (!picture) return;
  const floor = document.querySelector(".tools").getBoundingClientRect().top;
  const em = Number.parseFloat(getComputedStyle(picture.parentElement).fontSize);
  for (const zoom of ZOOMS) {
    picture.style.setProperty("--zoom", String(zoom));
    const { bottom } = picture.firstElementChild.getBoundingClientRect();
    if (bottom + (zoom > 1 ? SLACK * em : 0) <= floor) return;
  }
}
const PICTURE = ".presenting > [data-name=live]";
const refit = () => fit(document.querySelector(PICTURE));

/** Let an arrow key reach the slider without a hunt by Tab. @param {KeyboardEvent} event */
function nudge(event) {
  const input = document.querySelector(`${PICTURE} input[type=range]`);
  if (!input || event.target.closest("input, select, dialog")) return;
  event.preventDefault();
  input.focus();
  input.stepUp(event.key === "ArrowLeft" ? -1 : 1);
  input.dispatchEvent(new Event("input"));
}

/** @param {string} name */
const toggle = (name) => setParams({ [name]: param(name) ? null : "1" });

function hideOrReveal() {
  const showMe = document.getElementById("jump-picked");
  if (showMe) return setParams({ picked: param("picked") === showMe.value ? null : showMe.value });
  if (!document.querySelector(".panel .card")) return toggle("hide");
  const isRevealed = param("reveal") || (param("answer") && document.querySelector(".outcome"));
  const sliders = [...document.querySelectorAll("[data-slider]")].map((s) => [
    s.dataset.slider,
    null,
  ]);
  setParams({
    ...Object.fromEntries(sliders),
    answer: null,
    hide: null,
    reveal: isRevealed ? null : "1",
  });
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
  let base = "";

  actions = {
    next: () => turn("next"),
    prev: () => turn("prev"),
    hide: hideOrReveal,
    reset,
    text: () => toggle("text"),
    keys: () => (keys.open ? keys.close() : keys.showModal()),
    present: () => setParams({ present: param("present") ? null : "1", hide: null, text: null }),
    save: () => location.assign(`offline.html${location.search}`),
    share() {
      const query = new URLSearchParams(location.search);
      for (const name of ["present", "plan", "text"]) query.delete(name);
      const page = location.pathname.split("/").at(-1);
      field.value = showLink(share, base, query.size ? `${page}?${query}` : page);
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
    /** @param {{url: string}} data */
    update(data) {
      base = data.url;
      // After the other parts have had their data.
      queueMicrotask(() => {
        // Once for each picture, so that it keeps its size while the class watches.
        fit(document.querySelector(`${PICTURE}:not([style])`));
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
