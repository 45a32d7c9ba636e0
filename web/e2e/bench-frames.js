// What a frame with an Expert board takes in the browser, and how much of that goes to changing the DOM.

import { DESKTOP, settings, startSite } from "./browser.js";

const GAMES = 5;

function timeFrames() {
  const requestFrame = requestAnimationFrame;
  globalThis.times = [];
  globalThis.requestAnimationFrame = (run) =>
    requestFrame((time) => {
      const start = performance.now();
      globalThis.inMirror = 0;
      run(time);
      globalThis.times.push([performance.now() - start, globalThis.inMirror]);
    });
}

function timeMirror() {
  const host = globalThis.parlourHost;
  const updateMirror = (json) => {
    const start = performance.now();
    host.updateMirror(json);
    // This has the browser lay the changes out now, so that they count.
    document.body.getBoundingClientRect();
    globalThis.inMirror += performance.now() - start;
  };
  globalThis.parlourHost = { ...host, updateMirror };
}

const site = await startSite();
const tab = await site.newTab(DESKTOP, `(${timeFrames})(); ${settings("mines: (level: Expert)")}`);
// Without the probe, which would take longer than the rest.
await tab.page.goto(`${tab.site}#/mines`);
await tab.ready();
await tab.page.evaluate(timeMirror);

const parts = { "the pointer moving": [], "a flag": [], "the opening": [], "a new board": [] };
async function measure(part, act) {
  await tab.page.evaluate(() => (globalThis.times = []));
  await act();
  await tab.page.waitForTimeout(700);
  const times = await tab.page.evaluate(() => globalThis.times.filter(([whole]) => whole > 0.2));
  parts[part].push(...times.filter(([, mirror]) => part === "the pointer moving" || mirror > 0));
}
for (let game = 0; game < GAMES; game++) {
  await measure("the pointer moving", () => tab.page.mouse.move(100 + 400 * (game % 2), 300, { steps: 40 }));
  await measure("a flag", () => tab.page.mouse.click(60, 300, { button: "right" }));
  await measure("the opening", () => tab.page.mouse.click(300, 330));
  await measure("a new board", () => tab.page.keyboard.press("F2"));
}
const median = (values) => (values.sort((a, b) => a - b)[values.length >> 1] ?? 0).toFixed(1);
for (const [part, times] of Object.entries(parts)) {
  const [whole, mirror] = [0, 1].map((column) => median(times.map((pair) => pair[column])));
  console.log(`${part}: ${whole} ms a frame, of which the DOM ${mirror} ms (medians of ${times.length})`);
}
await site.close();
