// The games of earlier days.

import { dateOf, dayOf, daysBefore, onNewDay } from "../shared/days.js";
import { h } from "../shared/dom.js";
import { heading, row, table } from "../shared/elements.js";
import { field } from "../shared/forms.js";
import { showAgain } from "../shared/navigation.js";
import { t } from "../shared/translation.js";
import { chosenLanguage, dailyName, languageField } from "./language.js";
import { progress } from "./record.js";

const DAYS_SHOWN = 14;
const GAMES = { hangman: t("Hangman"), ghost: t("Ghost") };

/** @type {Opener} */
export async function open() {
  const { dailies, streak_text: streak } = await progress();
  const language = chosenLanguage();
  let last = dayOf();
  onNewDay(showAgain);

  const line = (/** @type {string} */ day) => [
    dateOf(day),
    ...Object.entries(GAMES).map(([game, title]) => {
      const name = dailyName(game, day, language);
      const state = dailies[name] ?? t("Play");
      const label = `${title}, ${dateOf(day)}: ${state}`;
      return h("a", { href: `/practice/${name}`, "aria-label": label }, state);
    }),
  ];

  function draw() {
    const rows = Array.from({ length: DAYS_SHOWN }, (_, days) => line(daysBefore(last, days)));
    const picker = h("input", {
      id: "last-day",
      type: "date",
      min: "2000-01-01",
      max: dayOf(),
      required: true,
      value: last,
      onchange: ({ target }) => target.checkValidity() && (last = target.value),
    });
    return [
      heading(t("Daily games"), streak),
      h("div", { class: "days" }, table(t("Days"), [t("Day"), ...Object.values(GAMES)], rows)),
      row(field(t("Go back to"), picker), languageField("/daily", language)),
    ];
  }
  return { draw };
}
