// A new list: it is read anew whenever the file or a setting changes, and stored only on request.

import { call, catalog } from "../shared/api.js";
import { announce, h, redraw } from "../shared/dom.js";
import { entry, heading, link, own, row, ruled } from "../shared/elements.js";
import { Form, field, inlineForm, submit, TITLE } from "../shared/forms.js";
import { remembered } from "../shared/memory.js";
import { leaveFor } from "../shared/navigation.js";
import { messageOf, Problem } from "../shared/problem.js";
import { loadParcels } from "../shared/share.js";
import { wordCount } from "../shared/text.js";
import { t } from "../shared/translation.js";
import { readingFields } from "./options.js";
import { keepList } from "./owner.js";
import { excerpt, readingReport } from "./reading.js";
import { guardUnsaved, wordTable } from "./word-table.js";

const TYPING_MILLISECONDS = 400;
const PASTED = "your words";

/** @type {Opener} */
export async function open() {
  const choices = await catalog();
  const problem = new Problem();
  /** @type {import("./options.js").Parts} */
  let parts = { columns: [], sheets: [] };
  const settings = new Form((form) => readingFields(form, choices, parts));
  const naming = new Form((form) => form.text("title", t("Name"), { ...TITLE, required: true }));
  /** @type {File | undefined} */
  let source;
  /** @type {Api.ListReading | undefined} */
  let found;
  /** @type {ReturnType<typeof wordTable> | null | undefined} */
  let editor;
  let reading = new AbortController();
  let previewed = Promise.resolve();
  let [pasted, typing, title] = ["", 0, ""];
  let [isLanguageChosen, isEdited] = [false, false];
  guardUnsaved(() => isEdited);

  function question(/** @type {File} */ body) {
    const { no_names: dropsNames, ...values } = settings.values;
    // The file's own name says whether it is meant as a table.
    const name = body.name.slice(-100);
    return { body, query: { ...values, ...naming.values, keep_names: !dropsNames, name } };
  }

  /** @type {Handler} */
  function onPaste({ target }) {
    clearTimeout(typing);
    pasted = target.value;
    typing = setTimeout(takePaste, TYPING_MILLISECONDS);
    Object.assign(document.getElementById("file") ?? {}, { value: "" });
  }

  function takePaste() {
    clearTimeout(typing);
    typing = 0;
    takeSource(pasted.trim() ? new File([pasted], PASTED) : undefined);
  }

  /** @type {Handler} A copy, since a browser will not read a file again once it has changed. */
  async function takeFile({ target }) {
    const chosen = target.files?.[0];
    if (!chosen) return;
    const path = await (await loadParcels())?.linkIn(chosen);
    if (path) return leaveFor(path);
    const start = await chosen.slice(0, choices.most_upload_bytes + 1).arrayBuffer();
    takeSource(new File([start], chosen.name));
  }

  function takeSource(/** @type {File | undefined} */ file = undefined) {
    const isPasted = file?.name === PASTED;
    if (!(isPasted && source?.name === PASTED)) {
      Object.assign(settings.given, { column: "", clue_column: "", sheet: "" });
      const stem = file?.name.replace(/\.\w+$/, "").slice(0, 100);
      naming.given = { title: isPasted ? t("My words") : stem };
    }
    if (!isLanguageChosen) settings.given.language = "";
    source = file;
    preview();
  }

  /** @type {Handler} */
  function changeSetting({ target: { name } }) {
    // The language and the accents do not change the rows, so an edited table stays.
    if (isEdited && ["language", "strict_accents"].includes(name)) return;
    if (name === "sheet") Object.assign(settings.given, { column: "", clue_column: "" });
    if (name === "language") isLanguageChosen = true;
    else if (!isLanguageChosen) settings.given.language = "";
    preview();
  }

  function preview() {
    if (isEdited && !confirm(t("Read the words afresh, and lose your changes to the table?")))
      return;
    isEdited = false;
    reading.abort();
    reading = new AbortController();
    title = t("Reading…");
    if (source) previewed = read(source, reading.signal);
    redraw();
  }

  /** @type {(file: File, signal: AbortSignal) => Promise<void>} */
  async function read(file, signal) {
    try {
      const most = choices.most_upload_bytes;
      if (file.size > most)
        throw new Error(t("The file is over the limit of {most} MB.", { most: most >> 20 }));
      const answer = await call("POST /lists/preview", { ...question(file), signal });
      if (!isLanguageChosen && !settings.given.language && answer.likely_language) {
        settings.given.language = answer.likely_language;
        return await read(file, signal);
      }
      parts = found = answer;
      editor = answer.rows && wordTable(answer.rows, answer.language, () => (isEdited = true));
      [title, problem.text] = [wordCount(answer.words), ""];
    } catch (error) {
      if (signal.aborted) return;
      if (!parts.columns.length) parts = { ...parts, columns: [..."123456"] };
      [title, problem.text, found] = [t("It could not be read"), messageOf(error), undefined];
    }
    announce(title);
    redraw();
  }

  const keep = problem.guard(async () => {
    if (typing) takePaste();
    await previewed;
    if (!source || !found) return;
    const { language, strict_accents } = settings.values;
    const body = { name: naming.values.title, language, strict_accents, rows: editor?.rows };
    const list = await (isEdited
      ? call("POST /lists/tables", { body })
      : call("POST /lists", question(source)));
    keepList(list);
    isEdited = false;
    await leaveFor(`/lists/${list.id}`);
  });

  const file = h("input", {
    id: "file",
    type: "file",
    onclick: ({ target }) => (target.value = ""), // or the same file, corrected, would be no change
    onchange: takeFile,
  });
  const box = h("textarea", {
    id: "pasted",
    rows: 5,
    spellcheck: "false",
    placeholder: "der Hund; the dog\ndie Katze; the cat",
    oninput: onPaste,
  });
  const kept = remembered("lists").map(({ id, name, words }) =>
    entry(link(`/lists/${id}`, own(name)), wordCount(words)),
  );
  const draw = () => [
    heading(
      t("Your own list"),
      t("In any language, as you already have it. A second column gives clues."),
    ),
    row(
      field(
        t("Upload a file"),
        file,
        t("A spreadsheet, a Word document, an Anki deck or plain text."),
      ),
      field(t("Or paste the words"), box),
    ),
    source &&
      h(
        "section",
        {},
        h("h2", {}, title),
        h("div", { onchange: changeSetting }, settings.draw()),
        found && [readingReport(found, choices.format_titles), editor?.draw() ?? excerpt(found)],
        problem.draw(),
        found && inlineForm(keep, naming.draw(), submit(t("Keep this list"))),
      ),
    kept.length > 0 && [h("h2", {}, t("Your lists")), ruled(kept)],
  ];
  return { draw };
}
