// Hands a visitor's file to the Python in this browser. Nothing is sent anywhere.

const REPORT_EVERY_MS = 200;

/**
 * @param {() => import("../../widgets/python/python.js").Python} python
 * @param {(link: string) => Promise<Response>} make
 * @returns {import("../../widgets/page/host.js").OwnFile}
 */
export function localFile(python, make) {
  return {
    async open(file, report) {
      const reply = python().ask("open", file.name, file);
      const tell = () =>
        python().state === "starting" ? report("starting", python().proportion) : report("reading");
      const timer = setInterval(tell, REPORT_EVERY_MS);
      tell();
      return reply.finally(() => clearInterval(timer));
    },
    close: () => python().ask("close", ""),
    make,
  };
}
