// Each round's turning point, with all the other moves folded away.

import { ghostLink } from "../explore/links.js";
import { lookUp } from "../shared/definition.js";
import { h } from "../shared/dom.js";
import { link, more, small } from "../shared/elements.js";
import { t } from "../shared/translation.js";

const VERDICTS = {
  best: t("Good"),
  mistake: t("A mistake"),
  "rare-win": t("Only rare words would have won"),
  lost: t("No better move"),
  unproven: t("Not judged"),
};

/** @type {(review: Api.GhostReview, game: View, retry: import("./review.js").RetryButton) => Content} */
export function ghostReview({ rounds, explorer_rules: rules }, game, retry) {
  if (!rounds.length) return h("p", {}, t("No person moved in that round."));
  const { language } = game.keyboard;

  /** @type {(move: Api.GhostRemark, verdict: string, kind?: string) => Content} */
  const comment = (move, verdict, kind) => [
    small(game.is_shared && `${move.name}: `, verdict),
    move.fault && [
      h("p", {}, h("span", { class: "loss" }, move.fault), " ", move.remedy),
      lookUp(move.word, language),
      retry(t("Retry from here"), move.move, kind),
    ],
    rules &&
      move.faced !== null &&
      link(ghostLink(rules, move.faced), t("Explore this position"), "explore"),
  ];

  return rounds.map((round) => {
    const turn = round.moves.find((move) => move.move === round.turning_point);
    const remarks = round.moves.map((move) =>
      h(
        "li",
        { class: move.verdict },
        h("b", { class: "played", translate: "no" }, move.text),
        h("div", {}, comment(move, VERDICTS[move.verdict], "link")),
      ),
    );
    return h(
      "section",
      { class: "reviewed" },
      h("h2", {}, t("Round {number}", { number: round.number })),
      h("p", {}, round.cause, " ", round.summary),
      lookUp(round.word, language),
      turn && h("div", { class: "turning-point" }, comment(turn, t("The turning point"))),
      more(t("Every move"), h("ol", { class: "remarks" }, remarks)),
    );
  });
}
