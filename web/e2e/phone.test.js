// Every game, played to its end by touch.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { PHONE, settings, startSite } from "./browser.js";

let site;
before(async () => (site = await startSite()));
after(() => site.close());

test("Expert is zoomed, panned and flagged by touch, and a pan or a pinch opens nothing", async () => {
  // On a busy machine a tap can outlast the usual hold, and would then place a flag.
  const tab = await site.visit({ ...PHONE, deviceScaleFactor: 2 }, settings("mines: (level: Expert, hold_millis: 1000)"), "#/mines");
  assert.equal(await tab.page.locator("canvas").evaluate((canvas) => canvas.width), 720, "it draws every device pixel");
  const side = async () => (await tab.find("15,8")).rect[2];
  const [[x, y], close] = [await tab.centre("15,8"), await side()];
  assert.ok(close >= 35);
  await tab.stroke([[x, y], [x - 40, y + 60]]);
  assert.deepEqual((await tab.centre("15,8")).map(Math.round), [x - 40, y + 60].map(Math.round));
  await tab.stroke([[x - 100, y], [x - 60, y]], [[x + 100, y], [x + 60, y]]);
  assert.ok((await side()) < 0.7 * close);
  assert.ok((await tab.probe()).seen.every((seen) => seen.kind !== "cell" || seen.value === "Covered"));

  await tab.press("Show the whole field");
  await tab.press("Zoom in");
  await tab.press("15,8");
  await tab.find("15,8", { value: "Number(0)" });
  const [save] = await tab.saves();
  const [one, other] = save.actions[0][2].start.mines.map((cell) => `${cell % 30},${Math.floor(cell / 30)}`);
  const held = await tab.centre(one);
  await tab.stroke([held, held], () => tab.find(one, { value: "Flag" }));
  for (const control of ["Hint", "Why?", "Close", other]) await tab.press(control);
  await tab.find("Boom! You lost.");
  await tab.find(/There was a safe cell/);
  assert.equal(tab.page.workers().length, 1, "the board, the hint and the coach are the worker's");
  await tab.close();
});

test("a lesson is played by touch, and the worker deals its drill", async () => {
  const tab = await site.visit(PHONE, settings(""), "#/mines");
  for (const control of ["New here? Learn", "Lessons", "Flagging"]) await tab.press(control);
  await tab.find(/Hold your finger on it/);
  const held = await tab.centre("2,2");
  await tab.stroke([held, held], () => tab.find("2,2", { value: "Flag" }));
  await tab.press("Drill");
  await tab.find("6,6");
  assert.deepEqual(tab.errors, []);
  await tab.close();
});

test("the other four games are played to their ends, upright and on the side", async () => {
  const tab = await site.visit(PHONE, settings("chess: (computer: false), memory: (pairs: 3, mode: Relaxed), rps: (points_to_win: 1)"));
  const finish = async () => {
    await tab.find("Play again");
    await tab.press("Home");
    const { width, height } = tab.page.viewportSize();
    await tab.answered(() => tab.page.setViewportSize({ width: height, height: width }));
    await tab.still();
  };

  await tab.press("Play", { nth: 1 });
  for (const move of ["f2 f3", "e7 e5", "g2 g4"]) await tab.drag(...move.split(" "));
  await tab.press("d8");
  await tab.press("h4");
  await tab.find("Black wins!");
  await finish();

  await tab.press("Play", { nth: 2 });
  await tab.press("Q");
  const [{ setup: hangman }] = await tab.saves();
  for (const letter of new Set(hangman.word.toUpperCase().match(/[A-PR-Z]/g))) await tab.press(letter);
  await tab.find("You won!");
  await finish();

  await tab.press("Play", { nth: 3 });
  await tab.press("card 0");
  const [{ setup: memory }] = await tab.saves();
  const pairs = [...new Set(memory.cards)].flatMap((picture) => [memory.cards.indexOf(picture), memory.cards.lastIndexOf(picture)]);
  for (const card of pairs.slice(1)) await tab.press(`card ${card}`);
  await finish();

  await tab.press("Play", { nth: 4 });
  do await tab.press("Rock");
  while ((await tab.find("robot")).value === "rock");
  await finish();
  assert.deepEqual((await tab.results()).map((result) => result.game).sort(), ["chess", "hangman", "memory", "rps"]);
  await tab.close();
});

test("inside a notched screen a name and a FEN are typed into real fields, and a touch starts the sound", async () => {
  const tab = await site.newTab({ ...PHONE, deviceScaleFactor: 3 }, () => {
    globalThis.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        globalThis.audio = this;
        this.suspend();
      }
    };
  });
  const devtools = await tab.page.context().newCDPSession(tab.page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40, bottom: 20 } });
  await tab.open();
  assert.deepEqual(await tab.page.locator("canvas").boundingBox(), { x: 0, y: 40, width: 360, height: 580 });
  const type = async (field, text) => {
    await tab.press(field);
    await tab.answered(() => tab.page.keyboard.insertText(text));
  };

  await tab.press("PLAYER");
  await tab.until(() => globalThis.audio.state === "running");
  await type("Name", "Ősz");
  await tab.press("Save");
  await tab.find("Ősz");
  await tab.press("Play", { nth: 1 });
  await tab.press("File");
  await tab.press(/^Paste/);
  await type("Paste here", "7k/8/8/8/8/8/8/KQ6 b");
  await tab.press("Open");
  await tab.find("b1", { value: "Q" });
  await tab.close();
});
