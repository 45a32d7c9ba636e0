// When the game cannot go on: a plain message, a way on, and a rescue for results that are stored nowhere.

import { download } from "./files.js";
import { canvas, element } from "./page.js";

const HELD = "parlour/held";

/** @type {string | undefined} A backup of the results that localStorage has refused. */
let held;
/** Whether they would be lost with the page. */
let atRisk = false;

/**
 * sessionStorage has a quota of its own, and outlives a reload.
 * @param {string | undefined} backup
 */
export function holdResults(backup) {
  held = backup;
  atRisk = backup !== undefined;
  try {
    if (backup === undefined) sessionStorage.removeItem(HELD);
    else sessionStorage.setItem(HELD, backup);
  } catch {
    // It is blocked too, and only a file can keep them.
  }
}

/** @returns {string | undefined} */
export function heldResults() {
  try {
    return sessionStorage.getItem(HELD) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {"unsupported" | "unloaded" | "lost" | "crashed"} cause The first is the one that is told. */
export function showFault(cause) {
  if (!element("fault").hidden) return;
  element("fault").hidden = element(cause).hidden = false;
  element("home").hidden = element("app").inert = true;
  element("at-risk").hidden = element("rescue").hidden = held === undefined;
  for (const field of document.querySelectorAll(".field")) field.remove();
  element("again").focus();
}

element("again").addEventListener("click", () => location.reload());
element("rescue").addEventListener("click", () => {
  download("parlour-scores.json", held ?? "");
  atRisk = false;
});
addEventListener("beforeunload", (event) => atRisk && event.preventDefault());
canvas.addEventListener("webglcontextlost", () => showFault("lost"));
addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && showFault("crashed"));
addEventListener("unhandledrejection", (event) => event.reason instanceof WebAssembly.RuntimeError && showFault("crashed"));
