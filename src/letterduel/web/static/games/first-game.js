import { preference } from "../shared/memory.js";
import { locale } from "../shared/translation.js";

/** @typedef {keyof typeof DICTIONARIES} Language */

/** As the catalog has them, so that a game can start without it. */
const DICTIONARIES = {
  en: "american",
  de: "german",
  fr: "french",
  es: "spanish",
  it: "italian",
  nl: "dutch",
  pt: "portuguese",
};
export const LANGUAGES = /** @type {Language[]} */ (Object.keys(DICTIONARIES));
/** That of the pages, if it has a dictionary. */
export const LANGUAGE = LANGUAGES.find((code) => code === locale.split("-")[0]) ?? "en";
export const WORDS = DICTIONARIES[LANGUAGE];
/** @type {Api.NewGhost} */
export const GHOST = { game: "ghost", words: WORDS, bluffs: true, familiar: true };
/** @type {Api.NewHangman} */
export const HANGMAN = { game: "hangman", words: WORDS, base_forms: true };
/** @type {Api.NewGhost} */
export const GUIDED_GHOST = { ...GHOST, guided: true, players: [{}, { computer: "beginner" }] };

/** Until this browser has played a round of Ghost to its end. */
export const isNewToGhost = () => !preference("knows-ghost");
