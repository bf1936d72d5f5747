// Hangman in which the word is in your head: you mark where the computer's letter is.

import { lookUp } from "../shared/definition.js";
import { h } from "../shared/dom.js";
import { actions, button, heading, own, small } from "../shared/elements.js";
import { Form, inlineForm, submit } from "../shared/forms.js";
import { board, plainCell, stage } from "../shared/letters.js";
import { Problem } from "../shared/problem.js";
import { settle } from "../shared/settling.js";
import { t, tWith } from "../shared/translation.js";
import { waitingFor } from "./lobby.js";
import { boardOf, scaffold, tell } from "./scaffold.js";
import { asShape, shapeField } from "./shape.js";
import { result, rulesPanel, showEnding, status } from "./table.js";

function outcome(/** @type {Api.HangmanView} */ game) {
  const word = h("b", {}, own(game.word, game.keyboard.language));
  return result(
    h("strong", {}, game.result),
    game.word && [" ", tWith("Your word was {word}.", { word })],
  );
}

/** @param {import("./session.js").Session<Api.HangmanView>} session */
export function mindReadingTable(session) {
  const isNew = !session.game.guesses.length && !session.game.score[1];
  const problem = new Problem();
  const revealing = new Form((form) =>
    form.text("word", t("What was your word?"), { required: true, maxlength: 256 }),
  );
  const next = new Form(shapeField);
  /** @type {Set<number>} */
  const marked = new Set();
  /** @type {number[]} */
  let inked = [];

  const can = (/** @type {Api.HangmanView["acts"][number]} */ act) =>
    session.isMyTurn && session.game.acts.includes(act);
  const answer = () => session.play({ act: "answer", places: [...marked] });
  const reveal = problem.guard(() => session.play({ act: "reveal", text: revealing.values.word }));
  const again = problem.guard(() => session.rematch({ shape: asShape(next.values.shape) }));

  session.onChange(({ hasMoved, events }) => {
    if (!hasMoved) return;
    const { game } = session;
    marked.clear();
    inked = events.flatMap(({ places }) => places);
    if (game.result) showEnding();
    else settle();
    const question = game.asked && t("Is there a letter {letter}?", { letter: game.asked });
    if (question || game.result) tell(game, [], game.note, question);
  });

  /** @type {(char: string, place: number) => Tag} */
  function blank(char, place) {
    if (char !== "_") return plainCell(char);
    const toggle = () => marked.delete(place) || marked.add(place);
    return button(h("span", {}, marked.has(place) && session.game.asked), toggle, {
      class: "cell",
      "aria-label": t("Place {number}", { number: place + 1 }),
      "aria-pressed": marked.has(place),
    });
  }

  function answers(/** @type {Api.HangmanView} */ game) {
    const reply = marked.size
      ? t("That is all")
      : t("There is no {letter}", { letter: game.asked });
    const attributes = { id: "answer", key: "answer", "aria-disabled": !can("answer") };
    const isAsked = !game.result && session.isPlayer;
    return (
      (isAsked || can("undo")) &&
      actions(
        isAsked && button(game.asked ? reply : "…", answer, { class: "primary", ...attributes }),
        can("undo") && button(t("Undo"), () => session.play({ act: "undo" })),
      )
    );
  }

  /** @returns {import("./table.js").Table} */
  return () => {
    const { game } = session;
    const { letters, language } = game.keyboard;
    const pressable = { cell: blank, role: "group", class: "letters pressable", letters };
    const question = can("answer") && [
      tWith("Is there a letter {letter}?", { letter: h("b", { class: "asked" }, game.asked) }),
      " ",
      t("Mark its places."),
    ];
    return {
      top: heading(game.title, game.source),
      board: [
        scaffold(game),
        stage(can("answer") ? board(game.pattern, pressable) : boardOf(game, inked)),
        status(
          game.result ? outcome(game) : h("p", {}, question || waitingFor(game)),
          game.note && small(game.note),
        ),
      ],
      hand: [
        can("reveal") && inlineForm(reveal, revealing.draw(), submit(t("Tell it"), "")),
        game.result && session.isPlayer && inlineForm(again, next.draw(), submit(t("Play again"))),
        answers(game),
        lookUp(game.word, language),
        problem.draw(),
      ],
      below: rulesPanel(game, isNew),
    };
  };
}
