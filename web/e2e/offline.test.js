// The installed site: offline, and through an update.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { CHROMIUM, PHONE, Tab } from "./browser.js";
import { startServer } from "./server.js";

test("the site installs, plays offline after one visit, and updates whole at the next start", async (t) => {
  // Chromium installs nothing from a private window, which is what a plain context is.
  const [host, profile] = await Promise.all([startServer(), mkdtemp(path.join(tmpdir(), "parlour-"))]);
  const context = await chromium.launchPersistentContext(profile, { ...CHROMIUM, ...PHONE, locale: "en-GB" });
  t.after(async () => {
    await context.close();
    host.close();
    await rm(profile, { recursive: true, maxRetries: 5 });
  });
  const tab = await new Tab(context.pages()[0], true, host.url).open();
  const running = () => tab.page.evaluate(() => document.documentElement.dataset.release);
  const update = () =>
    tab.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state)) await new Promise((changed) => (worker.onstatechange = changed));
    });
  await tab.until(() => navigator.serviceWorker.controller !== null);
  const devtools = await context.newCDPSession(tab.page);
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  host.down = true;
  await devtools.send("Network.clearBrowserCache");
  await tab.reload();
  await tab.press("Play", { nth: 1 });
  await tab.drag("e2", "e4");
  await tab.find("e4", { value: "P" });
  assert.ok(tab.page.workers().length > 0, "the computer thinks offline, in a worker that was not loaded before");
  await tab.press("Menu");
  for (const control of ["More", "Puzzles"]) await tab.press(control);
  await tab.find("Puzzle rating 600");
  for (const control of ["Menu", "Continue"]) await tab.press(control);
  await tab.find("e4", { value: "P" });

  Object.assign(host, { down: false, renamed: "release-2", gate: (file) => !file.endsWith(".wasm") });
  await update();
  await tab.reload();
  assert.equal(await running(), host.release, "half an upload is no release");

  host.gate = () => true;
  await update();
  await tab.until(() => caches.keys().then((names) => names.length === 2));
  await update();
  await tab.drag("a2", "a3");
  assert.equal(await running(), host.release, "a game in play is left alone");

  host.down = true;
  await tab.reload();
  assert.equal(await running(), "release-2");
  await tab.find(/^move a3/);
  await tab.until(() => caches.keys().then((names) => names.length === 1));
});
