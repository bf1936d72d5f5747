// Open seats: the link that fills them, and the form that takes one.

import { catalog } from "../api.js";
import { announce, button, fill, h, linkButton, problems } from "../dom.js";
import { prefer, preference } from "../memory.js";
import { IS_SITE } from "../navigation.js";
import { field, inlineForm, nameInput, select, submit } from "../parts/forms.js";
import { shareBox } from "../parts/share.js";
import { t, tn } from "../translation.js";

const seatPath = (at) => `/seats/${at}`;
const openSeats = (game) => game.seats.flatMap((seat, at) => (seat.is_open ? [at] : []));

export async function lobby(session) {
  const { levels, guessers } = await catalog();
  const { element: problem, guard } = problems();
  const element = h("section", { class: "note", "aria-label": t("Open seats") });
  const share = await shareBox(t("Send this link to your friends"), session.path);

  /** A seat that was lost can be had back from a computer. */
  function seatsOnOffer() {
    const { game, lostSeat } = session;
    const lost = game.seats[lostSeat];
    return [
      ...new Set([...(lost?.computer || lost?.is_open ? [lostSeat] : []), ...openSeats(game)]),
    ];
  }

  const name = nameInput("name", { value: preference("name") });
  async function join() {
    prefer("name", name.value);
    // When a whole group joins at once, the seat that looked free may just have gone.
    for (const at of seatsOnOffer()) {
      try {
        return await session.change("PUT", seatPath(at), { name: name.value });
      } catch (error) {
        if (error.status !== 409) throw error;
      }
    }
    throw new Error(t("All the seats have been taken, but you can watch."));
  }
  const joining = inlineForm(guard(join), field(t("Your name"), name), submit(t("Take a seat")));

  const computers = session.game.game === "ghost" ? levels : guessers;
  const usual = session.game.game === "ghost" ? "easy" : "greedy";
  const computer = select(
    null,
    computers.map((each) => [each.name, each.title]),
    usual,
  );
  const isStuck = () =>
    session.isOverdue && session.isPlayer && session.game.seats[session.game.turn]?.is_open;
  const seatComputer = () =>
    session.change("PUT", seatPath(isStuck() ? session.game.turn : openSeats(session.game)[0]), {
      computer: computer.value,
    });
  const filling = h(
    "div",
    { class: "inline" },
    field(t("Or a computer"), computer),
    button(t("Seat it"), guard(seatComputer)),
  );

  function render(before) {
    const { game } = session;
    const open = openSeats(game);
    const isLost = session.lostSeat !== null;
    element.hidden = !(open.length || isLost) || game.result !== null || session.isGone;
    fill(
      element,
      isLost &&
        h("p", { role: "alert" }, t("You were away for a while, so your seat was reopened.")),
      isLost && !seatsOnOffer().length && h("p", {}, t("It has been taken, but you can watch.")),
      open.length > 0 &&
        h("h2", {}, tn("{count} seat is open", "{count} seats are open", open.length)),
      open.length > 0 && session.isPlayer && share.element,
      !session.seats.length && seatsOnOffer().length > 0 && joining,
      open.length > 0 && (session.isHost || isStuck()) && !game.is_suicide && filling,
      problem,
    );
    const newcomer = game.seats.find((seat, at) => !seat.is_open && before?.seats[at].is_open);
    if (newcomer) announce(t("{name} has joined.", { name: newcomer.name }));
  }

  session.on("change", render);
  render();
  return element;
}

/** For a room: ways to give up your seat, and to reopen an abandoned one. */
export function seatButtons(session) {
  const { game, seats } = session;
  if (IS_SITE || !game.is_shared || game.result !== null) return [];
  const free = (label, seat) =>
    linkButton(label, () =>
      session.change("DELETE", seatPath(seat)).catch((error) => session.say(error.message)),
    );
  const { name, computer, is_open: isOpen } = game.seats[game.turn];
  const isAwaited = session.isOverdue && !(session.isMyTurn || computer || isOpen);
  return [
    seats.length === 1 && free(t("Leave your seat"), seats[0]),
    isAwaited && free(t("Reopen {name}'s seat", { name }), game.turn),
  ];
}

/** What follows a finished game. */
export function rematchButton(session, guard) {
  const { next, exercise } = session.game;
  const again = guard(() => session.rematch());
  if (!session.isPlayer)
    return next && h("a", { class: "button", href: `/games/${next}` }, t("Watch the next game"));
  if (exercise) return exercise.kind !== "drill" && button(t("Try again"), again);
  return button(next && session.game.is_shared ? t("Join the next game") : t("Play again"), again, {
    class: "primary",
  });
}

/** For the player whom a room is waiting for. */
export const warning = (session) =>
  session.isOverdue &&
  session.isMyTurn &&
  session.game.seats.some(
    (seat, at) => !(seat.computer || seat.is_open || session.seats.includes(at)),
  ) &&
  h("small", {}, t("The others have waited two minutes, and may now give your seat away."));

export function waitingFor({ seats, turn }) {
  const { name, computer, is_open: isOpen } = seats[turn];
  if (isOpen) return t("Waiting for someone to take the next seat…");
  const isOnlyOne = seats.filter((seat) => !seat.computer === !computer).length === 1;
  if (computer)
    return isOnlyOne ? t("The computer is thinking…") : t("{name} is thinking…", { name });
  return isOnlyOne ? t("You are watching.") : t("Waiting for {name}…", { name });
}
