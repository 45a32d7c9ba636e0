// One address that does its worst to a server on loopback, through the documented calls: bench-stranger.js URL
// It prints a line once it has filled an account, and goes on until it is killed.

import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { program } from "./program.js";

const [url] = process.argv.slice(2);
const today = Number(new Date().toLocaleDateString("sv").replaceAll("-", ""));

/** Resolves to the status and the reply. A call that is not `isRead` hangs up ten seconds after its reply has begun. */
function post(path, body, token = "", isRead = true) {
  const headers = { "x-forwarded-for": "203.0.113.66", authorization: `Bearer ${token}` };
  return new Promise((resolve) => {
    const call = request(`${url}api/${path}`, { method: "POST", headers }, async (response) => {
      const chunks = await (isRead ? response.toArray() : sleep(10_000, [])).catch(() => []);
      call.destroy();
      resolve([response.statusCode, Buffer.concat(chunks)]);
    });
    call.on("error", () => resolve([0])).end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });
}

const reply = async (...call) => JSON.parse((await post(...call))[1]);
const newAccount = () => ({ type: "new", name: randomUUID().slice(0, 20), player: "X", device: "X" });
const put = (count, body) => {
  const items = Array.from({ length: count }, () => ({ id: randomUUID().padEnd(100, "x"), stamp: "1".repeat(100), body }));
  return { type: "put", items };
};

const [full, roomy] = [await reply("sign-in", newAccount()), await reply("sign-in", newAccount())];
while ((await post("account", put(500, ""), full.token))[0] === 200);

const member = { token: randomUUID(), today };
const { group } = await reply("group", { ...member, type: "new", title: "X", name: "X" });
const enter = (puzzle, moves) => {
  const entry = { game: "chess", day: today, record: JSON.stringify({ puzzle, moves }) };
  return post("group", { ...member, type: "member", group, command: { enter: entry } });
};
const puzzles = execFileSync(program("release"), ["puzzles", "list", "--json"]).toString().trim().split("\n");
let daily;
for (const puzzle of puzzles.map((line) => JSON.parse(line))) daily ??= (await enter(puzzle.id, []))[0] === 200 ? puzzle : null;

/** A step of the piece that solves the puzzle. A legal one that is wrong is put to the engine. */
function wrongMove() {
  const [file, rank] = [0, 1].map((at) => String.fromCharCode(daily.moves[0].charCodeAt(at) + Math.floor(Math.random() * 3) - 1));
  return daily.moves[0].slice(0, 2) + file + rank;
}

const compare = (count) => Buffer.from(JSON.stringify({ type: "compare", digests: Array(count).fill(0) }));
const [usual, huge] = [compare(256), compare(2_000_000)];
const attacks = [
  () => post("account", usual, full.token),
  () => post("account", usual, full.token, false),
  () => post("account", huge, full.token),
  () => post("account", put(7, "x".repeat(500_000)), roomy.token),
  () => post("sign-in", newAccount()),
  () => enter(daily.id, [wrongMove()]),
];
console.log("filled");
for (let caller = 0; caller < 120; caller++) {
  (async () => {
    for (;;) await attacks[caller % attacks.length]();
  })();
}
