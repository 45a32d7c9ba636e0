// The page's elements, and waking the game, which sleeps while nothing moves.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

export const canvas = element("parlour");

/** @type {(() => void) | undefined} */
let wakeGame;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let wakeTimer;

/** @param {() => void} callback */
export function onWake(callback) {
  wakeGame = callback;
}

/** Asks for a frame, once the game's own code is off the stack. */
export function wake() {
  setTimeout(() => wakeGame?.());
}

/** @param {number | undefined} millis The delay, which replaces any earlier one. `undefined` cancels the wake-up. */
export function wakeAfter(millis) {
  clearTimeout(wakeTimer);
  if (millis !== undefined) wakeTimer = setTimeout(() => wakeGame?.(), Math.ceil(millis));
}
