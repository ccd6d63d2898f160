// A lesson's HTML file comes with only the scripts and styles that its first paint needs.

/** @import { Features } from "../../widgets/page/host.js" */

/** The whole stylesheet takes the place of the rules that the document has in it. @param {string} release */
function wholeStylesheet(release) {
  const own = document.querySelector("#first-styles");
  if (!own) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  link.href = `${release}/styles.css`;
  return new Promise((resolve, reject) => {
    link.onload = () => resolve(own.remove());
    link.onerror = () => reject(link.remove());
    own.after(link);
  });
}

/**
 * @param {string} release @param {Features} features gains the other behaviours and words
 * @returns {() => Promise<boolean>} fetches the remainder once, and tells whether it is here
 */
export function remainderOf(release, features) {
  let tries = 0;
  /** @type {Promise<boolean> | undefined} */
  let fetching;

  async function otherScripts() {
    // A browser remembers an import that failed, by its whole address.
    const address = new URL(`${release}/more.js${tries++ ? `#${tries}` : ""}`, location.href);
    const { behaviours, words } = (await import(address.href)).features;
    Object.assign(features.behaviours, { ...behaviours, ...features.behaviours });
    Object.assign(features.words, { ...words, ...features.words });
  }

  async function fetchBoth() {
    const results = await Promise.allSettled([otherScripts(), wholeStylesheet(release)]);
    const isHere = results.every(({ status }) => status === "fulfilled");
    if (!isHere) fetching = undefined;
    return isHere;
  }
  return () => {
    fetching ??= fetchBoth();
    return fetching;
  };
}
