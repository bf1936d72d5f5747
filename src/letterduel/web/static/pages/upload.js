// A new list: it is read anew whenever the file or a setting changes, and stored only on request.

import { call, catalog } from "../api.js";
import { announce, fill, h, heading, own, problems, ruled } from "../dom.js";
import { remembered } from "../memory.js";
import { IS_SITE, leaveFor } from "../navigation.js";
import * as forms from "../parts/forms.js";
import { keepList } from "../parts/owner.js";
import { excerpt, readingReport } from "../parts/reading.js";
import { guardUnsaved, wordTable } from "../parts/word-table.js";
import { wordCount } from "../text.js";
import { t } from "../translation.js";

const { field, option, row, select } = forms;
const TYPING_MILLISECONDS = 400;
const UNSAID = ["", t("Tell from the file")];

function offer(control, options) {
  const chosen = control.value;
  fill(
    control,
    [UNSAID, ...options].map((each) => option(each, chosen)),
  );
  control.parentElement.hidden = options.length < 2 && !chosen;
}

export async function show(main) {
  const choices = await catalog();
  const { element: problem, guard } = problems();
  const file = h("input", {
    type: "file",
    onclick: () => (file.value = ""), // or the same file, corrected, would be no change
    onchange: () => file.files[0] && takeFile(file.files[0]),
  });
  const pasted = h("textarea", {
    rows: 5,
    spellcheck: "false",
    placeholder: "der Hund; the dog\ndie Katze; the cat",
    oninput: onPaste,
  });
  const name = forms.titleInput(null, { required: true });
  const [column, clues, sheet] = ["column", "clue_column", "sheet"].map((name) =>
    select(name, [UNSAID]),
  );
  const settings = h(
    "div",
    { onchange: changeSetting },
    row(
      forms.languageField(choices, t("None: keep every letter")),
      field(t("Column"), column),
      field(t("Clues"), clues),
      field(t("Sheet"), sheet),
      field(
        t("Separator"),
        forms.textInput("separator", { placeholder: t("Tell from the file"), maxlength: 20 }),
      ),
    ),
    forms.accentsField(),
    forms.checkbox("bare", t("Bare words: drop articles and endings, as in die Tür, -en")),
    forms.more(
      t("More settings"),
      row(
        field(
          t("First row"),
          select("header", [UNSAID, ["true", t("Headings")], ["false", t("A word")]]),
        ),
        field(t("Read as"), select("format", [UNSAID, ...Object.entries(choices.format_titles)])),
        field(
          t("Encoding"),
          forms.textInput("encoding", { placeholder: t("such as cp1252"), maxlength: 30 }),
        ),
      ),
      forms.checkbox("no_names", t("Drop capitalised entries")),
    ),
  );
  const [count, report] = [h("h2"), h("div")];
  const keeping = forms.inlineForm(
    guard(keep),
    field(t("Name"), name),
    forms.submit(t("Keep this list")),
  );
  const result = h("section", { hidden: true }, count, settings, report, problem, keeping);
  const language = settings.querySelector("[name=language]");
  let source, reading, typing, isLanguageChosen, editor, isEdited, previewed;
  guardUnsaved(() => isEdited);

  function send(path, signal) {
    const { no_names: dropsNames, ...values } = forms.valuesOf(settings);
    // The file's own name says whether it is meant as a table.
    const query = new URLSearchParams({
      ...values,
      keep_names: !dropsNames,
      name: (source.name ?? "your words").slice(-100),
      title: name.value,
    });
    return call("POST", `${path}?${query}`, { body: source, signal });
  }

  function onPaste() {
    clearTimeout(typing);
    file.value = "";
    typing = setTimeout(takePaste, TYPING_MILLISECONDS);
  }

  function takePaste() {
    clearTimeout(typing);
    typing = undefined;
    return takeSource(pasted.value.trim() && new Blob([pasted.value]));
  }

  /** A copy, since a browser refuses to read a file again once it has changed on the disk. */
  async function takeFile(chosen) {
    const link = IS_SITE && (await (await import("../site/sharing.js")).linkIn(chosen));
    if (link) return leaveFor(link);
    const start = await chosen.slice(0, choices.most_upload_bytes + 1).arrayBuffer();
    await takeSource(new File([start], chosen.name));
  }

  /** The language and the accents do not change the rows, so an edited table stays. */
  function changeSetting(event) {
    const keepsRows = ["language", "strict_accents"].includes(event.target.name);
    return (isEdited && keepsRows) || preview(event);
  }

  function takeSource(blob) {
    if (blob?.name || source?.name || !source) {
      column.value = clues.value = sheet.value = "";
      name.value = blob?.name?.replace(/\.\w+$/, "").slice(0, 100) ?? t("My words");
    }
    if (!isLanguageChosen) language.value = "";
    source = blob;
    result.hidden = !source;
    return source && preview();
  }

  const preview = (event) => (previewed = read(event));

  async function read(event) {
    if (event?.target === sheet) column.value = clues.value = "";
    if (event?.target === language) isLanguageChosen = true;
    else if (event && !isLanguageChosen) language.value = "";
    if (isEdited && !confirm(t("Read the words afresh, and lose your changes to the table?")))
      return;
    isEdited = false;
    reading?.abort();
    reading = new AbortController();
    count.textContent = t("Reading…");
    try {
      if (source.size > choices.most_upload_bytes) {
        throw new Error(
          t("The file is over the limit of {most} MB.", { most: choices.most_upload_bytes >> 20 }),
        );
      }
      const found = await send("/lists/preview", reading.signal);
      if (!isLanguageChosen && !language.value && found.likely_language) {
        language.value = found.likely_language;
        return await read();
      }
      const columns = found.columns.map((each) => [`${parseInt(each, 10)}`, each]);
      const sheets = found.sheets.map((each) => [each, each]);
      offer(column, columns);
      offer(clues, columns.length > 1 ? [...columns, ["none", t("None")]] : []);
      offer(sheet, sheets.length > 1 ? [...sheets, ["all", t("All sheets")]] : []);
      editor = found.rows && wordTable(found.rows, found.language, () => (isEdited = true));
      const words = editor?.element ?? excerpt(found);
      settle(wordCount(found.words), "", [readingReport(found, choices.format_titles), words]);
    } catch (error) {
      if (error.name === "AbortError") return;
      if (column.length < 2)
        offer(
          column,
          [..."123456"].map((each) => [each, each]),
        );
      settle(t("It could not be read"), error.message);
    }
  }

  function settle(title, message, content) {
    count.textContent = title;
    problem.textContent = message;
    keeping.hidden = !content;
    fill(report, content);
    announce(title);
  }

  async function keep() {
    if (typing) await takePaste();
    await previewed;
    if (keeping.closest("[hidden]")) return;
    const { language, strict_accents } = forms.valuesOf(settings);
    const body = { name: name.value, language, strict_accents, rows: editor?.rows };
    const list = await (isEdited ? call("POST", "/lists/tables", { body }) : send("/lists"));
    keepList(list);
    isEdited = false;
    await leaveFor(`/lists/${list.id}`);
  }

  const kept = remembered("lists");
  const entry = (list) =>
    h(
      "li",
      {},
      h("a", { href: `/lists/${list.id}` }, own(list.name)),
      h("span", {}, wordCount(list.words)),
    );
  fill(
    main,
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
      field(t("Or paste the words"), pasted),
    ),
    result,
    kept.length > 0 && [h("h2", {}, t("Your lists")), ruled(kept.map(entry))],
  );
}
