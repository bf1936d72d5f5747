// A word that someone has set: its setter follows the attempts, and anyone else makes one.

import { call, catalog, enter, load } from "../api.js";
import { button, fill, h, heading, linkButton, own, problems, table } from "../dom.js";
import { forget, prefer, preference, recall, remember, tokenFor } from "../memory.js";
import { every, IS_SITE, leaveFor } from "../navigation.js";
import { actions, field, inlineForm, more, nameInput, submit } from "../parts/forms.js";
import { board } from "../parts/letters.js";
import { needsServer } from "../parts/needs-server.js";
import { shareWords } from "../parts/share.js";
import { t, tn } from "../translation.js";

const REFRESH_MILLISECONDS = 2000;
const RESULTS = { won: t("found it"), lost: t("out of lives"), playing: t("playing") };

function forGuesser(main, { id, pattern, lives }) {
  const { element: problem, guard } = problems();
  const name = nameInput("name", { value: preference("name") });
  async function begin() {
    const sitting = await call("POST", `/puzzles/${id}/games`, { body: { name: name.value } });
    prefer("name", name.value);
    remember("puzzles", id, { game: sitting.game.id });
    await enter(sitting);
  }
  const earlier = recall("puzzles", id)?.game;
  fill(
    main,
    heading(
      t("A word for you"),
      tn(
        "A friend has set it. You have {count} life.",
        "A friend has set it. You have {count} lives.",
        lives,
      ),
    ),
    h("div", { class: "stage" }, board(pattern)),
    earlier &&
      h(
        "p",
        {},
        t("You have begun already."),
        " ",
        h("a", { href: `/games/${earlier}` }, t("Go to your game")),
      ),
    inlineForm(guard(begin), field(t("Your name"), name), submit(t("Play"))),
    problem,
  );
}

async function forSetter(main, puzzle) {
  const { id, secret, language } = puzzle;
  const { element: problem, guard } = problems();
  const { languages, dictionaries } = await catalog();
  const keys = languages.find((each) => each.name === language);
  const attempts = h("div");
  let shown;

  function showAttempts(list) {
    if (shown === (shown = JSON.stringify(list))) return;
    const rows = list.map((each) => [
      h(
        "a",
        { href: `/games/${each.game_id}`, "data-focus": each.game_id },
        each.name || t("Someone"),
      ),
      h("span", { class: { won: "win", lost: "loss" }[each.status] }, RESULTS[each.status]),
      each.lives_left,
    ]);
    fill(
      attempts,
      rows.length
        ? table(t("Attempts"), [t("Player"), t("Result"), `>${t("Lives left")}`], rows)
        : !IS_SITE && h("p", {}, t("Nobody has tried it yet.")),
    );
  }

  const letComputerTry = async () =>
    enter(await call("POST", `/puzzles/${id}/games`, { body: { computer: "common" } }));

  async function remove() {
    if (!confirm(t("Delete this word, and every game on it?"))) return;
    await call("DELETE", `/puzzles/${id}`, { token: tokenFor("puzzles", id) });
    forget("puzzles", id);
    await leaveFor("/friends");
  }

  showAttempts(puzzle.attempts);
  fill(
    main,
    heading(
      t("Your word is set"),
      keys
        ? t("It is played with the {language} keyboard.", { language: keys.title })
        : t("Its letters are typed in."),
    ),
    h("div", { class: "stage" }, board(puzzle.pattern)),
    h(
      "section",
      { class: "note" },
      (
        await shareWords(t("Send this link to your friends"), `/puzzles/${id}`, {
          token: tokenFor("puzzles", id),
        })
      ).element,
    ),
    // Hidden at first, as the page may be on a classroom's screen.
    more(t("Show the word"), h("p", {}, own(secret, language))),
    h("h2", {}, t("Attempts")),
    IS_SITE && needsServer(t("To see how your friends fare, you need a server.")),
    attempts,
    actions(
      language in dictionaries && button(t("Let the computer try"), guard(letComputerTry)),
      linkButton(t("Delete"), guard(remove)),
    ),
    problem,
  );
  const refresh = () =>
    load("puzzles", id).then(
      (now) => showAttempts(now.attempts),
      () => {},
    );
  if (!IS_SITE) every(REFRESH_MILLISECONDS, () => document.hidden || refresh());
}

export async function show(main, id) {
  const puzzle = await load("puzzles", id);
  await (puzzle.attempts ? forSetter : forGuesser)(main, puzzle);
}
