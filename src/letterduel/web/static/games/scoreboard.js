// Who has taken which letters in Ghost, and who said what in a round.

import { h } from "../shared/dom.js";
import { small, unseen } from "../shared/elements.js";
import { withNewLetter } from "../shared/letters.js";
import { spelled } from "../shared/text.js";
import { t } from "../shared/translation.js";

const STEPS_SHOWN = 24;

/** @type {(game: Api.GhostView, turn: number | null) => Tag} */
export function scoreboard(game, turn) {
  const computers = game.seats.filter((seat) => seat.computer).length;
  const seats = game.seats.map(({ name, computer, level, was, is_open: isOpen }, at) => {
    const taken = game.letters[at];
    const penalty = [...game.penalty].map((letter, n) =>
      h(
        "span",
        { class: n < taken.length && "taken", "data-letter": letter },
        n < taken.length && letter,
      ),
    );
    const label = taken ? t("has {letters}", { letters: spelled(taken) }) : t("has no letters");
    return h(
      "li",
      { class: taken === game.penalty && "out", "aria-current": at === turn },
      h(
        "span",
        { class: "name" },
        h("bdi", {}, isOpen ? t("Open seat") : name),
        computer && computers === 1 && small(` ${level}`),
      ),
      was && small(t("in place of {name}", { name: was })),
      h("span", { class: "penalty", role: "img", "aria-label": label }, penalty),
    );
  });
  return h(
    "ol",
    { class: ["scoreboard", seats.length > 2 && "crowded"], "aria-label": t("Players") },
    seats,
  );
}

export function transcript(/** @type {Api.RoundView} */ { steps }) {
  const entries = steps
    .slice(-STEPS_SHOWN)
    .map(({ name, text, added_at: at, proven }) =>
      h(
        "li",
        {},
        small(name, unseen(":")),
        at === null ? h("i", {}, text) : withNewLetter(text, at),
        proven === false && small(t("in a hurry")),
      ),
    );
  return (
    steps.length > 0 && h("ol", { class: "transcript", "aria-label": t("This round") }, entries)
  );
}
