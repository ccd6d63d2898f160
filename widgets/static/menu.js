// Our own menu, in Streamlit's header. Streamlit's holds up a page's first numbers while it renders.

import { followControls } from "./address.js";

/** @type {Promise<HTMLElement> | undefined} */
let loading;

async function load() {
  const holder = document.createElement("div");
  holder.innerHTML = await (await fetch("menu.html")).text();
  const menu = /** @type {HTMLElement} */ (holder.firstElementChild);
  followControls(menu);
  /** @param {Element | null} kept */
  const closeAllBut = (kept) => {
    for (const list of menu.querySelectorAll("details")) list.open &&= list === kept;
  };
  addEventListener("click", ({ target }) =>
    closeAllBut(target.closest?.("summary")?.parentElement),
  );
  menu.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape") return;
    target.closest("details")?.querySelector("summary").focus();
    closeAllBut(null);
  });
  return menu;
}

export async function showMenu() {
  loading ??= load();
  const menu = await loading.catch(() => {
    loading = undefined; // the next page tries again
  });
  if (!menu) return;
  if (!menu.isConnected) document.querySelector("[data-testid=stHeader]")?.prepend(menu);
  for (const link of menu.querySelectorAll("a")) {
    link.ariaCurrent = link.pathname === location.pathname ? "page" : null;
  }
}
