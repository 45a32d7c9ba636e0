// Serves the built site under a sub-path, and drives it in Chromium by the names of what is on screen.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const candidates = process.env.PATH.split(path.delimiter).flatMap((dir) => names.map((name) => path.join(dir, name)));
  return process.env.CHROMIUM ?? candidates.find(existsSync);
}

export async function startSite() {
  const server = createServer(async (request, response) => {
    const file = new URL(request.url, "http://site").pathname.replace(/^\/games\//, "") || "index.html";
    const body = await readFile(path.join(DIST, path.basename(file))).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[path.extname(file)] ?? "text/plain" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const args = ["--enable-unsafe-swiftshader", "--disable-quic"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  return {
    /** A first visit, with storage of its own. */
    async visit(options = { viewport: { width: 900, height: 620 } }, prepare = undefined) {
      const context = await browser.newContext({ locale: "en-GB", ...options });
      if (prepare) await context.addInitScript(prepare);
      const tab = new Tab(await context.newPage(), options.hasTouch);
      await tab.page.goto(`http://127.0.0.1:${server.address().port}/games/?probe`);
      await tab.ready();
      return tab;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

class Tab {
  errors = [];

  constructor(page, touch) {
    Object.assign(this, { page, touch });
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  ready() {
    const marked = () => performance.getEntriesByName("parlour-ready").length > 0;
    return this.page.waitForFunction(marked, undefined, { timeout: 120_000, polling: 100 });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async close() {
    await this.page.context().close();
    assert.deepEqual(this.errors, []);
  }

  probe() {
    return this.page.evaluate(() => globalThis.parlourProbe);
  }

  /** Waits for the `nth` thing on screen that has this name, and this value if one is given. */
  async find(name, { value, nth = 0, kind } = {}) {
    const named = (seen) => (name instanceof RegExp ? name.test(seen.name) : seen.name === name);
    const matches = (seen) => named(seen) && (value === undefined || seen.value === value) && !(kind && seen.kind === "text");
    let screen = [];
    for (let tries = 0; tries < 600; tries++) {
      screen = (await this.probe()).seen;
      const found = screen.filter(matches)[nth];
      if (found) return found;
      await sleep(50);
    }
    assert.fail(`no ${name} ${value ?? ""} among: ${screen.map((seen) => seen.name).join(" | ")} ${this.errors}`);
  }

  /** Waits until the game, which draws in the page's animation frames, has answered what `act` does. */
  async answered(act) {
    await act();
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async centre(name, nth) {
    const [left, top, width, height] = (await this.find(name, { nth, kind: "pressable" })).rect;
    return [left + width / 2, top + height / 2];
  }

  async press(name, { nth, button } = {}) {
    const [x, y] = await this.centre(name, nth);
    await this.answered(() => (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y, { button })));
  }

  async drag(from, to) {
    const [start, end] = [await this.centre(from), await this.centre(to)];
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps: 2 });
    await this.answered(() => this.page.mouse.up());
  }

  /** The records of the unfinished games. */
  saves() {
    return this.page.evaluate(() => {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith("parlour/save/"));
      return keys.map((key) => JSON.parse(JSON.parse(localStorage.getItem(key)).record));
    });
  }
}
