// The player's record. It lives in this browser, and the engine says what it adds up to.

import { asQuery } from "../shared/address.js";
import { call, hostPart, load } from "../shared/api.js";
import { dayOf } from "../shared/days.js";
import { link } from "../shared/elements.js";
import { keysFrom, read, write } from "../shared/local-store.js";
import {
  everRemembered,
  forget,
  recall,
  remember,
  remembered,
  tokenFor,
} from "../shared/memory.js";
import { t } from "../shared/translation.js";

/** @import { Language } from "../games/first-game.js" */

/**
 * The game that has just ended, and the language of the puzzles to offer.
 * @typedef {{ after?: string, language?: Language, isQuiet?: boolean }} Asked
 */

/** @type {(game: View, seats: number[], moment?: Date) => void} The first moment is kept. */
export function note(game, seats, moment = new Date()) {
  const first = recall("record", game.id) ?? { day: dayOf(moment), began: +moment / 1000 };
  remember("record", game.id, { ...first, ...game.facts, place: "browser", seats });
}

/** @type {(id: string, closeness: Api.Closeness) => void} */
export function noteCloseness(id, { best, judged }) {
  if (recall("record", id)) remember("record", id, { best_moves: [best, judged] });
}

export const entries = () => remembered("record").sort((a, b) => a.began - b.began);

/** The keys of the games that cannot be read. */
export const damaged = () => keysFrom("record.").filter((key) => !read(key));

function asFile(/** @type {object[]} */ entries) {
  const record = { format: "letterduel-record", version: 1, entries };
  return new Blob([JSON.stringify(record)], { type: "application/json" });
}

/** @param {Asked} [asked] */
export const progress = ({ isQuiet, ...asked } = {}) =>
  call("POST /record", { body: asFile(entries()), query: { today: dayOf(), ...asked }, isQuiet });

/** With the tokens, so that unfinished games go on in another browser. */
export const exported = () =>
  asFile(
    entries().map(({ seen: _, ...entry }) => ({ ...entry, token: tokenFor("games", entry.id) })),
  );

/** Resolves to how many more games the record lists. */
export async function importFrom(/** @type {Blob} */ file) {
  const { importedTitle } = await hostPart("sharing");
  const body = new Blob([asFile(entries()), "\n", file]);
  const { entries: news, titles, added } = await call("POST /record/imports", { body });
  for (const { token, ...entry } of news) {
    const { id, board, is_over: isOver } = entry;
    remember("record", id, entry);
    if (token)
      remember("games", id, { token, title: importedTitle(id, titles[id]), board, isOver });
  }
  return added;
}

export async function clear() {
  await (await hostPart("sharing")).forgetGames();
  for (const { id } of remembered("record")) forget("record", id);
  for (const { id } of everRemembered("games")) forget("games", id);
  for (const key of damaged()) write(key, null);
}

/** Those that were played with a release that kept no record. */
export async function addOlderGames() {
  for (const { id, title, seen } of remembered("games")) {
    if (!title || recall("record", id)) continue;
    const yours = await load("games", id).catch(() => null);
    if (yours) note(yours.game, yours.your_seats, new Date(seen));
  }
}

export function promotionLink(/** @type {Api.PromotionView} */ { game, level }) {
  const path =
    game === "hangman"
      ? `/hangman${asQuery({ executioner: level })}`
      : `/ghost${asQuery({ variant: game, level })}`;
  return link(path, t("Move up a level"));
}
