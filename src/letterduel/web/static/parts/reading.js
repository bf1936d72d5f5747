// How a file was read.

import { h, table } from "../dom.js";
import { counted, number, sentence } from "../text.js";

export function readingReport(reading) {
  const { entries, dropped, doubts, words } = reading;
  const hasClues = entries.some((entry) => entry.clue);
  const facts = [
    ["Read as", [reading.format, reading.encoding].filter(Boolean).join(", ")],
    ["Sheet", reading.sheet],
    ["Words", reading.column && `column ${reading.column}`],
    ["Clues", reading.clue_column && `column ${reading.clue_column}`],
    ["Letters", reading.alphabet],
    ...dropped.map((each) => [
      "Left out",
      `${number(each.count)} ${each.reason}: ${each.examples.join("; ")}`,
    ]),
  ];
  const word = (entry) => h("bdi", { lang: reading.language }, entry.word);
  return [
    doubts.map((doubt) => h("p", { class: "doubt" }, sentence(`it ${doubt}`))),
    h(
      "dl",
      { class: "facts" },
      facts
        .filter(([, fact]) => fact)
        .map(([name, fact]) => [h("dt", {}, name), h("dd", {}, fact)]),
    ),
    h(
      "div",
      { class: "excerpt" },
      hasClues
        ? table(
            "Words and clues",
            ["Word", "Clue"],
            entries.map((entry) => [word(entry), entry.clue]),
          )
        : h(
            "ul",
            { class: "columns", tabindex: 0, "aria-label": "Words" },
            entries.map((entry) => h("li", {}, word(entry))),
          ),
    ),
    words > entries.length &&
      h("small", {}, `And ${counted(words - entries.length, "more word")}.`),
  ];
}
