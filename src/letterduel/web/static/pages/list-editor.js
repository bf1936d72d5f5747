import { catalog } from "../api.js";
import { button, fill, h, heading, problems } from "../dom.js";
import { settle } from "../games/settling.js";
import { leaveFor } from "../navigation.js";
import * as forms from "../parts/forms.js";
import { asOwner, keepList } from "../parts/owner.js";
import { guardUnsaved, wordTable } from "../parts/word-table.js";
import { t } from "../translation.js";

export async function show(main, id) {
  const [ask, path] = [asOwner(id), `/lists/${id}/table`];
  const { rows, edits, ...facts } = await ask("GET", path);
  const { element: problem, guard } = problems();
  let isUnsaved = false;
  const questions = h("div");
  const noteEdit = () => ((isUnsaved = true), fill(questions));
  const words = rows && wordTable(rows, facts.language, noteEdit);

  async function save(sent) {
    try {
      keepList(await ask("PUT", path, { ...forms.valuesOf(form), rows: sent, edits }));
    } catch (error) {
      if (!error.answer?.replacements) throw error;
      return askAbout(error.answer.replacements[0], sent);
    }
    isUnsaved = false;
    await leaveFor(`/lists/${id}`, "replace");
  }

  function askAbout({ row, old_word: old, new_word: word }, sent) {
    const answer = (label, results) =>
      button(
        label,
        guard(() => save(sent.with(row, { ...sent[row], results }))),
      );
    const question = h(
      "section",
      { class: "note", role: "alert", tabindex: -1 },
      h(
        "p",
        {},
        t("Pupils may have played “{old}”. Is “{word}” the same word, corrected?", { old, word }),
      ),
      forms.actions(
        answer(t("Yes: keep their results"), "keep"),
        answer(t("No: they play the new word"), "discard"),
      ),
    );
    fill(questions, question);
    question.focus();
    settle();
  }

  const form = h(
    "form",
    { onsubmit: guard(() => save(words?.rows)) },
    forms.row(
      forms.field(t("Name"), forms.titleInput("name", { required: true })),
      forms.languageField(await catalog(), t("None: keep every letter")),
    ),
    forms.accentsField(),
    words?.element ??
      h(
        "p",
        {},
        t(
          "This list is too long to edit here. Download it, change it in a spreadsheet, and upload it as a new list.",
        ),
      ),
    problem,
    questions,
    forms.actions(forms.submit(t("Save")), h("a", { href: `/lists/${id}` }, t("Back to the list"))),
  );
  forms.restore(form, facts);
  form.addEventListener("change", (event) => event.target.name && noteEdit());
  guardUnsaved(() => isUnsaved);
  fill(
    main,
    heading(
      t("Edit the list"),
      t("Its links stay the same, and games that have begun keep their words."),
    ),
    form,
  );
}
