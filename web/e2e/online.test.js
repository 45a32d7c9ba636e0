// Playing a friend, with the site and its rooms served by `parlour serve`.

import assert from "node:assert/strict";
import path from "node:path";
import { after, before, test } from "node:test";
import { DESKTOP, PHONE, settings, startSite } from "./browser.js";
import { openWindow, scratch, serve } from "./program.js";
import { DIST } from "./server.js";

const ARGUMENTS = ["--db", path.join(scratch(), "server.db"), "--web", DIST, "--private-results=false"];
const CHOICES = "memory: (pairs: 3), rps: (points_to_win: 2), chess: (clock: (minutes: 10, increment: 5))";
let server, site, ann, bo;

before(async () => {
  server = await serve(ARGUMENTS);
  site = await startSite({ url: server.url, close: () => server.end() });
  ann = await site.visit(DESKTOP, settings(`player: "Ann", ${CHOICES}`));
  bo = await site.visit(PHONE, settings('player: "Bo"'));
});
after(() => site.close());

/** Ann invites to a game, and gives the link. */
async function invite(game) {
  await ann.page.evaluate((hash) => (location.hash = hash), `#/${game}/menu`);
  await ann.press("Play online");
  await ann.press("Invite a friend");
  await ann.find("Waiting for a friend");
  await ann.until(() => location.hash.startsWith("#/room/"));
  return ann.page.url();
}

async function meet(game) {
  await bo.page.evaluate((hash) => (location.hash = hash), new URL(await invite(game)).hash);
  await Promise.all([ann, bo].map((tab) => tab.find("0 : 0")));
}

/** Both see that it is over, and the server has it once. */
async function ended(game, count = 1) {
  await Promise.all([ann, bo].map((tab) => tab.find("Rematch")));
  const { results } = await (await fetch(`${server.url}api/results?game=${game}`)).json();
  assert.equal(results.length, count);
  assert.deepEqual([...ann.errors, ...bo.errors], []);
  return results[0].outcomes[results[0].players.indexOf("Ann")];
}

async function move(player, from, to) {
  await player.find("Your turn");
  await player.press(from);
  await player.press(to);
}

test("rock, paper, scissors", async () => {
  await meet("rps");
  for (const [hers, his] of [["Paper", "Rock"], ["Rock", "Scissors"]]) {
    await ann.press(hers);
    await bo.find("ready");
    await bo.press(his);
    await ann.find("robot", { value: his.toLowerCase() });
  }
  assert.equal(await ended("rps"), "won");
});

test("hangman, and its rematch with the roles swapped", async () => {
  await meet("hangman");
  for (const [round, setter, guesser] of [[1, ann, bo], [2, bo, ann]]) {
    await setter.find(`Game ${round}`);
    for (const name of ["O", "X", "Ready"]) await setter.press(name);
    await guesser.find("word", { value: "__" });
    for (const name of ["X", "O"]) await guesser.press(name);
    assert.equal(await ended("hangman", round), round === 1 ? "lost" : "won");
    await ann.find(`${round - 1} : 1`);
    if (round === 1) for (const tab of [ann, bo]) await tab.press("Rematch");
  }
});

test("memory", async () => {
  await meet("memory");
  // Whoever is to play turns a card that is known to match, or else a new one.
  const [known, left] = [new Map(), new Set([0, 1, 2, 3, 4, 5])];
  for (let turn = 0; left.size > 0; ) {
    const [tab, turned] = [[ann, bo][turn], []];
    const partner = (card) => [...left].find((other) => other !== card && known.has(card) && known.get(other) === known.get(card));
    const fresh = () => [...left].find((card) => !known.has(card));
    await tab.find("Your turn");
    for (const card of left) await tab.find(`card ${card}`, { value: "down" });
    while (turned.length < 2) {
      const card = (turned.length ? partner(turned[0]) : [...left].find((card) => partner(card) !== undefined)) ?? fresh();
      // A miss turns back after a moment, so the page itself watches for the face.
      const face = tab.page.evaluate(async (name) => {
        const value = () => globalThis.parlourProbe.seen.find((seen) => seen.name === name).value;
        while (value() === "down") await new Promise(requestAnimationFrame);
        return value();
      }, `card ${card}`);
      await tab.press(`card ${card}`);
      known.set(card, await face);
      turned.push(card);
    }
    if (known.get(turned[0]) === known.get(turned[1])) turned.forEach((card) => left.delete(card));
    else turn = 1 - turn;
  }
  assert.notEqual(await ended("memory"), "drawn");
});

