// Keeps a hosted Battlecalc for offline use. The kept page opens at once; the running page
// then asks for a refresh, and offers a reload if that brings another version.
// Nothing here changes from one build to the next.
"use strict";

// Sites under one domain share their caches, so the name holds this worker's folder.
const cacheName = "battlecalc " + registration.scope;

// "?short", a link's fragment and "index.html" all open the same page.
function pageAddress(url) {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/index\.html$/, "/");
}

function versionOf(html) {
  return /name="battlecalc-sources" content="(\w+)"/.exec(html)?.[1];
}

async function kept(address) {
  return caches.match(address, { cacheName }).catch(() => undefined);
}

async function refresh(address) {
  const cache = await caches.open(cacheName);
  const response = await fetch(address, { cache: "no-cache" });
  const html = await response.text();
  if (response.ok && versionOf(html) && html.includes("</html>", html.length - 4096)) {
    await cache.put(address, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } else if (response.ok && html.includes("</html>") && !versionOf(html)) {
    await cache.delete(address); // another site lives here now, and must not be hidden
  }
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", event => event.waitUntil(clients.claim()));

addEventListener("fetch", event => {
  const { request } = event;
  if (request.mode === "navigate" && request.method === "GET") {
    event.respondWith(kept(pageAddress(request.url)).then(page => page ?? fetch(request)));
  }
});

// Answers with the version that a reload would open.
addEventListener("message", event => event.waitUntil((async () => {
  const address = pageAddress(event.source.url);
  await refresh(address).catch(() => {}); // offline: the kept page stays
  const page = await kept(address);
  if (page) event.source.postMessage({ version: versionOf(await page.text()) });
})()));
