// What a player has made outlasts reloads, other tabs, midnight and a full localStorage.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { DESKTOP, PHONE, settings, startSite } from "./browser.js";

let site;
before(async () => (site = await startSite()));
after(() => site.close());

const countKeys = (tab, prefix) => tab.page.evaluate((start) => Object.keys(localStorage).filter((key) => key.startsWith(start)).length, prefix);

async function backupOf(tab) {
  for (const name of ["Settings", "Backup"]) await tab.press(name);
  return JSON.parse(await readFile(await tab.downloaded(() => tab.press("Save a backup")), "utf8")).results;
}

/** Wins whose records pack no better than an Expert game's. */
function wins(count) {
  return Array.from({ length: count }, (_, index) => ({
    id: randomBytes(16).toString("hex"),
    game: "mines",
    finished: 1_700_000_000_000 + index,
    players: ["Wilhelmina"],
    millis: 90_000 + index,
    level: "expert/no-guess",
    outcomes: ["won"],
    moves: 210,
    ranked: true,
    details: { width: 30, height: 16, mines: 99, bbbv: 170, bbbv_cleared: 170, clicks: 260 },
    record: { version: 2, noise: randomBytes(1500).toString("hex") },
  }));
}

test("a finished game is there after a reload, and a fresh visit starts a new one", async () => {
  const tab = await site.visit(PHONE, settings(""), "#/hangman");
  await tab.spellOut();
  await tab.reload();
  await tab.find("Share");
  assert.equal((await tab.results()).length, 1);
  const other = await tab.sibling("#/hangman");
  await other.find("A");
  await tab.close();
});

test("a reload after midnight keeps the daily game", async () => {
  const tab = await site.visit(PHONE, settings(""), "#/hangman/daily");
  await tab.press("E");
  const { value } = await tab.find("word");
  await tab.page.addInitScript(() => {
    const Today = Date;
    globalThis.Date = class extends Today {
      constructor(...given) {
        super(...(given.length > 0 ? given : [Today.now() + 86_400_000]));
      }
    };
  });
  await tab.reload();
  await tab.find("word", { value });
  await tab.until(() => location.hash.startsWith("#/hangman/daily/2"));
  assert.equal((await tab.saves()).length, 1);
  await tab.close();
});

test("10,000 results fit with their records, and leave room for a game", async () => {
  const results = wins(10_000);
  const tab = await site.visit(DESKTOP, settings(""));
  for (const name of ["Settings", "Backup"]) await tab.press(name);
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Restore from a file")]);
  const buffer = Buffer.from(JSON.stringify({ parlour_scores: 1, results }));
  await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await tab.find("Added: 10000. Already here: 0.");
  await tab.until(() => !Object.keys(localStorage).some((key) => key.startsWith("parlour/record/")));

  const later = await tab.sibling("#/hangman");
  await later.press("E");
  assert.equal((await later.saves()).length, 1);
  assert.deepEqual(await backupOf(later), results);
  await tab.close();
});

test("a store that the first format has filled makes room, and loses nothing", async () => {
  const results = wins(1400);
  const tab = await site.newTab(DESKTOP);
  await tab.page.goto(`${tab.site}manifest.webmanifest`);
  await tab.page.evaluate((all) => {
    localStorage["parlour/version"] = "1";
    for (const { record, ...result } of all) {
      localStorage[`parlour/result/${result.id}`] = JSON.stringify(result);
      localStorage[`parlour/record/${result.id}`] = JSON.stringify(record);
    }
  }, results);
  await tab.open();
  await tab.until(() => !Object.keys(localStorage).some((key) => key.startsWith("parlour/record/")));
  await tab.reload();
  assert.equal(await countKeys(tab, "parlour/result/"), results.length);
  assert.deepEqual(await backupOf(tab), results);
  await tab.page.context().close();
});

test("a Safari player who has a result is told once how to keep it", async () => {
  const userAgent = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1";
  const tab = await site.visit({ ...PHONE, userAgent }, settings(""), "#/hangman");
  await tab.page.evaluate(() => (navigator.storage.persist = async () => (globalThis.hasAsked = true)));
  await tab.spellOut();
  await tab.until(() => globalThis.hasAsked);
  await tab.press("Home");
  await tab.find(/Home Screen/);
  await tab.reload();
  await tab.find("Play");
  assert.ok(!(await tab.probe()).seen.some(({ name }) => name.includes("Home Screen")));
  await tab.close();
});

test("a tab at rest follows a move that is made in another", async () => {
  const tab = await site.visit(DESKTOP, settings("chess: (computer: false)"), "#/chess");
  await tab.drag("e2", "e4");
  const other = await tab.sibling("#/chess");
  await other.drag("e7", "e5");
  await tab.find("e5", { value: "p last" });
  await tab.close();
});

test("a backup is marked as partial when IndexedDB does not open, and is whole again once it does", async () => {
  const tab = await site.visit(DESKTOP, settings(""));
  for (const name of ["Settings", "Backup"]) await tab.press(name);
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Restore from a file")]);
  const results = wins(300);
  await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify({ parlour_scores: 1, results })) });
  await tab.find("Added: 300. Already here: 0.");
  await tab.until(() => !Object.keys(localStorage).some((key) => key.startsWith("parlour/record/")));

  await tab.page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
  });
  await tab.reload();
  await backupOf(tab);
  await tab.find(/parlour-scores\.partial\.json/);
  assert.deepEqual(await backupOf(await tab.sibling()), results);
  await tab.close();
});

test("a rename shows in another tab, and a copy that fails says so", async () => {
  const tab = await site.visit(DESKTOP, settings(""), "#/hangman");
  const other = await tab.sibling();
  await tab.page.bringToFront();
  await tab.spellOut();
  await tab.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("denied", "NotAllowedError"));
    document.execCommand = () => false;
  });
  await tab.press("Share");
  await tab.page.getByLabel("Name").fill("Ann");
  for (const control of ["Continue", "Copy the link"]) await tab.press(control);
  await tab.find(/^Could not copy/);
  await other.page.bringToFront();
  await other.find("Ann");
  await tab.close();
});
