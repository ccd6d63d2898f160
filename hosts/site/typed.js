// Reads a typed number as `teaching/questions/typed_numbers.py` does. A test holds the two to the same cases.

/** @typedef {number | "empty" | "proportion" | "proportion_range" | "count"} Reading a number, or the name of the problem */

const NUMBER = String.raw`(?:\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20})`;
const GROUPED = /^[1-9]\d{0,2}(?:[,.]\d{3}){1,3}$/;
const SUM = String.raw`\(${NUMBER}(?:\+${NUMBER})*\)|${NUMBER}`;
const PROPORTION = new RegExp(`^(${SUM})(?:(?:/|÷|outof|of|in)(${SUM})|(%))?$`);
const UNDEFINED = "undefined undef notdefined nan n/a na noanswer thereisnoanswer".split(" ");
const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a row of ten, from 0. @param {string} digit */
function valueOfDigit(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first -= 1;
  return String((code - first) % 10);
}

/** Of an answer that shows its working, only what follows the last = counts. @param {string} text */
const tidied = (text) =>
  text
    .toLowerCase()
    .replace(/[\p{Z}\p{Cc}\p{Cf}]/gu, "")
    .replace(/\p{Nd}/gu, valueOfDigit)
    .replace(/.*[=≈~]/, "")
    .replace(/^about/, "")
    .replaceAll("percent", "%")
    .replace(/\.+$/, "");

/** Among counts 1,000 is a thousand; elsewhere 76,400 is 76.4. @param {string} text @param {boolean} isCounted */
const numberIn = (text, isCounted) =>
  Number(isCounted && GROUPED.test(text) ? text.replace(/[,.]/g, "") : text.replace(",", "."));

/** @param {string} sum */
const termsOf = (sum) => sum.replace(/[()]/g, "").split("+");

/** @param {string} sum @param {boolean} isCounted */
const total = (sum, isCounted) =>
  termsOf(sum).reduce((result, term) => result + numberIn(term, isCounted), 0);

/** @param {string} text @returns {Reading} NaN for "undefined" */
export function readProportion(text) {
  const tidy = tidied(text);
  if (!tidy) return "empty";
  if (UNDEFINED.includes(tidy)) return Number.NaN;
  const [, part, whole, sign] = PROPORTION.exec(tidy) ?? [];
  if (!part) return "proportion";
  const terms = whole ? [part, whole].flatMap(termsOf) : [];
  const isCounted = Boolean(whole) && terms.every((t) => /^\d+$/.test(t) || GROUPED.test(t));
  const top = total(part, isCounted);
  const bottom = whole ? total(whole, isCounted) : sign || top > 1 ? 100 : 1;
  return top > bottom ? "proportion_range" : top / bottom;
}

/** @param {string} text @returns {Reading} */
export function readCount(text) {
  const tidy = tidied(text);
  if (!tidy) return "empty";
  return /^\d{1,12}(?:[.,]0)?$/.test(tidy) || GROUPED.test(tidy) ? numberIn(tidy, true) : "count";
}
