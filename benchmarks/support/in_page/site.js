// Timings for the static site's benchmark.

const longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({
  type: "longtask",
});

window.heldSincePlotly = () => {
  const script = performance.getEntriesByType("resource").find(({ name }) => /plotly/.test(name));
  return longTasks
    .filter(({ startTime }) => startTime >= script.responseEnd)
    .reduce((sum, { duration }) => sum + duration, 0);
};

window.firstReply = (file, link) =>
  new Promise((resolve) => {
    const start = performance.now();
    const worker = new Worker(file, { type: "module" });
    worker.onmessage = ({ data }) => data.json && resolve(performance.now() - start);
    worker.postMessage(["page", link, 1]);
  });
