// The built program: as a server, and as a native player on an X server of its own.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { Tab } from "./browser.js";

const TARGET = process.env.CARGO_TARGET_DIR ?? path.join(homedir(), ".cache/parlour/target");
export const program = (profile = "debug") => path.join(TARGET, profile, "parlour");

/** A folder that is gone when the process ends. */
export function scratch() {
  const folder = mkdtempSync(path.join(tmpdir(), "parlour-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A child that `end` kills, as `kill -9` does, and that never outlives this process. */
export function start(command, args, options) {
  const child = spawn(command, args, options);
  const ended = once(child, "exit");
  process.on("exit", () => child.kill("SIGKILL"));
  return Object.assign(child, { end: () => (child.kill("SIGKILL"), ended) });
}

const firstLine = async (stream) => (await once(createInterface(stream), "line"))[0];

export async function serve(args, { profile, listen = "127.0.0.1:0" } = {}) {
  const child = start(program(profile), ["serve", "--listen", listen, ...args], { stdio: ["ignore", "ignore", "pipe"] });
  const line = await firstLine(child.stderr);
  if (!line.startsWith("{")) throw new Error(line);
  return Object.assign(child, { url: JSON.parse(line).url });
}

/** The real window, which is read and pressed as a tab is. */
export async function openWindow(settings, link) {
  const folder = scratch();
  const screen = start("Xvfb", ["-displayfd", "1", "-screen", "0", "1120x720x24", "-nolisten", "tcp", "-noreset"]);
  const probe = path.join(folder, "probe.json");
  const env = { ...process.env, DISPLAY: `:${await firstLine(screen.stdout)}`, PARLOUR_PROBE: probe, WINIT_X11_SCALE_FACTOR: "1" };
  delete env.WAYLAND_DISPLAY;
  writeFileSync(probe, '{"seen": []}');
  writeFileSync(path.join(folder, "settings.ron"), settings);
  const game = start(program(), ["open", link, "--data-dir", folder], { env, stdio: "ignore" });
  const xdotool = (words) => promisify(execFile)("xdotool", words.split(" "), { env });
  const window = {
    probe: () => JSON.parse(readFileSync(probe, "utf8")),
    find: Tab.prototype.find,
    async press(name) {
      const [left, top, width, height] = (await this.find(name, { kind: "pressable" })).rect;
      await xdotool(`mousemove ${Math.round(left + width / 2)} ${Math.round(top + height / 2)} click 1`);
    },
    close: () => game.end().then(() => screen.kill()),
  };
  await xdotool("search --sync --name ^Parlour windowmove 0 0 windowfocus");
  return window;
}
