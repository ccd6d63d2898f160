// Runs the app's own Python in Pyodide. Each request is [kind, link, seed, file], and gets one reply.

const DOWNLOAD_PROPORTION = 0.7; // of the progress bar
const [RETRIES, FIRST_PAUSE_MS, SILENCE_MS] = [4, 500, 30_000];
const download = fetch.bind(self);
const fail = () => postMessage({ failed: true });
const beside = (/** @type {string} */ name) => new URL(name, import.meta.url).href;

/** A download that is cut, or that stands still, goes on from where it was. @param {string} name */
async function* chunksOf(name) {
  let [received, failures] = [0, 0];
  for (;;) {
    const stop = new AbortController();
    const watch = () => setTimeout(() => stop.abort(), SILENCE_MS);
    let timer = watch();
    try {
      /** @type {Record<string, string>} */
      const headers = received ? { Range: `bytes=${received}-` } : {};
      const { ok, status, body } = await download(beside(name), { headers, signal: stop.signal });
      if (status === 404) failures = RETRIES;
      if (!ok || !body) throw new Error(`${name} did not arrive (${status})`);
      // A host may ignore the range, and send the file from its start.
      let at = status === 206 ? received : 0;
      const reader = body.getReader();
      for (let read = await reader.read(); read.value; read = await reader.read()) {
        clearTimeout(timer);
        const fresh = read.value.subarray(received - at);
        at += read.value.length;
        received += fresh.length;
        if (fresh.length) failures = 0;
        yield fresh;
        timer = watch();
      }
      return;
    } catch (error) {
      if (failures === RETRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, FIRST_PAUSE_MS * 2 ** failures++));
    } finally {
      clearTimeout(timer);
    }
  }
}

/**
 * The build gzips the large files, since a host may not compress.
 * @param {string} name @param {(bytes: number) => void} onReceived
 */
async function unpack(name, onReceived) {
  const { readable, writable } = new DecompressionStream("gzip");
  // Not `pipeThrough`: Chromium's tab can crash if the worker is ended in the middle of one.
  async function feed() {
    const writer = writable.getWriter();
    for await (const chunk of chunksOf(name)) {
      onReceived(chunk.length);
      if (chunk.length) await writer.write(chunk);
    }
    await writer.close();
  }
  const [plain] = await Promise.all([new Response(readable).arrayBuffer(), feed()]);
  return plain;
}

/** Downloads these files together, and reports the progress. @param {Record<string, number>} sizes */
function unpacked(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  /** @param {number} bytes */
  function count(bytes) {
    received += bytes;
    postMessage({ proportion: (DOWNLOAD_PROPORTION * received) / total, bytes: total });
  }
  count(0);
  return Object.keys(sizes).map((name) => unpack(name, count));
}

async function start() {
  const { sizes, files, lock } = await (await download(beside("python.json"))).json();
  const [wasm, stdlib, packages] = unpacked(sizes);
  for (const part of [wasm, stdlib, packages]) part.catch(fail);
  // Pyodide asks for these two itself, and needs a type that a host may not know.
  self.fetch = async (url) =>
    new Response(await (String(url).endsWith(".wasm") ? wasm : stdlib), {
      headers: { "Content-Type": "application/wasm" },
    });
  // It would only log this failure, and then wait for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiate(...given);
    instance.catch(fail);
    return instance;
  };
  const [loader, engine] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(beside(name))),
  );
  const pyodide = await loader.loadPyodide({
    indexURL: beside("."),
    createPyodideModule: engine.default,
    lockFileContents: lock,
  });
  postMessage({ proportion: 0.8 });
  const bytes = new Uint8Array(await packages);
  let at = 0;
  for (const [path, size] of files) {
    pyodide.FS.mkdirTree(path.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(path, bytes.subarray(at, at + size), { canOwn: true });
    at += size;
  }
  pyodide.pyimport("numpy");
  postMessage({ proportion: 0.9 });
  return { pyodide, answer: pyodide.pyimport("threshold_lab.hosts.site.requests").answer };
}

let hasReaders = false;

/** The libraries that read a visitor's file are fetched when the first is opened. @param {any} pyodide */
async function loadReaders(pyodide) {
  if (hasReaders) return;
  const archive = await unpack("readers.bin", () => {});
  pyodide.unpackArchive(archive, "zip", {
    extractDir: pyodide.pyimport("site").getsitepackages()[0],
  });
  pyodide.pyimport("importlib").invalidate_caches();
  hasReaders = true;
}

/** @param {Awaited<ReturnType<typeof start>>} python @param {[string, string, number, Blob?]} request */
async function reply({ pyodide, answer }, [kind, link, seed, file]) {
  try {
    if (file) {
      await loadReaders(pyodide);
      pyodide.FS.writeFile("own-file", new Uint8Array(await file.arrayBuffer()), { canOwn: true });
    }
    if (link.startsWith("offline.html")) {
      pyodide.FS.writeFile("plotly.js", await (await download(beside("plotly.js"))).text());
    }
    postMessage({ json: answer(kind, link, seed) });
  } catch (error) {
    console.error(error);
    postMessage({ json: "null" });
  }
}

const started = start();
let turn = started.then(() => {});
turn.catch(fail);
addEventListener("message", ({ data }) => {
  turn = turn.then(async () => reply(await started, data));
  turn.catch(() => {});
});
