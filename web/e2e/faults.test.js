// What goes wrong in browsers, and the ways on.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { PHONE, settings, startSite } from "./browser.js";
import { Reader } from "./reader.js";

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

test("a browser that is too old is told which ones will do", async () => {
  const tab = await site.newTab({ ...PHONE, serviceWorkers: "block" }, () => (CSS.supports = () => false));
  await tab.page.route(/\?probe$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: "text/html", body: (await response.text()).replace("(height: 1dvh)", "(height: 1unknown)") });
  });
  await tab.goto();
  await tab.page.getByRole("alert").getByText(/too old .* Safari 15\.4/).waitFor();
  await tab.close();
});

test("blocked storage and a wrong backup are explained in Finnish", async () => {
  const blocked = () => {
    Storage.prototype.getItem = () => {
      throw new DOMException("denied", "SecurityError");
    };
  };
  const other = await site.visit({ ...PHONE, locale: "fi-FI" }, blocked);
  await other.find(/^Tuloksia ja pelejä ei voi tallentaa .*: tallennus on estetty\./);
  await other.close();

  const tab = await site.visit({ ...PHONE, locale: "fi-FI" });
  for (const name of ["Asetukset", "Varmuuskopio"]) await tab.press(name);
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Palauta tiedostosta")]);
  await chooser.setFiles({ name: "kuva.json", mimeType: "application/json", buffer: Buffer.from("[1, 2]") });
  await tab.find("Tiedosto ei ole Parlour-varmuuskopio, tai se on vioittunut rivillä 1.");
  await tab.close();
});

test("a first visit follows the system's contrast and motion, and the page's own screens the player's size", async (t) => {
  const reader = new Reader(await site.visit({ ...PHONE, contrast: "more", reducedMotion: "reduce", serviceWorkers: "block" }));
  await reader.activate("Settings");
  await reader.activate("More");
  for (const name of ["High contrast", "Reduced motion"]) assert.ok(await reader.get("switch", name).isChecked(), name);
  for (let step = 0; step < 4; step++) await reader.activate("Interface size: more");

  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await reader.page.route("**/*.wasm", (route) => held.then(() => route.abort()));
  t.after(() => letThrough());
  await reader.page.reload({ waitUntil: "domcontentloaded" });
  const look = (selector) =>
    reader.page.locator(selector).first().evaluate((shown) => {
      const { fontSize, color } = getComputedStyle(shown);
      return [fontSize, color, shown.scrollWidth <= innerWidth];
    });
  assert.deepEqual(await look("#cards"), ["32px", "rgb(0, 0, 0)", true]);
  await reader.audit();
  letThrough();
  await fault(reader.tab, /could not be loaded/);
  assert.deepEqual(await look("#fault"), ["36px", "rgb(0, 0, 0)", true]);
  await reader.audit();
  await reader.page.context().close();
});
