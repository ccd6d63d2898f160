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
 * A mark is `pitch` wide and `rise` high, times the size that may follow its centre.
 * @param {HTMLCanvasElement} canvas
 * @param {number[][]} centres
 * @param {{pitch: number, rise?: number, isDiamond: boolean, isFilled: boolean, tile?: string}} look
 */
export function drawMarks(canvas, centres, { pitch, rise = pitch, isDiamond, isFilled, tile }) {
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
  // A diamond is the larger mark, so that it stands out in a crowd without its colour.
  const reach = pitch * (isDiamond ? 0.52 : pitch > 12 ? 0.34 : 0.4);
  for (const [x, y, size = 1] of centres) {
    const radius = Math.max(0, size * reach - pen.lineWidth / 2);
    const height = (radius * rise) / pitch;
    pen.beginPath();
    if (isDiamond) {
      pen.moveTo(x, y - height);
      pen.lineTo(x + radius, y);
      pen.lineTo(x, y + height);
      pen.lineTo(x - radius, y);
      pen.closePath();
    } else {
      pen.ellipse(x, y, radius, height, 0, 0, 2 * Math.PI);
    }
    pen.stroke();
    if (isFilled) pen.fill();
  }
}
