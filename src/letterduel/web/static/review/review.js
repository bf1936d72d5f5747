import { query } from "../shared/address.js";
import { call, enter, load } from "../shared/api.js";
import { h, redraw } from "../shared/dom.js";
import { button, heading, link } from "../shared/elements.js";
import { tokenFor } from "../shared/memory.js";
import { leaveFor } from "../shared/navigation.js";
import { Problem } from "../shared/problem.js";
import { t } from "../shared/translation.js";
import { ghostReview } from "./ghost.js";
import { hangmanReview } from "./hangman.js";

/** @typedef {(label: string, move: number, kind?: string) => Tag} RetryButton */

/** @type {Opener} */
export async function open(id) {
  const { game, your_seats: seats, is_host: isHost } = await load("games", id);
  if (game.exercise && !(seats.length || isHost))
    return leaveFor(`/practice/${game.exercise.name}`, "replace");
  const token = tokenFor("games", id);
  const problem = new Problem();
  /** @type {Api.HangmanReview | Api.GhostReview | undefined} */
  let review;

  /** @type {RetryButton} */
  function retry(label, move, kind) {
    const begin = async () =>
      enter(await call("POST /games/{id}/retry", { id, token, body: { move } }));
    return button(label, problem.guard(begin), { class: kind });
  }

  return {
    isForAClass: game.game === "hangman" && game.theme === "classroom",
    draw: () => [
      heading(t("Review"), link(`/games/${id}`, t("Back to the game"))),
      problem.draw(),
      !review && h("p", { class: "thinking", role: "status" }, t("Going over the game")),
      review?.game === "ghost" && ghostReview(review, game, retry),
      review?.game === "hangman" && game.game === "hangman" && hangmanReview(review, game, retry),
    ],
    async begin() {
      review = await call("GET /games/{id}/review", { id, token, query: query() });
      redraw();
    },
  };
}
