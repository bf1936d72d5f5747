import { call, enter, load } from "../api.js";
import { button, fill, h, heading, problems, unseen } from "../dom.js";
import { actions } from "../parts/forms.js";
import { board, smallBoard } from "../parts/letters.js";
import { counted, percent } from "../text.js";

const VERDICTS = {
  best: "kept it",
  mistake: "mistake",
  lost: "already lost",
  unproven: "not proven",
};

function ghostReview({ rounds }, game, retry) {
  const isAlone = game.seats.filter((seat) => !seat.computer).length === 1;
  const remark = (move) =>
    h(
      "li",
      { class: move.verdict },
      h("b", { class: "played" }, move.text),
      h(
        "div",
        {},
        h("small", {}, !isAlone && `${game.seats[move.seat].name}: `, VERDICTS[move.verdict]),
        move.fault && [
          h("p", {}, h("span", { class: "loss" }, move.fault), " ", move.remedy),
          retry("Retry from here", move.move),
        ],
      ),
    );
  if (!rounds.length) return h("p", {}, "No person moved in that round.");
  return rounds.map((round) => [
    h("h2", {}, `Round ${round.number}`),
    h("p", {}, round.cause, " ", round.summary),
    h("ol", { class: "remarks" }, round.moves.map(remark)),
  ]);
}

function hangmanReview(review, game, retry) {
  function remark(move) {
    const about = move.proven ? "" : "about ";
    return h(
      "li",
      { class: move.is_mistake && "mistake" },
      h(
        "b",
        { class: ["played", !move.hit && "struck"] },
        move.guess,
        unseen(move.hit ? ", a hit" : ", a miss"),
      ),
      h(
        "div",
        {},
        h("p", {}, smallBoard(move.pattern), " ", h("small", {}, counted(move.candidates, "word"))),
        h("span", { class: "bar", "--share": move.chance, "--best": move.best_chance }),
        h(
          "small",
          {},
          `Wins ${about}${percent(move.chance)}`,
          move.best_guess !== move.guess && [
            "; ",
            h("b", {}, move.best_guess),
            ` wins ${about}${percent(move.best_chance)}`,
          ],
          ". ",
          move.is_mistake && retry("Retry from here", move.move, "link"),
        ),
      ),
    );
  }
  return [
    h("div", { class: "stage" }, board(game.word)),
    h("p", {}, review.summary),
    review.lesson && [
      h("p", { class: "loss" }, review.lesson),
      actions(retry("Retry from the mistake", review.costliest, "primary")),
    ],
    !review.lesson && review.moves.length > 0 && h("p", { class: "win" }, "No mistake."),
    h("ol", { class: "remarks" }, review.moves.map(remark)),
    h(
      "small",
      {},
      `Chances are of winning with best play afterwards, on ${review.source}. A retry draws a new word that fits the board.`,
    ),
  ];
}

export async function show(main, id) {
  const { element: problem, guard } = problems();
  const top = heading("Review", h("a", { href: `/games/${id}` }, "Back to the game"));
  fill(main, top, h("p", { class: "thinking", role: "status" }, "Going over the game"));
  const [{ game }, review] = await Promise.all([
    load("games", id),
    call("GET", `/games/${id}/review${location.search}`),
  ]);
  const retry = (label, move, kind) =>
    button(
      label,
      guard(async () => enter(await call("POST", `/games/${id}/retry`, { body: { move } }))),
      { class: kind },
    );
  fill(
    main,
    top,
    problem,
    (review.game === "ghost" ? ghostReview : hangmanReview)(review, game, retry),
  );
}
