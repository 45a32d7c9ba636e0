// Upload, download, dropping and the clipboard.

import { canvas, wake } from "./page.js";

/** The game holds a file in its memory twice over while it reads it. */
const LARGEST_FILE = 256 * 2 ** 20;

/** @typedef {{ name: string, bytes: Uint8Array | undefined }} Arrival Without bytes, it could not be read. */

/** @type {Map<string, Arrival>} By the way that it came: dropped, pasted, or picked for an extension. */
const arrivals = new Map();
let unsaved = false;

/**
 * @param {string} way
 * @param {File | undefined} file
 * @returns {Promise<void>}
 */
async function receive(way, file) {
  if (!file) return;
  const buffer = file.size > LARGEST_FILE ? undefined : await file.arrayBuffer().catch(() => undefined);
  arrivals.set(way, { name: file.name, bytes: buffer && new Uint8Array(buffer) });
  wake();
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  receive("drop", event.dataTransfer?.files[0]);
});
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (text && document.activeElement === canvas) receive("paste", new File([text], ""));
});
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

/** @param {string} extension */
export function pickFile(extension) {
  // No `accept`: phones grey out files whose extension they do not know.
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => receive(extension, input.files?.[0]));
  setTimeout(() => input.click());
}

/**
 * @param {string} way
 * @returns {Arrival | undefined}
 */
export function takeFile(way) {
  const arrival = arrivals.get(way);
  arrivals.delete(way);
  return arrival;
}

/** Ends a frame: what was pasted where nothing wanted it must not turn up later. */
export function forgetPaste() {
  arrivals.delete("paste");
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
export function copyText(text) {
  // A page on plain HTTP has no `navigator.clipboard`, and a browser may refuse it.
  /** @type {() => void} */
  const bySelection = () => {
    const area = Object.assign(document.createElement("textarea"), { className: "field", value: text });
    document.body.append(area);
    area.select();
    document.execCommand("copy");
    area.remove();
    canvas.focus();
  };
  (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(() => setTimeout(bySelection));
}

/** @param {boolean} hasUnsaved */
export function guardUnsaved(hasUnsaved) {
  unsaved = hasUnsaved;
}
