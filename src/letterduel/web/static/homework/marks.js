// A class's results: pupils by words.

import { h } from "../shared/dom.js";
import { linkButton, own, scroller, small, table, unseen } from "../shared/elements.js";
import { outOf } from "../shared/text.js";
import { t, tn } from "../shared/translation.js";

const HARD_WORDS_SHOWN = 5;

function markCell(/** @type {Api.MarkView | null} */ mark) {
  if (!mark) return h("td", { class: "mark" });
  const { first, misses, hints, retries } = mark;
  const sign = { won: "✓", lost: mark.is_found_later ? "↻" : "✗", playing: "…" }[first];
  const counts = { misses, hints, retries };
  const details = t("Misses: {misses}. Hints: {hints}. Retries: {retries}.", counts);
  return h(
    "td",
    { class: ["mark", { won: "win", lost: "loss", playing: "" }[first]], title: details },
    h("span", { "aria-hidden": true }, sign, hints > 0 && "*"),
    unseen(`${mark.verdict}. ${details}`),
  );
}

/** @typedef {(pupil: Api.PupilsWork) => Handler} Remover */

/** @type {(pupil: Api.PupilsWork, remover: Remover) => Tag} */
function line(pupil, remover) {
  const removal = { "aria-label": t("Remove {name}", { name: pupil.name }) };
  const words = pupil.marks.length;
  return h(
    "tr",
    { key: pupil.id },
    h("th", { scope: "row", title: pupil.name }, own(pupil.name)),
    h(
      "td",
      {},
      pupil.played === words ? t("Finished") : outOf(pupil.played, words),
      pupil.is_late && h("small", { class: "loss" }, " ", t("late")),
    ),
    h("td", { class: "sum" }, pupil.found_at_once),
    h("td", { class: "sum" }, pupil.found_later),
    pupil.marks.map(markCell),
    h("td", {}, linkButton(t("Remove"), remover(pupil), removal)),
  );
}

/** @type {WeakMap<Api.PupilsWork, Tag>} A large class is too slow to draw afresh at every look. */
const keptLines = new WeakMap();

/** @type {(fresh: Api.ClassResults, old: Api.ClassResults) => Api.ClassResults} */
export function keepingUnchanged(fresh, old) {
  const known = new Map(old.pupils.map((pupil) => [JSON.stringify(pupil), pupil]));
  return {
    ...fresh,
    pupils: fresh.pupils.map((pupil) => known.get(JSON.stringify(pupil)) ?? pupil),
  };
}

/** @type {(results: Api.ClassResults, language: string | null, remover: Remover) => Tag} */
function grid({ words, pupils }, language, remover) {
  for (const pupil of pupils) if (!keptLines.has(pupil)) keptLines.set(pupil, line(pupil, remover));
  const lines = pupils.map((pupil) => keptLines.get(pupil));
  /** @type {(content: Content, kind?: string) => Tag} */
  const top = (content, kind) => h("th", { scope: "col", class: kind }, content);
  const headings = [
    top(t("Pupil")),
    top(t("Played")),
    top(h("span", {}, t("First try")), "upright"),
    top(h("span", {}, t("Found later")), "upright"),
    words.map(({ word }) => top(own(word, language), "upright")),
    top(unseen(t("Remove"))),
  ];
  return h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, lines));
}

/** Those that were missed most often, and of two alike the one that more pupils have played. */
export function hardWords(/** @type {Api.WordsWork[]} */ words) {
  const share = (/** @type {Api.WordsWork} */ each) => each.found_at_once / each.played;
  return words
    .filter((each) => share(each) < 1)
    .sort((a, b) => share(a) - share(b) || b.played - a.played)
    .slice(0, HARD_WORDS_SHOWN);
}

/** @type {(results: Api.ClassResults, language: string | null, remover: Remover) => Content} */
export function classResults(results, language, remover) {
  const begun = results.pupils.length;
  const finished = results.pupils.filter((each) => each.played === results.words.length).length;
  const count = begun
    ? tn(
        "{finished} of {count} pupil has finished.",
        "{finished} of {count} pupils have finished.",
        begun,
        { finished },
      )
    : t("Nobody has begun yet. Pupils appear here as they play.");
  const title = t("The words that the class finds hard");
  const hard = hardWords(results.words).map(({ word, played, found_at_once: found }) => [
    own(word, language),
    outOf(played - found, played),
    h("span", { class: "measure loss", "--share": 1 - found / played }),
  ]);
  return [
    h("p", { role: "status" }, count),
    begun > 0 && [
      scroller(t("Pupils"), grid(results, language, remover), "results"),
      small(t("✓ found at the first try · ✗ missed · ↻ missed, then found · * with hints")),
    ],
    hard.length > 0 && [
      h("h2", {}, title),
      h(
        "div",
        { class: "chart" },
        table(title, [t("Word"), `>${t("Missed at the first try")}`, t("How often")], hard),
      ),
    ],
  ];
}
