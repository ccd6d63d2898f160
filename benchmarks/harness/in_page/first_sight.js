// Notes when a slider and its counts are painted: anywhere, and within Streamlit's own frame.
for (const [name, within] of Object.entries({ usableAt: "body", connectedAt: ".stApp" })) {
  new MutationObserver((_, observer) => {
    const count = document.querySelector(`${within} [data-metric=tp]`)?.textContent ?? "";
    if (!/\d/.test(count) || !document.querySelector("[type=range], [role=slider]")) return;
    observer.disconnect();
    const note = () => Object.assign(window, { [name]: performance.now() });
    requestAnimationFrame(() => setTimeout(note));
  }).observe(document, { subtree: true, childList: true, characterData: true });
}
