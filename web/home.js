// The HTML home page. The game's own home screen replaces it.

import { followGameFocus } from "./mirror.js";
import { canvas, element } from "./page.js";

const [home, cards] = [element("home"), element("cards")];
/** The page is not replaced before this time, so that it does not vanish during a press or a scroll. */
let busyUntil = 0;
let started = false;

home.addEventListener("pointerdown", () => {
  busyUntil = performance.now() + 2000;
});
for (const event of ["click", "scroll"]) {
  const postpone = () => {
    busyUntil = performance.now() + 150;
  };
  home.addEventListener(event, postpone, { capture: true });
}

/** While the app loads, highlights the game that the address asks for, if any. */
function showChoice() {
  const game = location.hash.split("/")[1];
  let isWaiting = false;
  for (const card of cards.querySelectorAll("li")) {
    const isChosen = !started && !!game && card.dataset.game === game;
    card.classList.toggle("chosen", isChosen);
    if (isChosen) isWaiting = true;
  }
  home.classList.toggle("waiting", isWaiting);
}

showChoice();
addEventListener("hashchange", showChoice);

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  element("progress").setAttribute("value", String(share));
}

/** @returns {number | undefined} The HTML home page's scroll position, until the game replaces the page. */
export function homeScroll() {
  return started ? undefined : cards.scrollTop;
}

/**
 * Replaces the HTML home page with the game, unless the page is being touched.
 * @returns {boolean} Whether the game is now visible.
 */
export function revealGame() {
  if (started || performance.now() < busyUntil) return started;
  started = true;
  showChoice();
  home.hidden = true;
  element("screen").hidden = false;
  canvas.removeAttribute("tabindex");
  followGameFocus();
  // The game cannot take an event in the middle of a frame.
  setTimeout(() => canvas.dispatchEvent(new FocusEvent("focus")));
  performance.mark("parlour-ready");
  return true;
}
