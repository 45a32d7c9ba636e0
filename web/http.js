// HTTP calls for the game. An answer is kept until the game polls for it.

import { wake } from "./page.js";

/** Enough for one batch of a sync on a very slow line. */
const TIMEOUT = 120_000;

/** @type {Map<number, string | undefined>} Each call's answer, once it has come. */
const answers = new Map();
let lastId = 0;

/**
 * @param {string} url
 * @param {string | undefined} token
 * @param {string} json
 * @returns {number} The call's id.
 */
export function startCall(url, token, json) {
  const [id, stop] = [++lastId, new AbortController()];
  const timer = setTimeout(() => stop.abort(), TIMEOUT);
  const headers = new Headers({ "content-type": "application/json" });
  if (token) headers.set("authorization", `Bearer ${token}`);
  answers.set(id, undefined);
  fetch(url, { method: "POST", headers, body: json, redirect: "error", signal: stop.signal })
    .then(async (response) => `${response.status} ${await response.text()}`)
    .catch(() => "")
    .then((answer) => {
      clearTimeout(timer);
      if (answers.has(id)) answers.set(id, answer);
      wake();
    });
  return id;
}

/** @type {(id: number) => string | undefined} The status, a space and the body; or an empty text if none came. */
export const pollCall = (id) => answers.get(id);

/** @param {number} id */
export function dropCall(id) {
  answers.delete(id);
}
