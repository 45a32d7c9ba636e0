// Prepares the page, then starts the game.

import { showFault } from "./faults.js";
import { showProgress } from "./home.js";
import * as host from "./host.js";
import { canvas } from "./page.js";
import { fitCanvas, largestTexture } from "./screen.js";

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
 * Moves the progress bar as a copy of the module's download is read.
 * @param {Response} response
 */
async function follow(response) {
  const [reader, size] = [response.body?.getReader(), Number(document.documentElement.dataset.bytes)];
  for (let bytes = 0, chunk; (chunk = (await reader?.read())?.value); ) showProgress((bytes += chunk.length) / size);
}

/** @param {number} largest The longest side of a picture. */
async function start(largest) {
  /** @type {[{ default: (source: object) => Promise<unknown> }, Response, void]} */
  const [game, response] = await Promise.all([
    import(new URL("parlour.js", import.meta.url).href),
    fetch(new URL("parlour_bg.wasm", import.meta.url)),
    fitCanvas(largest),
  ]);
  await Promise.all([follow(response.clone()), game.default({ module_or_path: response })]);
}

Object.assign(globalThis, { parlourHost: host });
const largest = "WebAssembly" in globalThis ? largestTexture() : 0;
if (largest === 0) {
  showFault("unsupported");
} else {
  start(largest).catch((fault) => {
    console.error(fault);
    showFault(fault instanceof WebAssembly.RuntimeError ? "crashed" : "unloaded");
  });
}
