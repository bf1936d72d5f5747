// The record, as pictures. Each says in words what it shows.

import { dateOf, dayOf, daysBefore } from "../shared/days.js";
import { h } from "../shared/dom.js";
import { small } from "../shared/elements.js";
import { outOf, percent } from "../shared/text.js";
import { locale, number, t, tn } from "../shared/translation.js";

const WEEKS = 18;
const GAMES_IN_THE_TREND = 30;
const GAMES_IN_A_MEAN = 5;

export function figures(
  /** @type {Api.RecordSummary} */ { games, won, decided, streak, best_streak: best },
) {
  const all = [
    [number(games.length), t("Played")],
    [decided ? percent(won / decided, 0) : "–", t("Wins")],
    [number(streak), t("Streak")],
    [number(best), t("Best streak")],
  ];
  return h(
    "dl",
    { class: "figures" },
    all.map(([figure, name]) => h("div", {}, h("dt", {}, name), h("dd", {}, figure))),
  );
}

/** @type {(days: Api.CalendarDay[], today?: string) => Tag} A column is a week, from Monday. */
export function calendar(days, today = dayOf()) {
  const played = new Map(days.map((each) => [each.day, each]));
  const length = 7 * (WEEKS - 1) + ((new Date(today).getUTCDay() + 6) % 7) + 1;
  const shown = Array.from({ length }, (_, at) => daysBefore(today, length - 1 - at));
  const cells = shown.map((day, at) => {
    const { games = 0, is_in_a_streak: isDaily = false } = played.get(day) ?? {};
    const title = `${dateOf(day)}: ${tn("{count} game", "{count} games", games)}`;
    const isFirstWeek = +day.slice(8) <= 7 && at < length - 7;
    const month =
      isFirstWeek && new Date(day).toLocaleDateString(locale, { month: "short", timeZone: "UTC" });
    return [
      at % 7 === 0 && small(month),
      h("i", { class: [games > 0 && "played", isDaily && "daily", day === today && "now"], title }),
    ];
  });
  const label = tn(
    "You played on {count} day of the last {weeks} weeks.",
    "You played on {count} days of the last {weeks} weeks.",
    shown.filter((day) => played.has(day)).length,
    { weeks: WEEKS },
  );
  const key = [
    h("span", {}, h("i", { class: "daily" }), t("A daily game, on its day")),
    h("span", {}, h("i", { class: "played" }), t("Other games")),
  ];
  return h(
    "div",
    { class: "calendar" },
    h("div", { role: "img", "aria-label": label, "--weeks": WEEKS }, cells),
    h("p", {}, small(key)),
  );
}

/** @type {(rows: { name: string, share: number, figure: string, kind?: string }[]) => Tag} */
const bars = (rows) =>
  h(
    "table",
    { class: "bars" },
    rows.map(({ name, share, figure, kind }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, name),
        h("td", {}, h("span", { class: kind, "--share": share }), figure),
      ),
    ),
  );

export function misses(/** @type {Api.RecordSummary} */ { misses: wins, hangman_lost: lost }) {
  const most = Math.max(...wins, lost);
  const row = (/** @type {number} */ count) => ({ share: count / most, figure: number(count) });
  const rows = wins.map((count, at) => ({ name: number(at), ...row(count) }));
  return bars([...rows, { name: t("Lost"), kind: "lost", ...row(lost) }]);
}

export const winsByLevel = (/** @type {Api.LevelTally[]} */ tallies) =>
  bars(
    tallies.map(({ game, level, won, finished }) => ({
      name: [game, level].filter(Boolean).join(" · "),
      share: won / finished,
      figure: outOf(won, finished),
      kind: "part",
    })),
  );

/** @type {(games: Api.CloseGame[]) => number} */
const shareOfBest = (games) =>
  games.reduce((sum, { best }) => sum + best, 0) /
  games.reduce((sum, { judged }) => sum + judged, 0);

/** A column for each game, and a line through the mean of the latest few. */
export function trend(/** @type {Api.CloseGame[]} */ all) {
  const means = all.map((_, at) =>
    shareOfBest(all.slice(Math.max(0, at + 1 - GAMES_IN_A_MEAN), at + 1)),
  );
  const games = all.slice(-GAMES_IN_THE_TREND);
  const columns = games.map(({ day, best, judged }, at) =>
    h(
      "rect",
      { x: at + 0.12, width: 0.76, y: 1 - best / judged, height: best / judged },
      h("title", {}, `${dateOf(day)}: ${outOf(best, judged)}`),
    ),
  );
  const points = means
    .slice(-games.length)
    .map((mean, at) => `${at + 0.5} ${1 - mean}`)
    .join(" ");
  const shape = { viewBox: `0 0 ${Math.max(games.length, 10)} 1`, preserveAspectRatio: "none" };
  const share = percent(means[means.length - 1], 0);
  return [
    h("svg", { class: "trend", ...shape, "aria-hidden": true }, columns, h("polyline", { points })),
    h(
      "p",
      {},
      small(
        t(
          "Each column is a game. In your latest games, {share} of your moves matched the best play.",
          { share },
        ),
      ),
    ),
  ];
}
