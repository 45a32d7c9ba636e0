// Passes keys and pointer events on to the canvas, where the game listens. They arrive at the invisible elements of
// mirror.js, which lie over the canvas so that a screen reader can find things by touch.

import { mirror, request } from "./mirror.js";
import { canvas } from "./page.js";

/** Keys that the games use, and that the browser would otherwise act on too. */
const GAME_KEYS = /^(Tab|F1|F2| |Arrow.*|Page.*|Home|End)$/;

/** Whether the next click belongs to a pointer press that was already passed to the game. */
let hasPressed = false;
let isControlDown = false;

/** @type {(event: Event) => boolean} */
const isInField = ({ target }) => target instanceof Element && target.matches(".field");

/** @param {KeyboardEvent} event */
function passKey(event) {
  if (isInField(event) && event.key !== "F1") return;
  const command = event.ctrlKey || event.metaKey;
  const isGameKey = command ? /^[zyos]$/i.test(event.key) : !event.altKey && GAME_KEYS.test(event.key);
  if (isGameKey) event.preventDefault();
  isControlDown = event.ctrlKey;
  canvas.dispatchEvent(new KeyboardEvent(event.type, event));
}

/** @param {PointerEvent} event */
function passPointer(event) {
  if (isInField(event)) return;
  if (event.type === "pointerdown") {
    // A screen reader may simulate a mouse press on an element that is scrolled out of sight. Those coordinates would
    // hit something else, so the press is not passed on, and the click listener activates the element instead.
    hasPressed = event.pointerType !== "mouse" || document.elementFromPoint(event.clientX, event.clientY) === event.target;
    if (!hasPressed) return;
    if (!mirror.contains(document.activeElement) || document.activeElement?.matches(".field")) mirror.focus();
    // The element under a finger may be gone before the finger is lifted.
    if (event.pointerType !== "mouse") mirror.setPointerCapture(event.pointerId);
  }
  const copy = new PointerEvent(event.type, event);
  // The game reads pointer movement from the coalesced events, and a copied event has none.
  copy.getCoalescedEvents = () => [copy];
  canvas.dispatchEvent(copy);
}

/** @param {WheelEvent} event */
function passWheel(event) {
  if (isInField(event)) return;
  // A pinch on a touchpad comes as the wheel with Ctrl, but with no key down. That is left to zoom the page.
  if (event.ctrlKey && !isControlDown) return;
  // Over a board, Ctrl and the wheel zoom the board and not the page.
  if (event.target instanceof Element && event.target.closest("[role=grid]")) event.preventDefault();
  canvas.dispatchEvent(new WheelEvent(event.type, event));
}

mirror.addEventListener("keydown", passKey);
mirror.addEventListener("keyup", passKey);
for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
  mirror.addEventListener(type, passPointer);
}
mirror.addEventListener("wheel", passWheel, { passive: false });
mirror.addEventListener("click", (event) => {
  // A click that no pointer has made comes from a screen reader.
  if (!isInField(event) && !(hasPressed && event.detail > 0)) request(event.target, true);
  hasPressed = false;
});
// Keeps a press from moving the focus, and the middle button, which chords, from starting the browser's autoscroll.
mirror.addEventListener("mousedown", (event) => isInField(event) || event.preventDefault());
for (const target of [mirror, canvas]) {
  target.addEventListener("contextmenu", (event) => isInField(event) || event.preventDefault());
}

// The canvas captures the mouse during a press, and gets a `pointerout` when the mirror takes it back. That event is
// hidden from the game, which is told only when the mouse really leaves the app.
addEventListener(
  "pointerout",
  (event) => {
    const isInside = event.relatedTarget instanceof Element && event.relatedTarget.closest("#app") !== null;
    if (!event.isTrusted) return;
    if (event.target === canvas && isInside) event.stopPropagation();
    if (event.target !== canvas && !isInside && event.pointerType === "mouse") {
      canvas.dispatchEvent(new PointerEvent(event.type, event));
    }
  },
  { capture: true },
);

// The game lets go of held keys when it loses the focus.
for (const type of ["focus", "blur"]) {
  addEventListener(type, (event) => event.isTrusted && setTimeout(() => canvas.dispatchEvent(new FocusEvent(type))));
}

/** Called at the end of a frame. */
export function copyCursor() {
  if (mirror.style.cursor !== canvas.style.cursor) mirror.style.cursor = canvas.style.cursor;
}
