import { note } from "../practice/record.js";
import { focus, h } from "../shared/dom.js";
import { remember } from "../shared/memory.js";
import { leaveFor } from "../shared/navigation.js";
import { settle } from "../shared/settling.js";
import { aftermath } from "./aftermath.js";
import { ghostTable } from "./ghost.js";
import { hangmanTable } from "./hangman.js";
import { lobby } from "./lobby.js";
import { mindReadingTable } from "./mind-reading.js";
import { Session } from "./session.js";

function keep(/** @type {Session} */ { id, game, seats, isPlayer }) {
  // The next pupil at this device is not to find them.
  if (!isPlayer || game.homework) return;
  const { board, is_over: isOver, is_begun: isBegun } = game.facts;
  const title = game.exercise?.title ?? game.title;
  remember("games", id, { title, board, isOver, isUntouched: !(isBegun || game.is_shared) });
  note(game, seats);
}

function tableFor(/** @type {Session<any>} */ session) {
  if (session.game.game === "ghost") return ghostTable(session);
  return (session.game.is_in_head ? mindReadingTable : hangmanTable)(session);
}

/** @type {Opener} */
export async function open(id) {
  const session = await Session.open(id);
  const { game } = session;
  // Somebody else's daily game or puzzle leads to one's own.
  if (game.exercise && !session.isPlayer)
    return leaveFor(`/practice/${game.exercise.name}`, "replace");
  keep(session);
  session.onChange(() => keep(session));
  const table = tableFor(session);
  const [seats, after] = await Promise.all([lobby(session), aftermath(session)]);
  return {
    kind: "table",
    isForAClass: game.game === "hangman" && game.theme === "classroom",
    draw() {
      const { top, board, hand, below } = table();
      const message = h("p", { class: "message", role: "status" }, session.message);
      return [
        top,
        h("p", { class: "problem", role: "alert" }, session.trouble),
        seats(),
        h("div", { class: "board" }, board, message),
        h("div", { class: "hand" }, after.draw(), hand),
        below,
        after.link(),
      ];
    },
    begin() {
      settle({ keepsLetters: true }); // a double tap on the page before may land on this one
      if (game.result === null) focus(document.querySelector("main"), { preventScroll: true });
    },
  };
}
