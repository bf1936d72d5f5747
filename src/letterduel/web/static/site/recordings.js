// The site's way to its engine. Until that has arrived, the home page's games are answered from what
// it said when the site was built (scripts/site_recordings.py), and then it takes them over.

import { host } from "../shared/host.js";
import { keysFrom, read, write } from "../shared/local-store.js";
import { prefer, preference } from "../shared/memory.js";
import { locale } from "../shared/translation.js";
import * as engine from "./engine.js";

export { pictureAt } from "./engine.js";
export { standIn, standInHere } from "./stand-ins.js";

const FOLDER = new URL(`../../recordings/${locale}/`, import.meta.url).href;
const MILLISECONDS_TO_SHOW_A_MOVE = 50;

/**
 * @typedef {{ game: View, state: object }} Played
 * @typedef {[keyof typeof OPERATIONS, any, ...(string | number)[]]} Change
 * @typedef {{ patch?: Change[], node?: Fork, spends?: string[], again?: Edge, refusal?: [number, object] }} Edge
 * @typedef {{ moves: Record<string, Edge>, allowance?: Record<string, number> }} Fork
 * @typedef {{ token: string, setup: object, played: Played, file: string, place: number, made: string[] }} Early
 */

/** @type {Record<"set" | "add" | "append" | "write", (old: any, value: any) => unknown>} */
const OPERATIONS = {
  set: (_, value) => value,
  add: (old, value) => old + value,
  append: (old, values) => [...old, ...values],
  write: (old, chars) => Object.assign([...old], chars).join(""),
};

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/** Undefined if it cannot be had. */
function fetched(/** @type {string} */ file) {
  if (!files.has(file))
    files.set(
      file,
      host.fetchJson(file).catch(() => undefined),
    );
  return files.get(file);
}

const index = () => fetched(`${FOLDER}index`);
const newKey = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
/** @type {(played: Played, blank: string, value: unknown) => Played} */
const filled = (played, blank, value) =>
  JSON.parse(JSON.stringify(played).replaceAll(`"${blank}"`, JSON.stringify(value)));

/** @type {(node: Fork, made: string[], move: string) => Edge | undefined} */
export function edgeFor(node, made, move) {
  for (const each of made) node = node.moves[each].node ?? node;
  const edge = node.moves[move];
  if (edge?.again && made.includes(move)) return edge.again;
  const spent = (/** @type {string} */ kind) =>
    made.filter((each) => node.moves[each].spends?.includes(kind));
  return edge?.spends?.some((kind) => spent(kind).length >= (node.allowance?.[kind] ?? 0))
    ? undefined
    : edge;
}

/** @type {(played: Played, patch: Change[]) => Played} */
export function patched(played, patch) {
  const copy = structuredClone(played);
  for (const [operation, value, ...path] of patch) {
    const key = path[path.length - 1];
    const parent = path.slice(0, -1).reduce((/** @type {any} */ each, step) => each[step], copy);
    parent[key] = OPERATIONS[operation](parent[key], value);
  }
  return filled(copy, "$move", copy.game.move_number);
}

/** @type {(id: string, early: Early, token?: string | null) => [number, Api.YourGame]} It is kept before it is shown. */
function shown(id, early, token = null) {
  write(`early.${id}`, early);
  return [
    200,
    { game: early.played.game, your_seats: [0], is_host: true, lost_seat: null, waited: 0, token },
  ];
}

/** Each browser goes round the deals from a place of its own. */
async function begin(/** @type {[string, number][]} */ choices) {
  const turn = preference("deals") ?? Math.floor(Math.random() * 1e6);
  const [name, place] = choices[turn % choices.length];
  if (choices.length > 1) prefer("deals", turn + 1);
  const [id, token, file] = [newKey(), newKey(), `${FOLDER}${name}`];
  const { setup, played, from } = (await fetched(file))[place];
  if (Date.parse(from) > Date.now()) return;
  return shown(
    id,
    { token, setup, played: filled(played, "$id", id), file, place, made: [] },
    token,
  );
}

/** @type {(id: string, move: Api.NewMove) => Promise<[number, object] | undefined>} */
async function play(id, { number, act, text = "" }) {
  const { file, place } = read(`early.${id}`);
  const { node } = (await fetched(file))[place];
  /** @type {Early} Afresh, as another tab may have moved. */
  const early = read(`early.${id}`);
  const move = `${act} ${text.toLowerCase()}`;
  const edge =
    number === early.played.game.move_number ? edgeFor(node, early.made, move) : undefined;
  if (!edge?.patch) return edge?.refusal;
  setTimeout(engine.start, MILLISECONDS_TO_SHOW_A_MOVE);
  return shown(id, {
    ...early,
    played: patched(early.played, edge.patch),
    made: [...early.made, move],
  });
}

/** @type {(url: string, options: Parameters<Engine["request"]>[1]) => Promise<[number, object] | undefined>} */
async function recorded(url, { method, body, headers }) {
  const [, id, isMove] = /^\/games\/(\w+)(\/moves)?$/.exec(url) ?? [];
  /** @type {Early | null} That of another build or language has to wait for the engine. */
  const early = read(`early.${id}`);
  if (early?.file.startsWith(FOLDER) && headers.authorization === `Bearer ${early.token}`)
    return isMove ? play(id, JSON.parse(`${body}`)) : shown(id, early);
  if (engine.hasArrived || id || body instanceof Blob) return;
  const { answers, games } = await index();
  const request = [method, url, body].filter(Boolean).join(" ");
  return request in answers ? [200, answers[request]] : games[request] && begin(games[request]);
}

/** @type {Promise<Response | undefined>} */
let handing = Promise.resolve(undefined);

/** Moves go on meanwhile, so each game is handed over until the engine has its latest. */
async function handOverAll() {
  let failure;
  for (const key of keysFrom("early.")) {
    for (let early; (early = read(key)); ) {
      const { setup, token, played } = early;
      const { move_number, revision } = played.game;
      const response = await engine.request(`/recorded/${played.game.id}`, {
        method: "PUT",
        headers: { "accept-language": locale, authorization: `Bearer ${token}` },
        body: JSON.stringify({ setup, state: played.state, move_number, revision }),
      });
      if (!response.ok) {
        failure = response;
        break;
      }
      if (read(key)?.made.length === early.made.length) write(key, null);
    }
  }
  return failure;
}

const handOver = () => (handing = handing.then(handOverAll));
const handedOver = engine.arrival.then(handOver);

/** @type {Engine["request"]} */
export async function request(url, options) {
  // Whatever goes wrong with a recording, the engine can answer instead.
  const [status, answer] = (await recorded(url, options).catch(() => undefined)) ?? [];
  const headers = { "content-type": "application/json" };
  if (status) return new Response(JSON.stringify(answer), { status, headers });
  if (!host.pathHere() && url.startsWith("/record")) await engine.started; // the streak can wait
  const failure = keysFrom("early.").length > 0 && (await handOver());
  if (failure && read(`early.${url.split("/")[2]}`)) return failure.clone();
  return engine.request(url, options);
}

/** @type {Engine["watch"]} */
export async function watch(id, watcher) {
  if (read(`early.${id}`)) await handedOver.then(handOver);
  if (read(`early.${id}`)) watcher.onClose(false);
  else if (!watcher.signal.aborted) engine.watch(id, watcher);
}

index();
