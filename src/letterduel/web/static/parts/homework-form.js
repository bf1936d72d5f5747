// A teacher's settings for homework.

import { h } from "../dom.js";
import { dayOf } from "../record.js";
import * as forms from "./forms.js";
import { locale, t } from "../translation.js";

export function homeworkForm(list, { due, ...settings }, label, save, guard) {
  const accents = forms.accentsField();
  accents.hidden = list.strict_accents;
  function send() {
    const { due: day, ...values } = forms.valuesOf(form);
    return save({ ...values, due: day && new Date(`${day}T23:59:59`).toISOString() });
  }
  const form = h(
    "form",
    { onsubmit: guard(send) },
    forms.row(
      forms.field(t("Title"), forms.titleInput("title", { placeholder: list.name })),
      forms.livesField(),
      forms.field(
        t("Due on, if you like"),
        h("input", { type: "date", name: "due", max: "9999-01-01" }),
      ),
    ),
    list.has_clues && forms.checkbox("clue", t("Show the clue"), true),
    forms.checkbox("hints", t("Allow hints")),
    accents,
    forms.actions(forms.submit(label)),
  );
  forms.restore(form, { ...settings, due: due ? dayOf(new Date(due)) : "" });
  return form;
}

export function dueText({ due }) {
  if (!due) return null;
  const date = new Date(due).toLocaleDateString(locale, {
    weekday: "long",
    day: "numeric",
    month: "long",
  });
  return new Date(due) > new Date()
    ? t("Due on {date}", { date })
    : t("It was due on {date}", { date });
}
