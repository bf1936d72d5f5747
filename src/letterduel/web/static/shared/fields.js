// The fields that several forms have.

import { row } from "./elements.js";
import { NAME } from "./forms.js";
import { MOST_LETTERS, MOST_LIVES, USUAL_LIVES } from "./limits.js";
import { remembered } from "./memory.js";
import { sentence } from "./text.js";
import { locale, number, t } from "./translation.js";

/** @import { Form } from "./forms.js" */

/** @type {(choices: Api.CatalogChoice[]) => Choice[]} */
export const titled = (choices) => choices.map(({ name, title }) => [name, title]);

/**
 * One of the catalogue's choices, with its summary below.
 * @type {(form: Form, name: string, label: string, choices: Api.CatalogChoice[], usual?: string) => Tag}
 */
export function choiceField(form, name, label, choices, usual) {
  const describe = (/** @type {string} */ value) => {
    const summary = choices.find((each) => each.name === value)?.summary;
    return summary ? sentence(summary) : "";
  };
  return form.select(name, label, titled(choices), { usual, describe });
}

/**
 * A few plain choices; the last, More, offers all the rest.
 * @param {Form} form
 * @param {string} name
 * @param {string} label
 * @param {Api.CatalogChoice[]} choices
 * @param {Record<string, string>} plain Their labels, by name.
 * @param {string} usual
 */
export function plainChoiceFields(form, name, label, choices, plain, usual) {
  const rest = choices.filter((each) => !(each.name in plain));
  const few = Object.entries({ ...plain, more: t("More…") }).map(([value, title]) => ({
    name: value,
    title,
    summary: choices.find((each) => each.name === value)?.summary ?? "",
  }));
  const isRare = rest.some((each) => each.name === form.given[name]);
  return row(
    choiceField(form, name, label, few, isRare ? "more" : usual),
    form.when(form.valueAbove(name) === "more", () =>
      choiceField(form, name, t("Which one"), rest),
    ),
  );
}

/**
 * @typedef {object} WordsOnOffer
 * @property {string} [usual]
 * @property {Choice[]} [others] Further kinds of words.
 * @property {boolean} [ownOnly] The explorer takes only lists that are yours.
 */

/** @type {(form: Form, catalog: Api.Catalog, offer?: WordsOnOffer) => Tag} */
export function wordsField(form, catalog, { usual = "american", others = [], ownOnly } = {}) {
  /** @type {Choice[]} */
  const kept = remembered("lists")
    .filter((list) => list.token || !ownOnly)
    .map((list) => [list.id, `${list.name} (${number(list.words)})`]);
  const bundled = Object.entries(catalog.list_titles);
  const groups = [
    { group: t("Your lists"), choices: kept },
    { group: t("Dictionaries"), choices: bundled.filter(([name]) => !name.includes("-")) },
    { group: t("Other"), choices: others },
    { group: t("Smaller dictionaries"), choices: bundled.filter(([name]) => name.includes("-")) },
  ];
  return form.select("words", t("Words"), groups, { usual });
}

/** @type {(form: Form, catalog: Api.Catalog, none: string) => Tag} */
export function languageField(form, { languages }, none) {
  const sorted = languages.toSorted((a, b) => a.title.localeCompare(b.title, locale));
  return form.select("language", t("Language"), [["", none], ...titled(sorted)]);
}

/** @type {(form: Form, isRequired?: boolean) => Tag} */
export const nameField = (form, isRequired) =>
  form.text("name", t("Your name"), { ...NAME, required: isRequired });

export const accentsField = (/** @type {Form} */ form) =>
  form.checkbox("strict_accents", t("Accents count: é is another letter than e"));

export const lengthField = (/** @type {Form} */ form) =>
  form.number("length", t("Length"), 1, MOST_LETTERS, { placeholder: t("Any") });

export const livesField = (/** @type {Form} */ form) =>
  form.number("lives", t("Lives"), 1, MOST_LIVES, { usual: USUAL_LIVES, required: true });

/** @type {(form: Form, usual?: string) => Tag} */
export function themeField(form, usual) {
  const themes = { gallows: t("Gallows"), classroom: t("Classroom") };
  return form.select("theme", t("Theme"), Object.entries(themes), { usual });
}
