// The first page: today's two games, what there is to go on with, and a Play for each game.

import { unfinishedHomework } from "../homework/pupils.js";
import { dailyName } from "../practice/language.js";
import { entries, progress } from "../practice/record.js";
import { start } from "../shared/api.js";
import { dateOf, dayOf, onNewDay } from "../shared/days.js";
import { h, redraw, thenRedraw } from "../shared/dom.js";
import { button, link, own, small } from "../shared/elements.js";
import { icon } from "../shared/icons.js";
import { board, smallBoard, stage } from "../shared/letters.js";
import { Problem } from "../shared/problem.js";
import { t } from "../shared/translation.js";
import { GHOST, GUIDED_GHOST, HANGMAN, isNewToGhost } from "./first-game.js";
import { catchUp, putAside, unfinished } from "./unfinished.js";

const UNFINISHED_SHOWN = 3;
const DAILY = [
  ["hangman", "ha_gma_", t("Daily Hangman"), t("One word, the same for everybody.")],
  ["ghost", "ghos_", t("Daily Ghost"), t("One move wins. Can you find it?")],
];

/** The record alone says how far a game has come, so the cards need not wait for the engine. */
function dailyCards(/** @type {Api.RecordSummary | undefined} */ summary) {
  const record = entries().filter((entry) => entry.is_begun);
  return DAILY.map(([game, emblem, title, about]) => {
    const name = dailyName(game, dayOf());
    const tries = record.filter((entry) => entry.exercise === name);
    const played = tries.find((entry) => entry.is_over) ?? tries[0];
    const isWon = played?.winners?.includes(played.seats[0]);
    const state = !played?.is_over ? "open" : isWon ? "won" : "lost";
    const marks = played?.hits?.map((isHit) => h("i", { class: isHit && "best" }));
    const letters = board(played?.board ?? emblem, {
      "--cells": Math.max(7, [...(played?.board ?? "")].length),
      "aria-hidden": true,
      translate: "no",
    });
    const label = { open: played ? t("Go on") : t("Play"), won: t("Won"), lost: t("Lost") }[state];
    return h(
      "a",
      { class: ["card tiles", state], href: `/practice/daily-${game}` },
      stage(letters),
      h("b", {}, title),
      small(state === "open" ? about : h("span", { class: "pips" }, marks)),
      h("span", { class: "go" }, (state !== "open" && summary?.dailies[name]) || label),
    );
  });
}

function gameToGoOnWith(/** @type {Kept<"games">} */ { id, title = "", board, isMyTurn }) {
  const label = t("Put aside: {game}", { game: title });
  return h(
    "li",
    { key: id },
    h(
      "a",
      { href: `/games/${encodeURIComponent(id)}` },
      h("b", {}, title),
      board && smallBoard(board),
      isMyTurn && h("span", { class: "badge" }, t("Your turn")),
    ),
    button(icon("close"), () => putAside(id), { class: "tool", "aria-label": label }),
  );
}

function toGoOnWith() {
  const games = unfinished().sort((a, b) => +!!b.isMyTurn - +!!a.isMyTurn);
  const homework = unfinishedHomework().map(({ title, href, about }) =>
    h("li", {}, h("a", { href }, h("b", {}, own(title)), small(about))),
  );
  return (
    games.length + homework.length > 0 && [
      h("h2", {}, t("Go on with")),
      h(
        "ul",
        { class: "unfinished" },
        homework,
        games.slice(0, UNFINISHED_SHOWN).map(gameToGoOnWith),
      ),
      games.length > UNFINISHED_SHOWN && h("p", {}, small(link("/record", t("All your games")))),
    ]
  );
}

/** @type {Opener} */
export function open() {
  const problem = new Problem();
  /** @type {Api.RecordSummary | undefined} */
  let summary;

  async function refresh() {
    if (entries().length > 0) summary = await progress({ isQuiet: true }).catch(() => undefined);
    redraw();
    await catchUp(unfinished());
  }
  onNewDay(refresh);

  /** @type {(name: string, about: string, setup: import("../shared/api.js").Setup) => Tag} */
  function feature(name, about, setup) {
    const options = { href: `/${setup.game}`, "aria-label": t("{game} options", { game: name }) };
    return h(
      "div",
      { class: "feature" },
      button(
        t("Play {game}", { game: name }),
        problem.guard(() => start(setup)),
      ),
      h("p", {}, small(about, " ", h("a", options, t("Options")))),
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
    h(
      "section",
      { class: "today" },
      h(
        "div",
        { class: "dateline" },
        h("h2", {}, t("Today, {date}", { date: dateOf(dayOf()) })),
        small(Boolean(summary?.streak) && link("/record", summary?.streak_text)),
      ),
      h("div", { class: "cards" }, dailyCards(summary)),
    ),
    toGoOnWith(),
    h(
      "div",
      { class: "features" },
      feature(t("Hangman"), t("Find the word before your lives run out."), HANGMAN),
      feature(
        t("Ghost"),
        t("Spell a word together, but do not be the one to finish it."),
        isNewToGhost() ? GUIDED_GHOST : GHOST,
      ),
    ),
    problem.draw(),
    h("p", { class: "aside" }, link("/more", t("More ways to play"))),
  ];
  return { draw, kind: "home", begin: () => thenRedraw(refresh()) };
}
