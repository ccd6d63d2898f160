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

/** Presses that came before the last one's step did. @type {string[]} */
const turns = [];
let isTurning = false;

function turn() {
  while (!isTurning && turns.length) {
    const link = document.querySelector(`.panel a[rel=${turns.shift()}]`);
    if (!link) continue;
    isTurning = true;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    go(link.href);
  }
}

/** @param {string} name */
const toggle = (name) => setParams({ [name]: param(name) ? null : "1" });

function hideOrReveal() {
  if (!document.querySelector(".panel .card")) return toggle("hide");
  const isRevealed = param("reveal") || document.querySelector(".panel .outcome");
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

/** @param {HTMLElement} element @returns {import("../parts.js").Running} */
export function tools(element) {
  const [share, keys] = element.querySelectorAll("dialog");
  const field = /** @type {HTMLInputElement} */ (share.querySelector("input"));
  const copied = /** @type {HTMLElement} */ (share.querySelector("[role=status]"));
  let base = "";

  /** @type {Record<string, () => void>} */
  const actions = {
    next: () => turns.push("next") && turn(),
    prev: () => turns.push("prev") && turn(),
    hide: hideOrReveal,
    reset,
    text: () => toggle("text"),
    keys: () => (keys.open ? keys.close() : keys.showModal()),
    present: () => setParams({ present: param("present") ? null : "1", hide: null, text: null }),
    save: () => location.assign(`offline.html${location.search}`),
    share() {
      const query = new URLSearchParams(location.search);
      for (const name of ["present", "plan", "text", "hide"]) query.delete(name);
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

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = KEYS[event.key?.toLowerCase()];
    if (!action || !element.closest(".presenting")) return;
    const isTyping = event.key.length === 1 && event.target.matches("input:not([type=range])");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault(); // or Page Down would also move the focused slider
    if (!event.repeat) actions[action]();
  }
  addEventListener("keydown", onKey, true);

  return {
    /** @param {{url: string, page: Record<string, string>}} data */
    update(data) {
      base = data.url;
      if ((data.page.step ?? "") !== param("step")) return;
      isTurning = false;
      turn();
    },
    stop: () => removeEventListener("keydown", onKey, true),
  };
}

/** @param {HTMLElement} element @returns {import("../parts.js").Running} */
export function printable(element) {
  element.querySelector("[data-print]")?.addEventListener("click", () => print());
  return {};
}
