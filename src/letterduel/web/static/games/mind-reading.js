// Hangman in which the word is in your head: you mark where the computer's letter is.

import { firstMeaning } from "../shared/definition.js";
import { announce, h } from "../shared/dom.js";
import { actions, button, own, small } from "../shared/elements.js";
import { Form, inlineForm, submit } from "../shared/forms.js";
import { board, plainCell, stage, visible } from "../shared/letters.js";
import { LONGEST_TEXT } from "../shared/limits.js";
import { feel } from "../shared/motion.js";
import { Problem } from "../shared/problem.js";
import { settle } from "../shared/settling.js";
import { t, tWith } from "../shared/translation.js";
import { boardOf, scaffold, tell } from "./scaffold.js";
import { asShape, shapeField } from "./shape.js";
import { headingOf, result, rulesPanel, showEnding, status, waitingFor } from "./table.js";

const THINKER = 1;

const isWon = (/** @type {Api.HangmanView} */ { facts }) =>
  facts.winners ? facts.winners.includes(THINKER) : null;

function outcome(/** @type {Api.HangmanView} */ game) {
  const word = h("b", {}, own(game.word, game.keyboard.language));
  return [
    result(game.result, isWon(game), game.word && tWith("Your word was {word}.", { word })),
    game.note && small(game.note),
  ];
}

/**
 * @param {import("./session.js").Session<Api.HangmanView>} session
 * @param {import("./ending.js").Ending} end
 */
export function mindReadingTable(session, end) {
  const isNew = !session.game.guesses.length && !session.game.score[1];
  const { letters, language } = session.game.keyboard;
  const problem = new Problem();
  const revealing = new Form((form) =>
    form.text("word", t("What was your word?"), { required: true, maxlength: LONGEST_TEXT }),
  );
  const next = new Form(shapeField);
  /** @type {Set<number>} */
  let marked = new Set();
  /** @type {number[]} */
  let inked = [];
  /** @type {Api.GuessView | undefined} The earlier answer that is being corrected. */
  let amended;

  const can = (/** @type {Api.HangmanView["acts"][number]} */ act) =>
    session.isMyTurn && session.game.acts.includes(act);
  const letter = () => amended?.text ?? session.game.asked;
  const answer = () =>
    session.play({ act: amended ? "correct" : "answer", text: amended?.text, places: [...marked] });
  const reveal = problem.guard(() => session.play({ act: "reveal", text: revealing.values.word }));
  const again = problem.guard(() => session.rematch({ shape: asShape(next.values.shape) }));

  function amend(/** @type {Api.GuessView | undefined} */ guess = undefined) {
    [amended, marked] = [guess, new Set(guess?.places)];
    announce(letter() && t("Is there a letter {letter}?", { letter: letter() }));
  }

  session.onChange(({ hasMoved, events }) => {
    if (!hasMoved) return;
    const { game } = session;
    [amended, marked, inked] = [undefined, new Set(), events.flatMap(({ places }) => places)];
    if (game.result) showEnding(isWon(game) ? "win" : "hit", game.cells);
    else {
      settle();
      feel("step");
    }
    const question = game.asked && t("Is there a letter {letter}?", { letter: game.asked });
    if (question || game.result) tell(game, [], game.note, question);
  });

  /** @type {(char: string, place: number) => Tag} */
  function blank(char, place) {
    if (char !== "_" && !amended?.places.includes(place)) return plainCell(char);
    const toggle = () => marked.delete(place) || marked.add(place);
    return button(h("span", {}, marked.has(place) && letter()), toggle, {
      class: ["cell", marked.has(place) ? "new" : "blank"],
      "aria-label": t("Place {number}", { number: place + 1 }),
      "aria-pressed": marked.has(place),
    });
  }

  function earlierAnswers(/** @type {Api.HangmanView} */ game) {
    const choices = game.guesses.map((guess) =>
      button(
        own(visible(guess.text), language),
        () => amend(guess.text === amended?.text ? undefined : guess),
        {
          class: guess.hit ? "hit" : "miss",
          "aria-label": t("Correct the answer for {letter}", { letter: guess.text }),
          "aria-pressed": guess.text === amended?.text,
        },
      ),
    );
    const offer = can("correct") && [small(t("A wrong answer? Tap its letter.")), choices];
    return (offer || !game.result) && h("div", { class: "answers-given" }, offer);
  }

  function reply() {
    const label = marked.size ? t("That is all") : t("There is no {letter}", { letter: letter() });
    const attributes = {
      id: "answer",
      key: "answer",
      "aria-disabled": !(amended || can("answer")),
    };
    return (
      session.isPlayer &&
      actions(
        button(letter() ? label : "…", answer, { class: "primary", ...attributes }),
        amended && button(t("Cancel"), () => amend()),
      )
    );
  }

  /** @returns {import("./table.js").Table} */
  return () => {
    const { game } = session;
    const [isAsked, isOver] = [amended || can("answer"), game.result && !amended];
    const pressable = { cell: blank, role: "group", class: "letters pressable", letters };
    const question = isAsked && [
      tWith("Is there a letter {letter}?", {
        letter: h("b", { class: "asked", key: letter() }, letter()),
      }),
      " ",
      t("Mark its places."),
    ];
    const afterwards = [
      can("reveal") && inlineForm(reveal, revealing.draw(), submit(t("Tell it"), "")),
      session.isPlayer && inlineForm(again, next.draw(), submit(t("Play again"))),
    ];
    return {
      top: headingOf(game),
      board: [
        scaffold(game),
        stage(isAsked ? board(game.pattern, pressable) : boardOf(game, inked)),
      ],
      prompt:
        !isOver && status(h("p", {}, question || waitingFor(game)), game.note && small(game.note)),
      hand: [
        earlierAnswers(game),
        isOver ? end(outcome(game), firstMeaning(game.word, language), afterwards) : reply(),
        problem.draw(),
      ],
      below: rulesPanel(game, isNew),
    };
  };
}
