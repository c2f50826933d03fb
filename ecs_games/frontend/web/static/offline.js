"use strict";
// The service worker. All but the page and its neighbours have their content's hash in their name, and never change.
const {version, files, lasting} = JSON.parse("{{site}}");
const {scope} = self.registration, PREFIX = `ecs-games site ${scope} `, CACHE = PREFIX + version;
const PATIENCE = 4000;  // The milliseconds that the network has to bring the page.

self.addEventListener("install", (event) => event.waitUntil((async () => {
  const cache = await caches.open(CACHE);
  await Promise.all([
    ...files.map((name) => cache.add(new Request(name, {cache: "no-cache"}))),
    ...lasting.map(async (name) => {
      const kept = await caches.match(name);
      return kept ? cache.put(name, kept) : cache.add(new Request(name, {cache: "force-cache"}));
    }),
  ]);
  await self.skipWaiting();
})()));

self.addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
})()));

self.addEventListener("fetch", (event) => {
  const {request} = event, name = request.url.split(/[?#]/)[0].slice(scope.length) || "index.html";
  const kept = () => caches.match(name, {cacheName: CACHE, ignoreVary: true});
  if (lasting.includes(name)) event.respondWith(kept().then((response) => response ?? fetch(request)));
  if (files.includes(name)) event.respondWith(newest(request, kept));
});

// So that a new export shows at once.
async function newest(request, kept) {
  const fresh = fetch(request.url, {cache: "no-cache", redirect: "manual"}).catch(() => null);
  const response = await Promise.race([fresh, new Promise((resolve) => { setTimeout(resolve, PATIENCE); })]);
  const isGood = response?.ok || response?.type === "opaqueredirect";
  return (isGood ? response : await kept()) ?? await fresh ?? Response.error();
}
