// Loading, addresses, tabs and links.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { PHONE, settings, startSite } from "./browser.js";

let site;
before(async () => (site = await startSite()));
after(() => site.close());

test("the home page is HTML in the visitor's language, and a press made while loading is honoured", async (t) => {
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  t.after(() => letThrough());
  site.host.gate = (file) => !file.endsWith(".wasm") || held;
  site.host.sent = [];
  const tab = await site.newTab({ ...PHONE, locale: "fi-FI", serviceWorkers: "block" });
  await tab.goto();
  assert.equal(await tab.page.getByRole("heading", { level: 2 }).count(), 6);
  await tab.page.getByRole("link", { name: "Pelaa Shakki" }).tap();
  await tab.page.getByLabel("Ladataan…").and(tab.page.getByRole("progressbar")).waitFor();
  letThrough();
  await tab.ready();
  await tab.find("e2", { value: "P" });
  assert.ok(site.host.sent.reduce((sum, { bytes }) => sum + bytes, 0) <= 3_000_000);
  assert.ok((await readFile(new URL("../dist/index.html", import.meta.url))).length <= 50_000);

  await tab.page.goBack();
  await tab.find("Miinaharava");
  await tab.page.getByRole("button", { name: "Pelaa: Miinaharava" }).dispatchEvent("click");
  await tab.find("4,4");
  await tab.close();
});

test("each screen has an address, Back and Forward work, and a hidden tab pauses", async () => {
  const tab = await site.visit(PHONE, settings("mines: (level: Intermediate)"));
  await tab.press("Minesweeper menu");
  await tab.press("Play");
  await tab.press("8,8");
  await tab.find("8,8", { value: "Number(0)" });
  assert.deepEqual([new URL(tab.page.url()).hash, await tab.page.title()], ["#/mines", "Minesweeper · Parlour"]);
  await tab.page.goBack();
  await tab.find("How to play");
  await tab.page.goBack();
  await tab.find("Chess menu");
  await tab.page.goForward();
  await tab.find("How to play");
  await tab.page.goForward();
  await tab.find("8,8", { value: "Number(0)" });

  await tab.page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
  await tab.find("Paused");
  await tab.goto("#/mines/shared/cutshort");
  await tab.find(/That link is damaged/);
  await tab.until(() => location.hash === "#/mines");
  await tab.close();
});

test("two tabs keep each other's results, and one's link gives the other the same word", async () => {
  const one = await site.visit({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] }, settings(""), "#/hangman");
  const other = await one.sibling();
  await one.page.bringToFront();
  await one.spellOut();
  for (const control of ["Share", "Continue", "Copy the link"]) await one.press(control);
  await one.find("Copied");
  const link = await one.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site.host.url}#/hangman/shared/`), link);

  await other.page.bringToFront();
  await other.goto(new URL(link).hash);
  await other.spellOut();
  await other.find("Shared game");
  const [first, second] = await one.results();
  assert.deepEqual(first.details, second.details);
  await other.press("Menu");
  for (const control of ["More", "Statistics"]) await other.press(control);
  await other.find("Played", { value: "2" });
  assert.deepEqual(other.errors, []);
  await one.close();
});

test("a graded daily board is that of the native app, and the day's card opens as a friend's", async () => {
  const week = JSON.parse(await readFile(new URL("../../tests/fixtures/daily-week.json", import.meta.url), "utf8"));
  const tab = await site.newTab({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] }, () => {
    const noon = new Date(2027, 0, 10, 12).getTime();
    globalThis.Date = class extends Date {
      constructor(...parts) {
        super(...(parts.length ? parts : [noon]));
      }
    };
  });
  await tab.open();
  await tab.press("Today’s Minesweeper");
  await tab.find("Dig");
  await tab.page.keyboard.press("Space");
  await tab.until(() => Object.keys(localStorage).some((key) => key.startsWith("parlour/save/")));
  assert.deepEqual((await tab.saves())[0].setup.board, week["sunday's board"]);

  for (const control of ["Home", "Today’s Chess", "Solution", "Share", "Continue", "Copy the card"]) await tab.press(control);
  const card = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.match(card, /^Parlour · 10 Jan 2027\nMinesweeper: –\nChess: not solved\n/);
  await tab.goto(new URL(card.split("\n").at(-1)).hash);
  await tab.find("Share the day");
  assert.deepEqual(tab.errors, []);
  await tab.close();
});

test("the daily deals are those of the native app, which opens the same links", async () => {
  const fixture = (name) => readFile(new URL(`../../tests/fixtures/${name}`, import.meta.url), "utf8");
  const daily = JSON.parse(await fixture("daily.json"));
  const tab = await site.newTab({ ...PHONE, timezoneId: "Pacific/Auckland" }, () => {
    const noon = new Date(2027, 0, 1, 12).getTime();
    globalThis.Date = class extends Date {
      constructor(...parts) {
        super(...(parts.length ? parts : [noon]));
      }
    };
  });
  await tab.open();
  const { start } = daily.mines.board;
  const firstMoves = { Minesweeper: `${start % 16},${Math.floor(start / 16)}`, Hangman: "E", Memory: "card 0" };
  for (const [game, move] of Object.entries(firstMoves)) {
    for (const control of [`Today’s ${game}`, move, "Home"]) await tab.press(control);
  }
  const setups = (await tab.saves()).map((save) => save.setup);
  assert.deepEqual(new Set(setups), new Set(Object.values(daily)));

  for (const [link, words] of (await fixture("links-1.tsv")).trim().split("\n").map((line) => line.split("\t"))) {
    await tab.goto(new URL(link).hash);
    await tab.find(words);
  }
  await tab.close();
});
