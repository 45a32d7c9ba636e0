// The chess engine's speed in Chromium's Web Worker. The arguments are a number of nodes, and FENs.

import { startSite } from "./browser.js";

const [nodes, ...positions] = process.argv.slice(2);
const site = await startSite();
const tab = await site.visit();
const seconds = await tab.page.evaluate(
  async ([nodes, positions]) => {
    const worker = new Worker(`${document.documentElement.dataset.release}/worker.js`, { type: "module" });
    const ask = (fen, nodes) =>
      new Promise((answered) => {
        worker.onmessage = answered;
        worker.postMessage({ name: "chess-question", request: JSON.stringify({ history: [[fen, []], false], nodes, lines: 1 }) });
      });
    await ask(positions[0], 100_000);
    const began = performance.now();
    for (const fen of positions) if (!(await ask(fen, nodes)).data) throw new Error("the worker gave no answer");
    return (performance.now() - began) / 1000;
  },
  [Number(nodes), positions],
);
console.log(`wasm: ${Math.round((nodes * positions.length) / seconds).toLocaleString("en")} nodes a second`);
await site.close();
