// The worksheets made in this browser, so that a printed one leads back to its key.

/** @typedef {{at: number, settings: Record<string, string>}} Worksheet */

const KEY = "threshold-lab-homework";
/** Version 2 adds `edition`, `without`, `replaced` and `own` to a sheet's settings. Version 1 is read as it is. */
const VERSION = 2;

/** @returns {{version: number, sheets: Record<string, Worksheet>} | null} null if it cannot be used */
function stored() {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY) ?? "null") ?? {
      version: VERSION,
      sheets: {},
    };
    return [1, VERSION].includes(kept.version) ? { ...kept, version: VERSION } : null;
  } catch {
    return null;
  }
}

/** By the code that is printed on each. */
export const madeWorksheets = () => stored()?.sheets ?? {};

/** @param {string} code @param {Record<string, string>} settings @returns {boolean} whether it was kept */
export function keepWorksheet(code, settings) {
  const kept = stored();
  if (!kept) return false;
  try {
    kept.sheets[code] = { at: Date.now(), settings };
    localStorage.setItem(KEY, JSON.stringify(kept));
    return true;
  } catch {
    return false;
  }
}
