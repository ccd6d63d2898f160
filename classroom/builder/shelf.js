// The draft's plans or its scenarios: choose one, add one, delete one. The choice is in the URL.

import { find } from "../../widgets/page/dom.js";
import { param, say } from "../../widgets/page/host.js";
import { freeId } from "./draft.js";

/** @import { Draft, Values } from "./draft.js" */

export class Shelf {
  id = "";

  /**
   * @param {Draft} draft @param {"plans" | "scenarios"} kind
   * @param {Values} blank what a new one starts as @param {(table: Values) => void} opened
   */
  constructor(draft, kind, blank, opened) {
    this.draft = draft;
    this.kind = kind;
    this.blank = blank;
    this.opened = opened;
    const { element, host } = draft;
    /** @type {HTMLSelectElement} */
    this.box = find(element, "[data-shelf]");
    this.box.addEventListener("change", () => this.open(this.box.value));
    find(element, "[data-new]").addEventListener("click", () =>
      this.open(freeId(this.tables, this.kind)),
    );
    draft.watch(() => this.open(this.id));
    find(element, "[data-delete]").addEventListener("click", () => {
      const { title } = this.table;
      if (!confirm(say(host, "builder.delete", { title }))) return;
      draft.edit((values) => delete values[kind][this.id]);
      this.open();
    });
  }

  /** @returns {Record<string, Values>} */
  get tables() {
    return this.draft.values[this.kind];
  }

  get table() {
    return Object.hasOwn(this.tables, this.id) ? this.tables[this.id] : this.blank;
  }

  /** Without a choice, the newest opens. A blank one is not part of the draft until it is changed. @param {string} [id] */
  open(id) {
    const [ids, asked] = [Object.keys(this.tables), param(this.draft.host, "open")];
    this.id = id ?? (ids.includes(asked) ? asked : (ids.at(-1) ?? freeId(this.tables, this.kind)));
    if (ids.length) this.draft.host.set({ open: this.id });
    this.#list();
    this.opened(this.table);
  }

  /** @param {Values} table @param {(course: Values) => void} [prepare] what else changes with it */
  keep(table, prepare) {
    this.draft.edit((values) => {
      prepare?.(values);
      values[this.kind][this.id] = table;
    });
    this.#list();
  }

  #list() {
    const listed = Object.entries({ ...this.tables, [this.id]: this.table });
    this.box.replaceChildren(...listed.map(([id, { title }]) => new Option(title || id, id)));
    this.box.value = this.id;
  }
}
