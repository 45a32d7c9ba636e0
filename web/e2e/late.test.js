// What the first download leaves out: other languages' messages, and the tables of legacy encodings.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, startSite } from "./browser.js";

const site = await startSite();
after(() => site.close());

/** `[White "羽生善治"]` and a comment, in Shift JIS. */
const JAPANESE = Buffer.concat([
  Buffer.from('[White "'),
  Buffer.from("894890b691508ea1", "hex"),
  Buffer.from('"]\n\n1. e4 { '),
  Buffer.from("82b182ea82cd82c682c482e082e682a28ee882c582b78142", "hex"),
  Buffer.from(" } *\n"),
]);

const fetched = (pattern) => site.host.sent.map(({ file }) => file.split("/").at(-1)).filter((name) => pattern.test(name));

async function openFile(tab, buffer) {
  await tab.press("File");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Open")]);
  await chooser.setFiles({ name: "club.pgn", mimeType: "text/plain", buffer });
}

test("a visit fetches only its own language, and one that fails to come is tried again", async () => {
  Object.assign(site.host, { sent: [], gate: (file) => !file.endsWith("hu.ftl") });
  const tab = await site.visit({ ...DESKTOP, locale: "fi-FI", serviceWorkers: "block" });
  await tab.find("Miinaharava");
  assert.deepEqual(fetched(/\.(ftl|bin)$/), ["fi.ftl"]);
  for (const name of ["Asetukset", "Magyar"]) await tab.press(name);
  await tab.find("Varmuuskopio");

  site.host.gate = () => true;
  // The next try is made in the first frame after a pause of two seconds.
  await tab.page.waitForTimeout(2500);
  await tab.page.keyboard.press("Shift");
  await tab.find("Beállítások");
  await tab.page.context().close();
});

test("without the tables a file in a legacy encoding is refused, and one in UTF-8 is read", async () => {
  site.host.gate = (file) => !file.endsWith("tables.bin");
  const tab = await site.visit({ ...DESKTOP, serviceWorkers: "block" }, undefined, "#/chess/analysis");
  await openFile(tab, JAPANESE);
  await tab.find(/^Cannot be opened: club\.pgn/);
  await tab.press("Close");
  await openFile(tab, Buffer.from('[White "Müller"]\n\n1. d4 *\n'));
  await tab.find(/Müller/);
  await tab.page.context().close();
});

test("other languages and legacy encodings are there offline after one visit", async (t) => {
  site.host.gate = () => true;
  const tab = await site.visit(DESKTOP, undefined, "#/chess/analysis");
  await tab.until(() => navigator.serviceWorker.controller !== null);
  site.host.down = true;
  t.after(() => (site.host.down = false));
  await (await tab.page.context().newCDPSession(tab.page)).send("Network.clearBrowserCache");
  await openFile(tab, JAPANESE);
  await tab.find(/羽生善治/);

  await tab.page.evaluate(() => (localStorage["parlour/settings"] = '(language: "hu")'));
  const other = await tab.sibling();
  await other.find("Aknakereső");
  await tab.page.context().close();
});
