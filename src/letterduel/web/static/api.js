import { forget, remember, tokenFor } from "./memory.js";
import { IS_SITE, leaveFor, leaving, whileHere } from "./navigation.js";
import { sentence } from "./text.js";
import { locale, t } from "./translation.js";

/** It has `request`, `watch` and `pictureAt`. */
export const engine = await import(IS_SITE ? "./site/engine.js" : "./server.js");

class Refusal extends Error {
  /** A status of 0 means that no answer came. */
  constructor(status, message, answer) {
    super(sentence(message));
    this.status = status;
    this.answer = answer;
  }
}

async function ask(method, path, { body, token, signal } = {}) {
  const isFile = body instanceof Blob;
  const headers = { "accept-language": locale };
  if (token) headers.authorization = `Bearer ${token}`;
  if (body) headers["content-type"] = isFile ? "application/octet-stream" : "application/json";
  let response, answer;
  try {
    const sent = isFile ? body : JSON.stringify(body);
    response = await engine.request(path, { method, headers, signal, body: sent });
    if (response.headers.has("content-disposition")) answer = await response.blob();
    else if (response.headers.get("content-type") === "application/json" && response.status !== 204)
      answer = await response.json();
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new Refusal(0, t("the server cannot be reached"));
  }
  if (!response.ok)
    throw new Refusal(response.status, answer?.detail ?? t("the server failed"), answer);
  return answer;
}

/** It is given up when its page is left. */
export function call(method, path, { signal, ...options } = {}) {
  // AbortSignal.any would need Safari 17.4.
  const either = new AbortController();
  for (const each of [signal, leaving()]) {
    if (each?.aborted) either.abort();
    each?.addEventListener("abort", () => either.abort(), { signal: either.signal });
  }
  const answer = ask(method, path, { ...options, signal: either.signal });
  return whileHere(answer.finally(() => either.abort()));
}

/** A game, puzzle or list, as its token's holder sees it. */
export async function load(kind, id) {
  try {
    return await call("GET", `/${kind}/${id}`, { token: tokenFor(kind, id) });
  } catch (error) {
    if (error.status === 404) forget(kind, id);
    throw error;
  }
}

let fetchedCatalog;
export function catalog() {
  fetchedCatalog ??= ask("GET", "/catalog");
  fetchedCatalog.catch(() => (fetchedCatalog = null));
  return whileHere(fetchedCatalog);
}

/** Go to a game that has just been made. */
export function enter({ game, token }) {
  remember("games", game.id, { token });
  return leaveFor(`/games/${game.id}`);
}

export const newGame = (body) =>
  call("POST", "/games", { body, token: tokenFor("lists", body.words) });

export const start = async (setup) => enter(await newGame(setup));
