import { afterHomeworkWord } from "../homework/pupils.js";
import { lookUp } from "../shared/definition.js";
import { announce, h } from "../shared/dom.js";
import { actions, link, linkButton, own, small } from "../shared/elements.js";
import { Form, inlineForm, submit } from "../shared/forms.js";
import { keyboard } from "../shared/keyboard.js";
import { stage } from "../shared/letters.js";
import { Problem } from "../shared/problem.js";
import { hearButton } from "../shared/speech.js";
import { t, tn, tWith } from "../shared/translation.js";
import { cheatingPanel } from "./cheating.js";
import { rematchButton, seatButtons, waitingFor, warning } from "./lobby.js";
import { boardOf, scaffold, tell } from "./scaffold.js";
import { guidance, headingOf, result, rulesPanel, showEnding, status } from "./table.js";

/** @type {Record<string, string>} */
const LEVELS = {
  easy: t("Easy"),
  medium: t("Medium"),
  hard: t("Hard"),
  hardest: t("Very hard"),
  equilibrium: t("Very hard"),
  "rare-letters": t("Rare letters"),
  adaptive: t("It learns your habits"),
  perfect: t("It cheats as well as it can"),
};

function outcome(/** @type {Api.HangmanView} */ game) {
  const { language } = game.keyboard;
  const isWon = (game.status === "won") !== game.is_suicide;
  return result(
    h("strong", { class: isWon ? "win" : "loss" }, game.result),
    " ",
    tWith("The word was {word}.", { word: h("b", {}, own(game.word, language)) }),
    " ",
    game.word && hearButton(game.word, language),
  );
}

/** @param {import("./session.js").Session<Api.HangmanView>} session */
export function hangmanTable(session) {
  const first = session.game;
  const { language: lang, needs_typing: needsTyping } = first.keyboard;
  const problem = new Problem();
  const guess = (/** @type {string} */ text) => session.play({ act: "guess", text }, false);
  const keys = keyboard(first.keyboard, guess);
  const label = needsTyping ? t("A letter, or the whole word") : t("The whole word");
  const typing = new Form((form) =>
    form.text("word", label, { required: true, maxlength: 256, lang }),
  );
  /** @type {number[]} */
  let inked = [];

  session.onChange(({ hasMoved, events }) => {
    if (!hasMoved) return;
    const { game } = session;
    const guesses = events.filter(({ kind }) => kind === "guessed");
    inked = guesses.flatMap(({ places }) => places);
    tell(game, guesses, game.seats.length > 1 && !game.result && turn());
    if (game.result) showEnding();
  });

  async function guessTyped() {
    if (await guess(typing.values.word)) typing.given = {};
  }

  async function showClue() {
    await session.takeClue();
    announce(t("Clue: {clue}", { clue: session.game.clue }));
  }

  function turn() {
    const { game } = session;
    if (!session.isMyTurn) return !session.isGone && waitingFor(game);
    const aim = game.aim ?? t("Guess a letter.");
    if (game.seats.length === 1) return aim;
    return `${t("{name}: your turn.", { name: game.seats[game.turn ?? 0].name })} ${aim}`;
  }

  function ending(/** @type {Api.HangmanView} */ game) {
    if (game.homework) return session.isPlayer && afterHomeworkWord(game.homework, problem);
    return actions(
      game.has_rematch && rematchButton(session, problem),
      game.has_review && link(`/games/${game.id}/review`, t("Review"), "button"),
      link(game.exercise ? "/practice" : "/hangman", t("Other games")),
    );
  }

  function extras(/** @type {Api.HangmanView} */ game) {
    const isSeated = session.seats.length > 0;
    return [
      isSeated &&
        (needsTyping || !game.is_suicide) &&
        inlineForm(problem.guard(guessTyped), typing.draw(), submit(t("Guess"), "")),
      actions(
        game.has_hints && session.isMyTurn && linkButton(t("Hint"), () => session.hint()),
        game.offers_clue && isSeated && linkButton(t("Clue"), problem.guard(showClue)),
        keys.switcher(),
        seatButtons(session),
      ),
    ];
  }

  /** @returns {import("./table.js").Table} */
  return () => {
    const { game } = session;
    const hits = new Map(game.guesses.map(({ text, hit }) => [text, hit]));
    const players =
      game.seats.length > 1
        ? tn("{count} guesser", "{count} guessers", game.seats.length)
        : game.seats[0].computer && t("The computer guesses");
    return {
      top: headingOf(game, LEVELS[`${game.executioner}`], players),
      board: [
        scaffold(game),
        stage(
          boardOf(game, inked),
          game.shows_clue &&
            game.clue &&
            h("p", { class: "clue", dir: "auto", translate: "no" }, game.clue),
        ),
        status(
          game.result ? outcome(game) : h("p", {}, turn()),
          game.guesses.at(-1)?.proven === false &&
            small(t("The computer had to hurry over that choice.")),
          guidance(game.exercise?.note),
          warning(session),
        ),
      ],
      hand: [
        game.result ? [ending(game), lookUp(game.word, lang)] : keys.draw(session.isMyTurn, hits),
        problem.draw(),
      ],
      below: [
        h("div", { class: "extras" }, !game.result && session.isPlayer && extras(game)),
        cheatingPanel(game),
        rulesPanel(game, first.is_suicide && !first.move_number),
      ],
    };
  };
}
