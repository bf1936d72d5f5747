import { asQuery } from "./address.js";
import { redraw } from "./dom.js";
import { host } from "./host.js";
import { noteIfFound, remember, tokenFor } from "./memory.js";
import { fetched, leaveFor, leaving, whileHere } from "./navigation.js";
import { sentence } from "./text.js";
import { locale, t } from "./translation.js";
import { Stopped, showWait } from "./waiting.js";

/** @type {Engine} */
export const engine = await import(`${host.folder}/${host.engine}.js`);

/** @type {<Name extends keyof HostParts>(name: Name) => Promise<HostParts[Name]>} */
export const hostPart = (name) => fetched(import(`${host.folder}/${name}.js`));

export class Refusal extends Error {
  /**
   * @param {number} status 0 means that no answer came.
   * @param {Pick<Api.Problem, "detail"> & Partial<Api.Problem>} problem
   */
  constructor(status, problem) {
    super(sentence(problem.detail));
    this.status = status;
    this.problem = problem;
  }
}

/** @type {(error: unknown, ...statuses: number[]) => boolean} */
export const isRefusal = (error, ...statuses) =>
  error instanceof Refusal && statuses.includes(error.status);

/** @type {(route: string, question: Record<string, any>) => Promise<any>} */
async function send(route, { query, body, token, signal, onUpload, ...parts }) {
  const [method, template] = route.split(" ");
  const path = template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(parts[name]));
  const isFile = body instanceof Blob;
  /** @type {Record<string, string>} */
  const headers = { "accept-language": locale };
  if (token) headers.authorization = `Bearer ${token}`;
  if (body) headers["content-type"] = isFile ? "application/octet-stream" : "application/json";
  let response, answer;
  try {
    const options = {
      method,
      headers,
      signal,
      onUpload,
      body: isFile ? body : JSON.stringify(body),
    };
    response = await engine.request(query ? path + asQuery(query) : path, options);
    if (response.headers.has("content-disposition")) answer = await response.blob();
    else if (response.headers.get("content-type") === "application/json" && response.status !== 204)
      answer = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new Refusal(0, { detail: t("the server cannot be reached") });
  }
  if (!response.ok)
    throw new Refusal(response.status, { detail: t("the server failed"), ...answer });
  return answer;
}

const [READING, KEEPING, WRITING] = [t("Reading…"), t("Keeping the list…"), t("Making the file…")];

/**
 * What may take long and loses nothing if it is stopped, with what the page says meanwhile.
 * @type {Partial<Record<Api.Route, string>>}
 */
const STOPPABLE = {
  "POST /games": t("Starting the game…"),
  "POST /lists/preview": READING,
  "POST /record/imports": READING,
  "GET /lists/{id}/cards": READING,
  "GET /lists/{id}/table": READING,
  "POST /lists": KEEPING,
  "POST /lists/tables": KEEPING,
  "POST /lists/{id}/copies": KEEPING,
  "GET /lists/{id}/words.{kind}": WRITING,
  "GET /homework/{id}/results.{kind}": WRITING,
};
const SEARCHES = /\/(explore|hint|review)\b/;

/**
 * The page shows that it waits, unless the question `isQuiet`. It is given up when its page is left.
 * @type {<R extends Api.Route>(route: R, question: Api.Question<R>) => Promise<Api.Answer<R>>}
 */
export function call(route, question) {
  // AbortSignal.any would need Safari 17.4.
  const either = new AbortController();
  for (const each of [question.signal, leaving()]) {
    if (each?.aborted) either.abort();
    each?.addEventListener("abort", () => either.abort(), { signal: either.signal });
  }
  const label = SEARCHES.test(route) ? t("Thinking…") : STOPPABLE[route];
  /** @type {import("./waiting.js").Work} */
  const work = label ? { label, stop: () => either.abort(new Stopped()) } : {};
  const onUpload = (/** @type {number} */ share) => ((work.upload = share), redraw());
  const answer = send(route, { ...question, signal: either.signal, onUpload: label && onUpload });
  const shown = question.isQuiet ? answer : showWait(answer, work);
  return whileHere(shown.finally(() => either.abort()));
}

/**
 * A game, a set word or a list, as its token's holder sees it.
 * @template {"games" | "puzzles" | "lists"} Kind
 * @param {Kind} kind
 * @param {string} id
 * @returns {Promise<Api.Answer<`GET /${Kind}/{id}`>>}
 */
export async function load(kind, id, { isQuiet = false } = {}) {
  try {
    const answer = send(`GET /${kind}/{id}`, { id, token: tokenFor(kind, id) });
    const found = await whileHere(isQuiet ? answer : showWait(answer));
    noteIfFound(kind, id, true);
    return found;
  } catch (error) {
    if (isRefusal(error, 404)) noteIfFound(kind, id, false);
    throw error;
  }
}

/** @type {Promise<Api.Catalog> | undefined} */
let fetchedCatalog;

export function catalog() {
  fetchedCatalog ??= send("GET /catalog", {});
  fetchedCatalog.catch(() => (fetchedCatalog = undefined));
  return whileHere(fetchedCatalog);
}

/**
 * Go to a game that has just been made. In Ghost it opens on the `round` with this index, even if
 * the computer has ended that by then.
 * @type {(yours: Api.YourGame, round?: number) => ReturnType<typeof leaveFor>}
 */
export function enter({ game, token }, round = 0) {
  remember("games", game.id, { token, round });
  return leaveFor(`/games/${game.id}`);
}

/** @typedef {Api.NewHangman | Api.NewGhost} Setup */

export const newGame = (/** @type {Setup} */ body) =>
  call("POST /games", { body, token: tokenFor("lists", body.words) });

export const start = async (/** @type {Setup} */ setup) => enter(await newGame(setup));
