// A new list: it is read anew whenever the file or a setting changes, and stored only on request.

import { homeworkLinks } from "../homework/pupils.js";
import { call, catalog, hostPart, load, Refusal } from "../shared/api.js";
import { announce, drawn, h, redraw } from "../shared/dom.js";
import { button, entry, heading, link, own, row, ruled } from "../shared/elements.js";
import { Form, field, submit, TITLE } from "../shared/forms.js";
import { everRemembered, remembered } from "../shared/memory.js";
import { leaveFor } from "../shared/navigation.js";
import { messageOf, Problem } from "../shared/problem.js";
import { wordCount } from "../shared/text.js";
import { t } from "../shared/translation.js";
import { Stopped, showWait } from "../shared/waiting.js";
import { readingFields } from "./options.js";
import { keepList } from "./owner.js";
import { firstRows, questionTitle, readings } from "./question.js";
import { excerpt, readingReport } from "./reading.js";
import { guardUnsaved, wordTable } from "./word-table.js";

const TYPING_MILLISECONDS = 400;
const PASTED = "your words";
const OF_ONE_FILE = [
  "column",
  "clue_column",
  "sheet",
  "header",
  "separator",
  "format",
  "encoding",
  "lone_rows",
];

/** @type {Opener} */
export async function open() {
  const missing = everRemembered("lists").filter((each) => each.isMissing);
  await Promise.allSettled(missing.map(({ id }) => load("lists", id))); // they may be back
  const [choices, { linkIn }] = await Promise.all([catalog(), hostPart("sharing")]);
  const problem = new Problem();
  /** @type {import("./options.js").Parts} */
  let parts = { columns: [], sheets: [] };
  const settings = new Form((form) => readingFields(form, choices, parts));
  const naming = new Form((form) => form.text("title", t("Name"), { ...TITLE, required: true }));
  /** @type {File | undefined} */
  let source;
  /** @type {Api.ListReading | undefined} */
  let found;
  /** @type {Api.ListQuestion | null | undefined} */
  let asked;
  let readWith = settings.given;
  /** @type {ReturnType<typeof wordTable> | null | undefined} */
  let editor;
  let reading = new AbortController();
  let previewed = Promise.resolve();
  let [pasted, taken, typing, title] = ["", "", 0, ""];
  let [isLanguageChosen, isEdited, isStopped] = [false, false, false];
  guardUnsaved(() => isEdited);

  function request(/** @type {File} */ body) {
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
  }

  function takePaste() {
    clearTimeout(typing);
    typing = 0;
    // What was answered about a list holds while it is edited, but not for another in its place.
    const earlier = new Set(source?.name === PASTED ? taken.split("\n") : []);
    const isEdit = pasted.split("\n").some((line) => line.trim() && earlier.has(line));
    taken = pasted;
    takeSource(pasted.trim() ? new File([pasted], PASTED) : undefined, isEdit);
  }

  /** @type {Handler} A copy, since a browser will not read a file again once it has changed. */
  async function takeFile({ target }) {
    const chosen = target.files?.[0];
    if (!chosen) return;
    target.value = ""; // or the same file, corrected, would be no change
    const path = await linkIn(chosen);
    if (path) return leaveFor(path);
    const start = await showWait(chosen.slice(0, choices.most_upload_bytes + 1).arrayBuffer());
    takeSource(new File([start], chosen.name));
  }

  function takeSource(/** @type {File | undefined} */ file = undefined, isEdit = false) {
    if (keepsEdits()) return;
    const isPasted = file?.name === PASTED;
    if (!isEdit) {
      for (const name of source ? OF_ONE_FILE : []) settings.given[name] = "";
      parts = { columns: [], sheets: [] };
    }
    if (!(isPasted && source?.name === PASTED)) {
      const stem = file?.name.replace(/\.\w+$/, "").slice(0, 100);
      naming.given = { title: isPasted ? t("My words") : stem };
    }
    if (!isLanguageChosen) settings.given.language = "";
    source = file;
    preview();
  }

  /** @type {Handler} */
  function changeSetting({ target: { name } }) {
    if (name === "language") isLanguageChosen = true;
    // The language and the accents do not change the rows, so an edited table stays.
    if (isEdited && ["language", "strict_accents"].includes(name)) return;
    if (keepsEdits()) return;
    if (name === "sheet") Object.assign(settings.given, { column: "", clue_column: "" });
    if (!isLanguageChosen) settings.given.language = "";
    preview();
  }

  /** @type {import("./question.js").Answer} */
  function answer(options) {
    if (keepsEdits()) return;
    Object.assign(settings.given, options);
    if (!isLanguageChosen) settings.given.language = "";
    // The button that was pressed is about to go.
    if (asked) document.getElementById("outcome")?.focus();
    preview();
  }

  /** If the user would rather not lose them, the settings go back to those of the table. */
  function keepsEdits() {
    if (!isEdited || confirm(t("Read the words afresh, and lose your changes to the table?")))
      return false;
    const { language, strict_accents } = settings.given;
    settings.given = { ...readWith, language, strict_accents };
    return true;
  }

  function preview() {
    readWith = { ...settings.given };
    isEdited = isStopped = false;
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
      const reply = await call("POST /lists/preview", { ...request(file), signal });
      if (!isLanguageChosen && !settings.given.language && reply.likely_language) {
        settings.given.language = reply.likely_language;
        return await read(file, signal);
      }
      parts = found = reply;
      editor = reply.rows && wordTable(reply.rows, reply.language, () => (isEdited = true));
      [title, problem.text, asked] = [wordCount(reply.words), "", null];
    } catch (error) {
      if (signal.aborted) return;
      isStopped = error instanceof Stopped;
      asked = error instanceof Refusal ? error.problem.question : null;
      const width = asked?.first_rows[0]?.length ?? 6;
      if (asked || !parts.columns.length)
        parts = { ...parts, columns: Array.from({ length: width }, (_, at) => `${at + 1}`) };
      const failure = isStopped ? t("Stopped.") : t("It could not be read");
      title = asked ? questionTitle(asked.setting) : failure;
      [problem.text, found] = [asked || isStopped ? "" : messageOf(error), undefined];
    }
    announce(title);
    redraw();
    // On a phone a question would lie below the screen, but nothing may move under a typist.
    if (asked && document.activeElement?.id !== "pasted")
      drawn(".preview")?.scrollIntoView({ block: "nearest" });
  }

  const keep = problem.guard(async () => {
    if (typing) takePaste();
    await previewed;
    if (!source || !found) return;
    const { language, strict_accents } = settings.values;
    const body = { name: naming.values.title, language, strict_accents, rows: editor?.rows };
    const list = await (isEdited
      ? call("POST /lists/tables", { body })
      : call("POST /lists", request(source)));
    keepList(list);
    isEdited = false;
    await leaveFor(`/lists/${list.id}`);
  });

  // The control lies unseen over the whole box, so a file may be dropped anywhere on that.
  const fileBox = () =>
    h(
      "div",
      { class: "field" },
      h("label", { for: "file" }, t("Upload a file")),
      h(
        "div",
        { class: "drop" },
        h("input", {
          id: "file",
          type: "file",
          "aria-describedby": "about-file",
          onchange: takeFile,
        }),
        h(
          "span",
          {},
          source && source.name !== PASTED ? own(source.name) : t("Choose a file, or drop it here"),
        ),
        h(
          "small",
          { id: "about-file" },
          t("A spreadsheet, a Word document, an Anki deck or plain text."),
        ),
      ),
    );
  const box = h("textarea", {
    id: "pasted",
    rows: 4,
    spellcheck: "false",
    placeholder: "der Hund; the dog\ndie Katze; the cat",
    oninput: onPaste,
  });
  const kept = remembered("lists").map(({ id, name, words }) =>
    entry(link(`/lists/${id}`, own(name)), wordCount(words)),
  );
  const columnPicker = (/** @type {Api.ListQuestion | Api.ListReading | undefined} */ file) =>
    file?.first_rows?.length ? firstRows(file.first_rows, file, answer) : null;
  const draw = () => [
    heading(
      t("Your own list"),
      t("Play your own words, set them as homework, project them or print them."),
    ),
    row(
      fileBox(),
      field(t("Or paste the words"), box, t("In any language. A second column gives clues.")),
    ),
    source &&
      h(
        "section",
        { class: "preview" },
        h("h2", { id: "outcome", tabindex: -1 }, title),
        isStopped && h("p", {}, button(t("Try again"), preview)),
        asked && readings(asked, choices.format_titles, answer),
        columnPicker(asked ?? found),
        h("div", { onchange: changeSetting }, settings.draw()),
        found && [readingReport(found, choices.format_titles), editor?.draw() ?? excerpt(found)],
        problem.draw(),
        found &&
          h(
            "form",
            { class: "inline keeping", onsubmit: keep },
            naming.draw(),
            submit(t("Keep this list")),
          ),
      ),
    kept.length > 0 && [h("h2", {}, t("Your lists")), ruled(kept)],
    homeworkLinks(t("Your homework")),
  ];
  return { draw };
}
