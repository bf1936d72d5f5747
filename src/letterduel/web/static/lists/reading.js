// How a file was read.

import { h } from "../shared/dom.js";
import { own, small, table } from "../shared/elements.js";
import { sentence } from "../shared/text.js";
import { t, tn } from "../shared/translation.js";

/** @type {(reading: Api.ListReading, formatTitles: Record<string, string>) => Content} */
export function readingReport(reading, formatTitles) {
  const column = (/** @type {string | null} */ name) => name && t("column {name}", { name });
  const facts = [
    [t("Read as"), formatTitles[reading.format]],
    [t("Sheet"), reading.sheet && own(reading.sheet)],
    [t("Words"), column(reading.column)],
    [t("Clues"), column(reading.clue_column)],
    [t("Letters"), own(reading.alphabet, reading.language)],
    ...reading.dropped.map(({ count, reason, examples }) => [
      t("Left out"),
      [t("{count} {reason}", { count, reason }), ": ", own(examples.join("; "))],
    ]),
  ];
  return [
    reading.doubts.map((doubt) => h("p", { class: "doubt" }, sentence(doubt))),
    h(
      "dl",
      { class: "facts" },
      facts.map(([name, fact]) => fact && [h("dt", {}, name), h("dd", {}, fact)]),
    ),
  ];
}

/** @type {(reading: Api.ListReading, aside?: (word: string) => Content) => Content} Its first words. */
export function excerpt({ entries, words, language }, aside) {
  const rows = entries.map(({ word, clue }) => [
    [own(word, language), " ", aside?.(word)],
    own(clue),
  ]);
  const rest = words - entries.length;
  return [
    h(
      "div",
      { class: "excerpt" },
      entries.some((entry) => entry.clue)
        ? table(t("Words and clues"), [t("Word"), t("Clue")], rows)
        : h(
            "ul",
            { class: "columns", tabindex: 0, "aria-label": t("Words") },
            rows.map(([word]) => h("li", {}, word)),
          ),
    ),
    rest > 0 && small(tn("And {count} more word.", "And {count} more words.", rest)),
  ];
}
