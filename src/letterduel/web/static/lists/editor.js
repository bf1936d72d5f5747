import { call, catalog, Refusal } from "../shared/api.js";
import { drawn, focus, h } from "../shared/dom.js";
import { actions, button, heading, link, row } from "../shared/elements.js";
import { accentsField, languageField } from "../shared/fields.js";
import { Form, submit, TITLE } from "../shared/forms.js";
import { leaveFor } from "../shared/navigation.js";
import { Problem } from "../shared/problem.js";
import { settle } from "../shared/settling.js";
import { t } from "../shared/translation.js";
import { keepList, ownersKey } from "./owner.js";
import { guardUnsaved, wordTable } from "./word-table.js";

/** @type {Opener} */
export async function open(id) {
  const { rows, edits, ...facts } = await call("GET /lists/{id}/table", ownersKey(id));
  const choices = await catalog();
  const problem = new Problem();
  /** @type {Form<Api.ListTable>} */
  const form = new Form(
    (form) => [
      row(
        form.text("name", t("Name"), { ...TITLE, required: true }),
        languageField(form, choices, t("None: keep every letter")),
      ),
      accentsField(form),
    ],
    facts,
  );
  let isUnsaved = false;
  /** @type {{ about: Api.Replacement, sent: Api.TableRow[] } | undefined} */
  let question;
  const noteEdit = () => ((isUnsaved = true), (question = undefined));
  const words = rows && wordTable(rows, facts.language, noteEdit);
  guardUnsaved(() => isUnsaved);

  async function save(/** @type {Api.TableRow[]=} */ sent) {
    try {
      const body = { ...form.values, rows: sent, edits };
      keepList(await call("PUT /lists/{id}/table", { ...ownersKey(id), body }));
    } catch (error) {
      const about = error instanceof Refusal && error.problem.replacements?.[0];
      if (!about || !sent) throw error;
      question = { about, sent };
      focus(drawn(".note[role=alert]"));
      return settle();
    }
    isUnsaved = false;
    await leaveFor(`/lists/${id}`, "replace");
  }

  function ask(/** @type {NonNullable<typeof question>} */ { about, sent }) {
    const answer = (/** @type {"keep" | "discard"} */ results) =>
      problem.guard(() => save(sent.with(about.row, { ...sent[about.row], results })));
    const pair = { old: about.old_word, word: about.new_word };
    return h(
      "section",
      { class: "note", role: "alert", key: about.row },
      h("p", {}, t("Pupils may have played “{old}”. Is “{word}” the same word, corrected?", pair)),
      actions(
        button(t("Yes: keep their results"), answer("keep")),
        button(t("No: they play the new word"), answer("discard")),
      ),
    );
  }

  const draw = () => [
    heading(
      t("Edit the list"),
      t("Its links stay the same, and games that have begun keep their words."),
    ),
    h(
      "form",
      {
        onsubmit: problem.guard(() => save(words?.rows)),
        onchange: ({ target }) => target.name && noteEdit(),
      },
      form.draw(),
      words?.draw() ??
        h(
          "p",
          {},
          t(
            "This list is too long to edit here. Download it, change it in a spreadsheet, and upload it as a new list.",
          ),
        ),
      problem.draw(),
      question && ask(question),
      h(
        "div",
        { class: "actions keeping" },
        submit(t("Save")),
        link(`/lists/${id}`, t("Back to the list")),
      ),
    ),
  ];
  return { draw };
}
