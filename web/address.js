// Keeps the address bar and the game in step, so that Back, Forward and reloading work.

import { wake } from "./page.js";

/** @returns {string} */
const shown = () => (location.hash.match(/^#(\/|%2F)/i) ? location.hash.replace(/%2F/gi, "/") : "#/");

/** @type {string | undefined} Where the browser has gone, until the game has been told. */
let wanted = shown();
/** Whether the game's next address answers the browser's, and so is no new step in the history. */
let answering = false;

addEventListener("hashchange", () => {
  wanted = shown();
  wake();
});

/** @type {string | undefined} */
let reported;

/** @returns {string | undefined} */
export function takeAddress() {
  const address = wanted;
  wanted = undefined;
  answering ||= address !== undefined;
  return address;
}

/** @param {string} address Where the game is. */
export function showAddress(address) {
  if (address === reported && !answering) return;
  const url = location.pathname + location.search + (address === "#/" ? "" : address);
  if (address !== shown()) history[answering ? "replaceState" : "pushState"](null, "", url);
  reported = address;
  answering = false;
}

/** @returns {string} */
export function siteAddress() {
  return location.origin + location.pathname;
}

/** @returns {boolean} */
export function canSend() {
  return "share" in navigator;
}

/**
 * @param {string} text
 * @param {string} url
 */
export function send(text, url) {
  // It is refused when the player closes the list of apps.
  navigator.share({ text, url }).catch(() => undefined);
}
