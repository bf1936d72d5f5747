// A teacher's settings for homework.

import { dayOf } from "../shared/days.js";
import { h } from "../shared/dom.js";
import { actions, row } from "../shared/elements.js";
import { accentsField, livesField } from "../shared/fields.js";
import { Form, submit, TITLE } from "../shared/forms.js";
import { t } from "../shared/translation.js";

/**
 * @param {Api.WordList} list
 * @param {Api.HomeworkSettings} settings
 * @param {(settings: Api.HomeworkSettings) => Promise<unknown>} save
 * @param {import("../shared/problem.js").Problem} problem
 */
export function homeworkForm(list, { due, ...settings }, save, problem) {
  const form = new Form(
    (form) => [
      row(
        form.text("title", t("Title"), { ...TITLE, placeholder: list.name }),
        livesField(form),
        form.text("due", t("Due on, if you like"), { type: "date", max: "9999-01-01" }),
      ),
      list.has_clues && form.checkbox("clue", t("Show the clue"), true),
      form.checkbox("hints", t("Allow hints")),
      !list.strict_accents && accentsField(form),
    ],
    { ...settings, due: due && dayOf(new Date(due)) },
  );
  const onsubmit = problem.guard(() => {
    const { due: day, ...values } = form.values;
    return save({ ...values, due: day && new Date(`${day}T23:59:59`).toISOString() });
  });
  return (/** @type {string} */ label) =>
    h("form", { onsubmit }, form.draw(), actions(submit(label)));
}
