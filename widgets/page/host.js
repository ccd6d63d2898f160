// What a behaviour may ask of its host. No script outside `hosts/` touches `location`.

/**
 * @typedef {Record<string, string | string[] | null>} Changes null removes a parameter
 * @typedef {{update?: (data: any) => void, stop?: () => void}} Running
 * @typedef {(element: HTMLElement, host: Host) => Running} Behaviour
 * @typedef {{behaviours: Record<string, (element: HTMLElement, host: Host) => any>,
 *   words: Record<string, string>}} Features
 *
 * @typedef {object} OwnFile how a host takes a visitor's file, for Your data
 * @property {(file: File, report: (stage: string, part?: number) => void) =>
 *   Promise<{id?: string, problem?: string} | null>} open
 * @property {() => unknown} close
 * @property {(link: string) => Promise<Response>} make a download from the open file
 *
 * @typedef {object} Host
 * @property {OwnFile} [ownFile]
 * @property {(hasElectives: boolean) => string | undefined} [readyPaper] the seed of an exam that needs no wait
 * @property {(query: URLSearchParams) => Changes | undefined} [readyExercise] the same for practice
 * @property {Features} features
 * @property {() => string} path
 * @property {() => string} anchor
 * @property {() => URLSearchParams} query
 * @property {(changes: Changes, remember?: boolean) => void} set `remember` makes a stop for Back
 * @property {(path: string, query: URLSearchParams) => void} go
 * @property {() => boolean} isWaiting for the screen that was asked for last
 * @property {(link: string) => string} url of one of the server's routes
 * @property {(link: string) => string} href of one of the app's own links, as this host spells it
 * @property {(name: string) => string} asset the URL of a file that is the same for everyone
 * @property {(link: string) => Promise<Response>} file one that Python makes, to be saved
 * @property {(link: string) => Promise<string>} image one that Python makes, as a `src`
 * @property {(link: string) => string} share a link as other people can open it
 * @property {() => Promise<any>} plotly
 * @property {string} python the folder from which a worker loads Pyodide
 */

/** @param {Host} host @param {string} name */
export const param = (host, name) => host.query().get(name) ?? "";

/** @param {URLSearchParams} query @param {Changes} changes */
export function changed(query, changes) {
  const next = new URLSearchParams(query);
  for (const [name, value] of Object.entries(changes)) {
    next.delete(name);
    for (const each of [value ?? []].flat()) next.append(name, each);
  }
  return next;
}

/** @param {string[]} names @returns {Changes} */
export const cleared = (names) => Object.fromEntries(names.map((name) => [name, null]));

/**
 * A phrase from the `[script]` table of a folder's `words.toml`, as "folder.key".
 * @param {Host} host @param {string} key @param {Record<string, unknown>} values
 */
export const say = (host, key, values = {}) =>
  host.features.words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/**
 * A host whose state stays with the widget, as in a vote or a saved copy.
 * @param {Pick<Host, "features" | "plotly">} outer @returns {Host}
 */
export function detached({ features, plotly }) {
  let query = new URLSearchParams();
  return {
    features,
    plotly,
    python: "",
    path: () => "",
    anchor: () => "",
    query: () => query,
    set(changes) {
      query = changed(query, changes);
    },
    go() {},
    isWaiting: () => false,
    url: (link) => link,
    href: (link) => link,
    asset: (name) => name,
    file: async () => Response.error(),
    image: async (link) => link,
    share: (link) => link,
  };
}
