import { fill, h } from "../dom.js";
import { leaveOutTheGallows } from "../frame.js";
import { aftermath } from "../games/aftermath.js";
import { ghostTable } from "../games/ghost.js";
import { hangmanTable } from "../games/hangman.js";
import { lobby } from "../games/lobby.js";
import { mindReadingTable } from "../games/mind-reading.js";
import { Session } from "../games/session.js";
import { settle } from "../games/settling.js";
import { remember } from "../memory.js";
import { leaveFor } from "../navigation.js";
import { note } from "../record.js";

export async function show(main, id) {
  const session = await Session.open(id);
  const { game: kind, is_in_head: isInHead, exercise } = session.game;
  // Somebody else's daily game or puzzle leads to one's own.
  if (exercise && !session.isPlayer) return leaveFor(`/practice/${exercise.name}`, "replace");
  if (session.game.theme === "classroom") leaveOutTheGallows();
  const seats = await lobby(session);
  const table = (kind === "ghost" ? ghostTable : isInHead ? mindReadingTable : hangmanTable)(
    session,
  );
  const message = h("p", { class: "message", role: "status" });
  const connection = h("p", { class: "problem", role: "alert" });

  function keep() {
    const { facts, is_shared: isShared } = session.game;
    const title = table.top.firstChild.textContent;
    const isUntouched = !(facts.is_begun || isShared);
    // The next pupil at this device is not to find them.
    if (!session.isPlayer || session.game.homework) return;
    remember("games", id, { title, board: facts.board, isOver: facts.is_over, isUntouched });
    note(session.game, session.seats);
  }

  session.on("message", (text) => {
    message.textContent = text;
    if (text) message.scrollIntoView({ block: "nearest" });
  });
  session.on("connection", (text) => (connection.textContent = text));
  session.on("change", keep);
  session.on(
    "change",
    (before) => before.move_number < session.game.move_number && session.say(""),
  );
  keep();
  const after = await aftermath(session);
  fill(
    main,
    table.top,
    connection,
    seats,
    h("div", { class: "board" }, table.board, message),
    h("div", { class: "hand" }, after.element, table.hand),
    table.below,
    after.link,
  );
  main.classList.add("table");
  settle({ keepsLetters: true }); // a double tap on the page before may land on this one
  if (session.game.result === null && !document.querySelector("form:focus-within"))
    main.focus({ preventScroll: true });
}
