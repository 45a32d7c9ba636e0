import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, startSite } from "./browser.js";

const finnish = (file) => readFile(new URL(`../../assets/locales/fi/${file}.ftl`, import.meta.url), "utf8");
const lines = ((await finnish("app")) + (await finnish("rps"))).split("\n");
const FINNISH = Object.fromEntries(lines.map((line) => line.split(" = ")));

let site;
before(async () => (site = await startSite()));
after(() => site.close());

test("a named player wins Minesweeper across a reload, and the score outlives another", async () => {
  const tab = await site.visit();
  await tab.press("PLAYER");
  await tab.page.getByLabel("Name").fill("美咲 <b>");
  await tab.page.keyboard.press("Enter");
  await tab.find("美咲 <b>");
  await tab.press("Play");
  await tab.press("4,4");
  const [save] = await tab.saves();
  const mines = save.actions[0][2].start.mines.map((cell) => `${cell % 9},${Math.floor(cell / 9)}`);
  await tab.press(mines[0], { button: "right" });

  await tab.reload();
  await tab.press("Continue");
  await tab.find(mines[0], { value: "Flag" });
  const safe = (seen) => seen.value === "Covered" && !mines.includes(seen.name);
  for (let cell; (cell = (await tab.probe()).seen.find(safe)); ) await tab.press(cell.name);
  await tab.find("You won!");

  await tab.reload();
  await tab.press("Minesweeper menu");
  await tab.press("Leaderboard");
  await tab.find("美咲 <b>");
  await tab.find(/^9×9\/10/);
  await tab.close();
});

test("chess is dragged to mate, scores a point, and Quit goes home", async () => {
  const tab = await site.visit();
  await tab.press("Play", { nth: 1 });
  for (const move of ["f2 f3", "e7 e5", "g2 g4", "d8 h4"]) await tab.drag(...move.split(" "));
  await tab.find("Black wins!");

  await tab.reload();
  await tab.press("Chess menu");
  await tab.press("Leaderboard");
  await tab.find("1 point");
  await tab.press("Close");
  await tab.press("Quit");
  await tab.find("Chess menu");

  await sleep(1500);
  const { frames } = await tab.probe();
  await sleep(1500);
  assert.equal((await tab.probe()).frames, frames, "an idle page draws nothing");
  await tab.close();
});

test("on a phone with storage blocked, the player is told and plays on by touch", async () => {
  const tab = await site.visit(PHONE, () => {
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await tab.find(/storage is blocked/);
  assert.equal(await tab.page.locator("canvas").evaluate((canvas) => canvas.width), 720, "it draws every device pixel");
  assert.ok((await tab.find("Settings")).rect[0] > 300, "it lays itself out in the page's pixels");
  await tab.press("Dismiss");
  await tab.press("Play", { nth: 1 });
  await tab.press("e2");
  await tab.press("e4");
  await tab.find("Black to move");
  await tab.close();
});

test("a PGN file is uploaded, given a variation and a comment, and downloaded whole", async () => {
  const other = '[White "Cy"]\n\n1.d4   d5 0-1\n';
  const buffer = Buffer.from(`[White "Müller"]\n\n1. e4 e5 *\n\n${other}`, "latin1");
  const tab = await site.visit();
  await tab.press("Play", { nth: 1 });
  await tab.press("File");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Open")]);
  await chooser.setFiles({ name: "club.pgn", mimeType: "text/plain", buffer });
  await tab.press("1. Müller – ?");
  await tab.drag("c2", "c4");
  await tab.press("Annotate");
  await tab.answered(() => tab.page.getByLabel("Comment", { exact: true }).fill("English"));
  await tab.press("Close");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.page.keyboard.press("Control+s")]);
  const saved = await readFile(await download.path(), "utf8");
  assert.equal(download.suggestedFilename(), "club.pgn");
  assert.ok(saved.includes("1. e4 (1. c4 { English }) 1... e5 *") && saved.endsWith(other), saved);

  await tab.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["7k/8/8/8/8/8/8/KQ6 b"], "position.fen"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await tab.find("b1", { value: "Q" });
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.press("File");
  await tab.press("Copy FEN");
  assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), "7k/8/8/8/8/8/8/KQ6 b - - 0 1");
  await tab.page.evaluate(() => navigator.clipboard.writeText("1. Nf3 *"));
  await tab.page.keyboard.press("Control+v");
  await tab.find("move 1. Nf3");
  await tab.close();
});

test("on a Finnish phone, hangman, memory and rock-paper-scissors are played to their ends", async () => {
  const tab = await site.visit({ ...PHONE, viewport: { width: 400, height: 1000 }, deviceScaleFactor: 1, locale: "fi-FI" }, () =>
    localStorage.setItem("parlour/settings", "(reduced_motion: true, memory: (pairs: 3, mode: Relaxed), rps: (points_to_win: 1))"),
  );
  const finish = async () => {
    await tab.find(FINNISH["play-again"]);
    await tab.press(FINNISH.home);
  };

  await tab.press(FINNISH.play, { nth: 2 });
  await tab.press("Ö");
  const [{ setup: hangman }] = await tab.saves();
  for (const letter of new Set(hangman.word.replaceAll("ö", "").toUpperCase())) await tab.press(letter);
  await tab.find(FINNISH["you-won"]);
  await finish();

  await tab.press(FINNISH.play, { nth: 3 });
  await tab.press("card 0");
  const [{ setup: memory }] = await tab.saves();
  const pairs = [...new Set(memory.cards)].flatMap((picture) => [memory.cards.indexOf(picture), memory.cards.lastIndexOf(picture)]);
  for (const card of pairs.slice(1)) await tab.press(`card ${card}`);
  await finish();

  await tab.press(FINNISH.play, { nth: 4 });
  do await tab.press(FINNISH["rps-rock"]);
  while ((await tab.find("robot")).value === "rock");
  await finish();
  await tab.close();
});
