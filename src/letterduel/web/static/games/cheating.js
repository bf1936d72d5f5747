// The panel that shows when and how the computer changed its word.

import { h } from "../shared/dom.js";
import { more, small } from "../shared/elements.js";
import { prefer, preference } from "../shared/memory.js";
import { t, tn } from "../shared/translation.js";

function entry(/** @type {Api.SwapView} */ swap) {
  const words = [h("del", {}, swap.old_word ?? t("its word")), " ", h("ins", {}, swap.new_word)];
  return h(
    "li",
    {},
    h("b", {}, swap.guess),
    h("div", {}, h("span", { class: "swap" }, words), small(swap.effect)),
  );
}

export function cheatingPanel(/** @type {Api.HangmanView} */ { swaps, word, exercise, result }) {
  if (!swaps || exercise) return null;
  const label = tn(
    "How it cheated: {count} change of word",
    "How it cheated: {count} changes of word",
    swaps.length,
  );
  const none = word ? t("It never had to change its word.") : t("It has not changed its word yet.");
  return more(label, swaps.length ? h("ol", {}, swaps.map(entry)) : h("p", {}, none), {
    class: "cheating",
    // At the end it is on the sheet, where it would push the buttons off a phone.
    open: !result && preference("swaps"),
    ontoggle: ({ target }) => result || prefer("swaps", target.hasAttribute("open")),
  });
}
