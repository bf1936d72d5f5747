// The player's record. It lives in this browser, and the engine says what it adds up to.

import { call, load } from "./api.js";
import { keysFrom, read, write } from "./local-store.js";
import { forget, recall, remember, remembered, tokenFor } from "./memory.js";
import { every, IS_SITE, listen } from "./navigation.js";

const HEADER = { format: "letterduel-record", version: 1 };

/** By the player's own clock, as in 2027-01-31. */
export function dayOf(moment = new Date()) {
  const local = new Date(moment - 60_000 * moment.getTimezoneOffset());
  return local.toISOString().slice(0, 10);
}

/** Also when the page comes back into view, for a sleeping phone runs no timers. */
export function onNewDay(handler) {
  let day = dayOf();
  const check = () => day !== dayOf() && ((day = dayOf()), handler());
  every(10_000, check);
  listen(document, "visibilitychange", check);
}

/** How a game stands. It keeps the time at which it was first noted. */
export function note(game, seats, moment = new Date()) {
  const first = recall("record", game.id) ?? { day: dayOf(moment), began: moment / 1000 };
  remember("record", game.id, { ...first, ...game.facts, place: "browser", seats });
}

export const entries = () => remembered("record").sort((a, b) => a.began - b.began);

/** The keys of the games that cannot be read. */
export const damaged = () => keysFrom("record.").filter((key) => !read(key));

const asFile = (record) => new Blob([JSON.stringify(record)], { type: "application/json" });

const sumUp = (file, query) =>
  call("POST", `/record?${new URLSearchParams({ today: dayOf(), ...query })}`, { body: file });

export const progress = (query = {}) => sumUp(asFile({ ...HEADER, entries: entries() }), query);

/** With the tokens, so that unfinished games go on in another browser. */
export const exported = () =>
  asFile({
    ...HEADER,
    entries: entries().map(({ seen: _, ...entry }) => ({
      ...entry,
      token: tokenFor("games", entry.id) ?? null,
    })),
  });

const stage = (entry) => (entry ? 1 + entry.is_begun + entry.is_over : 0);

/**
 * A game that is here already stays as it is, unless the file has it begun or ended.
 * Resolves to how many more games the record lists.
 */
export async function importFrom(file) {
  const titles = new Map((await sumUp(file)).games.map(({ id, title }) => [id, title]));
  const before = (await progress()).games.length;
  for (const { token, ...entry } of JSON.parse(await file.text()).entries) {
    const { id, board, is_over: isOver } = entry;
    if (stage(entry) <= stage(recall("record", id))) continue;
    remember("record", id, entry);
    if (token) remember("games", id, { token, title: titles.get(id), board, isOver });
  }
  return (await progress()).games.length - before;
}

export async function clear() {
  if (IS_SITE) await call("DELETE", "/storage/games");
  for (const kind of ["record", "games"]) for (const { id } of remembered(kind)) forget(kind, id);
  for (const key of damaged()) write(key, null);
}

/** Those that were played with a release that kept no record. */
export async function addOlderGames() {
  for (const { id, title, seen } of remembered("games")) {
    if (!title || recall("record", id)) continue;
    const sitting = await load("games", id).catch(() => null);
    if (sitting) note(sitting.game, sitting.your_seats, new Date(seen));
  }
}
