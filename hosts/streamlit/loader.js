// What runs before our module: `prepare` at the top of Streamlit's page, and `load` as its component.
// A browser that is too old must still parse this file, and it can import nothing by a relative path.

/** @typedef {{too_old: string, not_loaded: string, try_again: string}} Words */

/** @param {string} sentence */
function notice(sentence) {
  const paragraph = Object.assign(document.createElement("p"), { textContent: sentence });
  paragraph.setAttribute("role", "alert");
  paragraph.style.margin = "2rem 1rem";
  return paragraph;
}

/** @param {string} pattern @param {string} [flags] */
function compiles(pattern, flags) {
  try {
    return Boolean(new RegExp(pattern, flags));
  } catch (_) {
    return false;
  }
}

/** In turn, features that came with Chrome 111, Firefox 115 and Safari 16.4. */
const isNewEnough = () =>
  CSS.supports("color", "color-mix(in srgb, red, blue)") && "toSorted" in [] && compiles("(?<=a)");

/** Streamlit's page stays blank without these two, which came as late as Safari 18.4. */
function fillStreamlitsGaps() {
  const iterator = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  if (!iterator.toArray) {
    Object.defineProperty(iterator, "toArray", {
      configurable: true,
      writable: true,
      value() {
        return [...this];
      },
    });
  }
  if (compiles("", "v")) return;
  // Its patterns with the flag v mean the same with u.
  /** @param {any[]} given */
  const withU = ([pattern, flags]) => [pattern, flags ? flags.replace("v", "u") : flags];
  window.RegExp = new Proxy(RegExp, {
    apply: (native, _, given) => Reflect.apply(native, undefined, withU(given)),
    construct: (native, given, kind) => Reflect.construct(native, withU(given), kind),
  });
}

/** @param {Words} words */
export function prepare(words) {
  if (isNewEnough()) return fillStreamlitsGaps();
  // Without its root, Streamlit draws nothing over the sentence.
  document.body.textContent = "";
  document.body.append(notice(words.too_old));
}

/** @param {string} href */
const stylesheet = (href) =>
  new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href, onload, onerror };
    // Last, so that our styles win a tie with those that Streamlit adds to the head.
    document.body.append(Object.assign(document.createElement("link"), link));
  });

/** Streamlit runs this file anew for each page. @type {{thresholdLab?: Promise<any[]>} & Window} */
const shared = window;

/**
 * Reads what `payload.py` writes.
 * @param {Uint8Array} payload @returns {import("./host.js").Data & {words: Words}}
 */
function unpacked(payload) {
  const [first, ...tracks] = new TextDecoder().decode(payload).split("\n");
  const data = JSON.parse(first);
  for (const part of data.parts) {
    if (part.behaviour === "live") part.data.tracks = tracks.splice(0, part.data.tracks);
  }
  return data;
}

/** @param {Omit<import("./host.js").Component, "data"> & {data: Uint8Array}} given */
export default async function load(given) {
  const component = { ...given, data: unpacked(given.data) };
  const { parentElement: parent, data } = component;
  const folder = new URL(`${data.assets}/`, location.href);
  if (!shared.thresholdLab) {
    shared.thresholdLab = Promise.all([
      import(`${folder}app.js`),
      stylesheet(`${folder}styles.css`),
    ]);
  }
  const [app] = await shared.thresholdLab.catch(() => []);
  if (app) return app.modules["hosts/streamlit/host.js"].show(component, app.features);
  // A browser remembers a failed import until the page is loaded again.
  const again = Object.assign(document.createElement("button"), {
    textContent: data.words.try_again,
    onclick: () => location.reload(),
  });
  parent.replaceChildren(notice(data.words.not_loaded));
  parent.children[0].append(" ", again);
}
