// Looking a word up, in place.

import { call } from "./api.js";
import { h, redraw } from "./dom.js";
import { more } from "./elements.js";
import { messageOf } from "./problem.js";
import { locale, t } from "./translation.js";

const MEANINGS_SHOWN = 3;

/** @type {Map<string, Api.Definition | string>} By word; a text says why it could not be had. */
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

function entry(/** @type {Api.Definition | string} */ found) {
  if (typeof found === "string") return h("p", { class: "problem" }, found);
  const all = found.meanings.map(meaning);
  const [first, rest] = [all.slice(0, MEANINGS_SHOWN), all.slice(MEANINGS_SHOWN)];
  return [
    first.length > 0 && h("ul", { lang: "en" }, first),
    rest.length > 0 && more(t("More meanings"), h("ul", { lang: "en" }, rest)),
    h("small", { lang: all.length > 0 && "en" }, found.note),
  ];
}

/**
 * Nothing, unless the word is English and is not starred out.
 * @type {(word: string | null, language: string | null, label?: Content) => Content}
 */
export function lookUp(word, language, label = t("What does “{word}” mean?", { word })) {
  if (!word || language !== "en" || word.includes("*")) return null;
  const found = lookedUp.get(word);
  /** @type {Handler} */
  const ontoggle = async ({ target }) => {
    if (typeof found === "object") return;
    lookedUp.set(word, await call("GET /words/{word}", { word }).catch(messageOf));
    redraw();
    target.lastElementChild?.scrollIntoView({ block: "nearest" });
  };
  return h(
    "details",
    { class: "definition", key: word, ontoggle },
    h("summary", {}, label),
    h("div", { "aria-live": "polite" }, found && entry(found)),
  );
}
