// Runs in the document itself, before Streamlit does.

// Told where its server is and how it is set up, Streamlit connects without asking twice first.
window.__streamlit = {
  BACKEND_BASE_URL: new URL(".", location.href).href,
  HOST_CONFIG: { allowedOrigins: [location.origin], useExternalAuthToken: false },
};

// Streamlit keeps the chosen theme for each page apart. The home page's serves them all.
try {
  const [own, shared] = [location, new URL(".", location.href)].map(
    ({ pathname }) => `stActiveTheme-${pathname}-v2`,
  );
  if (localStorage[shared]) localStorage[own] = localStorage[shared];
  let known = localStorage[own];
  document.getElementById("early")?.setAttribute("data-theme", JSON.parse(known ?? null));
  document.addEventListener("visibilitychange", () => {
    if (localStorage[own] !== known) localStorage[shared] = known = localStorage[own];
  });
} catch {
  // storage is blocked
}
