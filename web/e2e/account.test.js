// An account between two browsers and the command line, and the licences that About leads to.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { after, before, test } from "node:test";
import { DESKTOP, PHONE, settings, startSite } from "./browser.js";
import { program, scratch, serve } from "./program.js";
import { DIST } from "./server.js";

let server, site;

before(async () => {
  server = await serve(["--db", path.join(scratch(), "server.db"), "--web", DIST]);
  site = await startSite({ url: server.url, close: () => server.end() });
});
after(() => site.close());

test("results and an unfinished game follow an account, also when they were played offline", async () => {
  const laptop = await site.visit(DESKTOP, settings('player: "Ann", rps: (points_to_win: 1)'));
  for (const control of ["Settings", "Account", "Make an account", "Make it"]) await laptop.press(control);
  const { name: key } = await laptop.find(/^([0-9a-f]{4}\s){7}[0-9a-f]{4}$/);
  for (const control of ["I have kept it", "Close"]) await laptop.press(control);

  await laptop.page.route("**/api/account", (route) => route.abort());
  await laptop.page.evaluate(() => (location.hash = "#/chess"));
  await laptop.drag("e2", "e4");
  await laptop.find("e4", { value: "P" });
  for (const control of ["Settings", "Account"]) await laptop.press(control);
  await laptop.find(/will be synced later/);
  await laptop.page.unroute("**/api/account");
  await laptop.press("Sync now");
  await laptop.find(/Up to date/);

  const data = ["--data-dir", scratch()];
  const run = (words, input) => execFileSync(program(), [...data, ...words], { input, encoding: "utf8" });
  run(["account", "login", "ann", "--server", server.url], key.replace("\n", " "));
  const result = { id: "native", game: "rps", finished: 1, players: ["Ann"], millis: 1, level: "3", outcomes: ["won"], moves: 3, ranked: true };
  run(["scores", "import", "-"], JSON.stringify({ parlour_scores: 1, results: [result] }));
  assert.match(run(["account", "sync"]), /Sent: 2\. Received: 2\./);

  await laptop.press("Add a device");
  const { name: code } = await laptop.find(/^[A-Z2-9]{5} [A-Z2-9]{5}$/);
  const phone = await site.visit(PHONE, settings(""));
  await phone.page.evaluate((hash) => (location.hash = hash), `#/pair/${code.replace(" ", "")}`);
  await phone.press("Sign in");
  await phone.find(/Up to date/);
  assert.deepEqual((await phone.results()).map(({ id }) => id), ["native"]);
  assert.ok(!phone.page.url().includes("pair"));
  await phone.page.evaluate(() => (location.hash = "#/chess"));
  await phone.find("e4", { value: "P" });
  assert.deepEqual(phone.errors, []);
});

test("About leads to the licences, and the source is beside them", async () => {
  const tab = await site.visit(DESKTOP, settings(""));
  for (const control of ["Settings", "About"]) await tab.press(control);
  const [opened] = await Promise.all([tab.page.waitForEvent("popup"), tab.press("The licence")]);
  assert.match(await opened.locator("body").innerText(), /GNU GENERAL PUBLIC LICENSE/);
  assert.match(await (await fetch(`${server.url}THIRD-PARTY.txt`)).text(), /Phosphor/);
  const source = Buffer.from(await (await fetch(`${server.url}parlour-source.tar.gz`)).arrayBuffer());
  assert.match(execFileSync("tar", ["-tz"], { input: source, encoding: "utf8" }), /src\/lib\.rs/);
});
