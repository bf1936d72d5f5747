import { standIns } from "../shared/address.js";
import { engine, hostPart } from "../shared/api.js";
import { focus, h } from "../shared/dom.js";
import { more } from "../shared/elements.js";
import { cameFrom, leaveFor } from "../shared/navigation.js";
import { settle } from "../shared/settling.js";
import { shareBox } from "../shared/share.js";
import { t } from "../shared/translation.js";
import { ending } from "./ending.js";
import { ghostTable } from "./ghost.js";
import { hangmanTable } from "./hangman.js";
import { mindReadingTable } from "./mind-reading.js";
import { Session } from "./session.js";
import { keep } from "./unfinished.js";

/** @type {(session: Session<any>, end: import("./ending.js").Ending, others: Company) => () => import("./table.js").Table} */
function tableFor(session, end, others) {
  if (session.game.game === "ghost") return ghostTable(session, end, others);
  return (session.game.is_in_head ? mindReadingTable : hangmanTable)(session, end, others);
}

/** @type {Opener} */
export async function open(id) {
  const [session, { company }] = await Promise.all([Session.open(id), hostPart("company")]);
  const { game } = session;
  // Somebody else's daily game or puzzle leads to one's own.
  if (game.exercise && !session.isPlayer)
    return leaveFor(`/practice/${game.exercise.name}`, "replace");
  const isSet = game.homework || (game.game === "hangman" && game.is_set_word);
  const origin = game.exercise
    ? `/practice/${game.exercise.name}`
    : isSet && standIns.get(cameFrom());
  if (origin) engine.standIn(`/games/${id}`, origin);
  const save = () => keep(session.game, session.seats, session.isHost);
  save();
  session.onChange(save);
  const [others, end, share] = await Promise.all([company(session), ending(session), shareBox()]);
  const table = tableFor(session, end, others);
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
          others.above?.(hasSheet),
          h("div", { class: "board" }, board, h("div", { class: "said" }, prompt, message)),
          h("div", { class: "hand" }, (!hasSheet && others.hand?.()) || hand),
        ),
        others.below?.(),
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
