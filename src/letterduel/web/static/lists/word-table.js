// A list's words and clues, as a table to edit. A long one is shown a page at a time.

import { drawn, h } from "../shared/dom.js";
import { actions, button, linkButton, own, table } from "../shared/elements.js";
import { field, textInput } from "../shared/forms.js";
import { LONGEST_TEXT } from "../shared/limits.js";
import { askBeforeLeaving } from "../shared/navigation.js";
import { t } from "../shared/translation.js";
import { asEntries, pastedRows } from "./pasting.js";

const PAGE = 100;

/**
 * @param {Api.TableRow[]} given
 * @param {string | null | undefined} lang
 * @param {() => void} onEdit
 */
export function wordTable(given, lang, onEdit) {
  let rows = given.map((row) => ({ ...row }));
  /** @type {Set<Api.TableRow>} */
  const removed = new Set();
  let [sought, first] = ["", 0];
  /** The places of the rows that had what was sought. They stay while they are edited. */
  let found = [...rows.keys()];
  /** @type {Api.TableRow[] | undefined} The rows before a paste, until the next edit. */
  let unpasted;

  function noteEdit(/** @type {typeof unpasted} */ before = undefined) {
    unpasted = before;
    onEdit();
  }

  function seek(/** @type {string} */ text) {
    [sought, first] = [text, 0];
    const has = (/** @type {number} */ at) =>
      `${rows[at].word} ${rows[at].clue}`.toLowerCase().includes(text.toLowerCase());
    found = [...rows.keys()].filter(has);
  }

  function focusRow(/** @type {number} */ at) {
    while (removed.has(rows[at])) at++;
    if (at === rows.length) rows.push({ word: "", clue: "" });
    seek("");
    first = at - (at % PAGE);
    drawn(`[data-row="${at}"]`)?.focus();
  }

  /**
   * Clues fill their column, and words push the later ones down.
   * @type {(at: number, key: "word" | "clue", event: Parameters<Handler<ClipboardEvent>>[0]) => void}
   */
  function paste(at, key, event) {
    const { clipboardData, target } = event;
    const lines = pastedRows(clipboardData?.getData("text/plain") ?? "");
    if (lines.flat().length < 2) return;
    event.preventDefault();
    noteEdit([...rows]);
    if (key === "clue" && lines.every((cells) => cells.length === 1)) {
      const places = found.filter((each) => each >= at && !removed.has(rows[each]));
      for (const [line, [clue]] of lines.entries()) {
        const place = places[line] ?? rows.length;
        rows[place] = { ...(rows[place] ?? { word: "" }), clue };
      }
      return focusRow(at);
    }
    const added = asEntries(lines);
    const isChosen =
      key === "word" && target.selectionStart === 0 && target.selectionEnd === target.value.length;
    if (isChosen)
      added[0] = { ...rows[at], word: added[0].word, clue: added[0].clue || rows[at].clue };
    rows = [...rows.slice(0, isChosen ? at : at + 1), ...added, ...rows.slice(at + 1)];
    focusRow(at + added.length - Number(isChosen));
  }

  function undoPaste() {
    [rows, unpasted] = [unpasted ?? rows, undefined];
    seek("");
  }

  /** @type {(at: number, key: "word" | "clue", attributes: Attributes) => Tag} */
  const cell = (at, key, attributes) =>
    textInput({
      key: at,
      value: rows[at][key] ?? "",
      oninput: ({ target }) => ((rows[at][key] = target.value), noteEdit()),
      onpaste: (event) => paste(at, key, event),
      onkeydown(event) {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        focusRow(at + 1);
      },
      ...attributes,
    });

  function line(/** @type {number} */ at) {
    const [row, number] = [rows[at], at + 1];
    const toggle = () => {
      if (!removed.delete(row)) removed.add(row);
      noteEdit();
      drawn(`[data-removal="${at}"]`)?.focus();
    };
    const removal = (/** @type {string} */ label) => ({ "aria-label": label, "data-removal": at });
    // It keeps its place, so that the second half of a double click lands on nothing.
    if (removed.has(row))
      return [
        number,
        h("del", {}, own(row.word, lang)),
        linkButton(t("Undo"), toggle, removal(t("Bring back row {number}", { number }))),
        h("span", { class: "gone" }),
      ];
    const word = { "aria-label": t("Word {number}", { number }), "data-row": at };
    return [
      number,
      cell(at, "word", { ...word, lang, maxlength: LONGEST_TEXT }),
      cell(at, "clue", { "aria-label": t("Clue {number}", { number }), maxlength: 1000 }),
      button("×", toggle, removal(t("Remove row {number}", { number }))),
    ];
  }

  const search = () =>
    field(
      t("Find a word"),
      textInput({ id: "search", value: sought, oninput: ({ target }) => seek(target.value) }),
    );

  return {
    draw: () => [
      given.length > PAGE && search(),
      h(
        "div",
        { class: "word-table", key: first },
        table(
          t("Words and clues"),
          [`>${t("Row")}`, t("Word"), t("Clue"), t("Remove")],
          found.slice(first, first + PAGE).map(line),
        ),
      ),
      actions(
        button(t("Add a row"), () => focusRow(rows.length)),
        unpasted && linkButton(t("Undo the paste"), undoPaste),
        first > 0 && linkButton(t("Earlier rows"), () => (first -= PAGE)),
        first + PAGE < found.length && linkButton(t("Later rows"), () => (first += PAGE)),
      ),
    ],
    get rows() {
      return rows.filter((row) => !removed.has(row));
    },
  };
}

export const guardUnsaved = (/** @type {() => boolean} */ isUnsaved) =>
  askBeforeLeaving(isUnsaved, t("Leave this page, and lose your changes?"));
