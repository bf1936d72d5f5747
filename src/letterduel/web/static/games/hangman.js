import { afterHomeworkWord } from "../homework/pupils.js";
import { firstMeaning, lookUp } from "../shared/definition.js";
import { announce, drawn, h } from "../shared/dom.js";
import { actions, button, own, small } from "../shared/elements.js";
import { Form, inlineForm, submit } from "../shared/forms.js";
import { keyboard } from "../shared/keyboard.js";
import { stage } from "../shared/letters.js";
import { LONGEST_TEXT } from "../shared/limits.js";
import { feel } from "../shared/motion.js";
import { Problem } from "../shared/problem.js";
import { hearButton } from "../shared/speech.js";
import { t, tn, tWith } from "../shared/translation.js";
import { cheatingPanel } from "./cheating.js";
import { boardOf, scaffold, tell } from "./scaffold.js";
import {
  giveUpButton,
  guidance,
  headingOf,
  result,
  rulesPanel,
  showEnding,
  status,
  tools,
  waitingFor,
} from "./table.js";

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

const isWon = (/** @type {Api.HangmanView} */ game) => Boolean(game.facts.winners?.length);

function outcome(/** @type {Api.HangmanView} */ game) {
  const { language } = game.keyboard;
  const word = game.word && [
    tWith("The word was {word}.", { word: h("b", {}, own(game.word, language)) }),
    " ",
    hearButton(game.word, language),
  ];
  return [result(game.result, isWon(game), word), guidance(game.exercise?.note)];
}

const clueOf = (/** @type {Api.HangmanView} */ { clue }) =>
  clue && h("p", { class: "clue", dir: "auto", translate: "no" }, clue);

/**
 * @param {import("./session.js").Session<Api.HangmanView>} session
 * @param {import("./ending.js").Ending} end
 * @param {Company} others
 */
export function hangmanTable(session, end, others) {
  const first = session.game;
  const { language: lang, needs_typing: needsTyping } = first.keyboard;
  const problem = new Problem();
  const guess = (/** @type {string} */ text) => session.play({ act: "guess", text }, false);
  const keys = keyboard(first.keyboard, guess);
  const label = needsTyping ? t("A letter, or the whole word") : t("The whole word");
  const typing = new Form((form) =>
    form.text("word", label, {
      required: true,
      maxlength: LONGEST_TEXT,
      lang,
      placeholder: needsTyping && label,
    }),
  );
  /** @type {number[]} */
  let inked = [];
  let isTypingWord = false;

  session.onChange(({ hasMoved, events }) => {
    if (!hasMoved) return;
    const { game } = session;
    const guesses = events.filter(({ kind }) => kind === "guessed");
    inked = guesses.flatMap(({ places }) => places);
    tell(game, guesses, game.seats.length > 1 && !game.result && turn());
    if (game.result) showEnding(isWon(game) ? "win" : "loss", game.word_cells ?? "");
    else if (guesses.length) feel(guesses.at(-1)?.hit === game.is_suicide ? "miss" : "hit");
  });

  async function guessTyped() {
    if (await guess(typing.values.word)) [typing.given, isTypingWord] = [{}, false];
  }

  /** The field takes the place of the keys, as a phone brings up its own. */
  function toggleTyping() {
    isTypingWord = !isTypingWord;
    drawn("[name=word]")?.focus();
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

  function endOf(/** @type {Api.HangmanView} */ game) {
    // A list's clue says which meaning is meant, and the dictionary's first may be another.
    const meaning = !game.clue
      ? firstMeaning(game.word, lang)
      : game.shows_clue
        ? lookUp(game.word, lang)
        : clueOf(game);
    const next = game.homework && [session.isPlayer && afterHomeworkWord(game.homework, problem)];
    return end(outcome(game), [meaning, cheatingPanel(game)], next);
  }

  function hand(/** @type {Api.HangmanView} */ game) {
    const isSeated = session.seats.length > 0;
    const hits = new Map(game.guesses.map(({ text, hit }) => [text, hit]));
    return [
      session.isPlayer &&
        tools(
          game.has_hints && session.isMyTurn && button(t("Hint"), () => session.hint()),
          game.offers_clue && isSeated && button(t("Clue"), problem.guard(showClue)),
          isSeated &&
            !needsTyping &&
            !game.is_suicide &&
            button(t("Whole word"), toggleTyping, { "aria-pressed": isTypingWord }),
          giveUpButton(session),
        ),
      isSeated &&
        (needsTyping || isTypingWord) &&
        inlineForm(problem.guard(guessTyped), typing.draw(), submit(t("Guess"), "")),
      !isTypingWord && keys.draw(session.isMyTurn, hits),
    ];
  }

  /** @returns {import("./table.js").Table} */
  return () => {
    const { game } = session;
    const players =
      game.seats.length > 1
        ? tn("{count} guesser", "{count} guessers", game.seats.length)
        : game.seats[0].computer && t("The computer guesses");
    const kinds = [
      game.status === "won" && isWon(game) && "found",
      game.move_number === first.move_number && "still",
    ];
    return {
      top: headingOf(game, LEVELS[`${game.executioner}`], players),
      board: [scaffold(game), stage(boardOf(game, inked, kinds), game.shows_clue && clueOf(game))],
      prompt:
        !game.result &&
        status(
          h("p", {}, turn()),
          game.guesses.at(-1)?.proven === false &&
            small(t("The computer had to hurry over that choice.")),
          guidance(game.exercise?.note),
          others.warning?.(),
        ),
      hand: [game.result ? endOf(game) : hand(game), problem.draw()],
      below: [
        !game.result && cheatingPanel(game),
        rulesPanel(game, first.is_suicide && !first.move_number),
        !game.result && session.isPlayer && actions(keys.switcher(), others.seatButtons?.()),
      ],
    };
  };
}
