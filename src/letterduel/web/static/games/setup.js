// The options of a new game. The link's query, or else the last game, fills them in.

import { here, query } from "../shared/address.js";
import { catalog, enter, hostPart, newGame } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { heading, row } from "../shared/elements.js";
import * as fields from "../shared/fields.js";
import { Form, submit } from "../shared/forms.js";
import { prefer, preference } from "../shared/memory.js";
import { Problem } from "../shared/problem.js";
import { shareBox } from "../shared/share.js";
import { t } from "../shared/translation.js";
import { HANGMAN, isNewToGhost, WORDS } from "./first-game.js";
import { asFields, asRules, rareFields, variantField, wordsFields } from "./ghost-rules.js";
import { seatsEditor } from "./seats.js";
import { asShape, shapeField } from "./shape.js";

/**
 * @typedef {object} Options
 * @property {string} title
 * @property {(form: Form) => Content} draw
 * @property {(values: Form["values"]) => string} aim
 * @property {(values: Form["values"]) => import("../shared/api.js").Setup} setup
 */

const isAgainstTheComputer = (/** @type {unknown} */ role) =>
  ["you", "first", "second"].includes(`${role}`);

/** @type {(offer: Api.Catalog, rooms: Rooms) => Options} */
function hangmanOptions(offer, rooms) {
  const seats = seatsEditor(rooms, {
    legend: t("Guessers, who take turns"),
    computers: offer.guessers,
    least: 1,
    most: offer.most_seats,
  });
  const roles = {
    you: t("You"),
    head: t("The computer: you think of a word"),
    room: t("You and friends, in turn"),
    watch: t("The computer, against itself"),
  };
  const opponents = {
    easy: t("Easy"),
    fair: t("Normal"),
    hard: t("Hard"),
    cheating: t("Cheating"),
    suicide: t("Suicide: try to miss"),
  };
  return {
    title: t("Hangman"),
    draw(form) {
      const who = form.select("role", t("Who guesses"), Object.entries(roles));
      const role = form.valueAbove("role");
      const isGuessedByPeople = role === "you" || role === "room";
      const { executioners, guessers } = offer;
      return [
        row(who, fields.wordsField(form, offer, { usual: WORDS })),
        form.when(role !== "head", () =>
          fields.plainChoiceFields(
            form,
            "executioner",
            t("Opponent"),
            executioners,
            opponents,
            "fair",
          ),
        ),
        form.when(role === "head", () => shapeField(form)),
        form.when(role === "room", () => [seats.draw(), rooms.fields(form)]),
        row(fields.livesField(form), fields.themeField(form)),
        form.more(t("More"), () => [
          row(
            form.when(!isGuessedByPeople, () =>
              fields.choiceField(
                form,
                "guesser",
                t("How the computer guesses"),
                guessers,
                "common",
              ),
            ),
            form.when(role !== "head", () => fields.lengthField(form)),
          ),
          form.when(isGuessedByPeople, () => [
            form.checkbox("clue", t("Show the clue, if the list has clues")),
            form.checkbox("hints", t("Allow hints"), true),
          ]),
          fields.accentsField(form),
        ]),
      ];
    },
    aim({ role, executioner }) {
      if (role === "head")
        return t("Keep a word in your head. You win if the computer cannot find it.");
      if (role === "watch") return t("Watch the computer try to find a word.");
      if (executioner === "suicide")
        return t("Pick letters that are not in the word. Lose every life to win.");
      return t("Find the word before your lives run out.");
    },
    setup({ role, guesser, shape, ...rest }) {
      const players = role === "room" ? seats.players() : [{ computer: guesser }];
      return { ...HANGMAN, ...rest, players, shape: role === "head" ? asShape(shape) : undefined };
    },
  };
}

/** @type {(offer: Api.Catalog, rooms: Rooms) => Options} */
function ghostOptions(offer, rooms) {
  const seats = seatsEditor(rooms, {
    legend: t("Players, in the order of play"),
    computers: offer.levels,
    least: 2,
    most: offer.most_seats,
  });
  const roles = {
    first: t("You, then the computer"),
    second: t("The computer, then you"),
    friend: t("You and a friend, over days"),
    room: t("Friends and computers"),
  };
  /** @type {Choice[]} */
  const stakes = [
    ["5", t("G-H-O-S-T")],
    ["3", t("Three lost rounds")],
    ["1", t("One round")],
  ];
  return {
    title: t("Ghost"),
    draw: (form) => [
      row(
        form.select("role", t("Who plays"), Object.entries(roles)),
        form.when(isAgainstTheComputer(form.valueAbove("role")), () =>
          fields.choiceField(form, "level", t("Level"), offer.levels, "easy"),
        ),
        form.when(form.valueAbove("role") === "friend", () => fields.nameField(form)),
      ),
      form.when(form.valueAbove("role") === "room", () => [seats.draw(), rooms.fields(form)]),
      wordsFields(form, offer, { usual: WORDS }, variantField(form, offer)),
      form.checkbox("bluffs", t("Bluffs and challenges"), true),
      form.more(t("House rules"), () => [
        rareFields(form),
        row(
          form.select("letters_to_lose", t("Play until"), stakes),
          form.text("start", t("Start each round from"), { maxlength: 64 }),
        ),
        form.checkbox(
          "auto_call",
          t("The referee calls a finished word; if not, the next player must"),
          true,
        ),
        form.checkbox(
          "accept_words",
          t("A word that the list lacks counts if the other player accepts it"),
        ),
        form.checkbox("hints", t("Allow hints"), true),
        fields.accentsField(form),
      ]),
    ],
    aim: () => t("Spell a word together, but do not be the one to finish it."),
    setup({ role, level, name = "", letters_to_lose: stake, ...rest }) {
      const pair = role === "friend" ? [{ name }, { open: true }] : [{}, { computer: level }];
      const players = role === "room" ? seats.players() : role === "second" ? pair.reverse() : pair;
      const guided = isAgainstTheComputer(role) && isNewToGhost() && rest.hints;
      const slow = role === "friend" || rest.slow;
      return { game: "ghost", ...asRules(rest), guided, slow, letters_to_lose: +stake, players };
    },
  };
}

/** @type {Opener} */
export async function open(game) {
  const [offer, { rooms, setupEmbedder }] = await Promise.all([catalog(), hostPart("sharing")]);
  const { title, draw, aim, setup } = (game === "ghost" ? ghostOptions : hangmanOptions)(
    offer,
    rooms,
  );
  const problem = new Problem();
  const form = new Form(draw, here().search ? asFields(query()) : preference(game));
  if (form.given.executioner === "strict-suicide") form.given.executioner = "suicide"; // as 0.2 stored it

  form.given.name = preference("name");
  const embed = setupEmbedder(await shareBox());

  function embedding(/** @type {Form["values"]} */ values) {
    if (!isAgainstTheComputer(values.role)) return null;
    const rules = { ...setup(values), players: null, guided: null };
    return embed({ ...rules, level: values.level, second: values.role === "second" || null });
  }

  const onsubmit = problem.guard(async () => {
    const { values } = form;
    if (values.name) prefer("name", values.name);
    const yours = await newGame(setup(values));
    // What a link asked for is for this game only.
    if (!here().search) prefer(game, { ...values, start: undefined });
    await enter(yours);
  });
  return {
    draw: () => [
      heading(title, aim(form.values)),
      h(
        "form",
        { onsubmit },
        form.draw(),
        problem.draw(),
        h("div", { class: "actions keeping" }, submit(t("Play"))),
      ),
      embedding(form.values),
    ],
  };
}
