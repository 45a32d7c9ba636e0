// The functions that the game calls in the page. The Rust side is in src/app/platform.

import { addressedGame, showAddress, takeAddress } from "./address.js";
import { forgetUnshownFields } from "./fields.js";
import { forgetPaste } from "./files.js";
import { runWhileHidden } from "./frames.js";
import { homeScroll, revealGame } from "./home.js";
import { copyCursor } from "./input.js";
import { allowJobs } from "./jobs.js";
import { goOffline } from "./offline.js";
import { wake } from "./page.js";
import { takeOverflowFailure } from "./storage.js";

export { canSend, send, siteAddress } from "./address.js";
export { heldResults, holdResults } from "./faults.js";
export { isTyping, showField } from "./fields.js";
export { copyText, download, guardUnsaved, pickFile, takeCopied, takeFile } from "./files.js";
export { fetchText } from "./assets.js";
export { dropCall, pollCall, startCall } from "./http.js";
export { dropJob, jobAnswer, jobThreads, prepareJobs, startJob } from "./jobs.js";
export { takeRequests, updateMirror } from "./mirror.js";
export { onWake, wakeAfter } from "./page.js";
export { closeSocket, openSocket, pollSocket, sendOnSocket, setSocketTimeout } from "./socket.js";
export { addSound, openSpeaker, playSound } from "./sound.js";
export { allowOverflow, foreignWrites, getItem, keysStartingWith, mayBeEvicted, removeItem, setItem } from "./storage.js";
export { drawText } from "./text.js";

/**
 * @typedef {object} News What has happened since the last frame.
 * @property {string} [address] The address that the browser has navigated to.
 * @property {string} [game] The id of the game that was open at that address.
 * @property {boolean} overflowFailed Whether some records could not be stored.
 * @property {number} [hiddenFor] For how many milliseconds the page has been hidden.
 * @property {boolean} touch Whether the main pointer is a finger.
 * @property {number} [scroll] The scroll position of the HTML home page.
 *
 * @typedef {object} Report The game's state at the end of a frame.
 * @property {boolean} ready Whether the game can be played.
 * @property {string | null} address Null while the game is navigating to another screen.
 * @property {string | null} game The id of the open game, if it is a local one.
 * @property {boolean} online Whether the player is in a room, or has something to sync.
 * @property {string} title
 * @property {string} language
 * @property {string} background
 * @property {number} size The interface size, in per cent.
 * @property {boolean} contrast
 */

const coarsePointer = matchMedia("(pointer: coarse)");
/** @type {number | undefined} */
let hiddenAt;
let started = false;
let lastReport = "";

document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt ??= performance.now();
  wake();
});

/** @returns {boolean} Whether the address has `?probe`, with which tests ask for a list of what is on screen. */
export function wantsProbe() {
  return new URLSearchParams(location.search).has("probe");
}

/** @type {(query: string) => boolean} */
export const matchesMedia = (query) => matchMedia(query).matches;

/** @param {number} millis */
export function vibrate(millis) {
  // Safari has no vibration.
  if ("vibrate" in navigator) navigator.vibrate(millis);
}

/** @type {(url: string) => boolean} Returns false if the browser blocks the new tab. */
export function openTab(url) {
  const tab = open(url);
  if (tab) tab.opener = null;
  return tab !== null;
}

/** @returns {string} */
export const pageLanguage = () => document.documentElement.lang;

/** @returns {string} */
export const userAgent = () => navigator.userAgent;

/**
 * Applies the player's size and contrast to the HTML screens, and stores them for first-paint.js at the next start.
 * @type {(size: number, contrast: boolean) => void}
 */
function keepLook(size, contrast) {
  const root = document.documentElement;
  root.style.setProperty("--size", String(size / 100));
  root.classList.toggle("large", size > 100);
  root.classList.toggle("contrast", contrast);
  try {
    localStorage.setItem("parlour-look", `${size} ${contrast}`);
  } catch {
    // Storage is blocked or full, and the game has said so.
  }
}

/** @returns {string} The {@link News}, as JSON. */
export function takeNews() {
  const now = performance.now();
  const hiddenFor = hiddenAt === undefined ? undefined : Math.round(now - hiddenAt);
  /** @type {News} */
  const news = {
    address: takeAddress(),
    game: addressedGame(),
    overflowFailed: takeOverflowFailure(),
    hiddenFor,
    touch: coarsePointer.matches,
    scroll: homeScroll(),
  };
  hiddenAt = document.hidden ? now : undefined;
  return JSON.stringify(news);
}

/**
 * @param {string} json A {@link Report}.
 * @param {string | undefined} probe What is on screen, as JSON, for tests.
 */
export function endFrame(json, probe) {
  /** @type {Report} */
  const { ready, address, game, online, title, language, background, size, contrast } = JSON.parse(json);
  forgetUnshownFields();
  forgetPaste();
  copyCursor();
  if (address) showAddress(address, game);
  runWhileHidden(online);
  if (json !== lastReport) {
    document.title = title;
    document.documentElement.lang = language;
    document.body.style.background = background;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", background.slice(0, 7));
    keepLook(size, contrast);
    lastReport = json;
  }
  if (probe) Object.assign(globalThis, { parlourProbe: JSON.parse(probe) });
  if (ready && !started) {
    started = revealGame();
    if (!started) {
      wake();
      return;
    }
    goOffline();
    allowJobs();
  }
}
