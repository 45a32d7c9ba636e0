// Prepares the page, then starts the game.

import { canvas, element } from "./page.js";
import * as host from "./host.js";

/** Keys that the games use, and that the browser would otherwise act on too. */
const GAME_KEYS = /^(Tab|F2| |Arrow.*|Page.*|Home|End)$/;

canvas.addEventListener("keydown", (event) => {
  const command = event.ctrlKey || event.metaKey;
  if (command ? /^[zyos]$/i.test(event.key) : !event.altKey && GAME_KEYS.test(event.key)) event.preventDefault();
});
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
// The middle button chords, and must not start the browser's own scrolling.
canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());

// A browser keeps sound off until a gesture resumes it, and the game's audio library never does.
globalThis.AudioContext &&= class extends AudioContext {
  /** @param {AudioContextOptions} [options] */
  constructor(options) {
    super(options);
    for (const gesture of ["pointerup", "keydown"]) {
      addEventListener(gesture, () => this.state !== "running" && this.resume(), { capture: true });
    }
  }
};

/**
 * When it emulates a phone, Chromium gives an element's size in the real screen's pixels and all else in
 * the phone's, and presses would miss. Without that size the game works it out from the pixel ratio.
 * @returns {Promise<void>}
 */
function dropWrongPixelSize() {
  return new Promise((done) => {
    const observer = new ResizeObserver(([entry]) => {
      const exact = entry.devicePixelContentBoxSize?.[0].inlineSize;
      if (Math.abs(exact - entry.contentRect.width * devicePixelRatio) > 2) {
        Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
      }
      observer.disconnect();
      done();
    });
    observer.observe(document.body);
  });
}

/** @returns {void} */
function showFault() {
  element("splash").hidden = false;
  element("splash").querySelector("progress")?.remove();
  element("fault").hidden = false;
}

addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && showFault());
addEventListener("unhandledrejection", (event) => event.reason instanceof WebAssembly.RuntimeError && showFault());
Object.assign(globalThis, { parlourHost: host });

try {
  /** @type {{ default: () => Promise<unknown> }} */
  const game = await import(new URL("parlour.js", import.meta.url).href);
  await dropWrongPixelSize();
  await game.default();
} catch (fault) {
  console.error(fault);
  showFault();
}
