// The URL is the page's state. Streamlit reruns the page on `popstate`, so that tells Python.

/** @param {string} name */
export const param = (name) => new URLSearchParams(location.search).get(name) ?? "";

/** Ask Python for the page that the URL now describes. */
export function tellPython() {
  const app = document.querySelector("[data-test-connection-state]");
  if (!app) return;
  clearTimeout(retry);
  if (app.getAttribute("data-test-connection-state") === "CONNECTED") {
    dispatchEvent(new PopStateEvent("popstate"));
  } else {
    retry = setTimeout(tellPython, 500);
  }
}
let retry = 0;

/**
 * @param {Record<string, string | string[] | null>} changes null removes a parameter
 * @param {{remember?: boolean, quietly?: boolean}} how `remember` makes a stop for the back button
 */
export function setParams(changes, { remember = false, quietly = false } = {}) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    url.searchParams.delete(name);
    for (const each of [value ?? []].flat()) url.searchParams.append(name, each);
  }
  history[remember ? "pushState" : "replaceState"]({}, "", url);
  if (!quietly) tellPython();
}

/** How each step was left, so that coming back to it finds its answer. @type {Map<string, string>} */
const leftAs = new Map();
/** @param {URL} url */
const stepOf = (url) => `${url.pathname} ${url.searchParams.get("step") ?? 1}`;

/** Open a page or step of the app without loading the app again. @param {string} href */
export function go(href) {
  const target = new URL(href, location.href);
  leftAs.set(stepOf(new URL(location.href)), location.search);
  if ([...target.searchParams.keys()].join() === "step") {
    target.search = leftAs.get(stepOf(target)) ?? target.search;
  }
  const asked = new URL(href, location.href).searchParams;
  for (const name of ["present", "plan"]) {
    const value = asked.get(name) ?? (param("present") && param(name));
    if (value) target.searchParams.set(name, value);
    else target.searchParams.delete(name);
  }
  history.pushState({}, "", target);
  tellPython();
  document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
}

/** Let the links, switches and select boxes under `root` change the URL. @param {HTMLElement} root */
export function followControls(root) {
  /** @param {HTMLButtonElement | HTMLSelectElement} control @param {string} name */
  const set = (control, name) => {
    const cleared = (control.dataset.clears?.split(" ") ?? []).map((other) => [other, null]);
    setParams(
      { ...Object.fromEntries(cleared), [name]: control.value || null },
      { remember: true },
    );
  };
  root.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.name) set(target, target.name);
  });
  root.addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("a[href], [data-sets]");
    if (control instanceof HTMLButtonElement) set(control, control.dataset.sets ?? "");
    if (!(control instanceof HTMLAnchorElement) || control.matches("[download], [target]")) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || control.hash) return;
    event.preventDefault();
    go(control.href);
  });
}
