// Shows the page that came with the document, until Streamlit has a place for it.

import { show } from "./panel.js";

const parentElement = document.querySelector("#early > div");
const data = JSON.parse(document.getElementById("early-page").textContent);
if (document.readyState === "loading") {
  await new Promise((resolve) => document.addEventListener("readystatechange", resolve));
}
const styles = document.getElementById("lab-styles");
if (!styles.sheet) await new Promise((resolve) => styles.addEventListener("load", resolve));
if (parentElement?.isConnected) show({ parentElement, data });
