// Hands a chosen, dropped or pasted file to the host, and keeps its choices while another page shows.

import { find, hit } from "../../widgets/page/dom.js";
import { cleared, param, say } from "../../widgets/page/host.js";

/**
 * @import { Host, Running } from "../../widgets/page/host.js"
 * @typedef {{open: string | null, lost: string, mostBytes: number, tooLarge: string}} Data
 */

// The sample has two models' scores, so its headings propose neither.
const SAMPLE_CHOICES = { sample: "1", output: "1", compare: "1,2", confirmed: "1" };
const OF_THE_FRAME = /^(alone|embed)/;

/**
 * The open file and the choices made for it. The menu clears the address, but not this.
 * @type {{file: File, choices: Record<string, string>} | null}
 */
let kept = null;
let isReading = false;

/** @param {HTMLElement} element @param {Host} host @returns {Running} */
export default function own_file(element, host) {
  const [path, listening] = [host.path(), new AbortController()];
  const { signal } = listening;
  const [status, refusal] = [find(element, ".reading-file"), find(element, "[data-refusal]")];
  /** @type {Data} */
  let given;
  const isHere = () => host.path() === path;

  /** @param {Record<string, string>} choices */
  function show(choices) {
    const old = [...host.query().keys()].filter((name) => !OF_THE_FRAME.test(name));
    if (isHere()) host.set({ ...cleared(old), ...choices });
  }

  function remember() {
    if (kept && isHere() && param(host, "file") === kept.choices.file) {
      kept.choices = Object.fromEntries(host.query());
    }
  }

  /** @param {string} stage @param {number} [part] from 0 to 1, where that is known */
  function report(stage, part) {
    const [text, bar] = [find(status, "span"), find(status, "progress")];
    const sentence = stage && say(host, `your_data.${stage}`);
    if (text.textContent !== sentence) text.textContent = sentence;
    status.classList.toggle("shown", Boolean(stage));
    if (part === undefined) bar.removeAttribute("value");
    else bar.setAttribute("value", String(part));
  }

  /** A file that is refused leaves the open one as it is. @param {File} file @param {object} [choices] */
  async function open(file, choices = {}) {
    if (isReading) return;
    [isReading, refusal.textContent] = [true, ""];
    const reply =
      file.size > given.mostBytes
        ? { problem: given.tooLarge }
        : await host.ownFile?.open(file, report).catch(() => null);
    isReading = false;
    if (reply?.id) {
      // After a reload, the address still has the choices that were made for the same bytes.
      const isSame = param(host, "file").startsWith(reply.id.split("-")[0]);
      const earlier = isSame && isHere() ? Object.fromEntries(host.query()) : choices;
      kept = { file, choices: { ...earlier, file: reply.id } };
      report("counting");
      return show(kept.choices);
    }
    report("");
    const why = reply?.problem ?? say(host, "your_data.failed");
    refusal.textContent = say(host, "your_data.refused", { name: file.name, why });
  }

  /** @param {string} link */
  async function openSample(link) {
    report("reading");
    const response = await host.file(link).catch(() => null);
    if (response?.ok) return open(new File([await response.blob()], "sample.csv"), SAMPLE_CHOICES);
    report("");
    refusal.textContent = say(host, "your_data.failed");
  }

  element.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
    open(target.files[0]);
    target.value = ""; // so that the same file can be chosen again after it has been mended
  });
  element.addEventListener("click", (event) => {
    const { sample, picks, pastes, closes } = hit(event, "button")?.dataset ?? {};
    if (sample) openSample(sample);
    else if (picks !== undefined) find(element, "input").click();
    else if (pastes !== undefined) {
      const box = /** @type {HTMLTextAreaElement} */ (find(element, "textarea"));
      open(new File([box.value], say(host, "your_data.pasted")));
    } else if (closes !== undefined) {
      kept = null;
      host.ownFile?.close();
      show({});
    }
  });
  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!isHere() || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop" && event.dataTransfer.files[0]) open(event.dataTransfer.files[0]);
  }
  addEventListener("dragover", onDrag, { signal });
  addEventListener("drop", onDrag, { signal });
  // A click on the menu may come before the reply to the last choice.
  addEventListener("click", remember, { capture: true, signal });

  /** The host may have dropped the file with its connection, but the browser still has it. */
  function carryOn() {
    if (signal.aborted || !kept || isReading) return;
    if (param(host, "file") !== kept.choices.file) return show(kept.choices);
    remember();
    if (given.lost !== kept.choices.file) return;
    const { file, choices } = kept;
    kept = null;
    open(file, choices);
  }

  return {
    /** @param {Data} data */
    update(data) {
      given = data;
      element.classList.toggle("returning", Boolean(kept) && !data.open && !data.lost);
      if (!isReading && (data.open ?? data.lost) === kept?.choices.file) report("");
      setTimeout(carryOn);
    },
    stop: () => listening.abort(),
  };
}
