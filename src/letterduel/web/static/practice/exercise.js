// A daily game's, a puzzle's or a drill's link: it leads to this browser's own game of it.
// A daily game's with no date is today's, and with no language either, the visitor's own.

import { call, load } from "../shared/api.js";
import { dayOf } from "../shared/days.js";
import { remember, tokenFor } from "../shared/memory.js";
import { leaveFor } from "../shared/navigation.js";
import { dailyName } from "./language.js";
import { entries } from "./record.js";

/** @type {Opener} */
export async function open(given) {
  const [, language, today] = /^(?:([a-z]+)-)?daily-([a-z]+)$/.exec(given) ?? [];
  const name = today ? dailyName(today, dayOf(), language) : given;
  const tries = entries().filter((entry) => entry.exercise === name && tokenFor("games", entry.id));
  const finished = /^([a-z]+-)?daily-/.test(name) && tries.find((entry) => entry.is_over);
  const unfinished = tries.filter((entry) => !entry.is_over);
  const begun = finished || unfinished.find((entry) => entry.is_begun) || unfinished[0];
  const own = begun && (await load("games", begun.id).catch(() => null));
  const { game, token } = own?.is_host ? own : await call("POST /exercises/{name}/games", { name });
  if (token) remember("games", game.id, { token });
  return leaveFor(`/games/${game.id}`, "replace");
}
