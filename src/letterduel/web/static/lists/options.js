// The fields that say how a file is to be read.

import { row } from "../shared/elements.js";
import { accentsField, languageField } from "../shared/fields.js";
import { t } from "../shared/translation.js";
import { loneRows } from "./question.js";

/** @type {Choice} */
const UNSAID = ["", t("Tell from the file")];

/** @typedef {Pick<Api.ListReading, "columns" | "sheets">} Parts What the file turned out to have. */

/** @type {(form: import("../shared/forms.js").Form, catalog: Api.Catalog, parts: Parts) => Content} */
export function readingFields(form, catalog, parts) {
  /** @type {(name: string, label: string, choices: Choice[], last?: Choice) => Content} */
  function partField(name, label, choices, last) {
    const given = `${form.given[name] ?? ""}`;
    const offered = [UNSAID, ...choices, ...(last ? [last] : [])];
    // An answer to a question comes before the file's parts are known, and only a choice is sent.
    if (!offered.some(([value]) => value === given)) offered.push([given, given]);
    return form.when(choices.length > 1 || given, () => form.select(name, label, offered));
  }
  /** @type {Choice[]} */
  const columns = parts.columns.map((each) => [`${parseInt(each, 10)}`, each]);
  /** @type {Choice[]} */
  const sheets = parts.sheets.map((each) => [each, each]);
  const headers = { true: t("Headings"), false: t("A word") };
  return [
    row(
      languageField(form, catalog, t("None: keep every letter")),
      partField("sheet", t("Sheet"), sheets, ["all", t("All sheets")]),
    ),
    accentsField(form),
    form.checkbox("bare", t("Bare words: drop articles and endings, as in die Tür, -en")),
    form.more(t("More settings"), () => [
      row(
        partField("column", t("Column"), columns),
        partField("clue_column", t("Clues"), columns, ["none", t("None")]),
        form.text("separator", t("Separator"), { placeholder: UNSAID[1], maxlength: 20 }),
      ),
      row(
        form.select("header", t("First row"), [UNSAID, ...Object.entries(headers)]),
        form.select("format", t("Read as"), [UNSAID, ...Object.entries(catalog.format_titles)]),
        form.text("encoding", t("Encoding"), { placeholder: t("such as cp1252"), maxlength: 30 }),
      ),
      form.select("lone_rows", t("Lines that stand alone"), [
        UNSAID,
        ...Object.entries(loneRows()),
      ]),
      form.checkbox("no_names", t("Drop capitalised entries")),
    ]),
  ];
}
