// Plays the sounds that the game has mixed. The Rust side is src/app/sound/web.rs.

/** A sound that has waited longer than this for the browser to allow audio is dropped. */
const MAX_DELAY_MILLIS = 500;

/** @type {AudioContext | undefined} */
let speaker;
/** @type {AudioBuffer[]} */
const sounds = [];

export function openSpeaker() {
  try {
    speaker = new AudioContext();
  } catch {
    // The browser has no audio, and the game is silent.
    return;
  }
  // A browser keeps sound off until a gesture resumes it.
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, resume, { capture: true });
}

async function resume() {
  if (speaker?.state !== "running") await speaker?.resume().catch(() => undefined);
}

/**
 * @param {Float32Array} wave
 * @param {number} rate Samples in a second.
 * @returns {number} The sound's id.
 */
export function addSound(wave, rate) {
  if (!speaker) return 0;
  const sound = speaker.createBuffer(1, wave.length, rate);
  sound.getChannelData(0).set(wave);
  return sounds.push(sound) - 1;
}

/**
 * @param {number} id
 * @param {number} decibels
 */
export async function playSound(id, decibels) {
  const asked = performance.now();
  await resume();
  if (speaker?.state !== "running" || performance.now() - asked > MAX_DELAY_MILLIS) return;
  const source = new AudioBufferSourceNode(speaker, { buffer: sounds[id] });
  source.connect(new GainNode(speaker, { gain: 10 ** (decibels / 20) })).connect(speaker.destination);
  source.start();
}
