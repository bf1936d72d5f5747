// A word that someone has set: its setter follows the attempts, and anyone else makes one.

import { call, catalog, enter, hostPart, load } from "../shared/api.js";
import { h } from "../shared/dom.js";
import {
  actions,
  button,
  heading,
  link,
  linkButton,
  more,
  note,
  own,
  table,
} from "../shared/elements.js";
import { nameField } from "../shared/fields.js";
import { Form, inlineForm, submit } from "../shared/forms.js";
import { host } from "../shared/host.js";
import { board, stage } from "../shared/letters.js";
import { forget, prefer, preference, recall, remember, tokenFor } from "../shared/memory.js";
import { leaveFor } from "../shared/navigation.js";
import { Problem } from "../shared/problem.js";
import { t, tn } from "../shared/translation.js";

const RESULTS = { won: t("found it"), lost: t("out of lives"), playing: t("playing") };
const COLOURS = { won: "win", lost: "loss", playing: null };

function forGuesser(/** @type {Api.SetWordView} */ { id, pattern, lives }) {
  const problem = new Problem();
  const form = new Form(nameField, { name: preference("name") });
  const earlier = recall("puzzles", id)?.game;
  const begin = problem.guard(async () => {
    const { name = "" } = form.values;
    const yours = await call("POST /puzzles/{id}/games", { id, body: { name } });
    prefer("name", name);
    remember("puzzles", id, { game: yours.game.id });
    await enter(yours);
  });
  return () => [
    heading(
      t("A word for you"),
      tn(
        "A friend has set it. You have {count} life.",
        "A friend has set it. You have {count} lives.",
        lives,
      ),
    ),
    stage(board(pattern)),
    earlier &&
      h(
        "p",
        {},
        t("You have begun already."),
        " ",
        link(`/games/${earlier}`, t("Go to your game")),
      ),
    inlineForm(begin, form.draw(), submit(t("Play"))),
    problem.draw(),
  ];
}

const attemptRow = (/** @type {Api.Attempt} */ attempt) => [
  link(`/games/${attempt.game_id}`, attempt.name || t("Someone")),
  h("span", { class: COLOURS[attempt.status] }, RESULTS[attempt.status]),
  attempt.lives_left,
];

async function forSetter(/** @type {Api.SetWordView} */ word) {
  const { id, language } = word;
  const token = tokenFor("puzzles", id);
  const problem = new Problem();
  const { languages, dictionaries } = await catalog();
  const { keepFresh, shareWords } = await hostPart("sharing");
  const share = await shareWords("puzzles", id, { token });
  const keys = languages.find((each) => each.name === language);
  keepFresh(async () => (word = await load("puzzles", id, { isQuiet: true }).catch(() => word)));

  const letComputerTry = problem.guard(async () =>
    enter(await call("POST /puzzles/{id}/games", { id, body: { computer: "common" } })),
  );
  const remove = problem.guard(async () => {
    if (!confirm(t("Delete this word, and every game on it?"))) return;
    await call("DELETE /puzzles/{id}", { id, token });
    forget("puzzles", id);
    await leaveFor("/friends");
  });

  return () => {
    const rows = word.attempts?.map(attemptRow) ?? [];
    return [
      heading(
        t("Your word is set"),
        keys
          ? t("It is played with the {language} keyboard.", { language: keys.title })
          : t("Its letters are typed in."),
      ),
      stage(board(word.pattern)),
      note(share(t("Send this link to your friends"))),
      // Hidden at first, as the page may be on a classroom's screen.
      more(t("Show the word"), h("p", {}, own(word.secret, language))),
      h("h2", {}, t("Attempts")),
      !rows.length && h("p", {}, t(host.sentences.noAttempts)),
      rows.length > 0 &&
        table(t("Attempts"), [t("Player"), t("Result"), `>${t("Lives left")}`], rows),
      actions(
        `${language}` in dictionaries && button(t("Let the computer try"), letComputerTry),
        linkButton(t("Delete"), remove),
      ),
      problem.draw(),
    ];
  };
}

/** @type {Opener} */
export async function open(id) {
  const word = await load("puzzles", id);
  return { kind: "tiles", draw: word.attempts ? await forSetter(word) : forGuesser(word) };
}
