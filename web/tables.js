// The tables for guessing and decoding legacy text encodings, which scripts/wasm/trim.py has taken out of the module.
// Only a file can be in such an encoding, so they are put back before the game is given its first file.

const SIGNATURE = "TABL";

/** @type {(memory: WebAssembly.Memory) => void} */
export let setMemory;
/** @type {Promise<WebAssembly.Memory>} */
const gameMemory = new Promise((resolve) => {
  setMemory = resolve;
});
let areLoaded = false;

/** After its signature, the file has each table's address, length and bytes. */
async function load() {
  const response = await fetch(new URL("tables.bin", import.meta.url));
  const file = await response.arrayBuffer();
  // A host may answer for a missing file with the home page.
  if (new TextDecoder().decode(file.slice(0, SIGNATURE.length)) !== SIGNATURE) return;
  const [numbers, memory] = [new DataView(file), new Uint8Array((await gameMemory).buffer)];
  for (let at = SIGNATURE.length; at < file.byteLength; ) {
    const [address, length] = [numbers.getUint32(at, true), numbers.getUint32(at + 4, true)];
    memory.set(new Uint8Array(file, at + 8, length), address);
    at += 8 + length;
  }
  areLoaded = true;
}

/**
 * Fetches the tables unless the game has them.
 * @param {ArrayBuffer} file
 * @returns {Promise<boolean>} False if they could not be fetched, and the file is not UTF-8.
 */
export async function canDecode(file) {
  if (!areLoaded) await load().catch(() => undefined);
  if (areLoaded) return true;
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(file);
    return true;
  } catch {
    return false;
  }
}
