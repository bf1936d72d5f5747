// Saying how a file is to be read, by pointing at one's own words.

import { h } from "../shared/dom.js";
import { button, own, scroller } from "../shared/elements.js";
import { t } from "../shared/translation.js";

/** @typedef {(options: Record<string, string | boolean>) => void} Answer */

/** @type {(setting: string) => string} */
export const questionTitle = (setting) =>
  ({
    column: t("Which are the words?"),
    clue_column: t("Which are the clues?"),
    header: t("Where do the words start?"),
    lone_rows: t("What are the lines that stand alone?"),
    sheet: t("Which sheet has the words?"),
  })[setting] ?? t("Which of these is right?");

/** @type {() => Record<string, string>} */
export const loneRows = () => ({
  titles: t("Titles: leave them out"),
  entries: t("Words without a clue"),
  clues: t("Part of the clue above"),
});

/** @type {(question: Api.ListQuestion, formatTitles: Record<string, string>, answer: Answer) => Tag} */
export function readings({ setting, choices }, formatTitles, answer) {
  /** @type {(options: Api.ListChoice["options"]) => Content} */
  function label({ format, column, clue_column: clues, header, separator, encoding, ...rest }) {
    if (format) return formatTitles[`${format}`];
    if (rest.lone_rows) return loneRows()[`${rest.lone_rows}`];
    if (rest.sheet) return rest.sheet === "all" ? t("All sheets") : own(`${rest.sheet}`);
    if (clues === "none") return t("None");
    if (column || clues) return t("column {name}", { name: `${column ?? clues}` });
    if (separator) return `${t("Separator")} ${separator}`;
    return encoding ? `${encoding}` : `${t("First row")}: ${header ? t("Headings") : t("A word")}`;
  }
  return h(
    "div",
    { class: "readings", role: "group", "aria-label": questionTitle(setting) },
    choices.map(({ options, preview }) =>
      button([h("small", {}, label(options)), " ", own(preview.join(" · "))], () =>
        answer(options),
      ),
    ),
  );
}

/**
 * A file's first rows, with buttons above each column. A column is named as in "2 (Wort)".
 * @param {string[][]} rows
 * @param {{ column?: string | null, clue_column?: string | null }} marked
 * @param {Answer} answer
 */
export function firstRows(rows, marked, answer) {
  const [words, clues] = [marked.column, marked.clue_column].map((name) => parseInt(`${name}`, 10));
  const numbers = rows[0].map((_, at) => at + 1).filter((n) => rows.some((row) => row[n - 1]));
  /** @type {(label: string, n: number, isPressed: boolean, options: Parameters<Answer>[0]) => Tag} */
  const mark = (label, n, isPressed, options) =>
    button(label, () => answer(options), {
      "aria-pressed": `${isPressed}`,
      "aria-label": `${label}: ${t("column {name}", { name: n })}`,
    });
  const top = numbers.map((n) =>
    h(
      "th",
      { scope: "col" },
      mark(t("Words"), n, n === words, { column: `${n}`, ...(n === clues && { clue_column: "" }) }),
      mark(t("Clues"), n, n === clues, {
        clue_column: n === clues ? "none" : `${n}`,
        ...(n === words && { column: `${clues || numbers.find((other) => other !== n)}` }),
      }),
    ),
  );
  const body = rows.map((row) =>
    h(
      "tr",
      {},
      numbers.map((n) =>
        h("td", { class: [words, clues].includes(n) && "marked" }, own(row[n - 1])),
      ),
    ),
  );
  const table = h("table", {}, h("thead", {}, h("tr", {}, top)), h("tbody", {}, body));
  return numbers.length > 1 && scroller(t("The first rows of the file"), table, "first-rows");
}
