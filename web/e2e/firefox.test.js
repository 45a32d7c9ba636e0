// A smoke test in Firefox, which has no WebGL when headless and so gets an X server.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { Tab, findProgram } from "./browser.js";
import { startServer } from "./server.js";

test("in Firefox, Play on the HTML page starts chess, the computer answers, and the game outlives an offline reload", async (t) => {
  const [host, screen] = [await startServer(), spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1000x800x24"])];
  t.after(() => host.close());
  t.after(() => screen.kill());
  const [display] = await once(screen.stdout, "data");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"),
    headless: false,
    env: { ...process.env, DISPLAY: `:${parseInt(display)}`, WAYLAND_DISPLAY: "" },
    extraPrefsFirefox: { "webgl.force-enabled": true, "intl.accept_languages": "en" },
  });
  try {
    const tab = new Tab(await browser.newPage(), false, host.url);
    let letThrough;
    const held = new Promise((resolve) => (letThrough = resolve));
    host.gate = (file) => !file.endsWith(".wasm") || held;
    await tab.goto();
    await tab.page.click("#chess-play");
    letThrough();
    await tab.ready();
    await tab.press("e2");
    await tab.press("e4");
    await tab.until(() => Object.values(localStorage).some((save) => save.split("move").length === 3));
    await tab.until(() => navigator.serviceWorker.controller !== null);
    assert.deepEqual(tab.errors, []);
    host.down = true;
    await tab.reload();
    await tab.find("e4", { value: "P" });
  } finally {
    await browser.close();
  }
});
