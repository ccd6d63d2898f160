// Shows the parts that Python sent, and replaces only those whose HTML has changed.

import { followControls } from "./address.js";
import { card } from "./card.js";
import { printable, tools } from "./class/tools.js";
import { live } from "./live/live.js";
import { overview } from "./progress/overview.js";
import { practice, resume, seen } from "./progress/trail.js";

/**
 * @typedef {{update?: (data: any) => void, stop?: () => void}} Running
 * @typedef {{name: string, html: string, behaviour: string | null, data: any}} Part
 * @typedef {{html: string, element: HTMLElement, running?: Running}} Shown
 * @typedef {{parentElement: HTMLElement, data: {scripts: string, layout: string, parts: Part[]}}} Component
 */

/** @type {Record<string, (element: HTMLElement) => Running>} */
const BEHAVIOURS = { card, live, overview, practice, printable, resume, seen, tools };

/** @type {WeakMap<HTMLElement, {root: HTMLElement, shown: Map<string, Shown>}>} */
const panels = new WeakMap();

/** @param {HTMLElement} parent */
function open(parent) {
  const root = parent.appendChild(document.createElement("div"));
  followControls(root);
  // On a phone, Streamlit leaves its menu open over the page that was chosen from it.
  document
    .querySelector("[aria-expanded=true] [data-testid=stSidebarCollapseButton] button")
    ?.click();
  const panel = { root, shown: new Map() };
  panels.set(parent, panel);
  return panel;
}

/** @param {Shown} part */
function remove(part) {
  part.running?.stop?.();
  part.element.remove();
}

/** @param {Component} component @returns {() => void} the clean-up */
export function show({ parentElement, data }) {
  const { root, shown } = panels.get(parentElement) ?? open(parentElement);
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  root.className = `panel ${data.layout}`;

  for (const [name, part] of shown) {
    if (data.parts.some((next) => next.name === name && next.html === part.html)) continue;
    remove(part);
    shown.delete(name);
  }
  data.parts.forEach(({ name, html, behaviour }, position) => {
    if (shown.has(name)) return;
    const element = document.createElement("div");
    element.dataset.name = name;
    element.innerHTML = html;
    root.insertBefore(element, root.children[position] ?? null);
    shown.set(name, { html, element, running: behaviour ? BEHAVIOURS[behaviour](element) : {} });
  });
  for (const part of data.parts) shown.get(part.name)?.running?.update?.(part.data);

  if (focused && !focused.isConnected && document.activeElement === document.body) {
    const heir =
      (focused.closest(".card") && root.querySelector("[data-takes-focus]")) ??
      document.getElementById(focused.id) ??
      root.querySelector("h1");
    if (heir?.matches("h1")) heir.setAttribute("tabindex", "-1");
    /** @type {HTMLElement | null} */ (heir)?.focus({ preventScroll: true });
  }
  return () => {
    // Streamlit also calls this for a render that a newer one overtook.
    if (parentElement.isConnected) return;
    shown.forEach(remove);
    root.remove();
    panels.delete(parentElement);
  };
}
