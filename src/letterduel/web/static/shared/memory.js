// What this browser remembers: its tokens, its games and lists, its record and its preferences.

import { keysFrom, read, write } from "./local-store.js";
import { t } from "./translation.js";

export const FORBIDDEN = t(
  "This browser lets the site keep nothing, so no game can be played. Allow it to store data, and load the page again.",
);
const FULL = t(
  "This browser has no room left for letterduel. Export your record, and then clear it.",
);

export const preference = (/** @type {string} */ name) => read(`preference.${name}`);

/** @type {(name: string, value: unknown) => void} */
export function prefer(name, value) {
  try {
    write(`preference.${name}`, value);
  } catch {
    // A preference is not worth an error.
  }
}

/** @type {<Kind extends keyof Memory>(kind: Kind, id: string) => Kept<Kind> | null} */
export const recall = (kind, id) => read(`${kind}.${id}`);

/** @type {(kind: "games" | "puzzles" | "lists" | "pupils", id?: string | null) => string | null} */
export const tokenFor = (kind, id) => recall(kind, `${id}`)?.token ?? null;

/** @type {(kind: keyof Memory, id: string) => void} */
export const forget = (kind, id) => write(`${kind}.${id}`, null);

/** @type {<Kind extends keyof Memory>(kind: Kind, id: string, facts: Partial<Memory[Kind]>) => void} */
export function remember(kind, id, facts) {
  const keep = () =>
    write(`${kind}.${id}`, { ...recall(kind, id), ...facts, id, seen: Date.now() });
  for (const surplus of [() => [], () => everRemembered("games").slice(100)]) {
    try {
      for (const old of surplus()) forget("games", old.id);
      return keep();
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      if (!isFull) throw new Error(FORBIDDEN);
    }
  }
  throw new Error(FULL);
}

/**
 * What is not found goes out of sight, but keeps its token: the answer may be a proxy's, or that of
 * a server that was started on the wrong folder.
 * @type {(kind: keyof Memory, id: string, isFound: boolean) => void}
 */
export function noteIfFound(kind, id, isFound) {
  const kept = recall(kind, id);
  if (kept && isFound === Boolean(kept.isMissing))
    write(`${kind}.${id}`, { ...kept, isMissing: isFound ? undefined : true });
}

/** @type {<Kind extends keyof Memory>(kind: Kind) => Kept<Kind>[]} Newest first. */
export const everRemembered = (kind) =>
  keysFrom(`${kind}.`)
    .map(read)
    .filter(Boolean)
    .sort((a, b) => b.seen - a.seen);

/** @type {typeof everRemembered} */
export const remembered = (kind) => everRemembered(kind).filter((each) => !each.isMissing);
