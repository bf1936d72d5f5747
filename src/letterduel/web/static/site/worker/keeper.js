// The service worker, which keeps the site for use without a network, with the words of the
// languages that the visitor uses.
//
// Every file but the front document is in a folder that is named for its build, so a page never
// mixes two builds. A new build takes over only when it is whole, and only for pages that are
// opened afterwards. The build writes its own name and files here.

const keeper = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{ name: string, files: string[] }} */
const { name: BUILD, files: FILES } = { name: "", files: [] };
const HOME = keeper.registration.scope;
const PREFIX = `letterduel ${HOME} `; // other sites may share the origin
const OWN = PREFIX + BUILD;

/** @type {(address: string) => string | undefined} For the words of one language. */
const languageOf = (address) => /(?:words|recordings)\/(\w+)\/[^/]+$/.exec(address)?.[1];

async function keep(/** @type {string[]} */ files) {
  const cache = await caches.open(OWN);
  for (const file of files) if (!(await cache.match(file))) await cache.add(file);
}

/** The page's, and those that an earlier build was played in. */
async function languagesInUse() {
  const codes = [new URL(location.href).searchParams.get("language") ?? undefined];
  for (const name of (await caches.keys()).filter((each) => each.startsWith(PREFIX)))
    for (const { url } of await (await caches.open(name)).keys()) codes.push(languageOf(url));
  return new Set(codes);
}

async function keepAll() {
  const front = await fetch(HOME, { cache: "no-cache" });
  if (!(await front.clone().text()).includes(BUILD)) throw new Error("the host is being updated");
  const languages = (await languagesInUse()).add(undefined);
  await keep(FILES.filter((file) => languages.has(languageOf(file))));
  await (await caches.open(OWN)).put(HOME, front);
  await keeper.skipWaiting();
}

/** Unless another window may still be running one. */
async function dropOlderBuilds() {
  const windows = await keeper.clients.matchAll({ includeUncontrolled: true });
  if (
    windows.filter(({ url }) => url.startsWith(HOME)).length > 1 ||
    keeper.registration.installing
  )
    return;
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== OWN) await caches.delete(name);
}

keeper.addEventListener("install", (event) => event.waitUntil(keepAll()));
keeper.addEventListener("activate", (event) => event.waitUntil(keeper.clients.claim()));
keeper.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(HOME)) return;
  const isFront = [HOME, `${HOME}index.html`].includes(address);
  const kept = isFront
    ? caches.match(HOME, { cacheName: OWN })
    : caches.match(address, { ignoreVary: true });
  const answer = kept.then((response) => response ?? fetch(request));
  event.respondWith(answer);
  const language = languageOf(address);
  if (language)
    event.waitUntil(answer.then(() => keep(FILES.filter((file) => languageOf(file) === language))));
  // A script of this build is asked for only when the page before it has gone.
  if (address.endsWith(`${BUILD}/static/site/worker/main.js`)) event.waitUntil(dropOlderBuilds());
});
