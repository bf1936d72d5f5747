// The language of the words that are practised on: the pages' own, unless the address names one.

import { LANGUAGE, LANGUAGES } from "../games/first-game.js";
import { asQuery, query } from "../shared/address.js";
import { h } from "../shared/dom.js";
import { field, option } from "../shared/forms.js";
import { setAddress, showAgain } from "../shared/navigation.js";
import { locale, t } from "../shared/translation.js";

export const chosenLanguage = () => LANGUAGES.find((code) => code === query().language) ?? LANGUAGE;

/** @type {(game: string, day: string, language?: string) => string} */
export const dailyName = (game, day, language = LANGUAGE) =>
  `${language === "en" ? "" : `${language}-`}daily-${game}-${day}`;

/** @type {(path: string, language: string) => string} */
export const inLanguage = (path, language) =>
  language === LANGUAGE ? path : path + asQuery({ language });

/** @type {(path: string, language: string) => Tag} It opens the page at `path` afresh. */
export function languageField(path, language) {
  const names = new Intl.DisplayNames(locale, { type: "language" });
  const options = LANGUAGES.map((code) => option([code, names.of(code) ?? code]));
  /** @type {Handler} */
  async function onchange({ target }) {
    setAddress(inLanguage(path, target.value));
    await showAgain();
    document.getElementById("words-language")?.focus();
  }
  const attributes = { id: "words-language", value: language, onchange };
  return field(t("Words"), h("select", attributes, options));
}
