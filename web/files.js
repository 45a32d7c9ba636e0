// Upload, download, dropping and the clipboard.

import { isTyping } from "./fields.js";
import { followGameFocus } from "./mirror.js";
import { wake } from "./page.js";
import { canDecode } from "./tables.js";

/** The limit is needed because the game holds two copies of a file in memory while it reads it. */
const MAX_FILE_BYTES = 256 * 2 ** 20;

/** @typedef {{ name: string, bytes: Uint8Array | undefined }} IncomingFile `bytes` is undefined if reading failed. */

/** @type {Map<string, IncomingFile>} Keyed by source: "drop", "paste", or the extension that it was picked for. */
const incoming = new Map();
let unsaved = false;
/** @type {boolean | undefined} How the last copying went, until the game has asked. */
let copied;

/**
 * @param {string} source
 * @param {File | undefined} file
 * @returns {Promise<void>}
 */
async function receive(source, file) {
  if (!file) return;
  const buffer = file.size > MAX_FILE_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
  // What is pasted is always UTF-8.
  const isReadable = buffer && (source === "paste" || (await canDecode(buffer)));
  incoming.set(source, { name: file.name, bytes: isReadable ? new Uint8Array(buffer) : undefined });
  wake();
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  receive("drop", event.dataTransfer?.files[0]);
});
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (text && !isTyping()) receive("paste", new File([text], ""));
});
addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});

/** @param {string} extension */
export function pickFile(extension) {
  // No `accept`: phones grey out files whose extension they do not know.
  const input = Object.assign(document.createElement("input"), { type: "file", id: "file", hidden: true });
  // Safari may collect an input that is not in the page while its dialog is open, and then reports no choice.
  document.getElementById("file")?.remove();
  document.body.append(input);
  input.addEventListener("change", () => receive(extension, input.files?.[0]));
  setTimeout(() => input.click());
}

/**
 * @param {string} source
 * @returns {IncomingFile | undefined}
 */
export function takeFile(source) {
  const file = incoming.get(source);
  incoming.delete(source);
  return file;
}

/** Called at the end of a frame, so that a paste that no screen took does not turn up later. */
export function forgetPaste() {
  incoming.delete("paste");
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
export function copyText(text) {
  // A page on plain HTTP has no `navigator.clipboard`, and a browser may refuse it.
  /** @type {(isCopied: boolean) => void} */
  const report = (isCopied) => {
    copied = isCopied;
    wake();
  };
  /** @type {() => void} */
  const bySelection = () => {
    const area = Object.assign(document.createElement("textarea"), { className: "field", value: text });
    document.body.append(area);
    area.select();
    report(document.execCommand("copy"));
    area.remove();
    followGameFocus();
  };
  const written = navigator.clipboard?.writeText(text) ?? Promise.reject();
  written.then(() => report(true), () => setTimeout(bySelection));
}

/** @returns {boolean | undefined} Whether the last copying has worked, once that is known. */
export function takeCopied() {
  const outcome = copied;
  copied = undefined;
  return outcome;
}

/** @param {boolean} hasUnsaved Whether the browser should ask before the page is closed. */
export function guardUnsaved(hasUnsaved) {
  unsaved = hasUnsaved;
}
