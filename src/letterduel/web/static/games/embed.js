// A game inside somebody else's page. Its query is the game's setup.

import { query } from "../shared/address.js";
import { call, enter, start } from "../shared/api.js";
import { host } from "../shared/host.js";
import { leaveFor } from "../shared/navigation.js";
import { GHOST, HANGMAN } from "./first-game.js";

// The game and its review stay in the frame, and every other link gets a window of its own.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!link || event.defaultPrevented) return;
  const path = `${link.getAttribute("href")}`.slice(host.linkPrefix.length);
  if (!path.startsWith("/games/")) return link.setAttribute("target", "_blank");
  event.preventDefault();
  leaveFor(path);
});

/** @type {Opener} */
export async function open() {
  const { parcel, level = "easy", second, ...given } = query();
  if (parcel) {
    const { path } = await call("POST /parcels", { body: new Blob([parcel]) });
    const [, kind, id] = path.split("/");
    given[kind === "puzzles" ? "puzzle" : "words"] = id;
  }
  if (given.puzzle)
    return enter(await call("POST /puzzles/{id}/games", { id: given.puzzle, body: {} }));
  if (given.game !== "ghost") return start({ ...HANGMAN, ...given, game: "hangman" });
  const usual = given.words || given.regex || given.grammar ? {} : GHOST;
  const players = [{}, { computer: level }];
  return start(
    /** @type {Api.NewGhost} */ ({
      ...usual,
      ...given,
      players: second ? players.reverse() : players,
    }),
  );
}
