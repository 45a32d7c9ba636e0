// Fetches the release's data files when the game first asks for them.

import { wake } from "./page.js";

/** @type {Map<string, string | undefined>} The text of each file that has been asked for, once it has come. */
const requests = new Map();

/**
 * Fetches a file before the game asks for it.
 * @param {string} name
 */
export async function prefetchText(name) {
  requests.set(name, undefined);
  const text = await fetch(new URL(name, import.meta.url))
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  requests.set(name, text);
}

/**
 * @param {string} name
 * @returns {string | undefined} Nothing while it is on its way, and an empty text if it could not be fetched.
 */
export function fetchText(name) {
  const text = requests.get(name);
  if (text !== undefined) {
    requests.delete(name);
  } else if (!requests.has(name)) {
    prefetchText(name).then(wake);
  }
  return text;
}
