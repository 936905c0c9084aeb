// Keeps the site for playing offline, in one cache for each build.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// The builder fills these in.
const folder = `${home}$FOLDER/`;
const files = "$FILES".split(" ");

/** How many milliseconds a slow network may keep a player from the copy that is here. */
const patience = 1500;

worker.addEventListener("install", (event) => {
  // addAll keeps every file or none, and with none the last build stays in use.
  event.waitUntil(caches.open(folder).then((cache) => cache.addAll(files)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(Promise.all([worker.clients.claim(), dropUnusedBuilds()])));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate") {
    if (address === home || address === `${home}index.html`) event.respondWith(newestPage(request));
  } else if (isOfABuild(address)) {
    // Any cache will do, since the address names the build. A tab may be older than this worker.
    event.respondWith(caches.match(address, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});

/** @param {string} address */
function isOfABuild(address) {
  return address.startsWith(home) && /^ballmaze-[0-9a-f]{16}\/[^/]*$/.test(address.slice(home.length));
}

/** @param {Request} request */
async function newestPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const kept = await caches.match(`${folder}offline.html`, { ignoreVary: true });
  if (!kept) return fresh;
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, patience));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  // The copy is made anew because a host may have redirected to it, and a page may not come that way.
  return answer && answer.status < 400 ? answer : new Response(kept.body, { headers: { "Content-Type": "text/html" } });
}

/** An open tab holds a lock with the name of its build. */
async function dropUnusedBuilds() {
  const others = (await caches.keys()).filter((name) => isOfABuild(name) && name !== folder);
  await Promise.all(others.map((name) => navigator.locks.request(name, { ifAvailable: true }, (unused) => unused && caches.delete(name))));
}
