// WebSockets for the game. Messages are queued until the game polls for them.

import { wake } from "./page.js";

/**
 * @typedef {object} Connection
 * @property {WebSocket} [socket] Undefined once the connection has closed.
 * @property {[string | null, number][]} inbox Each message with its time of arrival. Null marks the close.
 * @property {number} timeout How many milliseconds of silence close the connection.
 * @property {number} deadline In wall-clock time, which keeps running while a phone sleeps.
 * @property {number} [timer]
 */

/** How long the server has to answer the first message. */
const FIRST_TIMEOUT = 10_000;

/** @type {Map<number, Connection>} */
const connections = new Map();
let lastId = 0;

/** @param {Connection} connection */
function markClosed(connection) {
  connection.socket?.close();
  connection.socket = undefined;
  connection.inbox.push([null, performance.now()]);
  wake();
}

/** Closes the connections that have been silent too long. A dead connection would otherwise look open for minutes. */
function closeTimedOut() {
  for (const connection of connections.values()) {
    if (connection.socket && Date.now() >= connection.deadline) markClosed(connection);
  }
}

document.addEventListener("visibilitychange", closeTimedOut);

/** @param {Connection} connection */
function resetTimeout(connection) {
  connection.deadline = Date.now() + connection.timeout;
  clearTimeout(connection.timer);
  connection.timer = window.setTimeout(closeTimedOut, connection.timeout + 100);
}

/** @type {(id: number, millis: number) => void} */
export function setSocketTimeout(id, millis) {
  const connection = connections.get(id);
  if (!connection) return;
  connection.timeout = millis;
  resetTimeout(connection);
}

/**
 * @param {string} url
 * @param {string} hello The first message.
 * @param {string} heartbeat The message that the server sends only to show that it is alive.
 * @returns {number} The connection's id.
 */
export function openSocket(url, hello, heartbeat) {
  /** @type {Connection} */
  const connection = { inbox: [], timeout: FIRST_TIMEOUT, deadline: 0 };
  connections.set(++lastId, connection);
  try {
    connection.socket = new WebSocket(url);
  } catch {
    markClosed(connection);
  }
  resetTimeout(connection);
  connection.socket?.addEventListener("open", () => connection.socket?.send(hello));
  connection.socket?.addEventListener("close", () => {
    if (connection.socket) markClosed(connection);
  });
  connection.socket?.addEventListener("message", ({ data }) => {
    resetTimeout(connection);
    if (data === heartbeat || typeof data !== "string") return;
    connection.inbox.push([data, performance.now()]);
    wake();
  });
  return lastId;
}

/** @type {(id: number, text: string) => void} */
export const sendOnSocket = (id, text) => connections.get(id)?.socket?.send(text);

/**
 * @param {number} id
 * @returns {string | undefined} The next message and its age in milliseconds, as JSON.
 */
export function pollSocket(id) {
  const next = connections.get(id)?.inbox.shift();
  return next && JSON.stringify([next[0], Math.round(performance.now() - next[1])]);
}

/** @param {number} id */
export function closeSocket(id) {
  connections.get(id)?.socket?.close();
  connections.delete(id);
}
