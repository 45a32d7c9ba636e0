// Every game is played to its end without sight, and axe-core audits each screen on the way.

import assert from "node:assert/strict";
import path from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, PHONE, settings, startSite } from "./browser.js";
import { scratch, serve } from "./program.js";
import { Reader, findPairs } from "./reader.js";
import { DIST } from "./server.js";

const CHOICES = "chess: (computer: false), memory: (pairs: 3, mode: Relaxed), rps: (points_to_win: 2)";
const SMALL = { viewport: { width: 640, height: 420 } };
let site, ann;

before(async () => {
  const server = await serve(["--db", path.join(scratch(), "server.db"), "--web", DIST]);
  site = await startSite({ url: server.url, close: () => server.end() });
  ann = new Reader(await site.visit(SMALL, settings(`player: "Ann", ${CHOICES}`)));
});
after(() => site.close());

async function start(game, button = `Play: ${game}`) {
  if (await ann.has("dialog", "")) await ann.activate("Close");
  if (await ann.has("button", "Home")) await ann.activate("Home");
  await ann.activate(button);
}

test("the home screen and its dialogs have roles, states and a focus that returns", async () => {
  await ann.focusIsOn("heading", "Parlour");
  assert.equal(await ann.page.getByRole("link").count(), 0, "the HTML home page is still read");
  await ann.audit();
  for (const [button, title] of [["Open a link"], ["Player: Ann", "Who is playing"]]) await ann.visit(button, title);
  await ann.activate("Settings");
  assert.equal(await ann.has("button", "Play"), false);
  await ann.activate("Dark", "radio");
  assert.ok(await ann.get("radiogroup", "Theme").getByRole("radio", { name: "Dark" }).isChecked());
  await ann.get("switch", "High contrast").press("Space");
  await ann.page.getByRole("switch", { name: "High contrast", checked: true }).waitFor();
  await ann.audit();
  await ann.visit("Backup");
  await ann.focusIsOn("button", "Settings");
  await ann.keys("F1");
  await ann.focusIsOn("dialog", "Keys");
  await ann.audit();
  await ann.keys("Escape");
});

test("Minesweeper, its hints, menus and replay", async () => {
  await start("Minesweeper");
  await ann.focusIsOn("grid", "Minefield");
  await ann.keys("ArrowDown", "ArrowDown");
  await ann.focusIsOn("gridcell", "covered, row 6, column 5");
  await ann.audit();
  await ann.clearMinefield();
  await ann.hears("You won!");
  await ann.audit();
  await ann.visit("Share");
  await ann.activate("Replay");
  await ann.get("slider", "Time").waitFor();
  await ann.audit();
  await ann.visit("Replays");
  await ann.activate("Menu");
  await ann.audit();
  await ann.activate("More");
  for (const dialog of ["Options", "Leaderboard", "Statistics", "How to play", "Play online"]) await ann.visit(dialog);
});

test("chess, by squares and typed, and its review", async () => {
  await start("Chess");
  await ann.audit();
  await ann.activate("f2, white pawn", "gridcell");
  await ann.get("gridcell", "f3, can move here").press("Enter");
  await ann.hears("pawn to f3");
  for (const move of ["e5", "g4"]) await ann.typeMove(move);
  await ann.audit();
  await ann.typeMove("Qh4");
  await ann.hears("queen to h4, checkmate");
  await ann.hears("Black wins!");
  await ann.activate("Review");
  await ann.hears(/Accuracy: White \d+%/);
  await ann.audit();
  await ann.activate("Turning points");
  await ann.hears("Better was");
  await ann.audit();
  await ann.activate("Retry");
  await ann.hears("Find a better move");
  await ann.audit();
  await ann.activate("Close");
  await ann.activate("First");
  for (let ply = 0; ply < 3; ply++) await ann.activate("Next");
  await ann.hears("2, White: pawn to g4. Blunder.");
  await ann.audit();
  await ann.activate("File");
  await ann.focusIsOn("menu", "File");
  await ann.audit();
  await ann.activate("Set up", "menuitem");
  await ann.audit();
  await ann.activate("Cancel");
});

