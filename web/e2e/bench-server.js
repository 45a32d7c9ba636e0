// Plays chess in many rooms at once on loopback, then kills the server and looks for lost moves.
// Each argument is a store: `sqlite`, or the path of a mongod. With STRANGER set, the players share one address, as a
// class does, and another address does its worst meanwhile.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { scratch, serve, start } from "./program.js";

const ROOMS = Number(process.env.ROOMS ?? 1000);
const STRANGER = process.env.STRANGER && new URL("bench-stranger.js", import.meta.url).pathname;
const FILES = [..."abcdefgh"];
const along = (rank, files) => files.slice(1).map((file, index) => `${files[index]}${rank}${file}${rank}`);
/** Pawns to the middle, and a rook around behind them: sixty legal moves with no repetition. */
const WHITE = [
  ...[2, 3].flatMap((rank) => FILES.map((file) => `${file}${rank}${file}${rank + 1}`)),
  ...["a1a2", ...along(2, FILES), "h2h3", ...along(3, FILES.toReversed())],
];
const MOVES = WHITE.flatMap((move) => [move, move.replace(/\d/g, (rank) => 9 - rank)]).slice(0, 60);

const MOVE_KEY = Buffer.from('"move":"');

/** Resolves at the first state. The server counts each seat as a client of its own, as it would behind a proxy. */
async function connect(server, seat, hello) {
  const options = { headers: { "x-forwarded-for": seat.address }, perMessageDeflate: false, skipUTF8Validation: true };
  const socket = new WebSocket(`${server.url.replace("http", "ws")}api/play`, options);
  socket.on("error", () => {});
  await once(socket, "open");
  socket.send(JSON.stringify({ version: 1, name: "Bench", token: seat.token, ...hello }));
  const state = JSON.parse((await once(socket, "message"))[0]);
  if (state.type === "fault") throw new Error(state.message);
  Object.assign(seat, { socket, code: state.code, plies: state.round?.sight.actions.length ?? 0 });
  // Parsing every state would take a whole core, and the players' own delay would be measured. Only the last move is read.
  socket.on("message", (bytes) => {
    const at = bytes.lastIndexOf(MOVE_KEY);
    if (at < 0) return;
    const move = bytes.latin1Slice(at + MOVE_KEY.length, at + MOVE_KEY.length + 4);
    seat.plies = MOVES.indexOf(move, Math.max(seat.plies - 1, 0)) + 1;
    seat.hear();
  });
}

const peakMegabytes = (child) => Math.round(readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024);
const processorSeconds = (child) => readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ").slice(13, 15).reduce((sum, ticks) => sum + ticks / 100, 0);

async function inBatches(rooms, work) {
  for (let first = 0; first < rooms.length; first += 20) await Promise.all(rooms.slice(first, first + 20).map(work));
}

async function startMongod(program, folder, port) {
  const flags = ["--bind_ip", "127.0.0.1", "--nounixsocket", "--wiredTigerCacheSizeGB", "0.25", "--port", port, "--dbpath", folder];
  const child = start(program, flags, { stdio: ["ignore", "pipe", "ignore"] });
  await new Promise((ready) => child.stdout.on("data", (text) => text.includes("Waiting for connections") && ready()));
  return child;
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return String(port);
}

async function measure(store) {
  const [folder, port, delays] = [scratch(), await freePort(), []];
  const database = store === "sqlite" ? path.join(folder, "server.db") : `mongodb://127.0.0.1:${port}/`;
  const startAll = async () => {
    const mongod = store === "sqlite" ? undefined : await startMongod(store, folder, port);
    const server = await serve(["--db", database, "--proxies", "1"], { profile: "release" });
    return { server, end: () => Promise.all([server.end(), mongod?.end()]) };
  };
  const rooms = Array.from({ length: ROOMS }, (_, number) => {
    // `due` has the time at which each move was to be made. One that has to wait for the last is timed from then.
    const room = { due: [], sent: 0, timed: 0 };
    room.play = () => {
      const [ply, seat] = [room.sent, room.seats[room.sent % 2]];
      if (ply === room.due.length || seat.plies < ply) return;
      seat.socket.send(JSON.stringify({ type: "act", number: (ply >> 1) + 1, round: 1, action: { move: MOVES[ply] } }));
      room.sent++;
    };
    room.seats = [0, 1].map((side) => ({
      address: STRANGER ? "192.0.2.1" : `10.${side}.${number >> 8}.${number & 255}`,
      token: randomUUID(),
      hear() {
        if (this.plies > room.timed && room.timed % 2 !== side) delays.push(performance.now() - room.due[room.timed++]);
        room.play();
      },
    }));
    return room;
  });

  let running = await startAll();
  const stranger = STRANGER && start(process.execPath, [STRANGER, running.server.url], { stdio: ["ignore", "pipe", "inherit"] });
  if (stranger) await once(stranger.stdout, "data");
  await inBatches(rooms, async ({ seats: [white, black] }) => {
    const wish = { side: "White", clock: { minutes: 10, increment: 0 }, chess960: false };
    await connect(running.server, white, { type: "host", game: "chess", wish });
    await connect(running.server, black, { type: "join", code: white.code });
  });
  const [began, spent] = [performance.now(), processorSeconds(running.server)];
  for (let turn = 0; turn < ROOMS * MOVES.length; await sleep(2)) {
    for (const now = performance.now(); turn < ROOMS * MOVES.length && began + (1000 * turn) / ROOMS <= now; turn++) {
      const room = rooms[turn % ROOMS];
      room.due.push(began + (1000 * turn) / ROOMS);
      room.play();
    }
  }

  // The last moves are still on their way.
  const [seconds, memory] = [(performance.now() - began) / 1000, peakMegabytes(running.server)];
  const load = (processorSeconds(running.server) - spent) / seconds;
  if (stranger && stranger.exitCode !== null) throw new Error("the stranger has stopped");
  await Promise.all([running.end(), stranger?.end()]);
  await sleep(500);
  const acknowledged = rooms.map((room) => Math.max(...room.seats.map((seat) => seat.plies)));
  const sorted = [...delays].sort((a, b) => a - b);
  running = await startAll();
  await inBatches(rooms, ({ seats: [white] }) => connect(running.server, white, { type: "join", code: white.code }));
  const lost = rooms.reduce((sum, room, number) => sum + Math.max(0, acknowledged[number] - room.seats[0].plies), 0);
  await running.end();

  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  console.log(
    `${store === "sqlite" ? "SQLite" : "MongoDB"}: ${ROOMS} rooms${stranger ? " and a stranger" : ""}, ${sorted.length} moves in ${seconds.toFixed(0)} s; ` +
      `to the opponent ${at(0.5)} ms at the median, ${at(0.99)} ms at the 99th percentile, ${at(1)} ms at most; ` +
      `${memory} MB at the peak, ${Math.round(100 * load)}% of a core; acknowledged moves lost after kill -9: ${lost}`,
  );
}

for (const store of process.argv.slice(2)) await measure(store);
