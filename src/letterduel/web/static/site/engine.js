// The pages' way to the engine when there is no server: a worker, which is replaced whenever it
// crashes, outstays its time or has grown too large. Games are in the browser's store, not in it.

import { LANGUAGE, WORDS } from "../games/first-game.js";
import { host } from "../shared/host.js";
import { FORBIDDEN } from "../shared/memory.js";
import { firstPaint, UNREACHABLE } from "../shared/navigation.js";
import { locale, t } from "../shared/translation.js";
import { keepOffline, keepStore } from "./offline.js";
import { showProgress } from "./progress.js";

const MILLISECONDS_FOR_A_JOB = 90_000;
const MILLISECONDS_TO_GIVE_UP = 2000;
const MILLISECONDS_FOR_A_FIRST_MOVE = 600;
const BRINGS_WORDS = /^(open|homework|lists|puzzles)\b|[?&#](words|parcel)=/;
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
let [isReady, isSpent, clock, shareFetched] = [false, false, 0, 0];
/** @type {(value?: unknown) => void} */
let noteArrival;

/** Resolves when a worker is ready for the first time. */
export const arrival = new Promise((resolve) => (noteArrival = resolve));
export let hasArrived = false;

/** Only to somebody who is kept waiting. */
const showWait = () => showProgress(worker && !isReady && requests.size > 0 ? shareFetched : null);

const newTicket = () => URL.createObjectURL(new Blob(["1"]));

/** @type {(ticket: string, response?: Response) => void} */
function settle(ticket, response) {
  if (response) requests.get(ticket)?.resolve(response);
  requests.delete(ticket);
  URL.revokeObjectURL(ticket);
  showWait();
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
  showWait();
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
  progress({ share }) {
    shareFetched = share;
    showWait();
  },
  ready() {
    isReady = hasArrived = true;
    showWait();
    noteArrival();
    if (requests.size === 0) send({ kind: "warmUp", words: WORDS });
    if (!host.isEmbedded) keepOffline();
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
    isSpent ||= hasGrown && !host.isEmbedded; // there the worker alone holds the game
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

export function start() {
  if (worker) return;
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
  // A link may bring words of its own, and then nobody is to wait for the usual ones.
  const language = BRINGS_WORDS.test(host.pathHere()) ? undefined : LANGUAGE;
  own.postMessage({ kind: "start", keepsNothing: host.isEmbedded, language });
  [worker, shareFetched] = [own, 0];
}

function send(/** @type {Message<ToWorker>} */ message) {
  start();
  worker?.postMessage(message);
  showWait();
}

/** @type {Engine["request"]} */
export async function request(url, { method, headers, body, signal }) {
  const bytes = new Uint8Array(await new Blob([body ?? ""]).arrayBuffer());
  signal?.throwIfAborted();
  const isWork = method === "POST" && /^\/(lists|puzzles|homework|record)/.test(url);
  if (isWork && !host.isEmbedded) keepStore();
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

// A slow line or device cannot do two things at once, so the likeliest page comes first.
export const started = firstPaint
  .then(() => import("../games/game.js"))
  .catch(() => {})
  .then(() => new Promise((resolve) => setTimeout(resolve, MILLISECONDS_FOR_A_FIRST_MOVE)))
  .then(start);
