import { preference } from "../shared/memory.js";
import { locale } from "../shared/translation.js";

/** The dictionary of the pages' language. */
export const WORDS = { de: "german", es: "spanish", fr: "french" }[locale] ?? "american";
/** @type {Api.NewGhost} */
export const GHOST = { game: "ghost", words: WORDS, bluffs: true, familiar: true };
/** @type {Api.NewHangman} */
export const HANGMAN = { game: "hangman", words: WORDS, base_forms: true };
/** @type {Api.NewGhost} */
export const GUIDED_GHOST = { ...GHOST, guided: true, players: [{}, { computer: "beginner" }] };

/** Until this browser has played a round of Ghost to its end. */
export const isNewToGhost = () => !preference("knows-ghost");
