// The games that this browser can go on with.

import { note } from "../practice/record.js";
import { load } from "../shared/api.js";
import { host } from "../shared/host.js";
import { recall, remember, remembered } from "../shared/memory.js";

/** @type {(game: View, seats: number[]) => boolean} People who are not at this screen. */
export const hasOthers = (game, seats) =>
  game.seats.some((seat, at) => !(seat.computer || seats.includes(at)));

/** @type {(game: View, seats: number[], isHost: boolean) => void} */
export function keep(game, seats, isHost) {
  // The next pupil at this device is not to find them.
  if (game.homework) return;
  if (!(seats.length || isHost)) return void (recall("games", game.id) && putAside(game.id));
  const { board, is_over: isOver, is_begun: isBegun } = game.facts;
  remember("games", game.id, {
    title: game.exercise?.title ?? game.title,
    board,
    isOver,
    isUntouched: game.is_shared ? !seats.length : !isBegun,
    isMyTurn: hasOthers(game, seats) ? seats.some((seat) => seat === game.turn) : null,
  });
  note(game, seats);
}

/** Until it is opened again. */
export const putAside = (/** @type {string} */ id) => remember("games", id, { isUntouched: true });

export const unfinished = () =>
  remembered("games").filter((game) => game.title && !game.isOver && !game.isUntouched);

/** Others may have moved in these, ended them, or taken this browser's seat. */
export async function catchUp(/** @type {Kept<"games">[]} */ games) {
  // The oldest first, so that they keep their order.
  for (const { id } of host.stale(games).reverse()) {
    const yours = await load("games", id, { isQuiet: true }).catch(() => null);
    if (yours && !recall("games", id)?.isUntouched)
      keep(yours.game, yours.your_seats, yours.is_host);
  }
}
