// The game's keys and values. They are in localStorage, but finished games' records overflow into IndexedDB, which has
// far more room. The game reads without waiting, so the overflow is mirrored in memory.

import { wake } from "./page.js";

const RECORD = "parlour/record/";
const RESULT = "parlour/result/";
const SAVE = "parlour/save/";
const TABLE = "records";
/** When the records in localStorage exceed this, they move to IndexedDB, to leave room for results and saves. */
const MAX_RECORD_CHARACTERS = 400_000;
/** The game starts without the overflow if it takes longer than this to read. */
const MAX_WAIT_MILLIS = 10_000;
/** WebKit now and then fails to open a database that it opens at the next try. */
const OPENING_TRIES = 3;

/** @typedef {[string, string | null]} Change A key and its new value, or null to delete it. */

/** @type {Map<string, string>} The records in IndexedDB, with the uncommitted changes applied. */
const mirror = new Map();
/** @type {Map<string, string | null>} The changes that IndexedDB has not committed. */
const unwritten = new Map();
const otherTabs = "BroadcastChannel" in globalThis ? new BroadcastChannel("parlour-overflow") : undefined;
/** @type {IDBDatabase | undefined} */
let database;
let writesOfOtherTabs = 0;
let isAllowed = false;
let isScheduled = false;
let hasFailed = false;
let hasAskedToPersist = false;

/** @type {(prefix: string) => string[]} */
const localKeys = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

/** @param {Change[]} changes */
function updateMirror(changes) {
  for (const [key, value] of changes) {
    if (value === null) mirror.delete(key);
    else mirror.set(key, value);
  }
}

otherTabs?.addEventListener("message", ({ data }) => updateMirror(data));
addEventListener("storage", ({ key, oldValue, newValue }) => {
  if (key === "parlour-look") return;
  writesOfOtherTabs += 1;
  // Another tab saves its running clock every few seconds. That changes only digits, and needs no redraw.
  const [before, after] = [oldValue, newValue].map((value) => value?.replace(/\d+/g, ""));
  if (!key?.startsWith(SAVE) || before !== after) wake();
});
addEventListener("beforeunload", (event) => {
  if ([...unwritten.values()].some((value) => value !== null)) event.preventDefault();
});

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

/** @type {(tries: number) => Promise<void>} */
async function readOverflow(tries) {
  try {
    const request = indexedDB.open("parlour", 1);
    request.addEventListener("upgradeneeded", () => request.result.createObjectStore(TABLE));
    const opened = await answer(request);
    const table = opened.transaction(TABLE).objectStore(TABLE);
    const [keys, values] = await Promise.all([answer(table.getAllKeys()), answer(table.getAll())]);
    keys.forEach((key, index) => mirror.set(String(key), values[index]));
    database = opened;
  } catch {
    // After the last try, records have only localStorage.
    if (tries > 1) await readOverflow(tries - 1);
  }
}

/** @returns {Promise<void>} */
export function loadOverflow() {
  return Promise.race([readOverflow(OPENING_TRIES), new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MILLIS))]);
}

/** Called when the game has found the keys to be in a format that it knows. */
export function allowOverflow() {
  if (!isAllowed) scheduleWrite();
  isAllowed = true;
}

/** Writes once the game's frame has ended, so that a whole import is one transaction. */
function scheduleWrite() {
  if (!isScheduled) setTimeout(writeOverflow);
  isScheduled = true;
}

/** Commits the changes and any records that must move. A record leaves localStorage only when IndexedDB has it. */
function writeOverflow() {
  isScheduled = false;
  if (!database) return;
  /** @type {Change[]} */
  const local = localKeys(RECORD).map((key) => [key, localStorage.getItem(key)]);
  const characters = local.reduce((sum, [, value]) => sum + (value?.length ?? 0), 0);
  const moving = characters > MAX_RECORD_CHARACTERS ? local : [];
  const waiting = [...unwritten];
  const changes = [...waiting, ...moving];
  if (changes.length === 0) return;

  const fail = () => {
    hasFailed ||= waiting.some(([, value]) => value !== null);
    wake();
  };
  let transaction;
  try {
    transaction = database.transaction(TABLE, "readwrite", { durability: "strict" });
  } catch {
    // The browser has closed the database, as it does when the site's data is cleared.
    fail();
    return;
  }
  const table = transaction.objectStore(TABLE);
  for (const [key, value] of changes) {
    if (value === null) table.delete(key);
    else table.put(value, key);
  }
  transaction.addEventListener("complete", () => {
    // The game may have changed a key again meanwhile.
    const moved = moving.filter(([key, value]) => localStorage.getItem(key) === value);
    const written = waiting.filter(([key, value]) => unwritten.get(key) === value);
    updateMirror(moved);
    otherTabs?.postMessage([...written, ...moved]);
    for (const [key] of moved) localStorage.removeItem(key);
    for (const [key] of written) unwritten.delete(key);
  });
  transaction.addEventListener("abort", fail);
}

/** @returns {boolean} Whether a write to IndexedDB has failed since the last call, leaving records only in memory. */
export function takeOverflowFailure() {
  const failed = hasFailed;
  hasFailed = false;
  return failed;
}

/** @type {(key: string, value: string | null) => void} */
function changeOverflow(key, value) {
  updateMirror([[key, value]]);
  unwritten.set(key, value);
  scheduleWrite();
}

/** @returns {boolean} Whether this is Safari's engine in a tab, which clears a site after seven days without a visit. */
export function mayBeEvicted() {
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\/|Android/.test(navigator.userAgent);
  return isWebKit && !matchMedia("(display-mode: standalone)").matches;
}

// Each of these throws where storage is blocked or full, and the game tells the player.

/** @type {(key: string) => string | null} */
export function getItem(key) {
  const value = localStorage.getItem(key) ?? mirror.get(key) ?? null;
  if (value === null && !database && key.startsWith(RECORD)) throw new DOMException("no IndexedDB", "NotReadableError");
  return value;
}

/** @type {(key: string, value: string) => void} */
export function setItem(key, value) {
  const isRecord = key.startsWith(RECORD);
  try {
    localStorage.setItem(key, value);
  } catch (fault) {
    if (!isRecord || !database) throw fault;
    changeOverflow(key, value);
  }
  if (isRecord) scheduleWrite();
  // Some browsers ask the player, so this waits until there is a result to keep.
  if (key.startsWith(RESULT) && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => undefined);
  }
}

/** @type {(key: string) => void} */
export function removeItem(key) {
  localStorage.removeItem(key);
  if (key.startsWith(RECORD) && database) changeOverflow(key, null);
}

/** @type {(prefix: string) => string[]} A record that is on its way to IndexedDB may be listed twice. */
export const keysStartingWith = (prefix) => [...localKeys(prefix), ...(prefix === RECORD ? mirror.keys() : [])];

/** @returns {number} How often other tabs have changed localStorage. */
export const foreignWrites = () => writesOfOtherTabs;
