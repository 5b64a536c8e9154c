// Keeps the site's files, so that it opens at once and with no network. A new version is fetched in
// the background, and is played from the next visit.

const prefix = `hangman ${self.registration.scope} `; // Other sites may share this address.
const version = `${prefix}@version@`;
const files = ["./", "index.html", "manifest.webmanifest", "icon-192.png", "icon-512.png"];

async function install() {
  const cache = await caches.open(version);
  await cache.addAll(files.map((file) => new Request(file, { cache: "reload" })));
  await self.skipWaiting();
}

async function dropOlderVersions() {
  for (const name of await caches.keys())
    if (name.startsWith(prefix) && name !== version) await caches.delete(name);
}

async function answer(request) {
  const kept = await caches.match(request, { cacheName: version, ignoreSearch: true });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
