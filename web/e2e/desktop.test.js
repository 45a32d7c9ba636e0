import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, settings, startSite } from "./browser.js";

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
  await tab.find("4,4", { value: "Number(0)" });
  const [save] = await tab.saves();
  const mines = save.actions[0][2].start.mines.map((cell) => `${cell % 9},${Math.floor(cell / 9)}`);
  await tab.press(mines[0], { button: "right" });

  await tab.reload();
  await tab.find(mines[0], { value: "Flag" });
  const safe = (seen) => seen.value === "Covered" && !mines.includes(seen.name);
  for (let cell; (cell = (await tab.probe()).seen.find(safe)); ) await tab.press(cell.name);
  await tab.find("You won!");

  await tab.reload();
  await tab.press("Menu");
  await tab.press("Leaderboard");
  await tab.find("美咲 <b>");
  await tab.find(/^9×9\/10/);
  await tab.close();
});

test("chess is dragged to mate, scores a point, and Quit goes home", async () => {
  const tab = await site.visit(DESKTOP, settings("chess: (computer: false)"));
  await tab.press("Play", { nth: 1 });
  for (const move of ["f2 f3", "e7 e5", "g2 g4", "d8 h4"]) await tab.drag(...move.split(" "));
  await tab.find("Black wins!");

  await tab.reload();
  await tab.press("Menu");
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
  await tab.press("More");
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

test("a pasted game is reviewed, and analysed, by several workers", async () => {
  const tab = await site.visit(DESKTOP, settings(""), "#/chess/analysis");
  assert.equal(tab.page.workers().length, 0);
  await tab.press("File");
  await tab.press(/^Paste/);
  await tab.answered(() => tab.page.getByLabel("Paste here").fill("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0"));
  await tab.press("Open");
  await tab.press("Review");
  await tab.find("Blunders", { value: "0 1" });
  await tab.press("Review");
  await tab.press("Last");
  await tab.press("Previous");
  await tab.find(/^C2\d /);
  await tab.press("Engine");
  await tab.find("arrow Bh5f7");
  assert.ok(tab.page.workers().length > 1);
  await tab.close();
});

test("the puzzles are fetched when they are opened, and a miss is kept", async () => {
  const tab = await site.newTab({ ...DESKTOP, serviceWorkers: "block" });
  const fetched = [];
  tab.page.on("request", (request) => request.url().endsWith(".tsv") && fetched.push(request.url()));
  await tab.open("#/chess/menu");
  assert.equal(fetched.length, 0);
  for (const control of ["More", "Puzzles"]) await tab.press(control);
  await tab.find("Puzzle rating 600");
  await tab.press("Solution");
  await tab.find(/^Rating \d+ \(-/);
  assert.equal(fetched.length, 1);
  await tab.reload();
  await tab.find(/^Puzzle rating [45]\d\d/);
  await tab.close();
});

test("a move is heard", async () => {
  const listen = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.isHeard = this.buffer.getChannelData(0).some((sample) => sample > 0.05);
      start.call(this);
    };
  };
  const tab = await site.visit(undefined, listen, "#/chess");
  await tab.drag("e2", "e4");
  await tab.until(() => globalThis.isHeard);
  await tab.close();
});
