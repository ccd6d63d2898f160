// Which HTML file holds an address, and which of its states were rendered ahead.

import { changed } from "../../widgets/page/host.js";
import { isAnswerName } from "../../widgets/progress/paper.js";
import { marked } from "./verdicts.js";

/**
 * @import { Part } from "../../widgets/page/parts.js"
 * @typedef {{layout: string, parts: Part[], isWhole?: boolean}} Page
 * @typedef {{texts: unknown[], pages: Record<string, unknown>, markings?: unknown, grid?: unknown,
 *   unpackedGrid?: unknown, withoutReview?: string[]}} Packed
 * @typedef {{path: string, query: URLSearchParams}} Address
 * @typedef {{release: string, htmlFiles: Record<string, [string, string, string]>,
 *   titles: Record<string, string>, first: Packed, isPackaged: boolean,
 *   seeds: Record<string, Record<string, string>>, edition: string,
 *   exercises: Record<"topic" | "skill", number>}} Site
 */

/** The page reads these in the browser, or nobody does. */
const NOT_FOR_PYTHON = /^(alone|review|reached|embed.*|utm_.*|fbclid|gclid)$/;

/** A copy, with each long value in its place. @param {Packed} packed @param {any} value @returns {any} */
function unpacked(packed, value) {
  if (typeof value !== "object" || !value) return value;
  if (Array.isArray(value)) return value.map((each) => unpacked(packed, each));
  if ("$" in value) return unpacked(packed, packed.texts[value.$]);
  return Object.fromEntries(Object.entries(value).map(([k, each]) => [k, unpacked(packed, each)]));
}

/** The listed state with the most parameters that agree with the query. @param {string[]} keys @param {URLSearchParams} query */
const bestKey = (keys, query) =>
  keys
    .filter((key) => {
      const given = new URLSearchParams(key);
      const same = (/** @type {string} */ name) =>
        JSON.stringify(given.getAll(name)) === JSON.stringify(query.getAll(name));
      return [...given.keys()].every(same);
    })
    .sort((a, b) => b.split("=").length - a.split("=").length)[0];

/**
 * The listed page that has most of a query, with the parameters that it accounts for.
 * @param {Packed} packed @param {URLSearchParams} query @returns {{page: Page, read: string[]}}
 */
export function listedPage(packed, query) {
  /** @param {URLSearchParams} asked */
  function listed(asked) {
    const key = bestKey(Object.keys(packed.pages), asked);
    return {
      page: unpacked(packed, packed.pages[key]),
      read: [...new URLSearchParams(key).keys()],
    };
  }
  if (!query.has("answer")) return listed(query);
  const markings = unpacked(packed, packed.markings ?? {});
  const marking = markings[bestKey(Object.keys(markings), query)];
  const reveal = query.getAll("reveal").join();
  const isPlain = marking && ["", "1"].includes(reveal);
  const result = isPlain && marked(marking, query.getAll("answer"), Boolean(reveal));
  const isPicture = (/** @type {Part} */ { name }) => name === "live";
  // The table's pictures are not those of a presenter who hides the counts.
  if (!result || (query.has("hide") && result.parts.some(isPicture))) return listed(query);
  const { page, read } = listed(changed(query, { reveal: result.isOver ? "1" : null }));
  const parts = page.parts.map(
    (/** @type {Part} */ part) =>
      result.parts.find((/** @type {Part} */ { name }) => name === part.name) ?? part,
  );
  return { page: { ...page, parts }, read: [...read, "answer"] };
}

export class Gone extends Error {}

export class HtmlFiles {
  /** @type {Map<string, Promise<Packed>>} */
  #fetched = new Map();

  /** @param {Site} site */
  constructor(site) {
    this.site = site;
  }

  /** From a file's name or one of the app's own links. @param {URL | Location} url @returns {Address} */
  address({ pathname, search }) {
    const name = pathname.replace(/.*\/|\.html$/g, "") || "index";
    const [path, param, value] = this.site.htmlFiles[name] ?? this.site.htmlFiles.index;
    const query = new URLSearchParams(search);
    if (name.includes(".") && !query.has(param)) query.set(param, value);
    return { path, query };
  }

