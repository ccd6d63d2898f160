// Links that other people can open.

/**
 * Fill in the QR code under `root`, and warn if only this computer could follow it.
 * @param {Element} root
 * @param {string} base the students' address, or "" for the one in this browser
 * @param {string} page
 * @returns {string} the whole link
 */
export function showLink(root, base, page) {
  const link = new URL(page, base || location.href);
  root.querySelector(".qr").src = `qr.svg?${new URLSearchParams({ link: link.href })}`;
  const isLoopback = /^(localhost|.*\.localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(link.hostname);
  root.querySelector("[data-loopback]").style.display = isLoopback ? "" : "none";
  return link.href;
}
