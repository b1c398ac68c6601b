// The service worker. The network comes first; when it fails, one whole version of the site stands in.
//
// One cache holds each file under its address and hash. The list of a version's files is stored last, and
// nothing is served but what the stored list names, so a half-finished update is never seen.

/** @typedef {{hashes: string[], permanent: boolean}} Entry a permanent file's address names one content */
/** @typedef {Record<string, Entry>} Version */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const PREFIX = `veneer ${ROOT} `;
const CACHE = PREFIX + new URL(location.href).searchParams.get("site");
const LIST = `${ROOT}offline.json`;
const NETWORK_WAIT_MILLISECONDS = 2000;
const DOWNLOADS_AT_ONCE = 4;

/** @type {Promise<Version> | undefined} */
let held;
/** @type {Promise<unknown>} */
let keeping = Promise.resolve();
/** After a reload, the browser's cache may hold pages older than the one just seen. */
let reloaded = false;
/** The tabs that the network has failed. Until they are reloaded, they do not wait for it again. */
const offlineTabs = new Set();

/** @param {string} address */
const stored = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

/** @type {(path: string, entry: Entry) => string} */
const keyOf = (path, { hashes, permanent }) => ROOT + path + (permanent ? "" : `?${hashes[0]}`);

function heldVersion() {
  held ??= stored(LIST).then(
    (list) => list?.json() ?? {},
    () => ({}),
  );
  return held;
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const path = pathOf(request.url);
  const version = await heldVersion();
  const entry = version[path];
  // A host adds a folder's last slash by a redirect, and the page's relative links depend on that.
  if (!entry && version[`${path}/`]) return Response.redirect(request.url.replace(/(?=[?#])|$/, "/"));
  if (entry?.hashes && !entry.permanent) return freshOrKept(event, keyOf(path, entry));
  // A permanent file is the same in any version. What is not ours, such as another site, is never stored.
  return (await stored(ROOT + path).catch(() => {})) ?? fetch(request);
}

/**
 * An address as the list spells it.
 * @param {string} address
 */
function pathOf(address) {
  const path = address.slice(ROOT.length).split(/[?#]/)[0];
  const escaped = path.replace(/[^\w.~/%-]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return escaped.replace(/(^|\/)index\.html$/, "$1");
}

/**
 * @param {FetchEvent} event
 * @param {string} key
 */
async function freshOrKept({ request, clientId, resultingClientId }, key) {
  const navigating = request.mode === "navigate";
  if (!navigating && offlineTabs.has(clientId)) return (await stored(key)) ?? fetch(request);
  reloaded ||= navigating && ["no-cache", "reload"].includes(request.cache);
  const fresh = fetch(request, navigating && reloaded ? { cache: "no-cache" } : {});
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_WAIT_MILLISECONDS));
  if (await Promise.race([arrives(fresh), timeout])) return fresh;
  const kept = await stored(key);
  if (kept) offlineTabs.add(resultingClientId || clientId);
  return kept ?? fresh;
}

/**
 * Whether a response comes to its last byte, and not from a host in trouble.
 * @param {Promise<Response>} response
 */
function arrives(response) {
  return response
    .then((found) =>
      found
        .clone()
        .blob()
        .then(() => found.status < 500),
    )
    .catch(() => false);
}

/** Brings the cache up to the published version. */
async function keep() {
  const list = await fetch(LIST, {
    cache: "no-cache",
    signal: AbortSignal.timeout(5 * NETWORK_WAIT_MILLISECONDS),
  });
  /** @type {Version} */
  const published = await list.json();
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.entries(published).filter((file) => !present.has(keyOf(...file)));
  const downloader = async () => {
    for (let file = missing.pop(); file; file = missing.pop()) {
      await cache.put(keyOf(...file), await download(...file));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloader));

  const before = await heldVersion();
  if (present.has(LIST) && JSON.stringify(before) === JSON.stringify(published)) return;
  await cache.put(LIST, new Response(JSON.stringify(published)));
  held = Promise.resolve(published);
  // The last version's files stay for the tabs that still run it.
  const files = [...Object.entries(before), ...Object.entries(published)];
  const needed = new Set([LIST, ...files.map((file) => keyOf(...file))]);
  for (const key of present) if (!needed.has(key)) await cache.delete(key);
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
}

/**
 * @param {string} path
 * @param {Entry} entry
 */
async function download(path, { hashes }) {
  // The browser's cache already has the runtime and the pages that were read, though perhaps old ones.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(ROOT + path, { cache });
    const content = await response.arrayBuffer();
    // A new response, as a redirected one cannot answer a navigation.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    if (await matches(content, hashes)) return new Response(content, { headers });
  }
  throw new Error(`${path} is not as listed. The site may be half published.`);
}

/**
 * Whether a file has one of these hashes or, being a page, is stamped with it and runs to its end.
 * @param {ArrayBuffer} content
 * @param {string[]} hashes
 */
async function matches(content, hashes) {
  const digest = new DataView(await crypto.subtle.digest("SHA-256", content)).getBigUint64(0);
  if (hashes.some((hash) => BigInt(`0x${hash}`) === digest)) return true;
  const page = new TextDecoder().decode(content);
  return page.includes(hashes[0]) && page.includes("</html>");
}

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  // Where the browser can, it takes the engine's files from the cache itself, without waking this worker.
  const route = { condition: { urlPattern: "assets/veneer/*" }, source: { cacheName: CACHE } };
  /** @type {any} */ (event).addRoutes?.(route).catch(console.debug);
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  keeping = keeping
    .then(keep)
    .catch(console.debug)
    .then(heldVersion)
    .then((version) => event.ports[0]?.postMessage(Object.keys(version).length > 0));
  event.waitUntil(keeping);
});

worker.addEventListener("fetch", (event) => {
  const { method, url, headers } = event.request;
  if (method === "GET" && url.startsWith(ROOT) && !headers.has("Range")) event.respondWith(answer(event));
});
