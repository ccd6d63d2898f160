// A drawing copied to a small canvas, in the colours that the styles give it.

/** @param {SVGSVGElement} drawing @param {number} width in device pixels */
export function sprite(drawing, width) {
  const box = drawing.viewBox.baseVal;
  const scale = width / box.width;
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(scale * box.height));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(scale, scale);
  pen.lineCap = pen.lineJoin = "round";
  for (const element of drawing.querySelectorAll("path")) {
    const { fill, stroke, strokeWidth } = getComputedStyle(element);
    const path = new Path2D(element.getAttribute("d") ?? "");
    pen.fillStyle = fill;
    if (fill !== "none") pen.fill(path, "evenodd");
    pen.strokeStyle = stroke;
    pen.lineWidth = Number.parseFloat(strokeWidth);
    if (stroke !== "none") pen.stroke(path);
  }
  return canvas;
}

/**
 * What stands behind an error: stripes for an FP, and a cross-hatch for an FN. The lines meet those
 * of the next tile, and a tile that is too small for them is plain.
 * @param {HTMLCanvasElement} image @param {string[]} colours plain, the ground and the lines
 * @param {boolean} isCrossed @param {number} scale device pixels to a CSS pixel
 */
export function tile({ width, height }, [plain, ground, lines], isCrossed, scale) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [across, down] = [width, height].map((side) => Math.floor(side / scale / 9));
  pen.fillStyle = across < 2 ? plain : ground;
  pen.fillRect(0, 0, width, height);
  if (across < 2) return canvas;
  const [step, slant] = [width / across, (width / across) * down];
  for (let x = -slant; x < width + step; x += step) {
    pen.moveTo(x, height);
    pen.lineTo(x + slant, 0);
    if (!isCrossed) continue;
    pen.moveTo(x, 0);
    pen.lineTo(x + slant, height);
  }
  pen.strokeStyle = lines;
  pen.lineWidth = scale * (isCrossed ? 0.6 : 1);
  pen.stroke();
  return canvas;
}
