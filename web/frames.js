// A browser gives a hidden page no animation frames, and the game runs only in those. It must keep running to reconnect
// to an online game, or to sync the last moves to an account. In those cases a timer runs the frames instead.

const HIDDEN_FRAME_MILLIS = 250;

const requestFrame = requestAnimationFrame.bind(window);
const cancelFrame = cancelAnimationFrame.bind(window);
/** @type {Map<number, FrameRequestCallback>} The frames that have been asked for and have not run. */
const waiting = new Map();
/** @type {number | undefined} */
let timer;

/** @type {(id: number, time: number) => void} */
function runFrame(id, time) {
  const callback = waiting.get(id);
  waiting.delete(id);
  callback?.(time);
}

window.requestAnimationFrame = (callback) => {
  const id = requestFrame((time) => runFrame(id, time));
  waiting.set(id, callback);
  return id;
};
window.cancelAnimationFrame = (id) => {
  waiting.delete(id);
  cancelFrame(id);
};

function runWaitingFrames() {
  for (const id of [...waiting.keys()]) {
    cancelFrame(id);
    runFrame(id, performance.now());
  }
}

let isOnline = false;

function updateTimer() {
  clearInterval(timer);
  if (isOnline && document.hidden) timer = window.setInterval(runWaitingFrames, HIDDEN_FRAME_MILLIS);
}

document.addEventListener("visibilitychange", updateTimer);

/** @param {boolean} isWanted */
export function runWhileHidden(isWanted) {
  if (isWanted === isOnline) return;
  isOnline = isWanted;
  updateTimer();
}
