// Which entries of the index answer a query, the best first. MiniSearch does the matching.

/**
 * @typedef {{kind: string, title: string, text: string, html: string, names?: string[],
 *   formulas?: string[], answer?: string}} Entry
 * @typedef {{id: number, score: number, terms: string[], queryTerms: string[]}} Match
 */

const MOST_RESULTS = 12;
/** @type {Record<string, string>} */
const ERROR_TYPES = { 1: "1", i: "1", one: "1", 2: "2", ii: "2", two: "2" };

/** How many typing mistakes a word may have. Two swapped letters count as two. @param {string} word */
const mistakesAllowed = ({ length }) => (length >= 6 ? 2 : length >= 4 ? 1 : 0);

/** How many letters are in only one of two words, in any order. @param {string} one @param {string} other */
function lettersApart(one, other) {
  const unmatched = [...one].reduce((rest, letter) => rest.replace(letter, ""), other);
  return one.length - other.length + 2 * unmatched.length;
}

/** The same for "TP / (TP + FP)" and "tp/fp+tp". @param {string} formula */
const formulaKey = (formula) =>
  formula
    .toLowerCase()
    .replace(/^.*=|[\s()×*?]/g, "")
    .replaceAll("−", "-")
    .split("/")
    .map((side) => side.split("+").sort().join("+"))
    .join("/");

/**
 * @param {any} MiniSearch @param {Entry[]} entries @param {string[]} ignored words
 * @returns {(query: string) => Entry[]}
 */
export function ranking(MiniSearch, entries, ignored) {
  /** @param {string} text */
  function tokenize(text) {
    const words = text
      .toLowerCase()
      .replace(/\btype[ -]?(1|2|ii?|one|two)\b/g, (_, type) => `type${ERROR_TYPES[type]}`)
      // The only mean that is a verb stands at the end: "what does recall mean?"
      .replace(/^(what .+) means?\W*$/, "$1")
      .match(/[\p{L}\p{N}]+/gu);
    return [...new Set(words)].filter((word) => !ignored.includes(word));
  }

  /** @param {string[]} fields @param {object[]} documents */
  function indexOf(fields, documents) {
    const searchOptions = {
      prefix: (/** @type {string} */ word) => word.length >= 3,
      fuzzy: mistakesAllowed,
      boost: { title: 4 },
    };
    const index = new MiniSearch({ fields, tokenize, searchOptions });
    index.addAll(documents.map((document, id) => ({ ...document, id })));
    return index;
  }

  const names = entries.flatMap((entry) => entry.names?.map((name) => ({ name, entry })) ?? []);
  const [byName, byText] = [indexOf(["name"], names), indexOf(["title", "text"], entries)];

  return (query) => {
    const typed = tokenize(query);
    /** @param {Match} match */
    const exactWords = ({ terms }) => terms.filter((term) => typed.includes(term)).length;
    /** @param {Match} match */
    const lengthOf = ({ terms }) => terms.join("").length;
    /**
     * "Presicion" is two edits from "prediction" too, but has other letters. The end of a name
     * does not count, since it may not have been typed yet.
     * @param {Match} match
     */
    function misspelling({ terms, queryTerms }) {
      const letters = queryTerms.join("");
      return lettersApart(terms.join("").slice(0, letters.length), letters);
    }
    /** @param {Match} match */
    const isWhollyNamed = ({ id, terms, queryTerms }) =>
      Math.min(terms.length, queryTerms.length) >= tokenize(names[id].name).length;
    /** @type {Match[]} */
    const matches = byName.search(query);
    // A term that the query names comes first, and "false positive rate" before "false positive".
    const named = matches
      .filter(isWhollyNamed)
      .sort(
        (a, b) =>
          b.queryTerms.length - a.queryTerms.length ||
          exactWords(b) - exactWords(a) ||
          misspelling(a) - misspelling(b) ||
          lengthOf(a) - lengthOf(b),
      );
    const partlyNamed = matches.filter(({ queryTerms }) => queryTerms.length === typed.length);
    const terms = [...named.slice(0, 3), ...partlyNamed.slice(0, 3)].map(
      ({ id }) => names[id].entry,
    );
    /** @type {Entry[]} */
    const others = byText.search(query).map((/** @type {Match} */ { id }) => entries[id]);
    const titled = entries.filter(({ title }) => `${tokenize(title)}` === `${typed}`);
    // A query that is a page's or a step's own title, and no term's name, means that page or step.
    const isTermMeant = named[0]?.queryTerms.length === typed.length && exactWords(named[0]) > 0;
    const key = formulaKey(query);
    const first = [
      ...entries.filter(({ formulas }) => formulas?.map(formulaKey).includes(key)),
      ...(isTermMeant ? [...terms, ...titled] : [...titled, ...terms]),
    ];
    // A term that only has some words in common with the query is listed, but is not its answer.
    return [...new Set([...first, ...others])]
      .slice(0, MOST_RESULTS)
      .map((entry) => (first.includes(entry) ? entry : { ...entry, answer: undefined }));
  };
}
