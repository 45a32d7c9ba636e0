// Safari's engine, as WebKitGTK has it, driven over WebDriver with real clicks and keys.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { settings } from "./browser.js";
import { scratch, start } from "./program.js";
import { startServer } from "./server.js";

const CHOICES = 'language: "en", chess: (computer: false), memory: (pairs: 3, mode: Relaxed), rps: (points_to_win: 2)';
const ENTER = "\uE007";
let host, screen, driver, session;

async function command(route, body = {}, method = "POST") {
  const response = await fetch(session + route, { method, body: method === "POST" ? JSON.stringify(body) : undefined });
  const { value } = await response.json();
  assert.ok(response.ok, `${route}: ${value?.error} ${value?.message}`);
  return value;
}

const run = (script, ...args) => command("/execute/sync", { script: `return (${script})(...arguments)`, args });

async function until(what, attempt) {
  for (let tries = 0; tries < 600; tries++) {
    const found = await attempt().catch(() => undefined);
    if (found) return found;
    await sleep(100);
  }
  assert.fail(`never: ${what}`);
}

/** The name and the middle of each node with this role whose name matches. */
function nodes(role, pattern) {
  const find = (wanted, source) =>
    [...document.querySelectorAll(`#mirror [role=${wanted}]`)]
      .filter((node) => node.offsetWidth > 0 && new RegExp(source).test(node.textContent))
      .map((node) => [node.textContent, node.getBoundingClientRect()])
      .map(([name, { x, y, width, height }]) => ({ name, x: Math.round(x + width / 2), y: Math.round(y + height / 2) }));
  return run(find, role, pattern);
}

const find = (role, pattern) => until(pattern, async () => (await nodes(role, pattern))[0]);
const isOver = async () => (await nodes("button", "^Play again")).length > 0;

async function press(pattern, role = "button") {
  const { x, y } = await find(role, pattern);
  const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
  await command("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  // The pause lets the game answer, and keeps the next press from being a double tap's second.
  await sleep(role === "button" ? 900 : 200);
}

function type(keys) {
  const actions = [...keys].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
  return command("/actions", { actions: [{ type: "key", id: "keys", actions }] });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

before(async () => {
  host = await startServer();
  screen = start("Xvfb", ["-displayfd", "1", "-screen", "0", "1000x800x24", "-nolisten", "tcp"]);
  const [[display], port, home] = [await once(screen.stdout, "data"), await freePort(), scratch()];
  const folders = { XDG_CACHE_HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const env = { ...process.env, ...folders, DISPLAY: `:${parseInt(display)}`, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" };
  driver = start("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  session = `http://127.0.0.1:${port}`;
  await until("the driver", () => command("/status", {}, "GET"));
  session += `/session/${(await command("/session", { capabilities: {} })).sessionId}`;
  await command("/url", { url: `${host.url}icon-192.png` });
  await command("/execute/sync", { script: settings(CHOICES), args: [] });
  await command("/url", { url: host.url });
});

after(async () => {
  await command("", {}, "DELETE").catch(() => {});
  await driver?.end();
  screen?.kill();
  host?.close();
});

async function open(game) {
  await run((id) => (location.hash = `#/${id}`), game);
}

test("in WebKit, chess is played to mate across a reload, and a PGN file is opened", async () => {
  await press("^Play: Chess");
  for (const square of ["f2", "f3", "e7", "e5"]) await press(`^${square}`, "gridcell");
  await find("gridcell", "^e5, black pawn");
  await command("/refresh");
  await find("gridcell", "^e5, black pawn");
  await type("m");
  await until("the field", () => run(() => document.activeElement.matches("input")));
  await type(`g4${ENTER}`);
  await find("gridcell", "^g4, white pawn");
  for (const square of ["d8", "h4"]) await press(`^${square}`, "gridcell");
  await find("heading", "Black wins!");

  const file = path.join(scratch(), "game.pgn");
  writeFileSync(file, '[White "Väinö"]\n[Black "美"]\n\n1. d4 Nf6 *\n');
  // The system's dialog cannot be driven, so it is not shown, and the file is given to the input that asked for it.
  await run(() => document.addEventListener("click", (event) => event.target.id === "file" && event.preventDefault()));
  await press("^File");
  await press("^Open", "menuitem");
  const input = await until("the input", () => command("/element", { using: "css selector", value: "#file" }));
  await command(`/element/${Object.values(input)[0]}/value`, { text: file });
  await find("paragraph", "Black, 美");
});

test("in WebKit, the other four games are played to their ends", async () => {
  await open("hangman");
  await find("button", "^Z$");
  await type("abcdefghijklmnopqrstuvwxyz");
  await find("paragraph", "The word was");

  await open("mines");
  await press("row 5, column 5$", "gridcell");
  await find("gridcell", "^empty");
  while (!(await isOver())) await press("^covered|^flag|^mine", "gridcell");

  await open("memory");
  const pictures = [];
  for (let card = 1; card <= 6; card++) {
    await press(`^Card ${card},`, "gridcell");
    pictures.push([(await find("gridcell", `^Card ${card}, (?!face down)`)).name.split(", ")[1], card]);
  }
  for (const [, card] of pictures.sort()) await press(`^Card ${card},`, "gridcell");
  await find("heading", "You won!");

  await open("rps");
  await find("button", "^Paper");
  while (!(await isOver())) await type("2");
  assert.equal(await run(() => Object.keys(localStorage).filter((key) => key.startsWith("parlour/result/")).length), 5);
});
