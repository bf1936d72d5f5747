// A Hangman board, with its picture, its lives and its misses.

import { announce, h } from "../shared/dom.js";
import { own, small } from "../shared/elements.js";
import { board, plainCell, visible } from "../shared/letters.js";
import { lifeCount, spoken } from "../shared/text.js";
import { t } from "../shared/translation.js";
import { drawing } from "./drawings.js";

/** @type {(livesLeft: number, misses: string[], language: string | null) => Content} */
export const tally = (livesLeft, misses, language) => [
  h("p", { class: "lives" }, lifeCount(livesLeft)),
  h(
    "ul",
    { class: "misses", "aria-label": t("Misses") },
    misses.map((text) => h("li", {}, own(visible(text), language))),
  ),
];

export function scaffold(/** @type {Api.HangmanView} */ game) {
  const misses = game.guesses.filter((guess) => !guess.hit).map(({ text }) => text);
  const [won, finished] = game.score;
  const score = game.is_in_head
    ? t("You {won}, the computer {lost}", { won, lost: finished - won })
    : t("{won} of {finished} won", { won, finished });
  return h(
    "div",
    { class: "scaffold" },
    drawing(game.theme, game.lives, game.lives_left),
    h(
      "div",
      { class: "tally" },
      finished > (game.result ? 1 : 0) && small(score),
      tally(game.lives_left, misses, game.keyboard.language),
    ),
  );
}

/**
 * The letters at the `inked` places are new. A word that was not found is shown in red.
 * @type {(view: Api.HangmanView | Api.LessonView, inked: number[], kind?: unknown) => Tag}
 */
export const boardOf = ({ cells, word_cells: word, keyboard }, inked, kind) =>
  board(cells, {
    cell: (char, at) =>
      char === "_" && word?.length === cells.length
        ? plainCell(word[at], "unfound", at)
        : plainCell(char, char !== "_" && inked.includes(at) && "new", at),
    class: ["letters", kind],
    letters: keyboard.letters,
    lang: keyboard.language,
  });

/** @type {(game: Api.HangmanView, guesses: Api.EventView[], ...more: unknown[]) => void} */
export function tell(game, guesses, ...more) {
  const told = guesses.map(({ letter, hit, seat }) => {
    const { name, computer } = game.seats[seat ?? 0];
    const who = computer || game.seats.length > 1 ? `${name}: ` : "";
    return `${who}${letter}, ${hit ? t("yes") : t("no")}.`;
  });
  const word = game.word && t("The word was {word}.", { word: game.word });
  announce(told, `${spoken(game.cells)}; ${lifeCount(game.lives_left)}.`, game.result, word, more);
}
