// Looking a word up, in place.

import { call } from "./api.js";
import { h, redraw } from "./dom.js";
import { more } from "./elements.js";
import { leaving } from "./navigation.js";
import { messageOf } from "./problem.js";
import { locale, t } from "./translation.js";

const MEANINGS_SHOWN = 3;
const DEFINED = ["en", "de", "fr", "es", "it", "nl", "pt"];

/** @type {Map<string, Api.Definition | string>} By language and word; a text says why it could not be had. */
const lookedUp = new Map();

const meaning = (/** @type {Api.Meaning} */ { label, text, example }) =>
  h(
    "li",
    {},
    h("small", { lang: locale }, label),
    " ",
    text,
    example && h("i", {}, ` “${example}”`),
  );

function entry(/** @type {Api.Definition | string} */ found, /** @type {string} */ lang) {
  if (typeof found === "string") return h("p", { class: "problem" }, found);
  const all = found.meanings.map(meaning);
  const [first, rest] = [all.slice(0, MEANINGS_SHOWN), all.slice(MEANINGS_SHOWN)];
  return [
    first.length > 0 && h("ul", { lang }, first),
    rest.length > 0 && more(t("More meanings"), h("ul", { lang }, rest)),
    h("small", { lang: all.length > 0 && "en" }, found.note),
  ];
}

/** @type {(word: string | null, language: string | null) => boolean} Not one that is starred out. */
const isDefined = (word, language) =>
  DEFINED.includes(`${language}`) && word?.includes("*") === false;

/** @type {Map<string, AbortSignal>} A question ends with the page that asked it. */
const askedOn = new Map();

/** @type {(word: string, language: string, isQuiet?: boolean) => Promise<void>} */
async function fetchEntry(word, language, isQuiet) {
  const key = `${language} ${word}`;
  askedOn.set(key, leaving());
  lookedUp.set(
    key,
    await call("GET /words/{word}", { word, query: { language }, isQuiet }).catch(messageOf),
  );
  redraw();
}

/**
 * Nothing, unless its language has a dictionary.
 * @type {(word: string | null, language: string | null, label?: Content) => Content}
 */
export function lookUp(word, language, label = t("What does “{word}” mean?", { word })) {
  if (!(word && language && isDefined(word, language))) return null;
  const key = `${language} ${word}`;
  const found = lookedUp.get(key);
  /** @type {Handler} */
  const ontoggle = async ({ target }) => {
    if (typeof found !== "object") await fetchEntry(word, language);
    target.lastElementChild?.scrollIntoView({ block: "nearest" });
  };
  return h(
    "details",
    { class: "definition", key, ontoggle },
    h("summary", {}, label),
    h("div", { "aria-live": "polite" }, found && entry(found, language)),
  );
}

/** @type {(word: string | null, language: string | null) => Content} Unasked; it unfolds into the rest. */
export function firstMeaning(word, language) {
  if (!(word && language && isDefined(word, language))) return null;
  const key = `${language} ${word}`;
  const found = lookedUp.get(key);
  if (typeof found !== "object" && askedOn.get(key) !== leaving()) fetchEntry(word, language, true);
  const first = typeof found === "object" && found.meanings[0];
  return (
    first &&
    h(
      "div",
      { class: "meaning" },
      lookUp(word, language, h("span", { lang: language }, first.text)),
    )
  );
}
