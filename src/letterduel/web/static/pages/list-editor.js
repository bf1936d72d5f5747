import { catalog } from "../api.js";
import { fill, h, heading, problems } from "../dom.js";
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
  const noteEdit = () => (isUnsaved = true);
  const words = rows && wordTable(rows, facts.language, noteEdit);

  async function save() {
    keepList(await ask("PUT", path, { ...forms.valuesOf(form), rows: words?.rows, edits }));
    isUnsaved = false;
    await leaveFor(`/lists/${id}`, "replace");
  }

  const form = h(
    "form",
    { onsubmit: guard(save) },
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
