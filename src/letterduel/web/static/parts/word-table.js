// A list's words and clues, as a table to edit. A long one is shown a page at a time.

import { button, fill, h, linkButton, own, table } from "../dom.js";
import { askBeforeLeaving } from "../navigation.js";
import { actions, field, textInput } from "./forms.js";
import { t } from "../translation.js";

const PAGE = 100;

export function wordTable(given, language, onEdit) {
  const rows = given.map((row) => ({ ...row }));
  const body = h("div", { class: "word-table" });
  const search = textInput(null, { oninput: () => turnTo(0) });
  const removed = new Set();
  let first = 0;

  function cell(row, key, label, attributes) {
    const input = textInput(null, {
      value: row[key],
      "aria-label": label,
      "data-focus": label,
      oninput: () => ((row[key] = input.value), onEdit()),
      onkeydown: (event) => event.key === "Enter" && !event.isComposing && goDown(event, row),
      ...attributes,
    });
    return input;
  }

  function line([at, row]) {
    const number = at + 1;
    const change = (how) => () => (removed[how](row), onEdit(), turnTo(first));
    // It keeps its place, so that the second half of a double click lands on nothing.
    if (removed.has(row))
      return [
        number,
        h("del", {}, own(row.word, language)),
        button(t("Undo"), change("delete"), {
          class: "link",
          "aria-label": t("Bring back row {number}", { number }),
          "data-focus": `remove ${at}`,
        }),
        h("span", { class: "gone" }),
      ];
    return [
      number,
      cell(row, "word", t("Word {number}", { number }), {
        lang: language,
        maxlength: 256,
        "data-row": at,
      }),
      cell(row, "clue", t("Clue {number}", { number }), { maxlength: 1000 }),
      button("×", change("add"), {
        "aria-label": t("Remove row {number}", { number }),
        "data-focus": `remove ${at}`,
      }),
    ];
  }

  function focusRow(at) {
    search.value = "";
    while (removed.has(rows[at])) at++;
    if (at === rows.length) rows.push({ word: "", clue: "" });
    turnTo(at - (at % PAGE));
    body.querySelector(`[data-row="${at}"]`).focus();
  }

  function goDown(event, row) {
    event.preventDefault();
    focusRow(rows.indexOf(row) + 1);
  }

  function turnTo(start) {
    const wanted = search.value.toLowerCase();
    const found = [...rows.entries()].filter(([, { word, clue }]) =>
      `${word} ${clue}`.toLowerCase().includes(wanted),
    );
    first = start < found.length ? start : Math.max(0, start - PAGE);
    fill(
      body,
      table(
        t("Words and clues"),
        [`>${t("Row")}`, t("Word"), t("Clue"), t("Remove")],
        found.slice(first, first + PAGE).map(line),
      ),
      actions(
        button(t("Add a row"), () => focusRow(rows.length)),
        first > 0 && linkButton(t("Earlier rows"), () => turnTo(first - PAGE)),
        first + PAGE < found.length && linkButton(t("Later rows"), () => turnTo(first + PAGE)),
      ),
    );
  }

  turnTo(0);
  return {
    element: h("div", {}, rows.length > PAGE && field(t("Find a word"), search), body),
    get rows() {
      return rows.filter((row) => !removed.has(row));
    },
  };
}

export const guardUnsaved = (isUnsaved) =>
  askBeforeLeaving(isUnsaved, t("Leave this page, and lose your changes?"));
