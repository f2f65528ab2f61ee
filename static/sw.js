// Keeps one whole release for offline use. The build fills in each file's address and hash.
const FILES = JSON.parse('@files@');
const FAMILY = `hard-landing ${registration.scope} `; // Other sites may share this origin.
const CACHE = `${FAMILY}@release@`;
const HASHES = new Map(
  Object.entries(FILES).map(([path, hash]) => [new URL(path, registration.scope).href, hash]),
);

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));
const isPage = (address) => address.endsWith("/index.html");
const isContentHashed = (address) => /-[0-9a-f]{12}\/[^/]+$/.test(address);

// The hash check is what keeps a file of another release out of this one's cache. A host may add
// to a page, so that is known by the files which it names.
async function download(address) {
  const integrity = isPage(address) ? "" : HASHES.get(address);
  const fresh = () => fetch(address, { integrity, cache: "reload" });
  const response = await (isContentHashed(address) ? fetch(address, { integrity }).catch(fresh) : fresh());
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  if (isPage(address) && !(await response.clone().text()).includes("@app@/")) {
    throw new Error("The page is of another release.");
  }
  // A host may redirect index.html to its folder, and a redirect cannot answer a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

async function fromEarlierRelease(address) {
  if (!isContentHashed(address)) return undefined;
  for (const cacheName of await ourCaches()) {
    const response = await caches.match(address, { cacheName });
    if (response) return response;
  }
}

async function fill() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...HASHES.keys()].filter((address) => !held.has(address));
  await Promise.all(
    missing.map(async (address) =>
      cache.put(address, (await fromEarlierRelease(address)) ?? (await download(address))),
    ),
  );
}

async function respond(event, address) {
  // The browser keeps the code that it compiled on the first visit beside its own copy, not ours.
  // Retry asks for a reload, and so gets ours, whose hash was checked.
  if (address.endsWith(".wasm") && event.request.cache !== "reload") {
    const own = await fetch(address, { cache: "only-if-cached", mode: "same-origin" }).catch(() => {});
    if (own?.ok) return own;
  }
  const cached = await caches.match(address, { cacheName: CACHE }).catch(() => undefined);
  if (cached) return cached;
  try {
    const response = await download(address);
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(address, copy)));
    return response;
  } catch {
    // The server has moved on. Its page names only its own files, so nothing is mixed.
    return fetch(event.request);
  }
}

addEventListener("install", (event) => event.waitUntil(fill()));

addEventListener("activate", (event) => {
  const tidy = async () => {
    const old = (await ourCaches()).filter((name) => name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await clients.claim();
  };
  event.waitUntil(tidy());
});

addEventListener("fetch", (event) => {
  const bare = event.request.url.replace(/[?#].*/, "");
  const address = bare.endsWith("/") ? `${bare}index.html` : bare;
  if (event.request.method !== "GET") return;
  if (HASHES.has(address)) event.respondWith(respond(event, address));
  // A game's page needs its last slash, or its links would lead one folder too high.
  else if (HASHES.has(`${bare}/index.html`)) event.respondWith(Response.redirect(`${bare}/`));
});

addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  if (event.data !== "fill") return;
  const outcome = fill().then(() => "filled", () => "not filled");
  event.waitUntil(outcome.then((message) => event.source.postMessage(message)));
});
