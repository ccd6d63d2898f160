// One case as a mark: the class is its hue and shape, the decision its fill.

/** A CSS colour variable as the present theme has it. @param {Element} within @param {string} name */
export function colour(within, name) {
  const probe = within.appendChild(document.createElement("i"));
  probe.style.color = `var(--${name})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/**
 * Clear a canvas and draw a mark at each centre, in the canvas's own CSS colour.
 * @param {HTMLCanvasElement} canvas
 * @param {[number, number][]} centres
 * @param {{pitch: number, isDiamond: boolean, isFilled: boolean, tile?: string}} look
 */
export function drawMarks(canvas, centres, { pitch, isDiamond, isFilled, tile }) {
  // Small marks blur at one device pixel to a CSS pixel.
  const scale = Math.max(2, devicePixelRatio);
  canvas.width = canvas.clientWidth * scale;
  canvas.height = canvas.clientHeight * scale;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(scale, scale);
  if (tile) {
    pen.fillStyle = tile;
    for (const [x, y] of centres) pen.fillRect(x - pitch / 2, y - pitch / 2, pitch, pitch);
  }
  pen.fillStyle = pen.strokeStyle = getComputedStyle(canvas).color;
  pen.lineWidth = Math.min(2, Math.max(0.7, pitch / 6));
  const radius = pitch * (isDiamond ? 0.45 : pitch > 12 ? 0.36 : 0.43) - pen.lineWidth / 2;
  for (const [x, y] of centres) {
    pen.beginPath();
    if (isDiamond) {
      pen.moveTo(x, y - radius);
      pen.lineTo(x + radius, y);
      pen.lineTo(x, y + radius);
      pen.lineTo(x - radius, y);
      pen.closePath();
    } else {
      pen.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
    }
    pen.stroke();
    if (isFilled) pen.fill();
  }
}
