// The options of a new game. The link's query, or else the last game, fills them in.

import { catalog, enter, newGame } from "../api.js";
import { fill, h, heading, problems } from "../dom.js";
import { asShape, shapeField } from "../games/mind-reading.js";
import { prefer, preference } from "../memory.js";
import { here } from "../navigation.js";
import * as forms from "../parts/forms.js";
import { HANGMAN, isNewToGhost, WORDS } from "../parts/first-game.js";
import { asFields, asRules, ghostRules } from "../parts/ghost-rules.js";
import { seatsEditor } from "../parts/seats.js";
import { t } from "../translation.js";

const { checkbox, choice, field, row, select } = forms;
const OPPONENTS = [
  ["easy", t("Easy")],
  ["fair", t("Normal")],
  ["hard", t("Hard")],
  ["cheating", t("Cheating")],
  ["suicide", t("Suicide: try to miss")],
];

function aimOf(game, { role, executioner }) {
  if (game === "ghost") return t("Spell a word together, but do not be the one to finish it.");
  if (role === "head")
    return t("Keep a word in your head. You win if the computer cannot find it.");
  if (role === "watch") return t("Watch the computer try to find a word.");
  if (executioner?.endsWith("suicide"))
    return t("Pick letters that are not in the word. Lose every life to win.");
  return t("Find the word before your lives run out.");
}

/** A select that shows, of the `parts`, those that name its value. */
function roles(label, options, parts) {
  const control = select("role", options);
  const reveal = () => {
    for (const [element, ...wanted] of parts) element.hidden = !wanted.includes(control.value);
  };
  control.addEventListener("change", reveal);
  reveal();
  return field(label, control);
}

function hangmanFields(offer) {
  const seats = seatsEditor({
    legend: t("Guessers, who take turns"),
    computers: offer.guessers,
    least: 1,
    most: offer.most_seats,
  });
  const executioner = forms.plainChoice(
    t("Opponent"),
    "executioner",
    offer.executioners,
    OPPONENTS,
    "fair",
  );
  const guesser = choice(t("How the computer guesses"), "guesser", offer.guessers, "common");
  const [shape, length] = [shapeField(), forms.lengthField()];
  const aids = h(
    "div",
    {},
    checkbox("clue", t("Show the clue, if the list has clues")),
    checkbox("hints", t("Allow hints"), true),
  );
  const role = roles(
    t("Who guesses"),
    [
      ["you", t("You")],
      ["head", t("The computer: you think of a word")],
      ["room", t("You and friends, in turn")],
      ["watch", t("The computer, against itself")],
    ],
    [
      [executioner, "you", "room", "watch"],
      [length, "you", "room", "watch"],
      [guesser, "head", "watch"],
      [shape, "head"],
      [seats.element, "room"],
      [aids, "you", "room"],
    ],
  );
  return {
    fields: [
      row(role, forms.wordsField(offer)),
      executioner,
      shape,
      seats.element,
      row(forms.livesField(), forms.themeField()),
      forms.more(t("More"), row(guesser, length), aids, forms.accentsField()),
    ],
    setup({ role, guesser, shape, ...rest }) {
      const players = role === "room" ? seats.players() : [{ computer: guesser }];
      return { ...HANGMAN, ...rest, players, shape: role === "head" ? asShape(shape) : undefined };
    },
  };
}

function ghostFields(offer) {
  const seats = seatsEditor({
    legend: t("Players, in the order of play"),
    computers: offer.levels,
    least: 2,
    most: offer.most_seats,
  });
  const level = choice(t("Level"), "level", offer.levels, "easy");
  const role = roles(
    t("Who plays"),
    [
      ["first", t("You, then the computer")],
      ["second", t("The computer, then you")],
      ["room", t("Friends and computers")],
    ],
    [
      [level, "first", "second"],
      [seats.element, "room"],
    ],
  );
  const { usual, rare } = ghostRules(offer);
  const stakes = [
    ["5", t("G-H-O-S-T")],
    ["3", t("Three lost rounds")],
    ["1", t("One round")],
  ];
  return {
    fields: [
      row(role, level),
      seats.element,
      usual,
      checkbox("bluffs", t("Bluffs and challenges"), true),
      forms.more(
        t("House rules"),
        rare,
        row(
          field(t("Play until"), select("letters_to_lose", stakes)),
          field(t("Start each round from"), forms.textInput("start", { maxlength: 64 })),
        ),
        checkbox(
          "auto_call",
          t("The referee calls a finished word; if not, the next player must"),
          true,
        ),
        checkbox(
          "accept_words",
          t("A word that the list lacks counts if the other player accepts it"),
        ),
        checkbox("hints", t("Allow hints"), true),
        forms.accentsField(),
      ),
    ],
    setup({ role, level, ...rest }) {
      const pair = [{}, { computer: level }];
      const players = { first: pair, second: pair.toReversed(), room: seats.players() }[role];
      const guided = role !== "room" && isNewToGhost() && rest.hints;
      return { ...asRules(rest), guided, letters_to_lose: Number(rest.letters_to_lose), players };
    },
  };
}

export async function show(main, game) {
  const { fields, setup } = (game === "ghost" ? ghostFields : hangmanFields)(await catalog());
  const { element: problem, guard } = problems();
  async function play() {
    const values = forms.valuesOf(form);
    const body = { game, ...setup(values) };
    const sitting = await newGame(body);
    // What a link asked for is for this game only.
    if (!here().search) prefer(game, { ...values, start: undefined });
    await enter(sitting);
  }
  const aim = h("span");
  const stateAim = () => (aim.textContent = aimOf(game, forms.valuesOf(form)));
  const form = h(
    "form",
    { onsubmit: guard(play), onchange: stateAim },
    fields,
    problem,
    forms.actions(forms.submit(t("Play"))),
  );
  form.elements.words.value = WORDS;
  forms.restore(form, here().search ? asFields(forms.query()) : preference(game));
  stateAim();
  fill(main, heading(game === "ghost" ? t("Ghost") : t("Hangman"), aim), form);
}
