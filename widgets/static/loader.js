// Streamlit runs this from a blob URL, where relative imports do not resolve.

/** @param {import("./panel.js").Component} component */
export default async function load(component) {
  const panel = await import(new URL(`${component.data.scripts}/panel.js`, location.href).href);
  return panel.show(component);
}
