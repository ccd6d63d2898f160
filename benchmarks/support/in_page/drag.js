// Lists pointer events in `events`. One that changes the counts gets the `ms` until they are painted.
const read = () =>
  String([...document.querySelectorAll("[data-metric]")].map((e) => e.textContent));
let counts = read();
window.events = [];

// A raw update is the same move, reported ahead of the frame that delivers `pointermove`.
for (const name of ["pointerrawupdate", "pointermove", "pointerup"]) {
  const type = name.replace("rawupdate", "move");
  const note = ({ timeStamp: at }) => events.at(-1)?.at === at || events.push({ type, at });
  addEventListener(name, note, true);
}

// An idle headless browser starts a frame the moment that an event comes. A screen cannot.
const tick = () => requestAnimationFrame(tick);
tick();

new MutationObserver(() => {
  const cause = events.at(-1);
  if (!cause || counts === read()) return;
  counts = read();
  // A message posted from an animation frame arrives once that frame is painted.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    cause.ms ??= performance.now() - cause.at;
  };
  requestAnimationFrame(() => port2.postMessage(null));
}).observe(document.body, { subtree: true, childList: true, characterData: true });
