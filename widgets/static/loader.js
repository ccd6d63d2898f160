// Streamlit runs this from a blob URL, where relative imports do not resolve.

/** @param {import("./panel.js").Component} component */
export default async function load(component) {
  // An unknown path gets Streamlit's own document, which lacks our styles.
  if (!document.getElementById("lab-styles")) {
    const link = {
      id: "lab-styles",
      rel: "stylesheet",
      href: `${component.data.scripts}/styles.css`,
    };
    document.body.append(Object.assign(document.createElement("link"), link));
  }
  const panel = await import(new URL(`${component.data.scripts}/panel.js`, location.href).href);
  return panel.show(component);
}
