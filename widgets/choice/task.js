// A task inside a picture tells the page when it is solved, so that its explanation needs no server.

/** @param {HTMLElement} element @returns {import("../live/live.js").View} */
export default (element) => {
  const panel = element.closest(".panel");
  return {
    paint(frame) {
      panel?.toggleAttribute("data-solved", frame.solved === "yes");
    },
    stop() {
      panel?.removeAttribute("data-solved");
    },
  };
};
