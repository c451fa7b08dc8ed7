/** What the browser remembers between visits. Where it refuses, values last until the page is closed. */

/** Several servers may share one host, each under its own path. */
const PREFIX = `lastcard:${new URL(".", location.href).pathname}:`;

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * Returns undefined if there is nothing. Another version of the page may have written it, so check it.
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
