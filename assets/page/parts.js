// The page's fixed parts, and its words in the reader's language.

/** @type {Record<string, string>} */
let words = {};

/** @param {string} key */
export const word = (key) => words[key] ?? "";

/** @param {{ lang: string, words: Record<string, string> }} wording */
export function learn(wording) {
  words = wording.words;
  document.documentElement.lang = wording.lang;
  for (const one of document.querySelectorAll("[data-word]"))
    one.textContent = word(one.getAttribute("data-word") ?? "");
}

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A screen reader speaks a live region each time that it is set, so it is set only to something new.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}
