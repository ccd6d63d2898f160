// How many marks stand for the cases in each column of the crowd.

const SMALLEST_MARK = 4.5; // pixels across
const WIDE_COLUMNS = 20; // where the marks would be smaller than that
const WIDE_MARK = 13; // pixels high
const SMALLEST_REMAINDER = 0.5; // of a whole mark's width
const MOST_MAGNIFIED = 4; // so that a rare class still looks rarer than the other one

/**
 * @typedef {{cases: number[], height: number, room: number}} Row `room` is in marks
 * @typedef {{centres: number[][], pitch: number, rise: number, unit: number}} Marks
 */

/** The least round number that is at least this. @param {number} needed */
function roundedUp(needed) {
  const scale = 10 ** (String(Math.max(1, Math.ceil(needed))).length - 1);
  return scale * ([1, 2, 3, 4, 5].find((step) => step * scale >= needed) ?? 10);
}

/** @param {number[]} columns @param {number} together */
const joined = (columns, together) =>
  Array.from({ length: Math.ceil(columns.length / together) }, (_, n) =>
    columns.slice(n * together, (n + 1) * together).reduce((sum, cases) => sum + cases),
  );

/** @param {Row[]} rows @param {number} width @returns {Marks[]} */
export function marksOf(rows, width) {
  const count = rows[0].cases.length;
  const together = width / count < SMALLEST_MARK ? Math.ceil(count / WIDE_COLUMNS) : 1;
  const spacing = (width * together) / count;
  const fitted = rows.map(({ cases, height, room }) => {
    const columns = joined(cases, together);
    const fits = together > 1 ? Math.round(height / Math.min(spacing, WIDE_MARK)) || 1 : room;
    return { columns, height, rise: height / fits, needed: Math.max(...columns) / fits };
  });
  const least = together > 1 ? Math.max(...fitted.map((row) => row.needed)) / MOST_MAGNIFIED : 1;
  return fitted.map(({ columns, height, rise, needed }) => {
    const unit = roundedUp(Math.max(needed, Math.min(least, Math.max(...columns))));
    // A mark for fewer cases is smaller, so that a thin tail does not look like a thick one.
    const centres = columns.flatMap((cases, column) =>
      Array.from({ length: Math.ceil(cases / unit) }, (_, n) => [
        Math.min((column + 0.5) * spacing, width - spacing / 2),
        height - (n + 0.5) * rise,
        Math.max(SMALLEST_REMAINDER, Math.sqrt(Math.min(1, cases / unit - n))),
      ]),
    );
    // In a low row, thin marks flatten rather than shrink out of sight.
    const pitch = spacing < 2 * SMALLEST_MARK ? spacing : Math.min(spacing, rise);
    return { centres, pitch, rise: Math.min(pitch, rise), unit };
  });
}
