import { standIns } from "../shared/address.js";
import { focus, h } from "../shared/dom.js";
import { more } from "../shared/elements.js";
import { host } from "../shared/host.js";
import { cameFrom, fetched, leaveFor, standIn } from "../shared/navigation.js";
import { settle } from "../shared/settling.js";
import { shareBox } from "../shared/share.js";
import { t } from "../shared/translation.js";
import { ending } from "./ending.js";
import { ghostTable } from "./ghost.js";
import { hangmanTable } from "./hangman.js";
import { lobby } from "./lobby.js";
import { mindReadingTable } from "./mind-reading.js";
import { Session } from "./session.js";
import { keep } from "./unfinished.js";

/** @type {(session: Session<any>, end: import("./ending.js").Ending) => () => import("./table.js").Table} */
function tableFor(session, end) {
  if (session.game.game === "ghost") return ghostTable(session, end);
  return (session.game.is_in_head ? mindReadingTable : hangmanTable)(session, end);
}

/** With no server, whoever is not at this screen plays by link. */
async function seating(/** @type {Session<any>} */ session) {
  if (host.isShared || !session.hasOthers || !session.seats.length) return lobby(session);
  return (await fetched(import("../site/post.js"))).post(session);
}

/** @type {Opener} */
export async function open(id) {
  const session = await Session.open(id);
  const { game } = session;
  // Somebody else's daily game or puzzle leads to one's own.
  if (game.exercise && !session.isPlayer)
    return leaveFor(`/practice/${game.exercise.name}`, "replace");
  const isSet = game.homework || (game.game === "hangman" && game.is_set_word);
  const origin = game.exercise
    ? `/practice/${game.exercise.name}`
    : isSet && standIns.get(cameFrom());
  if (origin) standIn(`/games/${id}`, origin);
  const save = () => keep(session.game, session.seats, session.isHost);
  save();
  session.onChange(save);
  const [seats, end, share] = await Promise.all([seating(session), ending(session), shareBox()]);
  const table = tableFor(session, end);
  return {
    kind: "table",
    isForAClass: game.game === "hangman" && game.theme === "classroom",
    draw() {
      const { top, board, prompt, hand, hasSheet = false, below } = table();
      const message = h("p", { class: "message", role: "status" }, session.message);
      const puzzle = game.exercise?.kind === "puzzle" && `/practice/${game.exercise.name}`;
      return [
        h(
          "div",
          { class: "screen tiles" },
          top,
          h("p", { class: "problem", role: "alert" }, session.trouble),
          seats.above(hasSheet),
          h("div", { class: "board" }, board, h("div", { class: "said" }, prompt, message)),
          h("div", { class: "hand" }, (!hasSheet && seats.hand()) || hand),
        ),
        seats.below(),
        below,
        puzzle &&
          more(
            t("Link to this puzzle"),
            share.draw(t("Anyone with this link gets the same game."), puzzle),
          ),
      ];
    },
    begin() {
      settle(); // a double tap on the page before may land on this one
      if (game.result === null) focus(document.querySelector("main"), { preventScroll: true });
    },
  };
}
