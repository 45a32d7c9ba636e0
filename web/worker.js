// The Web Worker, which runs jobs in the module that has the rules and no Bevy. The Rust side is src/worker.rs.

/** @type {Promise<(name: string, request: string) => string | undefined>} */
const loaded = new Promise((parlourServe, fail) => {
  Object.assign(globalThis, { parlourServe });
  import(new URL("rules.js", import.meta.url).href).then((module) => module.default()).catch(fail);
});

addEventListener("message", ({ data }) => {
  loaded.then((work) => postMessage(work(data.name, data.request))).catch(reportError);
});

export {};
