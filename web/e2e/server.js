// A static host for web/dist, under a sub-path, which serves the files that are compressed beforehand.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".bin": "application/octet-stream",
  ".ftl": "text/plain",
  ".tsv": "text/tab-separated-values",
  ".webmanifest": "application/manifest+json",
};

export async function startServer() {
  const host = {
    /** Each answer's file and length. */
    sent: [],
    /** Called with each file's name before it is sent. It may wait, or give false for a 404. */
    gate: () => true,
    /** If set, the site is served as a release of this name. */
    renamed: undefined,
    down: false,
    release: (await readFile(path.join(DIST, "index.html"), "utf8")).match(/release-\d+/)[0],
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  async function content(file, brotli) {
    const read = (name) => readFile(path.join(DIST, name.replace(host.renamed ?? host.release, host.release)));
    if (host.renamed && ["index.html", "sw.js"].includes(file)) {
      return [Buffer.from((await read(file)).toString().replaceAll(host.release, host.renamed)), {}];
    }
    if (!brotli || file.endsWith(".png")) return [await read(file), {}];
    return [await read(`${file}.br`), { "content-encoding": "br" }];
  }
  const server = createServer(async (request, response) => {
    if (host.down) return request.destroy();
    const file = new URL(request.url, "http://site").pathname.replace(/^\/games\//, "") || "index.html";
    const isThere = !file.startsWith("/") && (await host.gate(file)) !== false;
    const brotli = /\bbr\b/.test(request.headers["accept-encoding"]);
    const [body, encoding] = isThere ? await content(file, brotli).catch(() => []) : [];
    if (!body) return response.writeHead(404).end();
    host.sent.push({ file, bytes: body.length });
    const lifetime = file.startsWith("release-") ? "max-age=31536000, immutable" : "no-cache";
    response.writeHead(200, { "content-type": TYPES[path.extname(file)], "cache-control": lifetime, ...encoding }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/games/` });
}
