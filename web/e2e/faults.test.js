// What goes wrong in browsers, and the ways on.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { PHONE, settings, startSite } from "./browser.js";

let site;
before(async () => (site = await startSite()));
after(() => site.close());

const fault = (tab, name) => tab.page.getByRole("alertdialog", { name }).waitFor();
const resultsIn = async (file) => JSON.parse(await readFile(file, "utf8")).results;

async function reloadByButton(tab) {
  await Promise.all([tab.page.waitForEvent("load"), tab.page.getByRole("button", { name: "Reload" }).tap()]);
  await tab.ready();
}

test("missing WebGL, a failed download and lost WebGL are each explained", async () => {
  const old = await site.newTab(PHONE, () => (HTMLCanvasElement.prototype.getContext = () => null));
  await old.goto();
  await fault(old, /need WebGL 2/);
  await old.close();

  site.host.gate = (file) => !file.endsWith(".wasm");
  const tab = await site.newTab(PHONE, settings("chess: (computer: false)"));
  await tab.goto("#/chess");
  await fault(tab, /could not be loaded/);
  site.host.gate = () => true;
  await reloadByButton(tab);
  await tab.drag("e2", "e4");
  await tab.page.locator("canvas").evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await fault(tab, /stopped drawing/);
  await reloadByButton(tab);
  await tab.find("Black to move");
  await tab.page.context().close();
});

test("with storage blocked play goes on, and after a crash the result is still saved to a file", async () => {
  const blocked = () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const storage of ["localStorage", "sessionStorage"]) Object.defineProperty(globalThis, storage, { get });
  };
  const tab = await site.visit(PHONE, blocked, "#/hangman");
  await tab.find(/storage is blocked/);
  await tab.press("Dismiss");
  await tab.spellOut();
  assert.deepEqual(tab.errors, []);

  // A panic ends in this trap.
  await tab.page.evaluate(() => {
    const takeNews = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
    globalThis.parlourHost = { ...globalThis.parlourHost, takeNews };
  });
  await tab.page.touchscreen.tap(10, 300);
  await fault(tab, /Parlour has stopped/);
  const file = await tab.downloaded(() => tab.page.getByRole("button", { name: "Save a backup" }).tap());
  assert.deepEqual((await resultsIn(file)).map((result) => result.game), ["hangman"]);
  await tab.page.context().close();
});

test("a result that full storage refuses outlives a reload, is backed up, and is stored once there is room", async () => {
  const tab = await site.visit(PHONE, settings(""), "#/hangman");
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await tab.spellOut();
  await tab.find(/no room left/);
  tab.page.on("dialog", (dialog) => dialog.accept());
  await tab.reload();
  await tab.press("Backup");
  const saved = await resultsIn(await tab.downloaded(() => tab.press("Save a backup")));
  assert.deepEqual([saved.length, await tab.results()], [1, []]);

  await tab.page.evaluate(() => localStorage.removeItem("filler0"));
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Restore from a file")]);
  const native = new URL("../../tests/fixtures/backup-1.json", import.meta.url);
  await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer: await readFile(native) });
  await tab.find(/^Added: /);
  const all = await resultsIn(await tab.downloaded(() => tab.press("Save a backup")));
  assert.deepEqual(new Set(all), new Set([...saved, ...(await resultsIn(native))]));
  assert.equal((await tab.results()).length, all.length);
  await tab.close();
});

test("where no worker can start, the page deals the board itself", async () => {
  site.host.gate = (file) => file !== `${site.host.release}/rules_bg.wasm`;
  for (const prepare of [undefined, () => delete globalThis.Worker]) {
    const tab = await site.visit({ ...PHONE, serviceWorkers: "block" }, prepare, "#/mines");
    await tab.press("4,4");
    await tab.find("4,4", { value: "Number(0)" });
    await tab.page.context().close();
  }
  site.host.gate = () => true;
});
