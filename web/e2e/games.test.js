import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, startSite } from "./browser.js";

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
  await tab.press("Dismiss");
  await tab.press("Play", { nth: 1 });
  await tab.press("e2");
  await tab.press("e4");
  await tab.find("Black to move");
  await tab.close();
});
