// The turning point of a game, with all the other guesses folded away.

import { h, unseen } from "../dom.js";
import { lookUp } from "./definition.js";
import { actions, more } from "./forms.js";
import { board, smallBoard } from "./letters.js";
import { t } from "../translation.js";

export function hangmanReview(review, game, retry) {
  const remark = (move) =>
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
        h(
          "small",
          {},
          move.text,
          " ",
          move.is_mistake && retry(t("Retry from here"), move.move, "link"),
        ),
      ),
    );
  const turn = review.moves.find((move) => move.move === review.costliest);
  return [
    h("div", { class: "stage" }, board(game.word)),
    lookUp(game.word, game.keyboard.language),
    h("p", {}, review.summary),
    turn &&
      h(
        "div",
        { class: "turning-point" },
        h("small", {}, t("The turning point")),
        h("p", {}, smallBoard(turn.pattern)),
        h("p", {}, review.lesson),
        review.examples_text && h("p", { class: "examples" }, review.examples_text),
        review.examples.map((word) => lookUp(word, game.keyboard.language)),
        actions(retry(t("Retry from the mistake"), turn.move, "primary")),
        h("small", {}, t("The word is picked again, from words that fit those letters.")),
      ),
    review.moves.length > 0 && [
      h("p", {}, h("small", {}, review.assumption)),
      more(t("Every guess"), h("ol", { class: "remarks" }, review.moves.map(remark))),
    ],
  ];
}
