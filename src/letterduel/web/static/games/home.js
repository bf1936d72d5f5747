import { dailyName } from "../practice/language.js";
import { entries, progress } from "../practice/record.js";
import { start } from "../shared/api.js";
import { dateOf, dayOf, onNewDay } from "../shared/days.js";
import { h, thenRedraw } from "../shared/dom.js";
import { button, entry, link, linkButton, ruled, small } from "../shared/elements.js";
import { host } from "../shared/host.js";
import { plainCell, smallBoard } from "../shared/letters.js";
import { remembered } from "../shared/memory.js";
import { Problem } from "../shared/problem.js";
import { t } from "../shared/translation.js";
import { GHOST, GUIDED_GHOST, HANGMAN, isNewToGhost, WORDS } from "./first-game.js";

/** @import { Setup } from "../shared/api.js" */

const UNFINISHED_SHOWN = 5;
const DAILY = [
  ["hangman", t("Daily Hangman"), t("One word, the same for everybody.")],
  ["ghost", t("Daily Ghost"), t("One move wins. Can you find it?")],
];

/** @type {[string, string, Setup][]} */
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
  [t("With friends"), t(host.sentences.friends), "/friends"],
  [t("Your own list"), t("Bring a spreadsheet, and share it with a class."), "/lists"],
  [t("The explorer"), t("See who wins from any position."), "/explore/ghost"],
];

/** The links are there at once; how they stand comes with the record. */
function todaysGames(/** @type {Api.RecordSummary | undefined} */ summary = undefined) {
  const games = DAILY.map(([game, title, about]) =>
    entry(
      link(`/practice/daily-${game}`, title),
      summary?.dailies[dailyName(game, dayOf())] ?? about,
    ),
  );
  const links = [link("/daily", t("Earlier days")), " · ", link("/record", t("Your record"))];
  return h(
    "section",
    { class: "today" },
    h("h2", {}, t("Today, {date}", { date: dateOf(dayOf()) })),
    ruled(games),
    h("p", {}, small(Boolean(summary?.streak) && `${summary?.streak_text} `, links)),
  );
}

function unfinishedGames() {
  const games = remembered("games")
    .filter((game) => game.title && !game.isOver && !game.isUntouched)
    .map(({ id, title, board }) =>
      entry(link(`/games/${encodeURIComponent(id)}`, title), board && smallBoard(board)),
    );
  return (
    games.length > 0 && [
      h("h2", {}, t("Go on with")),
      ruled(games.slice(0, UNFINISHED_SHOWN)),
      games.length > UNFINISHED_SHOWN && h("p", {}, link("/record", t("All your games"))),
    ]
  );
}

/** @type {Opener} */
export function open() {
  const problem = new Problem();
  const starter = (/** @type {Setup} */ setup) => problem.guard(() => start(setup));
  const unfinished = unfinishedGames();
  /** @type {Api.RecordSummary | undefined} */
  let summary;

  async function refresh() {
    if (entries().length > 0) summary = await progress().catch(() => undefined);
  }
  onNewDay(refresh);

  /** @type {(name: string, pattern: string, about: string, setup: Setup) => Tag} */
  function feature(name, pattern, about, setup) {
    const label = t("Play {game}", { game: name });
    const cells = [...setup.game].map((char, at) =>
      plainCell(char, pattern[at] === "_" && "withheld"),
    );
    const letters = h(
      "span",
      { class: "letters", "--cells": 7, translate: "no" },
      h("span", { class: "word" }, cells),
    );
    const options = { href: `/${setup.game}`, "aria-label": t("{game} options", { game: name }) };
    return h(
      "div",
      { class: "feature" },
      button([letters, h("span", { class: "go" }, label)], starter(setup), { "aria-label": label }),
      h("p", {}, about, " ", h("a", options, t("Options"))),
    );
  }

  const draw = () => [
    h(
      "h1",
      { class: "motto", "data-title": "" },
      // Translators: what stands between the stars is stressed.
      t("Two old word games, and the proof of what you *should* have played.")
        .split("*")
        .map((part, at) => (at % 2 ? h("i", {}, part) : part)),
    ),
    todaysGames(summary),
    unfinished,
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
    problem.draw(),
    h("h2", {}, t("More ways to play")),
    ruled(
      ONE_CLICK.map(([name, about, setup]) => entry(linkButton(name, starter(setup)), about)),
      ELSEWHERE.map(([name, about, href]) => entry(link(href, name), about)),
    ),
  ];
  return { draw, begin: () => thenRedraw(refresh()) };
}
