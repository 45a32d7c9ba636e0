// The fatal error screen: a plain message, a reload button, and a download of any results that could not be stored.

import { download } from "./files.js";
import { canvas, element } from "./page.js";

const BACKUP_KEY = "parlour/held";

/** @type {string | undefined} A backup of the results that localStorage has refused. */
let heldBackup;
/** Whether closing the page would lose those results. */
let atRisk = false;

/**
 * Keeps the backup in sessionStorage, which has a quota of its own and outlives a reload.
 * @param {string | undefined} backup
 */
export function holdResults(backup) {
  heldBackup = backup;
  atRisk = backup !== undefined;
  try {
    if (backup === undefined) sessionStorage.removeItem(BACKUP_KEY);
    else sessionStorage.setItem(BACKUP_KEY, backup);
  } catch {
    // sessionStorage is blocked too, so only a download can keep the results.
  }
}

/** @returns {string | undefined} */
export function heldResults() {
  try {
    return sessionStorage.getItem(BACKUP_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {"unsupported" | "unloaded" | "lost" | "crashed"} cause Only the first cause reported is shown. */
export function showFault(cause) {
  if (!element("fault").hidden) return;
  element("fault").hidden = false;
  element(cause).hidden = false;
  element("app").inert = true;
  element("home").hidden = true;
  element("at-risk").hidden = heldBackup === undefined;
  element("rescue").hidden = heldBackup === undefined;
  element("screen").hidden = true;
  element("again").focus();
}

element("again").addEventListener("click", () => location.reload());
element("rescue").addEventListener("click", () => {
  download("parlour-scores.json", heldBackup ?? "");
  atRisk = false;
});
addEventListener("beforeunload", (event) => {
  if (atRisk) event.preventDefault();
});
canvas.addEventListener("webglcontextlost", () => showFault("lost"));
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) showFault("crashed");
});
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof WebAssembly.RuntimeError) showFault("crashed");
});
