// The bytes of a first visit, and the times to the home page and to a playable game, at 10 Mbit/s.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";
import { CHROMIUM, PHONE, Tab } from "./browser.js";
import { startServer } from "./server.js";

const RUNS = 5;
const LINK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

async function visit(context, host) {
  const tab = new Tab(await context.newPage(), true, host.url);
  await (await context.newCDPSession(tab.page)).send("Network.emulateNetworkConditions", LINK);
  host.sent = [];
  await tab.page.goto(`${host.url}#/mines`, { waitUntil: "commit" });
  await tab.ready();
  const [home, playable] = await tab.page.evaluate(() =>
    ["first-contentful-paint", "parlour-ready"].map((name) => performance.getEntriesByName(name)[0].startTime),
  );
  const worker = host.sent.findIndex(({ file }) => file === "sw.js");
  const sent = worker < 0 ? [...host.sent] : host.sent.slice(0, worker);
  await tab.until(() => navigator.serviceWorker.controller !== null);
  await tab.page.close();
  return { home, playable, sent };
}

const host = await startServer();
const runs = { cold: [], cached: [] };
for (let run = 0; run < RUNS; run++) {
  const profile = await mkdtemp(path.join(tmpdir(), "parlour-"));
  const context = await chromium.launchPersistentContext(profile, { ...CHROMIUM, ...PHONE });
  for (const kind of Object.values(runs)) kind.push(await visit(context, host));
  await context.close();
  await rm(profile, { recursive: true, maxRetries: 5 });
}
host.close();

const bytes = (sent, pattern) => sent.filter(({ file }) => pattern.test(file)).reduce((sum, { bytes }) => sum + bytes, 0);
for (const [kind, visits] of Object.entries(runs)) {
  const median = (key) => (visits.map((visit) => visit[key]).sort((a, b) => a - b)[RUNS >> 1] / 1000).toFixed(2);
  const [{ sent }] = visits;
  console.log(`${kind}: home page in ${median("home")} s, playable in ${median("playable")} s (medians of ${RUNS})`);
  console.log(`  ${bytes(sent, /./)} bytes with brotli: module ${bytes(sent, /wasm$/)}, page with its pictures ${bytes(sent, /(html|svg)$/)}`);
}
