/**
 * Keeps one release's files, so that the page opens with no network. Every file's address names
 * its release, so two releases can't mix. The values in double braces are filled in when the site
 * is written.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const INDEX = `${HOME}index.html`;
const RELEASE = "{{release}}";
/** Of all the languages, only the one that the page names in this script's address is kept. */
const LANGUAGE = new URL(location.href).searchParams.get("language") ?? "en";
const FILES = "{{files}}".replaceAll("*", LANGUAGE).split(" ");
const FAMILY = `golf ${HOME} `;
const CACHE = FAMILY + RELEASE;
const PATIENCE_MS = 2500;

/**
 * Asks the host even if the browser has a copy. Where a host sends no Cache-Control, the browser
 * would guess how long its copy is good for, and might show an old release for days.
 * @param {RequestInfo} request
 */
const fetchFresh = (request) => fetch(request, { cache: "no-cache" });

/** @param {RequestInfo} request */
const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

/**
 * Some hosts answer for a missing file with a page of HTML, and status 200.
 * @param {Response} response
 */
const isFile = async (response) =>
  response.ok &&
  !response.headers.get("Content-Type")?.includes("html") &&
  !/^\s*<(?!svg)/.test(await response.clone().text());

/**
 * @param {Cache} cache
 * @param {string} address
 */
async function keepFile(cache, address) {
  // The browser's own copy saves a download, but it may be a wrong answer from before.
  for (const copy of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(address, { cache: copy });
    if (await isFile(response)) return cache.put(address, response);
  }
  throw new Error(`The host lacks ${address}.`);
}

/** Fetches whatever isn't kept: all files at first, and later any that another app has deleted. */
async function keepRelease() {
  const [index, ...copies] = await Promise.all([INDEX, ...FILES].map(kept));
  const missing = FILES.filter((_, i) => !copies[i]);
  if (index && !missing.length) return;
  const response = await fetchFresh(INDEX);
  const text = await response.text();
  if (!text.includes(RELEASE)) throw new Error("Another release is live.");
  const cache = await caches.open(CACHE);
  await Promise.all(missing.map((address) => keepFile(cache, address)));
  // A new response, since some hosts redirect index.html, and a redirected one can't open a page.
  await cache.put(INDEX, new Response(text, { headers: response.headers }));
}

async function dropOtherReleases() {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(names.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The host's page, so that a reload runs a new release. The kept page if the host is out of reach,
 * slow, or answers with an error.
 * @param {Request} request
 */
async function page(request) {
  const live = fetchFresh(request);
  const late = new Promise((give) => setTimeout(give, PATIENCE_MS, null));
  const response = await Promise.race([live.catch(() => null), late]);
  return response && response.status < 400 ? response : ((await kept(INDEX)) ?? live);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(keepRelease().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && (address === HOME || address === INDEX)) {
    const response = page(request);
    event.respondWith(response);
    // If the repair fails, as it must with no network, the next visit tries again.
    event.waitUntil(response.then(keepRelease).catch(() => {}));
  } else if (address.startsWith(`${HOME}static/`)) {
    event.respondWith(kept(request).then((response) => response ?? fetch(request)));
  }
});