test("hangman, memory and rock, paper, scissors", async () => {
  await start("Hangman");
  await ann.activate("E$");
  await ann.hears(/^E, (not )?in the word/);
  await ann.audit();
  await ann.keys(..."abcdfghijklmnopqrstuvwxyz");
  await ann.hears("The word was");
  await ann.audit();

  await start("Memory");
  await ann.audit();
  await findPairs([ann]);
  await ann.hears("You won!");

  await start("Rock");
  await ann.audit();
  while (!(await ann.has("button", "Play again"))) await ann.activate("Paper");
  await ann.hears(/Robot: \w+\. .* Ann \d, Robot \d/);
  await ann.audit();
});

test("online, all five", async () => {
  const bo = new Reader(await site.visit(PHONE, settings('player: "Bo"')));
  const both = [ann, bo];
  async function play(game, moves) {
    await start(game, `${game}.* menu`);
    for (const button of ["Play online", "Invite a friend"]) await ann.activate(button);
    await ann.hears("Waiting for a friend");
    if (game === "Chess") await ann.audit();
    const code = await ann.reads(/^\w{3} \w{3}$/);
    if (await bo.has("button", "Home")) await bo.activate("Home");
    await bo.activate("Open a link");
    await bo.get("textbox", "Link").fill(code);
    await bo.activate("Open");
    await Promise.all([ann.reads("Ann 0, Bo 0"), bo.reads("Bo 0, Ann 0")]);
    await moves();
    await Promise.all(both.map((reader) => reader.get("button", "Rematch").waitFor({ state: "attached" })));
  }
  await play("Chess", async () => {
    for (const [index, [move, said]] of [["f3", "pawn to f3"], ["e5", "pawn to e5"], ["g4", "pawn to g4"], ["Qh4", "checkmate"]].entries()) {
      await both[index % 2].typeMove(move);
      await both[1 - (index % 2)].hears(said);
    }
  });
  await bo.audit();
  await play("Hangman", async () => {
    await ann.hears("Type a word");
    await ann.keys(..."bee", "Enter");
    await bo.hears("Word of 3");
    await bo.keys("b", "e");
  });
  await play("Memory", () => findPairs(both));
  await play("Rock", async () => {
    for (const points of [1, 2]) {
      await Promise.all([ann.activate("Paper"), bo.activate("Rock")]);
      await Promise.all([ann.hears(`Ann ${points}, Bo 0`), bo.hears(`Bo 0, Ann ${points}`)]);
    }
  });
  await play("Minesweeper", async () => {
    while (!(await bo.has("button", "Rematch")) && (await bo.has("gridcell", "covered"))) await bo.activate("covered", "gridcell");
  });
  await bo.tab.close();
  assert.deepEqual(ann.tab.errors, []);
});

test("at rest there is no frame and no change of the DOM, and Ctrl with the wheel zooms only the board", async () => {
  const reader = new Reader(await site.visit(DESKTOP, settings("mines: (level: Expert)"), "#/mines"));
  const { page, tab } = reader;
  assert.equal(await page.getByRole("gridcell").count(), 480);
  await sleep(1000);
  const { frames } = await tab.probe();
  await page.evaluate(() => {
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => (globalThis.hasChanged = true)).observe(document, everything);
    addEventListener("wheel", (event) => (globalThis.isPrevented = event.defaultPrevented));
  });
  await sleep(2000);
  assert.deepEqual([(await tab.probe()).frames, await page.evaluate(() => globalThis.hasChanged)], [frames, undefined]);

  const cell = reader.get("gridcell", "covered, row 8, column 15");
  const { width } = await cell.boundingBox();
  await cell.hover();
  await page.keyboard.down("Control");
  await tab.answered(() => page.mouse.wheel(0, -200));
  await page.keyboard.up("Control");
  await tab.still();
  assert.ok((await cell.boundingBox()).width > width && (await page.evaluate(() => globalThis.isPrevented)));
  await cell.click();
  await reader.get("gridcell", "empty, row 8, column 15").waitFor();
  await tab.close();
});
