// What the page keeps between visits. A browser may refuse storage, and the game goes on without it.

/** @type {Map<string, string>} */
const thisVisit = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return thisVisit.get(key) ?? localStorage.getItem(`courselab.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  thisVisit.set(key, value);
  try {
    localStorage.setItem(`courselab.${key}`, value);
  } catch {
    // It lasts for this visit.
  }
}
