// The typeface is as large as the script. On a slow link the first page does without it.

const SLOW_SCRIPT_MS = 250;
const PATIENCE_MS = 1000;

export class Typeface {
  /** @param {string} release */
  constructor(release) {
    this.face = new FontFace("Source Sans 3", `url("${release}/font.woff2")`, {
      weight: "200 900",
    });
    const [script] = performance.getEntriesByName(
      new URL(`${release}/site.js`, location.href).href,
    );
    this.isLinkSlow = script?.duration > SLOW_SCRIPT_MS;
  }

  fetch = () => this.face.load().catch(() => {});

  async waitIfQuick() {
    if (this.isLinkSlow) return;
    await Promise.race([this.fetch(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }

  /** For a new page only, since it would move any text that is being read. */
  useIfHere() {
    if (this.face.status === "loaded") document.fonts.add(this.face);
  }
}
