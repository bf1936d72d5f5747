// Hangman in which the word is in your head: you mark where the computer's letter is.

import { button, fill, h, heading, own, problems } from "../dom.js";
import { lookUp } from "../parts/definition.js";
import { actions, field, inlineForm, submit, textInput } from "../parts/forms.js";
import { board, plainCell } from "../parts/letters.js";
import { boardOf, scaffold, tell } from "./hangman.js";
import { waitingFor } from "./lobby.js";
import { rulesPanel, showEnding } from "./parts.js";
import { settle } from "./settling.js";
import { t } from "../translation.js";

const MOST_LETTERS = 64;

export const shapeField = () =>
  field(
    t("How many letters?"),
    textInput("shape", { maxlength: 40, placeholder: "7" }),
    t("For a phrase, count each word, as in 3 5."),
  );

export function asShape(typed = "") {
  const counts = typed.match(/\d+/g)?.map(Number) ?? [0];
  if (counts.includes(0) || !/^\s*\d[\d ,'-]*$/.test(typed))
    throw new Error(t("Type how many letters your word has: for “garden”, type 6."));
  if (counts.reduce((sum, count) => sum + count) > MOST_LETTERS)
    throw new Error(
      t("That is too long. Think of a word of up to {most} letters.", { most: MOST_LETTERS }),
    );
  return typed.replaceAll(",", " ").replace(/\d+/g, (count) => "_".repeat(count));
}

export function mindReadingTable(session) {
  const first = session.game;
  const { element: problem, guard } = problems();
  const [stage, status, controls] = ["stage", "status", ""].map((name) =>
    h("div", { class: name }),
  );
  const lives = scaffold(first);
  const marked = new Set();

  const answer = () => session.play({ act: "answer", places: [...marked] });

  function blank(char, place) {
    if (char !== "_") return plainCell(char);
    const toggle = () => {
      if (!marked.delete(place)) marked.add(place);
      render(session.game);
    };
    return button(h("span", {}, marked.has(place) && session.game.asked), toggle, {
      class: "cell",
      "data-focus": place,
      "aria-label": t("Place {number}", { number: place + 1 }),
      "aria-pressed": marked.has(place),
    });
  }

  const word = textInput(null, { required: true, maxlength: 256 });
  const revealing = inlineForm(
    guard(() => session.play({ act: "reveal", text: word.value })),
    field(t("What was your word?"), word),
    h("button", { type: "submit" }, t("Tell it")),
  );
  const nextShape = shapeField();
  const again = inlineForm(
    guard(() => session.rematch({ shape: asShape(nextShape.querySelector("input").value) })),
    nextShape,
    submit(t("Play again")),
  );

  function render(before) {
    const { game } = session;
    const hasMoved = game.move_number > before.move_number;
    const can = (act) => session.isMyTurn && game.acts.includes(act);
    if (hasMoved) marked.clear();
    lives.update(game);
    fill(
      stage,
      can("answer")
        ? board(game.pattern, {
            cell: blank,
            role: "group",
            class: "letters pressable",
            letters: game.keyboard.letters,
          })
        : boardOf(game, before),
    );
    const question = can("answer") && [
      t("Is there a letter {letter}?", { letter: h("b", { class: "asked" }, game.asked) }),
      " ",
      t("Mark its places."),
    ];
    fill(
      status,
      game.result
        ? h(
            "p",
            { class: "result" },
            h("strong", {}, game.result),
            game.word && [
              " ",
              t("Your word was {word}.", {
                word: h("b", {}, own(game.word, game.keyboard.language)),
              }),
            ],
          )
        : h("p", {}, question || waitingFor(game)),
      game.note && h("small", {}, game.note),
    );
    const undo = can("undo") && button(t("Undo"), () => session.play({ act: "undo" }));
    const reply = marked.size
      ? t("That is all")
      : t("There is no {letter}", { letter: game.asked });
    fill(
      controls,
      can("reveal") && revealing,
      game.result && session.isPlayer && again,
      !game.result && session.isPlayer
        ? actions(
            button(game.asked ? reply : "…", answer, {
              class: "primary",
              "data-focus": "answer",
              "aria-disabled": !can("answer"),
            }),
            undo,
          )
        : undo && actions(undo),
      lookUp(game.word, game.keyboard.language),
    );
    if (hasMoved && game.result) showEnding(status);
    else if (hasMoved) settle();
    if (hasMoved && (game.asked || game.result))
      tell(
        game,
        game,
        game.note,
        game.asked && t("Is there a letter {letter}?", { letter: game.asked }),
      );
  }

  session.on("change", render);
  render(first);
  return {
    top: heading(first.title, first.source),
    board: [lives.element, stage, status],
    hand: [controls, problem],
    below: rulesPanel(first, !first.guesses.length && !first.score[1]),
  };
}
