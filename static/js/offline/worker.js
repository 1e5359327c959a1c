// The service worker. rulings/views/offline.py puts `self.SHELL` before this.
// It stores the reader's page and files, fetched without cookies, and never what anyone visits.
const { page, files, version } = self.SHELL;
const SHELL_CACHE = `shell ${version}`;
const PATIENCE = 4000;
const NOT_FOR_THE_READER = /^\/(admin|api|health)\/|\.\w+$/;
const HAS_A_SAVED_PAGE = /^\/([^/]+)\/((rulings|cards)\/[^/]+\/)?$/;
// The tabs that were given the reader, whose files should not wait for the network either.
const readers = new Set();

async function install() {
  const requests = [page, ...files].map((address) => new Request(address, { credentials: "omit", cache: "no-cache" }));
  await (await caches.open(SHELL_CACHE)).addAll(requests);
  await self.skipWaiting();
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith("shell ") && name !== SHELL_CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.clients.claim();
}

function stored(address) {
  return caches.match(address, { cacheName: SHELL_CACHE, ignoreVary: true });
}

/** Whether the reader has something to show for this address. */
async function isSaved({ pathname }) {
  const saved = (await (await caches.open("games")).keys()).map((request) => new URL(request.url).pathname);
  if (["/", "/search/", page].includes(pathname)) return saved.length > 0;
  return saved.includes(`/${pathname.match(HAS_A_SAVED_PAGE)?.[1]}/offline.json`);
}

/** The live page. The reader stands in if there is no network, and for a saved page also if it is slow or broken. */
async function navigate(event, url) {
  const live = fetch(event.request).catch(() => null);
  let response = live;
  if (await isSaved(url).catch(() => false)) {
    const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE));
    response = Promise.race([live.then((each) => each?.status < 500 && each), timeUp]);
  }
  if (await response) return response;
  readers.add(event.resultingClientId);
  return (await stored(page)) ?? (await live) ?? Response.error();
}

async function shellFile(event, { pathname }) {
  const copy = readers.has(event.clientId) && (await stored(pathname));
  return copy || fetch(event.request).catch(async () => (await stored(pathname)) ?? Response.error());
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || url.origin !== location.origin) return;
  if (files.includes(url.pathname)) event.respondWith(shellFile(event, url));
  else if (event.request.mode === "navigate" && !NOT_FOR_THE_READER.test(url.pathname)) {
    event.respondWith(navigate(event, url));
  }
});
