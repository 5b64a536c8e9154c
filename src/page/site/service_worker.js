// Online, a visit gets the site's current page. A copy of it is kept for when there is no network.

const { scope } = self.registration;
const cacheName = `hangman ${scope}`; // Other sites may share this address.
const page = "index.html"; // Not "./", since a host may have no index of a folder.

// A response that was redirected may not answer a visit, so only its content is kept.
async function keep(response) {
  if (!response.ok) return;
  const copy = new Response(await response.blob(), { headers: { "Content-Type": "text/html" } });
  await (await caches.open(cacheName)).put(page, copy);
}

async function install() {
  await keep(await fetch(page, { cache: "no-cache" }));
  await self.skipWaiting();
}

async function visit(event) {
  try {
    const response = await fetch(event.request, { cache: "no-cache" });
    event.waitUntil(keep(response.clone()));
    return response;
  } catch {
    return (await caches.match(page, { cacheName })) ?? Response.error();
  }
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === scope || address === scope + page) event.respondWith(visit(event));
});
