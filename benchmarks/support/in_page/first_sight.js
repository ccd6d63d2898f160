// Notes when a slider and its counts are painted.
new MutationObserver((_, observer) => {
  const count = document.querySelector("[data-metric=tp]")?.textContent ?? "";
  if (!/\d/.test(count) || !document.querySelector("[type=range], [role=slider]")) return;
  observer.disconnect();
  const note = () => Object.assign(window, { usableAt: performance.now() });
  requestAnimationFrame(() => setTimeout(note));
}).observe(document, { subtree: true, childList: true, characterData: true });
