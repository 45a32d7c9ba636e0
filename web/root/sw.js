// Keeps a whole release for playing offline. A release's files are in a folder named after their hash,
// so a page only ever gets its own: a new release takes over at the next start, and never half.

const RELEASE = "%RELEASE%";
const FILES = "%FILES%".split(" ");
/** These belong to no release, and are left to the browser to fetch. */
const ONLINE_ONLY = ["LICENSE", "THIRD-PARTY.txt", "parlour-source.tar.gz"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several copies of the site may share one origin. */
const PREFIX = `parlour ${scope} `;
const cacheName = PREFIX + RELEASE;

/**
 * @param {string} file
 * @returns {Promise<[string, Response]>}
 */
async function get(file) {
  const response = await fetch(file, { cache: file.startsWith(RELEASE) ? "default" : "no-cache" });
  const isPage = response.headers.get("content-type")?.includes("text/html");
  const body = await response.blob();
  // A host may be half way through an upload, or answer for a missing file with the home page.
  if (!response.ok || (file === "./" ? !(await body.text()).includes(RELEASE) : isPage)) {
    throw new Error(`${file} is not of ${RELEASE}`);
  }
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  return [file, new Response(body, { headers })];
}

async function install() {
  const files = await Promise.all(["./", ...FILES].map(get));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([file, response]) => cache.put(file, response)));
  await worker.skipWaiting();
}

/**
 * An older release is kept for as long as a tab may be running it.
 * @param {unknown} release That of the page that has just started.
 */
async function dropOlder(release) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (release !== RELEASE || tabs.filter((tab) => tab.url.startsWith(scope)).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(names.indexOf(cacheName), 0)).map((name) => caches.delete(name)));
}

/** @param {Request} request */
const fileOf = (request) => request.url.split(/[?#]/)[0].slice(scope.length);

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const file = fileOf(request);
  const own = await caches.match(["", "index.html"].includes(file) ? "./" : request, { cacheName });
  return own ?? (await caches.match(request)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(dropOlder(event.data)));
worker.addEventListener("fetch", (event) => {
  if (ONLINE_ONLY.includes(fileOf(event.request))) return;
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
