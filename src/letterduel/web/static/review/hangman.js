// The turning point of a game, with all the other guesses folded away.

import { lookUp } from "../shared/definition.js";
import { h } from "../shared/dom.js";
import { actions, more, small, unseen } from "../shared/elements.js";
import { board, smallBoard, stage } from "../shared/letters.js";
import { t } from "../shared/translation.js";

/**
 * @param {Api.HangmanReview} review
 * @param {Api.HangmanView} game
 * @param {import("./review.js").RetryButton} retry
 */
export function hangmanReview(review, game, retry) {
  const remarks = review.moves.map((move) =>
    h(
      "li",
      { class: (move.is_mistake || move.is_wasted) && "mistake" },
      h(
        "b",
        { class: ["played", !move.hit && "struck"] },
        move.guess,
        unseen(`, ${move.hit ? t("a hit") : t("a miss")}`),
      ),
      h(
        "div",
        {},
        h("p", {}, smallBoard(move.pattern)),
        h("span", { class: "bar", "--share": move.chance, "--best": move.best_chance }),
        small(move.text, " ", move.is_mistake && retry(t("Retry from here"), move.move, "link")),
      ),
    ),
  );
  const turn = review.moves.find((move) => move.move === review.costliest);
  return [
    stage(board(game.word ?? game.cells)),
    lookUp(game.word, game.keyboard.language),
    h("p", {}, review.summary),
    turn &&
      h(
        "div",
        { class: "turning-point" },
        small(t("The turning point")),
        h("p", {}, smallBoard(turn.pattern)),
        h("p", {}, review.lesson),
        review.examples_text && h("p", { class: "examples" }, review.examples_text),
        review.examples.map((word) => lookUp(word, game.keyboard.language)),
        actions(retry(t("Retry from the mistake"), turn.move, "primary")),
        small(t("The word is picked again, from words that fit those letters.")),
      ),
    remarks.length > 0 && [
      h("p", {}, small(review.assumption)),
      more(t("Every guess"), h("ol", { class: "remarks" }, remarks)),
    ],
  ];
}
