import { noteCloseness } from "../practice/record.js";
import { query } from "../shared/address.js";
import { call, enter, load } from "../shared/api.js";
import { h, redraw } from "../shared/dom.js";
import { button, heading, link, linkButton, own, small } from "../shared/elements.js";
import { isTyping } from "../shared/keyboard.js";
import { board, stage } from "../shared/letters.js";
import { tokenFor } from "../shared/memory.js";
import { leaveFor, listen } from "../shared/navigation.js";
import { Problem } from "../shared/problem.js";
import { t } from "../shared/translation.js";
import { Stopped } from "../shared/waiting.js";
import { replayOf } from "./replay.js";

/** @type {Opener} */
export async function open(id) {
  const { game, your_seats: seats, is_host: isHost } = await load("games", id);
  if (game.exercise && !(seats.length || isHost))
    return leaveFor(`/practice/${game.exercise.name}`, "replace");
  const token = tokenFor("games", id);
  const problem = new Problem();
  const { name } = game.seats[0];
  const isAFriends = game.game === "hangman" && game.is_set_word && !seats.length;
  const guesser = isAFriends && (name === t("You") ? t("Someone") : name);
  /** @type {Api.HangmanReview | Api.GhostReview | undefined} */
  let review;
  /** @type {ReturnType<typeof replayOf>[]} */
  let replays = [];
  let [chosen, isChosen, isThinking] = [0, false, true];

  const retry = (/** @type {Api.Retry} */ body) =>
    problem.guard(async () => {
      const round = review?.game === "ghost" ? review.rounds[chosen].number - 1 : 0;
      await enter(await call("POST /games/{id}/retry", { id, token, body }), round);
    });

  /** @param {{ sooner?: boolean, longer?: boolean }} effort */
  async function think(effort) {
    isThinking = true;
    const question = { id, token, query: { ...query(), ...effort } };
    try {
      review = await call("GET /games/{id}/review", question);
    } catch (error) {
      if (!(error instanceof Stopped && review)) throw error;
      return;
    } finally {
      isThinking = false;
    }
    const rules = review.game === "ghost" ? review.explorer_rules : null;
    replays = review.replays.map((replay, at) =>
      replayOf(game, replay, { rules, retry }, replays[at]?.stepTaken()),
    );
    if (!isChosen && replays[chosen]?.stepTaken() === null)
      chosen = Math.max(
        0,
        review.replays.findLastIndex((each) => each.turning_point !== null),
      );
    if (
      review.closeness &&
      (review.proven || !effort.sooner) &&
      seats.length === 1 &&
      !query().round
    )
      noteCloseness(id, review.closeness);
    redraw();
  }

  listen(document, "keydown", (event) => {
    const step = replays[chosen]?.keys[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey || isTyping(event)) return;
    event.preventDefault();
    step();
  });

  function rounds(/** @type {Api.ReplayView[]} */ all) {
    const choices = all.map(({ title, turning_point: turn }, at) =>
      button(at + 1, () => ([chosen, isChosen] = [at, true]), {
        class: turn !== null && "mistake",
        "aria-label": title,
        "aria-pressed": at === chosen,
      }),
    );
    return all.length > 1 && h("div", { class: "rounds" }, small(t("Round")), choices);
  }

  function draw() {
    const isUnproven = review && !review.proven && !isThinking;
    return [
      h(
        "div",
        { class: "screen tiles" },
        heading(
          t("Review"),
          guesser && [own(guesser), " · "],
          link(`/games/${id}`, t("Back to the game")),
        ),
        problem.draw(),
        isThinking && !review && h("div", { class: "pondered" }, stage(board(game.facts.board))),
        isThinking && h("p", { class: "thinking", role: "status" }, t("Going over the game")),
        isUnproven &&
          h(
            "p",
            { class: "unproven" },
            small(
              t("Time ran out before every move was proven."),
              " ",
              linkButton(
                t("Think longer"),
                problem.guard(() => think({ longer: true })),
              ),
            ),
          ),
        review && [
          rounds(review.replays),
          replays[chosen]?.draw() ?? h("p", {}, t("No person moved in that round.")),
        ],
      ),
      review && [
        h("p", { class: "summary" }, review.replays[chosen]?.summary, " ", review.closeness?.text),
        review.game === "hangman" &&
          review.moves.length > 0 && [
            h(
              "p",
              {},
              small(
                t("On the graph, a red line is what a guess gave away, and a dotted one is luck."),
                " ",
                review.assumption,
              ),
            ),
            h(
              "p",
              {},
              small(
                t("If you play on, the word is picked again, from words that fit those letters."),
              ),
            ),
          ],
        h("p", {}, small(t("Step with the arrow keys, or swipe. B shows the better move."))),
      ],
    ];
  }
  const isForAClass = game.game === "hangman" && game.theme === "classroom";
  /** The first verdicts are shown while the rest are proven. */
  async function begin() {
    await think({ sooner: true });
    if (!review?.proven) await Promise.all([think({}), redraw()]).then(redraw);
  }
  return { kind: "table review", isForAClass, draw, begin };
}
