// The HTML home page. Once the game's own has taken over, it stays for screen readers.

import { canvas, element } from "./page.js";

const [home, cards] = [element("home"), element("cards")];
/** A finger that is down, or a list that is still gliding, is not to have the page swapped under it. */
let busyUntil = 0;
let started = false;

home.addEventListener("pointerdown", () => (busyUntil = performance.now() + 2000));
for (const event of ["click", "scroll"]) {
  home.addEventListener(event, () => (busyUntil = performance.now() + 150), { capture: true });
}

/** Shows which game is waited for, if one has been asked for. */
function showChoice() {
  const game = location.hash.split("/")[1];
  const all = [...cards.querySelectorAll("li")];
  const chosen = all.filter((card) => card.classList.toggle("chosen", !started && !!game && card.dataset.game === game));
  home.classList.toggle("waiting", chosen.length > 0);
}

showChoice();
addEventListener("hashchange", showChoice);

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  element("progress").setAttribute("value", String(share));
}

/** @returns {number | undefined} How far the page is scrolled, while it is the one in sight. */
export function homeScroll() {
  return started ? undefined : cards.scrollTop;
}

/**
 * Lets the game be seen, unless the page is being touched.
 * @returns {boolean} Whether it is in sight now.
 */
export function giveWay() {
  if (started || performance.now() < busyUntil) return started;
  started = true;
  showChoice();
  document.body.classList.add("started");
  canvas.tabIndex = 0;
  // The game's own controls take the Tab key from here on. A screen reader still reaches these links.
  for (const link of home.querySelectorAll("a")) link.tabIndex = -1;
  setTimeout(() => canvas.focus());
  performance.mark("parlour-ready");
  return true;
}