  /** @param {Address} address */
  name({ path, query }) {
    const first = path || "index";
    const own = `${first}.${query.getAll(this.site.htmlFiles[first][1]).at(-1)}`;
    return own in this.site.htmlFiles ? own : first;
  }

  /** @param {Address} address */
  file = (address) => `${this.name(address)}.html${String(address.query) && "?"}${address.query}`;

  /** The name of the file with an address's states. A seed that was built has its own. @param {Address} address */
  statesName(address) {
    const seed = address.query.get("seed") ?? "";
    const isBuilt = Object.values(this.site.seeds[address.path] ?? {}).includes(seed);
    return isBuilt ? `${address.path}.seed-${seed}` : this.name(address);
  }

  /** @param {string} name */
  states(name) {
    const states =
      this.#fetched.get(name) ??
      fetch(`${this.site.release}/states/${name}.bin`).then(async (response) => {
        if (response.status === 404) throw new Gone();
        const gzipped = (await response.blob()).stream();
        return new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).json();
      });
    this.#fetched.set(name, states);
    states.catch(() => this.#fetched.delete(name));
    return states;
  }

  /**
   * The listed state that has most of an address. It is "exact", or "moved" if only the picture's
   * controls differ, whose frames it holds. An exam's question is "ahead" of Python if it lacks only the
   * answers to the others. Otherwise it is "short" of what only Python can give.
   * @param {Packed} packed @param {Address} address
   */
  nearest(packed, address) {
    const { query } = address;
    const [, param, value] = this.site.htmlFiles[this.name(address)];
    const { page, read } = listedPage(packed, query);
    const picture = page.parts.find(({ name }) => name === "live")?.data;
    if (picture && packed.grid) {
      packed.unpackedGrid ??= unpacked(packed, packed.grid);
      picture.grid = packed.unpackedGrid;
    }
    // A part's script may read a parameter by itself.
    read.push(...page.parts.flatMap(({ data }) => data?.reads ?? []));
    if (picture?.unpinned && query.get("pin") === picture.unpinned) {
      picture.pin = null;
      read.push("pin");
    }
    const number = query.get("n") ?? "1";
    if (read.includes("seed") && number === "1") read.push("n");
    if (packed.withoutReview?.includes(number)) read.push("missed");
    const rest = [...query].filter(
      ([name, text]) =>
        !(read.includes(name) || NOT_FOR_PYTHON.test(name) || (name === param && text === value)),
    );
    /** @type {import("../../widgets/live/live.js").Stops[]} */
    const controls = picture?.controls ?? [];
    const isStop = (/** @type {string[]} */ [name, text]) =>
      controls.some(
        (control, n) =>
          (control.param === name || (name === "pin" && !n)) && control.values.includes(text),
      );
    const isOfOtherQuestion = (/** @type {string[]} */ [name]) =>
      name === "saved" || (isAnswerName(name) && name !== `a${number}`);
    if (read.includes("seed") && rest.length && rest.every(isOfOtherQuestion)) {
      return { page, fit: "ahead", hasOtherPicture: false, hasOtherPlan: false };
    }
    // Another number, skill or story makes another exercise, so this one must not stand in for it.
    if (read.includes("seed") && rest.some((each) => each[0] !== "answer" && !isStop(each))) {
      const bare = listedPage(packed, new URLSearchParams()).page;
      return { page: bare, fit: "short", hasOtherPicture: true, hasOtherPlan: false };
    }
    const fit = !page.isWhole || !rest.every(isStop) ? "short" : rest.length ? "moved" : "exact";
    const hasOtherPicture = rest.some((each) => each[0] !== "answer" && !isStop(each));
    return { page, fit, hasOtherPicture, hasOtherPlan: rest.some(([name]) => name === "plan") };
  }
}
