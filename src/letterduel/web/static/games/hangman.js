import { announce, fill, h, linkButton, own, problems } from "../dom.js";
import { lookUp } from "../parts/definition.js";
import { actions, field, textInput } from "../parts/forms.js";
import { afterHomeworkWord } from "../parts/pupils.js";
import { hearButton } from "../parts/speech.js";
import { keyboard } from "../parts/keyboard.js";
import { board, plainCell, visible } from "../parts/letters.js";
import { lifeCount, spoken } from "../text.js";
import { cheatingPanel } from "./cheating.js";
import { drawing } from "./drawings.js";
import { rematchButton, seatButtons, waitingFor, warning } from "./lobby.js";
import { exerciseNote, headingOf, rulesPanel, showEnding } from "./parts.js";
import { t, tn } from "../translation.js";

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

/** The picture, the lives and the misses. */
export function scaffold(game) {
  const picture = drawing(game.theme, game.lives);
  const tally = h("div", { class: "tally" });
  return {
    element: h("div", { class: "scaffold" }, picture.element, tally),
    update(now) {
      const misses = now.guesses.filter((guess) => !guess.hit);
      const [won, finished] = now.score;
      const score = now.is_in_head
        ? t("You {won}, the computer {lost}", { won, lost: finished - won })
        : t("{won} of {finished} won", { won, finished });
      picture.update(now.lives_left);
      fill(
        tally,
        finished > (now.result ? 1 : 0) && h("small", {}, score),
        h("p", { class: "lives" }, lifeCount(now.lives_left)),
        misses.length > 0 &&
          h(
            "ul",
            { class: "misses", "aria-label": t("Misses") },
            misses.map(({ text }) => h("li", {}, own(visible(text), now.keyboard.language))),
          ),
      );
    },
  };
}

/** Letters that `before` lacked are inked in; a word that was not found is shown in red. */
export function boardOf(game, before) {
  const [old, now] = [before.cells, game.cells];
  const word = game.word_cells ?? [];
  const cell = (char, at) =>
    char === "_" && word.length === now.length
      ? plainCell(word[at], at, "unfound")
      : plainCell(char, at, old[at] === "_" && char !== "_" && "new");
  return board(game.cells, {
    cell,
    letters: game.keyboard.letters,
    lang: game.keyboard.language,
  });
}

export function tell(game, before, ...more) {
  const told = game.guesses.slice(before.guesses.length).map(({ text, hit, seat }) => {
    const { name, computer } = game.seats[seat];
    return `${computer || game.seats.length > 1 ? `${name}: ` : ""}${text}, ${hit ? t("yes") : t("no")}.`;
  });
  const word = game.word && t("The word was {word}.", { word: game.word });
  const parts = [
    ...told,
    `${spoken(game.cells)}; ${lifeCount(game.lives_left)}.`,
    game.result,
    word,
    ...more,
  ];
  announce(parts.filter(Boolean).join(" "));
}

export function hangmanTable(session) {
  const first = session.game;
  const { element: problem, guard } = problems();
  const [stage, status, controls, extras] = ["stage", "status", "", "extras"].map((name) =>
    h("div", { class: name }),
  );
  const [lives, cheating] = [scaffold(first), cheatingPanel()];
  const guess = (text) => session.play({ act: "guess", text }, false);
  const keys = keyboard(first.keyboard, guess);

  const word = textInput(null, { required: true, maxlength: 256, lang: first.keyboard.language });
  const takesWords = !first.is_suicide;
  const wordForm = h(
    "form",
    {
      class: "inline",
      hidden: !(takesWords || first.keyboard.needs_typing),
      onsubmit: guard(async () => (await guess(word.value)) && (word.value = "")),
    },
    field(
      first.keyboard.needs_typing ? t("A letter, or the whole word") : t("The whole word"),
      word,
    ),
    h("button", { type: "submit" }, t("Guess")),
  );

  async function showClue() {
    await session.change("POST", "/clue");
    announce(t("Clue: {clue}", { clue: session.game.clue }));
  }

  function turnOf(game) {
    if (!session.isMyTurn) return !session.isGone && waitingFor(game);
    const aim = game.aim ?? t("Guess a letter.");
    return game.seats.length > 1
      ? `${t("{name}: your turn.", { name: game.seats[game.turn].name })} ${aim}`
      : aim;
  }

  function ending(game) {
    if (game.homework) return session.isPlayer && afterHomeworkWord(game.homework, guard);
    return actions(
      game.has_rematch && rematchButton(session, guard),
      game.has_review && h("a", { class: "button", href: `${session.path}/review` }, t("Review")),
      h("a", { href: game.exercise ? "/practice" : "/hangman" }, t("Other games")),
    );
  }

  function render(before) {
    const { game } = session;
    const isOver = game.result !== null;
    const isWon = (game.status === "won") !== game.is_suicide;
    lives.update(game);
    cheating.update(game.exercise ? { swaps: null } : game);
    keys.update(
      session.isMyTurn,
      new Map(game.guesses.map(({ text, hit }) => [text, hit ? "hit" : "miss"])),
    );
    fill(
      stage,
      boardOf(game, before),
      game.shows_clue &&
        game.clue &&
        h("p", { class: "clue", dir: "auto", translate: "no" }, game.clue),
    );
    fill(
      status,
      isOver
        ? h(
            "p",
            { class: "result" },
            h("strong", { class: isWon ? "win" : "loss" }, game.result),
            " ",
            t("The word was {word}.", { word: h("b", {}, own(game.word, game.keyboard.language)) }),
            " ",
            hearButton(game.word, game.keyboard.language),
          )
        : h("p", {}, turnOf(game)),
      game.guesses.at(-1)?.proven === false &&
        h("small", {}, t("The computer had to hurry over that choice.")),
      exerciseNote(game),
      warning(session),
    );
    fill(
      controls,
      isOver ? [ending(game), lookUp(game.word, game.keyboard.language)] : keys.element,
    );
    fill(
      extras,
      !isOver &&
        session.isPlayer && [
          session.seats.length > 0 && wordForm,
          actions(
            game.has_hints && session.isMyTurn && linkButton(t("Hint"), () => session.hint()),
            game.offers_clue && session.seats.length > 0 && linkButton(t("Clue"), guard(showClue)),
            keys.switcher,
            seatButtons(session),
          ),
        ],
    );
    if (game.move_number > before.move_number)
      tell(game, before, game.seats.length > 1 && !isOver && turnOf(game));
    if (isOver && before.result === null) showEnding(status);
  }

  session.on("change", render);
  render(first);
  const players =
    first.seats.length > 1
      ? tn("{count} guesser", "{count} guessers", first.seats.length)
      : first.seats[0].computer && t("The computer guesses");
  const level = LEVELS[first.executioner];
  const about = [first.is_practice && t("Practice"), level, players, first.source].filter(Boolean);
  return {
    top: headingOf(first, first.title, about.join(" · ")),
    board: [lives.element, stage, status],
    hand: [controls, problem],
    below: [extras, cheating.element, rulesPanel(first, first.is_suicide && !first.move_number)],
  };
}
