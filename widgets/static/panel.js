// The Streamlit component: a page's parts, each with the behaviour that Python named for it.

import { followControls } from "./address.js";
import { card } from "./card.js";
import { presenter } from "./class/presenter.js";
import { student } from "./class/student.js";
import { printable, tools } from "./class/tools.js";
import { live } from "./live/live.js";
import { showMenu } from "./menu.js";
import { Parts } from "./parts.js";
import { overview } from "./progress/overview.js";
import { practice, resume, seen } from "./progress/trail.js";

/**
 * @typedef {{scripts: string, layout: string, parts: import("./parts.js").Part[]}} Page
 * @typedef {{parentElement: HTMLElement, data: Page}} Component
 */

const BEHAVIOURS = {
  card,
  live,
  overview,
  practice,
  presenter,
  printable,
  resume,
  seen,
  student,
  tools,
};

/** @type {WeakMap<HTMLElement, Parts>} */
const panels = new WeakMap();

/** @param {HTMLElement} parent */
function open(parent) {
  const parts = new Parts(parent.appendChild(document.createElement("div")), BEHAVIOURS);
  followControls(parts.root);
  panels.set(parent, parts);
  return parts;
}

let isPressing = false;
for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
  addEventListener(
    type,
    () => {
      isPressing = type === "pointerdown";
    },
    true,
  );
}

/** Move the page that was shown early into Streamlit's frame. @param {HTMLElement} parent */
function adopt(parent) {
  const early = document.getElementById("early");
  if (!early || early.contains(parent)) return null;
  const parts = panels.get(early.firstElementChild);
  if (parts) panels.set(parent, parts);
  (function move() {
    // Moving it would end a drag, or close a dialog.
    if (isPressing || early.querySelector("dialog[open]")) return requestAnimationFrame(move);
    const [focused, scrolled] = [document.activeElement, early.scrollTop];
    if (parts) parent.append(parts.root);
    early.remove();
    document.querySelector("[data-testid=stMain]").scrollTop = scrolled;
    focused.focus({ preventScroll: true });
  })();
  return parts;
}

/** @param {Component} component @returns {() => void} the clean-up */
export function show({ parentElement, data }) {
  const parts = panels.get(parentElement) ?? adopt(parentElement) ?? open(parentElement);
  parts.root.className = `panel ${data.layout}`;
  parts.show(data.parts);
  showMenu();
  return () => {
    // Streamlit also calls this for a render that a newer one overtook.
    if (!parentElement.isConnected) parts.show([]);
  };
}