test("Minesweeper", async () => {
  await meet("mines");
  const cells = async (tab) => (await tab.probe()).seen.filter((seen) => /^\d,\d$/.test(seen.name));
  const opening = async (tab) => (await cells(tab)).map(({ name, value }) => name + value).sort();
  assert.deepEqual(await opening(ann), await opening(bo));
  for (let all; !(all = await cells(ann)).some(({ value }) => ["Exploded", "Flag"].includes(value)); ) {
    const { name } = all.find(({ value }) => value === "Covered");
    await ann.press(name);
    await ann.until((cell) => globalThis.parlourProbe.seen.some((seen) => seen.name === cell && seen.value !== "Covered"), name);
  }
  await bo.find((await ended("mines")) === "lost" ? "Ann hit a mine." : "Ann was faster.");
});

test("chess, through a reload and kill -9 of the server", async () => {
  await meet("chess");
  await move(ann, "f2", "f3");
  await bo.reload();
  await move(bo, "e7", "e5");
  await ann.find("Your turn");
  await server.end();
  await ann.find("Reconnecting…");
  await move(ann, "g2", "g4");
  server = await serve(ARGUMENTS, { listen: new URL(server.url).host });
  await move(bo, "d8", "h4");
  for (const tab of [ann, bo]) tab.errors = tab.errors.filter((error) => !error.startsWith("WebSocket connection"));
  assert.equal(await ended("chess"), "lost");
});

test("a hidden tab reconnects, and the plain address points to the game", async () => {
  const hideable = () => {
    const requestFrame = requestAnimationFrame;
    Object.defineProperty(document, "hidden", { get: () => globalThis.isHidden ?? false });
    globalThis.requestAnimationFrame = (run) => requestFrame((time) => document.hidden || run(time));
  };
  const cy = await site.newTab(PHONE, settings('player: "Cy"'));
  await cy.page.addInitScript(hideable);
  await cy.open(new URL(await invite("rps")).hash);
  await Promise.all([ann, cy].map((tab) => tab.find("0 : 0")));
  await cy.page.evaluate(() => {
    globalThis.isHidden = true;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await server.end();
  await ann.find("Reconnecting…");
  server = await serve(ARGUMENTS, { listen: new URL(server.url).host });
  await ann.find("Game 1");

  await cy.page.goto("about:blank");
  await cy.open();
  await cy.press("Go back");
  await cy.find("0 : 0");
  await cy.page.context().close();
  ann.errors = ann.errors.filter((error) => !error.startsWith("WebSocket connection"));
});

test("a silent cut is noticed within seconds", async () => {
  await meet("rps");
  server.kill("SIGSTOP");
  const start = Date.now();
  await ann.find("Reconnecting…");
  const waited = Date.now() - start;
  server.kill("SIGCONT");
  assert.ok(waited < 15_000, "the timeout for an older server, 25 seconds, was used");
  await ann.find("Game 1");
});

test("a native player meets a browser's", async (t) => {
  const native = await openWindow('(player: "Cy", language: "en", reduced_motion: true)', await invite("chess"));
  t.after(native.close);
  for (const [player, from, to] of [[ann, "f2", "f3"], [native, "e7", "e5"], [ann, "g2", "g4"], [native, "d8", "h4"]]) {
    await move(player, from, to);
  }
  await native.find("You won!");
  await ann.find("0 : 1");
});
