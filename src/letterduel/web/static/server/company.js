// A room's seats: the link that fills them, the form that takes one, and how long one is kept.

import { catalog, isRefusal } from "../shared/api.js";
import { announce, h, redraw } from "../shared/dom.js";
import { button, linkButton, note, small } from "../shared/elements.js";
import { nameField, titled } from "../shared/fields.js";
import { Form, inlineForm, submit } from "../shared/forms.js";
import { prefer, preference } from "../shared/memory.js";
import { leaving } from "../shared/navigation.js";
import { Problem } from "../shared/problem.js";
import { sender, shareBox } from "../shared/share.js";
import { t, tn } from "../shared/translation.js";

/** @import { Session } from "../games/session.js" */

const openSeats = (/** @type {View} */ game) =>
  game.seats.flatMap((seat, at) => (seat.is_open ? [at] : []));

/** A seat that was lost can be had back from a computer. */
function seatsOnOffer(/** @type {Session} */ { game, lostSeat }) {
  const isFree =
    lostSeat !== null && (game.seats[lostSeat].computer || game.seats[lostSeat].is_open);
  return [...new Set([...(isFree ? [lostSeat] : []), ...openSeats(game)])];
}

/** @returns {Promise<Company>} */
export async function company(/** @type {Session} */ session) {
  const [{ levels, guessers }, share] = await Promise.all([catalog(), shareBox()]);
  const [problem, seating, send] = [new Problem(), new Problem(), sender()];
  const joining = new Form(nameField, { name: preference("name") });
  const isGhost = session.game.game === "ghost";
  const filling = new Form((form) =>
    form.select("computer", t("Or a computer"), titled(isGhost ? levels : guessers), {
      usual: isGhost ? "easy" : "greedy",
    }),
  );
  let open = openSeats(session.game);
  /** Whether the seat to move has used up its time. */
  let isOverdue = false;
  let clock = 0;

  function startClock() {
    const left = session.changed + 1000 * session.game.patience - Date.now();
    const expire = () => ((isOverdue = true), redraw());
    clearTimeout(clock);
    isOverdue = left <= 0;
    if (left > 0 && session.game.is_shared) clock = setTimeout(expire, left);
  }
  startClock();
  leaving().addEventListener("abort", () => clearTimeout(clock));

  session.onChange(() => {
    startClock();
    const newcomer = open.map((at) => session.game.seats[at]).find((seat) => !seat.is_open);
    if (newcomer) announce(t("{name} has joined.", { name: newcomer.name }));
    open = openSeats(session.game);
  });

  async function join() {
    const { name = "" } = joining.values;
    prefer("name", name);
    // When a whole group joins at once, the seat that looked free may just have gone.
    for (const at of seatsOnOffer(session)) {
      try {
        return await session.fillSeat(at, { name });
      } catch (error) {
        if (!isRefusal(error, 409)) throw error;
      }
    }
    throw new Error(t("All the seats have been taken, but you can watch."));
  }

  /** The open seat that the game has waited for too long. */
  const awaited = () =>
    open.find((at) => at === session.game.turn && isOverdue && session.isPlayer);
  const seatComputer = seating.guard(() => session.fillSeat(awaited() ?? open[0], filling.values));

  const isWanted = () => session.game.result === null && !session.isGone;
  const vacancies = () => tn("{count} seat is open", "{count} seats are open", open.length);
  const path = `/games/${session.id}`;

  /** A player's keys stay on the screen, so their invitation is one line. */
  function above() {
    const isLost = session.lostSeat !== null;
    if (!(isWanted() && (open.length || isLost))) return null;
    if (session.isPlayer && !isLost && session.seats.length)
      return [
        h(
          "p",
          { class: "invitation" },
          vacancies(),
          send.button(t("Invite"), share.linkFor(path), "primary"),
        ),
        send.box(),
      ];
    const hasOffer = seatsOnOffer(session).length > 0;
    return h(
      "section",
      { class: "note", "aria-label": t("Open seats") },
      isLost && [
        h("p", { role: "alert" }, t("You were away for a while, so your seat was reopened.")),
        !hasOffer && h("p", {}, t("It has been taken, but you can watch.")),
      ],
      open.length > 0 && h("h2", {}, vacancies()),
      !session.seats.length &&
        hasOffer &&
        inlineForm(problem.guard(join), joining.draw(), submit(t("Take a seat"))),
      problem.draw(),
    );
  }

  function below() {
    const { game } = session;
    const takesComputers = game.game === "ghost" || !game.is_suicide;
    return (
      isWanted() &&
      open.length > 0 &&
      session.isPlayer &&
      note(
        share.draw(t("Send this link to your friends"), path),
        (session.isHost || awaited() !== undefined) &&
          takesComputers &&
          h("div", { class: "inline" }, filling.draw(), button(t("Seat it"), seatComputer)),
        seating.draw(),
      )
    );
  }

  /** Ways to give up your seat, and to reopen an abandoned one. */
  function seatButtons() {
    const { game, seats } = session;
    const { turn } = game;
    if (!game.is_shared || turn === null) return [];
    const { name, computer, is_open: isOpen } = game.seats[turn];
    const isAwaited = isOverdue && !(session.isMyTurn || computer || isOpen);
    return [
      seats.length === 1 && linkButton(t("Leave your seat"), () => session.freeSeat(seats[0])),
      isAwaited && linkButton(t("Reopen {name}'s seat", { name }), () => session.freeSeat(turn)),
    ];
  }

  function warning() {
    const { game, seats, isMyTurn } = session;
    return (
      isOverdue &&
      isMyTurn &&
      game.seats.some((seat, at) => !(seat.computer || seat.is_open || seats.includes(at))) &&
      small(
        game.is_slow
          ? t("The others have waited two weeks, and may now give your seat away.")
          : t("The others have waited two minutes, and may now give your seat away."),
      )
    );
  }
  return { above, below, seatButtons, warning };
}
