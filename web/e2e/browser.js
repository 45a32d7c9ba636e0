// Serves the built site under a sub-path, and drives it in Chromium by the names of what is on screen.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { startServer } from "./server.js";

export const DESKTOP = { viewport: { width: 900, height: 620 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1, hasTouch: true, isMobile: true };
export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
};

export function findProgram(...names) {
  return process.env.PATH.split(path.delimiter)
    .flatMap((dir) => names.map((name) => path.join(dir, name)))
    .find(existsSync);
}

/** For `prepare`: settings, as RON, that a first visit finds. */
export const settings = (ron) => `localStorage["parlour/settings"] ??= ${JSON.stringify(`(reduced_motion: true, ${ron})`)}`;

export async function startSite(server = startServer()) {
  const [host, browser] = await Promise.all([server, chromium.launch(CHROMIUM)]);
  return {
    host,
    /** A tab with storage of its own, and no page yet. `prepare` runs before each page's own scripts. */
    async newTab(options = DESKTOP, prepare = undefined) {
      const context = await browser.newContext({ locale: "en-GB", ...options });
      if (prepare) await context.addInitScript(prepare);
      return new Tab(await context.newPage(), options.hasTouch, host.url);
    },
    /** A first visit, once the game can be played. */
    async visit(options, prepare, address) {
      return (await this.newTab(options, prepare)).open(address);
    },
    async close() {
      await browser.close();
      host.close();
    },
  };
}

/** Waits before a press near the player's last one, which the game would otherwise take for a double tap. */
export async function avoidDoubleTap(player, x, y) {
  const [lastX, lastY] = player.lastPress ?? [Infinity, Infinity];
  if (Math.hypot(x - lastX, y - lastY) < 50) await sleep(1000);
  player.lastPress = [x, y];
}

export class Tab {
  errors = [];

  constructor(page, touch, site) {
    Object.assign(this, { page, touch, site });
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    const isOurs = (url) => url.startsWith(site) || /^(blob|data):/.test(url);
    page.on("request", (request) => isOurs(request.url()) || this.errors.push(`a request for ${request.url()}`));
  }

  goto(address = "") {
    return this.page.goto(`${this.site}?probe${address}`, { waitUntil: "domcontentloaded" });
  }

  async open(address) {
    await this.goto(address);
    await this.ready();
    return this;
  }

  /** Another tab of the same browser. */
  async sibling(address) {
    return new Tab(await this.page.context().newPage(), this.touch, this.site).open(address);
  }

  /** Waits until the page's `check` holds. It may be asynchronous. */
  async until(check, argument) {
    for (let tries = 0; !(await this.page.evaluate(check, argument)); tries++) {
      assert.ok(tries < 1200, `never true: ${check} ${this.errors}`);
      await sleep(100);
    }
  }

  ready() {
    return this.until(() => performance.getEntriesByName("parlour-ready").length > 0);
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

  /** Where something is in the page, once it has been scrolled into sight. */
  async centre(name, nth) {
    for (let tries = 0; ; tries++) {
      const { rect, visible } = await this.find(name, { nth, kind: "pressable" });
      const canvas = await this.page.evaluate(() => document.querySelector("canvas").getBoundingClientRect().toJSON());
      const [x, y] = [canvas.left + rect[0] + rect[2] / 2, canvas.top + rect[1] + rect[3] / 2];
      if (visible) return [x, y];
      assert.ok(tries < 20, `${name} stays out of sight`);
      const middle = [canvas.width / 2, canvas.height / 2];
      const pull = (to, from) => from - Math.max(-150, Math.min(150, 2 * (to - from)));
      if (this.touch) await this.stroke([middle, [pull(x, middle[0]), pull(y, middle[1])]]);
      else await this.answered(() => this.page.mouse.move(...middle).then(() => this.page.mouse.wheel(0, y - middle[1])));
      await this.still();
    }
  }

  /** Waits until nothing moves. */
  async still() {
    for (let before, now; (now = JSON.stringify((await this.probe()).seen)) !== before; before = now) await this.answered(() => {});
  }

  /** Fingers, each given by its start and end, go down, move, wait for `during`, and are lifted. */
  async stroke(...fingers) {
    const during = typeof fingers.at(-1) === "function" ? fingers.pop() : () => {};
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const at = (share) => fingers.map(([[x, y], [toX, toY]], id) => ({ id, x: x + (toX - x) * share, y: y + (toY - y) * share }));
    // They are sent together, or a slow machine would make a long press of it.
    await this.answered(() => Promise.all([send("touchStart", at(0)), send("touchMove", at(0.4))]));
    await this.answered(() => send("touchMove", at(1)));
    await during();
    await this.answered(() => send("touchEnd", []));
  }

  async press(name, { nth, button } = {}) {
    const [x, y] = await this.centre(name, nth);
    await avoidDoubleTap(this, x, y);
    await this.answered(() => (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y, { button })));
  }

  async drag(from, to) {
    const [start, end] = [await this.centre(from), await this.centre(to)];
    await avoidDoubleTap(this, ...start);
    if (this.touch) return this.stroke([start, end]);
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps: 2 });
    await this.answered(() => this.page.mouse.up());
  }

  /** The results in the store. */
  results() {
    return this.page.evaluate(() => {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith("parlour/result/"));
      return keys.map((key) => JSON.parse(localStorage.getItem(key)));
    });
  }

  /** Ends a game of hangman, one way or the other. */
  async spellOut() {
    await this.find("Hint");
    await this.answered(() => this.page.keyboard.type("abcdefghijklmnopqrstuvwxyz"));
    await this.find(/^(Play again|New game)$/);
  }

  /** What `act` makes the browser download. */
  async downloaded(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return download.path();
  }

  /** The records of the unfinished games. */
  saves() {
    return this.page.evaluate(() => {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith("parlour/save/"));
      return keys.map((key) => JSON.parse(JSON.parse(localStorage.getItem(key)).record));
    });
  }
}
