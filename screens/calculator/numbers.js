// Evaluating a formula, and showing a number as `teaching/text/display.py` does.

/** @typedef {string | [string, ...Tree[]]} Tree a name or a number, or an operator and its operands */

/** @type {Record<string, (...operands: number[]) => number>} */
const OPERATORS = {
  "+": (a, b) => a + b,
  "−": (a, b) => a - b,
  "×": (a, b) => a * b,
  "/": (a, b) => (b === 0 ? Number.NaN : a / b),
  "^": (a, b) => a ** b,
  "√": Math.sqrt,
  "()": (a) => a,
};

/** @param {Tree} tree @param {Record<string, number>} values @returns {number} NaN if undefined */
export function evaluate(tree, values) {
  if (typeof tree === "string") return values[tree] ?? Number(tree);
  const [operator, ...operands] = tree;
  return OPERATORS[operator](...operands.map((operand) => evaluate(operand, values)));
}

/** Round as by hand: 6.25 is 6.3, whichever side of it the nearest float lies. @param {number} value @param {number} places */
function rounded(value, places) {
  const [digits, exponent] = Math.abs(value).toExponential(11).split("e");
  const whole = Math.round(Number(`${digits}e${Number(exponent) + places}`));
  return `${value < 0 && whole ? "-" : ""}${Number(`${whole}e-${places}`).toFixed(places)}`;
}

/** One decimal, or as many as it takes not to look like 0% or 100%. @param {number} proportion */
export function percent(proportion) {
  const points = Number((100 * proportion).toFixed(9));
  if (Number.isInteger(points)) return `${points}%`;
  if (points < 1) {
    return `${rounded(points, 1 - Math.floor(Math.log10(points))).replace(/\.?0*$/, "")}%`;
  }
  const places = -Math.floor(Math.log10(Number((100 - points).toFixed(9))));
  return `${rounded(points, Math.max(1, places))}%`;
}

/** @param {number} value */
export const decimal = (value) => rounded(value, 3);

/** A count, or an expected count that need not be whole. @param {number} value */
export const amount = (value) =>
  value.toLocaleString("en", value < 1 ? { maximumSignificantDigits: 6 } : undefined);
