// A static site as a host.

import { find } from "../../widgets/page/dom.js";
import { changed, param, say } from "../../widgets/page/host.js";
import { notice } from "../../widgets/page/notice.js";
import { plotlyFrom } from "../plotly.js";
import { Navigation } from "./navigation.js";
import { offerWholeCourse } from "./offline_button.js";
import { OfflineCopy } from "./offline_copy.js";
import { localFile } from "./own_file.js";
import { unusedExercise, unusedPaper } from "./ready_made.js";

/** @import { Features, Host } from "../../widgets/page/host.js" */

const SETTLE_MS = 300; // for the page to paint and to fetch its chart and its next step

/** @param {import("./html_files.js").Site} site @param {Features} features */
function open(site, features) {
  /** @param {string} link */
  async function file(link) {
    const made = await navigation.make(link);
    if (!made) return Response.error();
    const named = `attachment; filename="${made.name}"`;
    const bytes = Uint8Array.from(atob(made.binary), (byte) => byte.charCodeAt(0));
    return new Response(made.binary ? bytes : made.text, {
      headers: { "Content-Type": made.kind, "Content-Disposition": named },
    });
  }

  /** @type {Host} */
  const host = {
    features,
    plotly: plotlyFrom(`${site.release}/plotly.js`),
    python: site.release,
    readyPaper: (hasElectives) => unusedPaper(host, site, hasElectives),
    readyExercise: (query) =>
      navigation.python.state === "ready" ? undefined : unusedExercise(host, site, query),
    path: () => navigation.address.path,
    query: () => navigation.address.query,
    anchor: () => location.hash.slice(1),
    set(changes, remember = false) {
      if (navigation.isBetweenFiles) return;
      navigation.open({ path: host.path(), query: changed(host.query(), changes) }, remember);
    },
    go(path, query) {
      navigation.open({ path: path === "index" ? "" : path, query }, true);
      scrollTo(0, 0);
    },
    isWaiting: () => Boolean(navigation.lacks),
    url: (link) => link,
    href(link) {
      const url = new URL(link, location.href);
      return navigation.htmlFiles.file(navigation.htmlFiles.address(url)) + url.hash;
    },
    asset: (name) => new URL(`${site.release}/${name}`, location.href).href,
    file,
    ownFile: localFile(() => navigation.python, file),
    async image(link) {
      const made = await navigation.make(link);
      return made ? `data:${made.kind},${encodeURIComponent(made.text)}` : "";
    },
    share(link) {
      const { htmlFiles } = navigation;
      return new URL(htmlFiles.file(htmlFiles.address(new URL(link, location.href))), location.href)
        .href;
    },
  };
  /** @type {Navigation} */
  const navigation = new Navigation(site, host);
  return navigation;
}

/** @param {Navigation} navigation */
async function keepForOffline(navigation) {
  const { host, htmlFiles } = navigation;
  // A deck of slides may hold many frames, and a package's origin and storage are the LMS's.
  if (param(host, "alone") || htmlFiles.site.isPackaged) return;
  const copy = new OfflineCopy(htmlFiles.site.release);
  if (!(await copy.start())) return;
  navigation.onVisited = (name) => copy.keepVisited(name);
  navigation.onVisited(htmlFiles.name(navigation.address));
  offerWholeCourse(host, copy);
}

/** @param {Features} features */
export async function start(features) {
  const site = JSON.parse(find(document, "#site").textContent);
  const navigation = open(site, features);
  const { host, htmlFiles, address } = navigation;
  const own = htmlFiles.address(new URL(location.pathname, location.href));

  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.addEventListener("change", () => {
    document.documentElement.dataset.theme = dark.matches ? "dark" : "light";
    navigation.repaint();
  });
  addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    const isVote = key?.toLowerCase() === "v" && !ctrlKey && !metaKey;
    if (isVote && param(host, "present")) notice(say(host, "site.no_votes"));
  });

  await navigation.typeface.waitIfQuick();
  setTimeout(() => keepForOffline(navigation), SETTLE_MS);
  await navigation.load(htmlFiles.name(own) === htmlFiles.name(address) ? site.first : undefined);
}
