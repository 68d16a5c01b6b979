// Text reaches the page through `textContent` alone, so a name can never become markup.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Sets an element's text, and hides it while there is none.
 * @param {string} id
 * @param {string} words
 */
export function show(id, words) {
  const target = element(id);
  if (target.textContent !== words) target.textContent = words;
  target.hidden = words === "";
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} words
 */
export function make(tag, className, words) {
  return Object.assign(document.createElement(tag), { className, textContent: words });
}

/**
 * @param {string} name
 * @param {string} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
