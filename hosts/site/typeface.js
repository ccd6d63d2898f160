// The typeface is as large as the script. On a slow link the first page does without it.

const SLOW_SCRIPT_MS = 250;
const SLOW_REPLY_MS = 100;
const PATIENCE_MS = 1000;

export class Typeface {
  /** @param {string} release */
  constructor(release) {
    this.face = new FontFace("Source Sans 3", `url("${release}/font.woff2")`, {
      weight: "200 900",
    });
    const address = new URL(`${release}/site.js`, location.href).href;
    const [script] = /** @type {PerformanceResourceTiming[]} */ (
      performance.getEntriesByName(address)
    );
    // A busy device also takes long over a script, but its link replies at once.
    this.isLinkSlow =
      script?.duration > SLOW_SCRIPT_MS &&
      script.responseStart - script.requestStart > SLOW_REPLY_MS;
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
