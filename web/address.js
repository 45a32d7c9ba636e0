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

/** @type {string | undefined} The address that the game last reported. */
let reported;
/** @type {string | null} The id of the game that was reported with it. */
let reportedGame = null;

/** @returns {string | undefined} */
export function takeAddress() {
  const address = pendingAddress;
  pendingAddress = undefined;
  if (address !== undefined) isFollowingBrowser = true;
  return address;
}

/** @returns {string | undefined} The id of the game that this entry of the history had open. */
export function addressedGame() {
  return history.state?.game ?? undefined;
}

/**
 * @param {string} address The address of the game's current screen.
 * @param {string | null} game The id of the open game. It goes into the history, and stays out of links.
 */
export function showAddress(address, game) {
  if (address === reported && game === reportedGame && !isFollowingBrowser) return;
  // The browser has gone elsewhere during this frame, and that entry is not ours to change.
  if (pendingAddress !== undefined) return;
  const url = location.pathname + location.search + (address === "#/" ? "" : address);
  if (address === currentAddress()) history.replaceState({ game }, "");
  else if (isFollowingBrowser) history.replaceState({ game }, "", url);
  else history.pushState({ game }, "", url);
  reported = address;
  reportedGame = game;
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
 * Opens the system's share sheet.
 * @param {string} text
 * @param {string} url
 */
export function send(text, url) {
  // The promise is rejected when the player closes the share sheet.
  navigator.share({ text, url }).catch(() => undefined);
}
