// A page's parts under one element, with its links, switches and select boxes.

import { showDefinitions } from "../definitions/definitions.js";
import { Dock } from "./dock.js";
import { hit } from "./dom.js";
import { ignoreDoubleTaps } from "./double_tap.js";
import { cleared, param } from "./host.js";
import { Parts } from "./parts.js";

/** @import { Host } from "./host.js" */

/** How each step was left, so that coming back finds its answer. @type {Map<string, string>} */
const leftAs = new Map();
/** @param {string} path @param {URLSearchParams} query */
const stepOf = (path, query) => `${path} ${query.get("step") ?? 1}`;

/** Presenting starts and ends without the answers that were given before. */
export const forgetAnswers = () => leftAs.clear();

/** The id that a link names. Its element arrives after the browser has looked for it. */
let anchor = "";

/** @param {Host} host */
function scrollToAnchor(host) {
  const named = anchor && !host.isWaiting() && document.getElementById(anchor);
  if (!named) return;
  anchor = "";
  requestAnimationFrame(() => named.scrollIntoView());
}

/** Open one of the app's own links, still presenting if we are. @param {Host} host @param {Element | string} link */
export function follow(host, link) {
  const whole = link instanceof Element ? (link.getAttribute("href") ?? "") : link;
  const [href, place = ""] = whole.split("#");
  // The static site's links end in what names a file, as in `accuracy.3.html`.
  const [path, search] = href.replace(/^\.\/|^([\w-]*)\.[^?]*/g, "$1").split("?");
  const asked = new URLSearchParams(search);
  leftAs.set(stepOf(host.path(), host.query()), String(host.query()));
  if (asked.has("present")) forgetAnswers();
  const isBare = [...asked.keys()].join() === "step";
  const query = new URLSearchParams((isBare && leftAs.get(stepOf(path, asked))) || asked);
  for (const name of ["present", "plan"]) {
    const value = asked.get(name) ?? (param(host, "present") && param(host, name));
    if (value) query.set(name, value);
    else query.delete(name);
  }
  host.go(path, query);
  anchor = place;
  scrollToAnchor(host);
}

/**
 * Add a button's value to a list, or take it out. From the query, which may be ahead of the page.
 * @param {Host} host @param {HTMLElement} button
 */
function toggled(host, button) {
  const [name, value] = [button.dataset.toggles ?? "", button.getAttribute("value")];
  const [listed, own] = [param(host, name).split(","), button.dataset.clears?.split(" ") ?? []];
  const isOn = listed.some((each) => each === value) || own.some((each) => param(host, each));
  const next = [...listed.filter((each) => each !== value), isOn ? "" : value].filter(Boolean);
  return { ...cleared(own), [name]: next.join() || null };
}

/** @param {Host} host @param {string} layout */
export const layoutOf = (host, layout) => (param(host, "alone") ? `${layout} alone` : layout);

export class Panel extends Parts {
  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    super(root, host);
    this.dock = new Dock(root, host);
    ignoreDoubleTaps();
    showDefinitions(root);
    anchor ||= host.anchor();
    /** @param {HTMLButtonElement | HTMLSelectElement} control @param {string} name */
    const set = ({ dataset, value }, name) =>
      host.set({ ...cleared(dataset.clears?.split(" ") ?? []), [name]: value || null }, true);
    root.addEventListener("change", ({ target }) => {
      // A question's select box is sent with the rest of its form.
      if (!(target instanceof HTMLSelectElement) || target.name === "answer") return;
      if (target.name) set(target, target.name);
    });
    root.addEventListener("click", (event) => {
      const control = hit(
        event,
        "a[href]:not([download], [target], [href^='#']), [data-sets], [data-toggles]",
      );
      if (control?.dataset.toggles) return host.set(toggled(host, control), true);
      if (control instanceof HTMLButtonElement) return set(control, control.dataset.sets ?? "");
      if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      follow(host, control);
    });
  }

  /** @param {{layout: string, parts: import("./parts.js").Part[]}} page */
  showPage({ layout, parts }) {
    this.root.className = `panel ${layoutOf(this.host, layout)}`;
    this.show(parts);
    this.dock.update();
    scrollToAnchor(this.host);
  }
}
