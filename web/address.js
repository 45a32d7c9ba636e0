// Keeps the address bar and the game in step, so that Back, Forward and reloading work.

import { wake } from "./page.js";

/** @returns {string} */
const currentAddress = () => (location.hash.match(/^#(\/|%2F)/i) ? location.hash.replace(/%2F/gi, "/") : "#/");

/** @type {string | undefined} The address that the browser has navigated to, until the game takes it. */
let pendingAddress = currentAddress();
/** Whether the game's next address follows a navigation by the browser, and so must not add a history entry. */
let isFollowingBrowser = false;

addEventListener("hashchange", () => {
  pendingAddress = currentAddress();
  wake();
});

/** @type {string | undefined} */
let reported;

/** @returns {string | undefined} */
export function takeAddress() {
  const address = pendingAddress;
  pendingAddress = undefined;
  if (address !== undefined) isFollowingBrowser = true;
  return address;
}

/** @param {string} address The address of the game's current screen. */
export function showAddress(address) {
  if (address === reported && !isFollowingBrowser) return;
  const url = location.pathname + location.search + (address === "#/" ? "" : address);
  if (address !== currentAddress()) {
    if (isFollowingBrowser) history.replaceState(null, "", url);
    else history.pushState(null, "", url);
  }
  reported = address;
  isFollowingBrowser = false;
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
  // The promise is rejected when the player closes the share sheet.
  navigator.share({ text, url }).catch(() => undefined);
}
