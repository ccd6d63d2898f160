// The home page's view of progress, with export, import and reset.

import { download } from "../download.js";
import { LARGEST_BYTES, merge, parse } from "./format.js";
import { change, erase, read } from "./store.js";

const MOST_IDEAS = 3;

/** @param {HTMLElement} element */
function paint(element) {
  const { progress, problem } = read();
  const { seen, answers, skills } = progress;
  for (const line of element.querySelectorAll("[data-lesson]")) {
    const steps = line.dataset.steps.split(" ").map((step) => `${line.dataset.lesson}/${step}`);
    const checks = steps.filter((step) => step.includes("/check-"));
    const visited = steps.filter((step) => seen[step]).length;
    const passed = checks.filter((step) => answers[step]?.right).length;
    const tried = checks.some((step) => answers[step])
      ? `, ${passed} of ${checks.length} checks right first time`
      : "";
    line.textContent = visited ? `${visited} of ${steps.length} steps${tried}` : "";
  }
  for (const item of element.querySelectorAll("[data-skill]")) {
    const skill = skills[item.dataset.skill];
    item.hidden = !skill;
    if (!skill) continue;
    const due = skill.right ? "" : ", to practise again";
    item.lastElementChild.textContent = `${skill.rights} of ${skill.tries} right${due}`;
  }
  // A check's mix-up is over once its skill has been got right.
  const guesses = Object.keys(answers).filter((step) => !step.includes("/check-"));
  const latest = [...guesses.map((step) => answers[step]), ...Object.values(skills)];
  const newestFirst = latest.sort((a, b) => b.at - a.at).map((result) => result.misconception);
  const ideas = [...new Set(newestFirst.filter(Boolean))].slice(0, MOST_IDEAS);
  for (const item of element.querySelectorAll("[data-misconception]")) {
    item.hidden = !ideas.includes(item.dataset.misconception);
  }
  const counts = `Steps seen: ${Object.keys(seen).length}. Lesson questions answered: ${Object.keys(answers).length}.`;
  element.querySelector("[data-summary]").textContent =
    problem || `${counts} Progress is kept in this browser only, with no account.`;
  element.querySelector("[data-export]").disabled = Boolean(problem);
}

/** @param {File} file @returns {Promise<string>} what to tell the learner */
async function importFile(file) {
  try {
    if (file.size > LARGEST_BYTES) throw new Error("is over 1 MB, too large to be a progress file");
    const imported = parse(await file.text());
    return (
      change((progress) => merge(progress, imported)) || "The file's progress was added to yours."
    );
  } catch (error) {
    return `That file ${error.message}. Your progress is unchanged.`;
  }
}

/** @param {HTMLElement} element @returns {import("../parts.js").Running} */
export function overview(element) {
  const picker = /** @type {HTMLInputElement} */ (element.querySelector("input"));
  const dialog = /** @type {HTMLDialogElement} */ (element.querySelector("dialog"));
  const refresh = () => paint(element);
  /** @param {string} message */
  function report(message) {
    element.querySelector("[data-message]").textContent = message;
    dispatchEvent(new Event("storage")); // browsers tell only the other tabs
  }
  /** @param {string} name @param {() => void} act */
  const onClick = (name, act) =>
    element.querySelector(`[data-${name}]`)?.addEventListener("click", act);

  onClick("export", () => {
    download("threshold-lab-progress.json", JSON.stringify(read().progress, null, 2));
  });
  onClick("import", () => picker.click());
  onClick("reset", () => {
    dialog.returnValue = "";
    dialog.showModal();
  });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) report(await importFile(file));
    picker.value = "";
  });
  dialog.addEventListener("close", () => {
    if (dialog.returnValue === "erase") report(erase() ? "Your progress was erased." : "");
  });
  addEventListener("storage", refresh);
  return { update: refresh, stop: () => removeEventListener("storage", refresh) };
}
