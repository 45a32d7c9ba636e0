// Plays chess in many rooms at once on loopback, then kills the server and looks for lost moves.
// Each argument is a store: `sqlite`, or the path of a mongod.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { scratch, serve, start } from "./program.js";

const ROOMS = Number(process.env.ROOMS ?? 1000);
const FILES = [..."abcdefgh"];
const along = (rank, files) => files.slice(1).map((file, index) => `${files[index]}${rank}${file}${rank}`);
/** Pawns to the middle, and a rook around behind them: sixty legal moves with no repetition. */
const WHITE = [
  ...[2, 3].flatMap((rank) => FILES.map((file) => `${file}${rank}${file}${rank + 1}`)),
  ...["a1a2", ...along(2, FILES), "h2h3", ...along(3, FILES.toReversed())],
];
const MOVES = WHITE.flatMap((move) => [move, move.replace(/\d/g, (rank) => 9 - rank)]).slice(0, 60);

/** Resolves at the first state. The server counts each seat as a client of its own, as it would behind a proxy. */
async function connect(server, seat, hello) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}api/play`, { headers: { "x-forwarded-for": seat.address } });
  socket.on("error", () => {});
  await once(socket, "open");
  socket.send(JSON.stringify({ version: 1, name: "Bench", token: seat.token, ...hello }));
  seat.socket = socket;
  await new Promise((resolve, reject) =>
    socket.on("message", (text) => {
      const [when, message] = [performance.now(), JSON.parse(text)];
      if (message.type === "fault") reject(new Error(message.message));
      if (message.type === "state") resolve(seat.hear((seat.state = message), when));
    }),
  );
}

const plies = (seat) => seat.state.round?.sight.actions.length ?? 0;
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
    const room = { sent: [], timed: 0 };
    room.seats = [0, 1].map((side) => ({
      address: `10.${side}.${number >> 8}.${number & 255}`,
      token: randomUUID(),
      hear(_, when) {
        if (plies(this) > room.timed && room.timed % 2 !== side) delays.push(when - room.sent[room.timed++]);
      },
    }));
    return room;
  });

  let running = await startAll();
  await inBatches(rooms, async ({ seats: [white, black] }) => {
    const wish = { side: "White", clock: { minutes: 10, increment: 0 }, chess960: false };
    await connect(running.server, white, { type: "host", game: "chess", wish });
    await connect(running.server, black, { type: "join", code: white.state.code });
  });
  const [began, spent] = [performance.now(), processorSeconds(running.server)];
  const play = async (room, number) => {
    for (const [ply, move] of MOVES.entries()) {
      // A move that has to wait for the last one is timed from when it was due.
      const [due, seat] = [began + 1000 * (ply + number / ROOMS), room.seats[ply % 2]];
      await sleep(due - performance.now());
      const isLate = plies(seat) < ply;
      while (plies(seat) < ply && seat.socket.readyState === WebSocket.OPEN) await sleep(5);
      room.sent[ply] = isLate ? due : performance.now();
      seat.socket.send(JSON.stringify({ type: "act", number: (ply >> 1) + 1, round: 1, action: { move } }));
    }
  };
  await Promise.race([Promise.all(rooms.map(play)), sleep(120_000, undefined, { ref: false })]);

  // The last moves are still on their way.
  const [seconds, memory] = [(performance.now() - began) / 1000, peakMegabytes(running.server)];
  const load = (processorSeconds(running.server) - spent) / seconds;
  await running.end();
  await sleep(500);
  const acknowledged = rooms.map((room) => Math.max(...room.seats.map(plies)));
  const sorted = [...delays].sort((a, b) => a - b);
  running = await startAll();
  await inBatches(rooms, ({ seats: [white] }) => connect(running.server, white, { type: "join", code: white.state.code }));
  const lost = rooms.reduce((sum, room, number) => sum + Math.max(0, acknowledged[number] - plies(room.seats[0])), 0);
  await running.end();

  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  console.log(
    `${store === "sqlite" ? "SQLite" : "MongoDB"}: ${ROOMS} rooms, ${sorted.length} moves in ${seconds.toFixed(0)} s; ` +
      `to the opponent ${at(0.5)} ms at the median, ${at(0.99)} ms at the 99th percentile, ${at(1)} ms at most; ` +
      `${memory} MB at the peak, ${Math.round(100 * load)}% of a core; acknowledged moves lost after kill -9: ${lost}`,
  );
}

for (const store of process.argv.slice(2)) await measure(store);
