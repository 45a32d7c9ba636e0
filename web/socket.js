// WebSockets for the game, which reads what has come in its own time.

import { wake } from "./page.js";

/**
 * @typedef {object} Line
 * @property {WebSocket} [socket] None once it has ended.
 * @property {[string | null, number][]} heard Each message with its time; null for the end.
 * @property {number} deadline By the calendar, which goes on while a phone sleeps.
 */

/** @type {Map<number, Line>} */
const lines = new Map();
let lastId = 0;

/** @param {Line} line */
function end(line) {
  line.socket?.close();
  line.socket = undefined;
  line.heard.push([null, performance.now()]);
  wake();
}

/** A connection that has died without a word looks open for minutes. */
function endSilent() {
  for (const line of lines.values()) if (line.socket && Date.now() >= line.deadline) end(line);
}

document.addEventListener("visibilitychange", endSilent);

/**
 * @param {string} url
 * @param {string} hello The first message.
 * @param {string} beat A message that only shows that the server is there.
 * @param {number} silentSeconds
 * @returns {number} Its id.
 */
export function openSocket(url, hello, beat, silentSeconds) {
  /** @type {Line} */
  const line = { heard: [], deadline: 0 };
  let watch = 0;
  const expectMore = () => {
    line.deadline = Date.now() + silentSeconds * 1000;
    clearTimeout(watch);
    watch = window.setTimeout(endSilent, silentSeconds * 1000 + 100);
  };
  lines.set(++lastId, line);
  try {
    line.socket = new WebSocket(url);
  } catch {
    end(line);
  }
  expectMore();
  line.socket?.addEventListener("open", () => line.socket?.send(hello));
  line.socket?.addEventListener("close", () => line.socket && end(line));
  line.socket?.addEventListener("message", ({ data }) => {
    expectMore();
    if (data === beat || typeof data !== "string") return;
    line.heard.push([data, performance.now()]);
    wake();
  });
  return lastId;
}

/** @type {(id: number, text: string) => void} */
export const sendOnSocket = (id, text) => lines.get(id)?.socket?.send(text);

/**
 * @param {number} id
 * @returns {string | undefined} The next message and its age in milliseconds, as JSON.
 */
export function pollSocket(id) {
  const next = lines.get(id)?.heard.shift();
  return next && JSON.stringify([next[0], Math.round(performance.now() - next[1])]);
}

/** @param {number} id */
export function closeSocket(id) {
  lines.get(id)?.socket?.close();
  lines.delete(id);
}
