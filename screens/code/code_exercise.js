// One code exercise: its draft, its run, and the picture that the learner's function drives.

import { all, find } from "../../widgets/page/dom.js";
import { saveFrom } from "../../widgets/page/download.js";
import { detached, say } from "../../widgets/page/host.js";
import { notice } from "../../widgets/page/notice.js";
import { Parts } from "../../widgets/page/parts.js";
import { announce, read, watch } from "../../widgets/progress/store.js";
import { Editor } from "./editor.js";
import { getReady, run } from "./runner.js";
import { offerVersions } from "./versions.js";
import { keepCode, keepPass } from "./work.js";

/** @type {import("../../widgets/page/host.js").Behaviour} */
export default (element, host) => {
  /** @param {string} name */
  const named = (name) => find(element, `[data-${name}]`);
  const picture = new Parts(find(element, ".driven"), detached(host));
  const editor = new Editor(element, { changed: save, run: check });
  /** @type {{id: string, starter: string, ours: any}} */
  let task;
  /** @type {import("../../widgets/page/parts.js").Part} */
  let shown;
  /** The code that is being run. @type {string | null} */
  let running = null;
  let listVersions = () => {};
  let isLeft = false;

  function save() {
    named("not-kept").textContent = keepCode(host, task.id, editor.box.value);
  }

  /** Or the next key pressed here would overwrite what was written in another tab. */
  function takeNewerDraft() {
    const draft = read(host).progress.code[task.id];
    if (draft && draft.source !== editor.box.value) editor.open(draft.source);
    listVersions();
  }

  /** @param {string} text @param {"" | "right" | "wrong"} kind */
  function tell(text, kind = "") {
    if (named("verdict").textContent !== text) named("verdict").textContent = text;
    named("verdict").dataset.verdict = kind;
  }

  async function start() {
    named("missing").hidden = (await getReady(host.python)) !== "missing";
  }

  /** In tenths, so that a screen reader is not flooded. @param {number} proportion */
  const report = (proportion) =>
    tell(
      say(host, proportion < 1 ? "code.starting" : "code.running", {
        percent: 10 * Math.floor(10 * proportion),
      }),
    );

  /** @param {any} reply */
  function show(reply) {
    tell(reply.said, reply.isRight ? "right" : "wrong");
    editor.markLine(reply.line ?? 0);
    named("printed").textContent = reply.printed;
    named("printed").hidden = !reply.printed;
    if (reply.isRight) named("library").hidden = false;
    shown = reply.picture ?? task.ours;
    picture.show([shown]);
    named("verdict").scrollIntoView({ block: "nearest" });
  }

  async function check() {
    if (running === editor.text) return;
    const source = editor.text;
    running = source;
    tell(say(host, "code.running"));
    named("verdict").scrollIntoView({ block: "nearest" });
    const { state, reply } = await run(host.python, task.id, source, report);
    if (state === "abandoned") return;
    running = null;
    if (reply?.isRight) {
      keepPass(host, task.id, source);
      announce();
    }
    if (isLeft) return;
    named("missing").hidden = state !== "missing";
    const wasRun = state === "ready" || state === "ended";
    const why = !wasRun ? "code.no_python" : state === "ended" ? "code.ended" : "code.broken";
    show(reply ?? { said: say(host, why) });
    if (wasRun && !reply) start();
  }

  const stopWatching = watch(takeNewerDraft);
  find(element, "#run").addEventListener("click", check);
  for (const button of all(element, "[data-saves]")) {
    button.addEventListener("click", async () => {
      const link = button.dataset.saves || element.querySelector("select")?.value;
      if ((await saveFrom(host, link ?? "")) === null) notice(say(host, "page.no_download"));
    });
  }
  return {
    update(data) {
      if (!task) {
        const { progress, problem } = read(host);
        const draft = progress.code[data.id];
        [task, shown] = [data, data.ours];
        editor.open(draft?.source ?? data.starter);
        listVersions = offerVersions(element, host, editor, data);
        named("not-kept").textContent = problem;
        named("library").hidden = !draft?.passed;
        if (draft?.passed) tell(say(host, "code.passed"));
        start();
      }
      picture.show([shown]);
    },
    stop() {
      isLeft = true;
      stopWatching();
      picture.show([]);
    },
  };
};
