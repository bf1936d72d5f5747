// The pages' way to the engine when there is no server: a worker, which is replaced whenever it
// crashes, outstays its time or has grown too large. Games are in the browser's store, not in it.

import { WORDS } from "../games/first-game.js";
import { FORBIDDEN } from "../shared/memory.js";
import { firstPaint } from "../shared/navigation.js";
import { locale, t } from "../shared/translation.js";
import { keepOffline, keepStore } from "./offline.js";
import { showProgress } from "./progress.js";

const MILLISECONDS_FOR_A_JOB = 90_000;
const MILLISECONDS_TO_GIVE_UP = 2000;
const UNREACHABLE = t(
  "a part of the game could not be fetched; go online, and load the page again",
);
const FAILURES = { forbidden: FORBIDDEN, unreachable: UNREACHABLE };

/**
 * By ticket: an address that is revoked when nobody waits any more, which the worker can see even
 * while it searches.
 * @type {Map<string, { message: Message<ToWorker>, resolve(response: Response): void, hasFailed?: boolean }>}
 */
const requests = new Map();
/** @type {Map<number, Watcher>} */
const watchers = new Map();
/** @type {Worker | undefined} */
let worker;
/** @type {string | undefined} The ticket of the request that it is searching for. */
let job;
let [isReady, isSpent, clock] = [false, false, 0];

const newTicket = () => URL.createObjectURL(new Blob(["1"]));

/** @type {(ticket: string, response?: Response) => void} */
function settle(ticket, response) {
  if (response) requests.get(ticket)?.resolve(response);
  requests.delete(ticket);
  URL.revokeObjectURL(ticket);
}

/** @type {(ticket: string, detail: string) => void} */
function refuse(ticket, detail) {
  // Response.json would need Safari 17.
  const headers = { "content-type": "application/json" };
  settle(ticket, new Response(JSON.stringify({ detail }), { status: 424, headers }));
}

function stop() {
  worker?.terminate();
  worker = job = undefined;
  isReady = isSpent = false;
  clearTimeout(clock);
  showProgress(null);
  for (const ticket of [...watchers.keys()]) HANDLERS.closed({ ticket });
}

function restart() {
  stop();
  start();
  for (const { message } of requests.values()) send(message);
}

function restartAfter(/** @type {number} */ milliseconds) {
  clearTimeout(clock);
  clock = setTimeout(() => {
    if (job) refuse(job, t("that takes too long here; the command line has no limit"));
    restart();
  }, milliseconds);
}

/** @type {{ [Kind in keyof FromWorker]: (message: FromWorker[Kind]) => void }} */
const HANDLERS = {
  progress: ({ share }) => showProgress(share),
  ready() {
    isReady = true;
    showProgress(null);
    if (requests.size === 0) send({ kind: "warmUp", words: WORDS });
    keepOffline();
  },
  job({ ticket }) {
    job = ticket;
    if (ticket) restartAfter(MILLISECONDS_FOR_A_JOB);
    else clearTimeout(clock);
  },
  answer({ ticket, answer, isSpent: hasGrown }) {
    const [status, headers, body] = answer ?? [];
    if (answer) settle(ticket, new Response(status === 204 ? null : body, { status, headers }));
    else refuse(ticket, UNREACHABLE);
    isSpent ||= hasGrown;
    if (isSpent && requests.size === 0) restart();
  },
  view: ({ ticket, view }) => watchers.get(ticket)?.onView(JSON.parse(view)),
  closed({ ticket, status }) {
    const watcher = watchers.get(ticket);
    watchers.delete(ticket);
    watcher?.onClose(status === 404);
  },
  /** A request is sent to one more worker, as it may not have been the cause. */
  failure({ cause }) {
    const wasReady = isReady;
    for (const [ticket, waiting] of requests) {
      if (cause || waiting.hasFailed)
        refuse(
          ticket,
          cause
            ? FAILURES[cause]
            : t("the game’s engine broke down; your games are safe, so try again"),
        );
      waiting.hasFailed = true;
    }
    (wasReady || requests.size > 0 ? restart : stop)();
  },
};

function start() {
  const name = `letterduel ${Math.random()}`;
  const own = new Worker(new URL("worker/main.js", import.meta.url), { type: "module", name });
  /** @type {<Kind extends keyof FromWorker>(message: { kind: Kind } & FromWorker[Kind]) => unknown} */
  const hear = (message) => own === worker && HANDLERS[message.kind](message);
  const die = () => hear({ kind: "failure" });
  own.onmessage = ({ data }) =>
    data.kind === "alive" ? navigator.locks.request(name, die) : hear(data);
  own.onerror = (event) => {
    event.preventDefault();
    hear({ kind: "failure", cause: event.message ? null : "unreachable" });
  };
  worker = own;
  showProgress(0);
}

function send(/** @type {Message<ToWorker>} */ message) {
  if (!worker) start();
  worker?.postMessage(message);
}

/** @type {Engine["request"]} */
export async function request(url, { method, headers, body, signal }) {
  const bytes = new Uint8Array(await new Blob([body ?? ""]).arrayBuffer());
  signal?.throwIfAborted();
  if (method === "POST" && /^\/(lists|puzzles|homework|record)/.test(url)) keepStore();
  const ticket = newTicket();
  return new Promise((resolve, reject) => {
    /** @type {Message<ToWorker>} */
    const message = { kind: "request", ticket, method, url, headers, body: bytes };
    requests.set(ticket, { message, resolve });
    signal?.addEventListener("abort", () => {
      reject(signal.reason);
      settle(ticket);
      if (job === ticket) restartAfter(MILLISECONDS_TO_GIVE_UP);
    });
    send(message);
  });
}

/** @type {Engine["watch"]} */
export function watch(id, watcher) {
  const ticket = Math.random();
  watchers.set(ticket, watcher);
  watcher.signal.addEventListener(
    "abort",
    () => watchers.delete(ticket) && send({ kind: "unwatch", ticket }),
  );
  send({ kind: "watch", ticket, id, locale });
}

/** @type {Engine["pictureAt"]} */
export async function pictureAt(url) {
  const response = await request(url, { method: "GET", headers: { "accept-language": locale } });
  return URL.createObjectURL(await response.blob());
}

// Only when the page has been drawn, as a slow device cannot do both at once.
firstPaint.then(() => {
  if (!worker) start();
  import("../games/game.js").catch(() => {}); // the likeliest page, while there is time to spare
});
