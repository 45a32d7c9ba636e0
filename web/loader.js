// Prepares the page, then starts the game.

import { prefetchText } from "./assets.js";
import { showFault } from "./faults.js";
import { showProgress } from "./home.js";
import * as host from "./host.js";
import { fitCanvas, largestTexture } from "./screen.js";
import { loadOverflow } from "./storage.js";
import { setMemory } from "./tables.js";

/**
 * Moves the progress bar as a copy of the module's download is read.
 * @param {Response} response
 */
async function trackProgress(response) {
  const reader = response.body?.getReader();
  if (!reader) return;
  const size = Number(document.documentElement.dataset.bytes);
  let bytes = 0;
  while (true) {
    const { value: chunk } = await reader.read();
    if (!chunk) return;
    bytes += chunk.length;
    showProgress(bytes / size);
  }
}

/** @param {number} maxSide The longest side that a texture may have. */
async function start(maxSide) {
  const language = host.pageLanguage();
  /** @type {[{ default: (source: object) => Promise<{ memory: WebAssembly.Memory }> }, Response, ...unknown[]]} */
  const [game, response] = await Promise.all([
    import(new URL("parlour.js", import.meta.url).href),
    fetch(new URL("parlour_bg.wasm", import.meta.url)),
    fitCanvas(maxSide),
    loadOverflow(),
    language === "en" || prefetchText(`${language}.ftl`),
  ]);
  const [, { memory }] = await Promise.all([trackProgress(response.clone()), game.default({ module_or_path: response })]);
  setMemory(memory);
}

Object.assign(globalThis, { parlourHost: host });
// `dvh` stands for a new enough browser. The page's CSS makes the same test, and lists the supported ones if it fails.
if (CSS.supports("height", "1dvh")) {
  const maxSide = "WebAssembly" in globalThis ? largestTexture() : 0;
  if (maxSide === 0) {
    showFault("unsupported");
  } else {
    start(maxSide).catch((fault) => {
      console.error(fault);
      showFault(fault instanceof WebAssembly.RuntimeError ? "crashed" : "unloaded");
    });
  }
}
