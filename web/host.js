// All that the game asks of the page. Its other half is src/app/platform/web.rs.

import { removeUnshownFields } from "./fields.js";
import { forgetPaste } from "./files.js";
import { canvas, element } from "./page.js";

export { isTyping, showField } from "./fields.js";
export { copyText, download, guardUnsaved, pickFile, takeFile } from "./files.js";
export { onWake, wakeAfter } from "./page.js";
export { drawText } from "./text.js";

let started = false;

/** @returns {boolean} */
export function wantsProbe() {
  return new URLSearchParams(location.search).has("probe");
}

/**
 * @param {boolean} ready Whether the game can be played.
 * @param {string} background
 * @param {string | undefined} probe What is on screen, as JSON, for tests.
 */
export function endFrame(ready, background, probe) {
  removeUnshownFields();
  forgetPaste();
  document.body.style.background = background;
  if (probe) Object.assign(globalThis, { parlourProbe: JSON.parse(probe) });
  if (ready && !started) {
    started = true;
    element("splash").hidden = true;
    canvas.focus();
    performance.mark("parlour-ready");
  }
}

// Each of these throws where storage is blocked or full, and the game tells the player.

/** @type {(key: string) => string | null} */
export const getItem = (key) => localStorage.getItem(key);
/** @type {(key: string, value: string) => void} */
export const setItem = (key, value) => localStorage.setItem(key, value);
/** @type {(key: string) => void} */
export const removeItem = (key) => localStorage.removeItem(key);
/** @type {(prefix: string) => string[]} */
export const keysStartingWith = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));
