import { locale, t } from "../shared/translation.js";

export function dueText(/** @type {{ due?: string | null }} */ { due }) {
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
