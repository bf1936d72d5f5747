import { start } from "../api.js";
import { button, fill, h, linkButton, problems, ruled } from "../dom.js";
import { remembered } from "../memory.js";
import { IS_SITE } from "../navigation.js";
import { GHOST, GUIDED_GHOST, HANGMAN, isNewToGhost, WORDS } from "../parts/first-game.js";
import { plainCell, smallBoard } from "../parts/letters.js";
import { dayOf, entries, onNewDay, progress } from "../record.js";
import { dateOf } from "../text.js";
import { t } from "../translation.js";

const UNFINISHED_SHOWN = 5;
const DAILY = [
  ["hangman", t("Daily Hangman"), t("One word, the same for everybody.")],
  ["ghost", t("Daily Ghost"), t("One move wins. Can you find it?")],
];

const ONE_CLICK = [
  [t("Learn Ghost"), t("A first round with a guide at your side."), GUIDED_GHOST],
  [
    t("Cheating Hangman"),
    t("It changes its word as you guess, and owns up."),
    { game: "hangman", words: WORDS, executioner: "cheating" },
  ],
  [
    t("Suicide Hangman"),
    t("Try to miss. It is harder than it sounds."),
    { game: "hangman", words: WORDS, executioner: "suicide" },
  ],
  [t("Superghost"), t("Add letters at either end."), { ...GHOST, variant: "superghost" }],
  [
    t("German Ghost"),
    t("Every word is two nouns joined."),
    { ...GHOST, familiar: false, words: "german-common-nouns", compounds: "2" },
  ],
];
const ELSEWHERE = [
  [t("Think of a word"), t("The computer guesses it."), "/hangman?role=head"],
  [t("Puzzles and drills"), t("Find the one move that wins."), "/practice"],
  [
    t("With friends"),
    IS_SITE
      ? t("On one screen, or with a word for them to guess.")
      : t("A room by link, or a word for them to guess."),
    "/friends",
  ],
  [t("Your own list"), t("Bring a spreadsheet, and share it with a class."), "/lists"],
  [t("The explorer"), t("See who wins from any position."), "/explore/ghost"],
];

const entry = (control, about) => h("li", {}, control, h("span", {}, about));

/** The links are there at once; how they stand comes with the record. */
function todaysGames() {
  const element = h("section", { class: "today" });
  const draw = ({ dailies = {}, streak, streak_text: streakText } = {}) =>
    fill(
      element,
      h("h2", {}, t("Today, {date}", { date: dateOf(dayOf()) })),
      ruled(
        DAILY.map(([game, title, about]) =>
          entry(
            h("a", { href: `/practice/daily-${game}` }, title),
            dailies[`daily-${game}-${dayOf()}`] ?? about,
          ),
        ),
      ),
      h(
        "p",
        {},
        h(
          "small",
          {},
          streak > 0 && `${streakText} `,
          h("a", { href: "/daily" }, t("Earlier days")),
          " · ",
          h("a", { href: "/record" }, t("Your record")),
        ),
      ),
    );
  const refresh = () => (entries().length > 0 ? progress().then(draw, () => draw()) : draw());
  onNewDay(refresh);
  draw();
  refresh();
  return element;
}

export function show(main) {
  const { element: problem, guard } = problems();
  const starter = (setup) => guard(() => start(setup));

  function feature(name, pattern, about, setup) {
    const label = t("Play {game}", { game: name });
    const letters = h(
      "span",
      { class: "letters", "--cells": 7, translate: "no" },
      h(
        "span",
        { class: "word" },
        [...setup.game].map((char, at) => plainCell(char, at, pattern[at] === "_" && "withheld")),
      ),
    );
    return h(
      "div",
      { class: "feature" },
      button([letters, h("span", { class: "go" }, label)], starter(setup), {
        "aria-label": label,
      }),
      h(
        "p",
        {},
        about,
        " ",
        h(
          "a",
          { href: `/${setup.game}`, "aria-label": t("{game} options", { game: name }) },
          t("Options"),
        ),
      ),
    );
  }

  const unfinished = remembered("games").filter(
    (game) => game.title && !game.isOver && !game.isUntouched,
  );
  const resume = ({ id, title, board }) =>
    entry(h("a", { href: `/games/${encodeURIComponent(id)}` }, title), board && smallBoard(board));
  fill(
    main,
    h(
      "h1",
      { class: "motto" },
      // Translators: what stands between the stars is stressed.
      t("Two old word games, and the proof of what you *should* have played.")
        .split("*")
        .map((part, at) => (at % 2 ? h("i", {}, part) : part)),
    ),
    todaysGames(),
    unfinished.length > 0 && [
      h("h2", {}, t("Go on with")),
      ruled(unfinished.slice(0, UNFINISHED_SHOWN).map(resume)),
      unfinished.length > UNFINISHED_SHOWN &&
        h("p", {}, h("a", { href: "/record" }, t("All your games"))),
    ],
    h("h2", {}, t("Play")),
    h(
      "div",
      { class: "features" },
      feature(t("Hangman"), "ha_gma_", t("Find the word before your lives run out."), HANGMAN),
      feature(
        t("Ghost"),
        "ghos_",
        t("Spell a word together, but do not be the one to finish it."),
        isNewToGhost() ? GUIDED_GHOST : GHOST,
      ),
    ),
    problem,
    h("h2", {}, t("More ways to play")),
    ruled(
      ONE_CLICK.map(([name, about, setup]) => entry(linkButton(name, starter(setup)), about)),
      ELSEWHERE.map(([name, about, href]) => entry(h("a", { href }, name), about)),
    ),
  );
}
