/** @template {Element} [T=HTMLElement] @param {ParentNode} root @param {string} selector @returns {T[]} */
export const all = (root, selector) => /** @type {T[]} */ ([...root.querySelectorAll(selector)]);

/** @template {Element} [T=HTMLElement] @param {ParentNode} root @param {string} selector @returns {T} */
export function find(root, selector) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`no element matches ${selector}`);
  return /** @type {T} */ (found);
}

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export const hit = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/**
 * Replacing the text node instead would make the browser match its styles again.
 * @param {Element} element @param {string} text
 */
export function setText(element, text) {
  if (element.firstChild) element.firstChild.nodeValue = text;
  else element.append(text);
}

/** @param {HTMLElement} element @param {boolean} isShown */
export function setShown(element, isShown) {
  element.style.display = isShown ? "" : "none";
}

const HOLDERS = ".live, .main, .columns, .group, .slider, .crowd";
const HELD =
  "live card outcome locks sends back side matrix crowd cut chart gallery classes square jumps columns";

/**
 * Say in `data-has` what each box holds, for the styles. Firefox before 121 has no `:has()`.
 * @param {HTMLElement} root
 */
export function markContents(root) {
  for (const box of [root, ...all(root, HOLDERS)]) {
    const held = HELD.split(" ").filter((name) => box.querySelector(`.${name}`));
    if (box.dataset.has !== held.join(" ")) box.dataset.has = held.join(" ");
  }
}
