import { call, enter, load } from "../api.js";
import { button, fill, h, heading, problems } from "../dom.js";
import { leaveOutTheGallows } from "../frame.js";
import { tokenFor } from "../memory.js";
import { here, leaveFor } from "../navigation.js";
import { ghostReview } from "../parts/ghost-review.js";
import { hangmanReview } from "../parts/hangman-review.js";
import { t } from "../translation.js";

export async function show(main, id) {
  const { element: problem, guard } = problems();
  const top = heading(t("Review"), h("a", { href: `/games/${id}` }, t("Back to the game")));
  fill(main, top, h("p", { class: "thinking", role: "status" }, t("Going over the game")));
  const { game, your_seats: seats, is_host: isHost } = await load("games", id);
  if (game.exercise && !(seats.length || isHost))
    return leaveFor(`/practice/${game.exercise.name}`, "replace");
  const token = tokenFor("games", id);
  const review = await call("GET", `/games/${id}/review${here().search}`, { token });
  if (game.theme === "classroom") leaveOutTheGallows();
  const retry = (label, move, kind) =>
    button(
      label,
      guard(async () => enter(await call("POST", `/games/${id}/retry`, { body: { move }, token }))),
      { class: kind },
    );
  fill(
    main,
    top,
    problem,
    (review.game === "ghost" ? ghostReview : hangmanReview)(review, game, retry),
  );
}
