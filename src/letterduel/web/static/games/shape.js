// How long the word in a player's head is.

import { h } from "../shared/dom.js";
import { button } from "../shared/elements.js";
import { MOST_LETTERS } from "../shared/limits.js";
import { t, tn } from "../shared/translation.js";

const USUAL_LENGTHS = [4, 5, 6, 7, 8, 9];

export function shapeField(/** @type {import("../shared/forms.js").Form} */ form) {
  const lengths = USUAL_LENGTHS.map((length) =>
    button(length, () => (form.given.shape = `${length}`), {
      "aria-label": tn("{count} letter", "{count} letters", length),
      "aria-pressed": form.given.shape === `${length}`,
    }),
  );
  const help = t("For a phrase, count each word, as in 3 5.");
  return h(
    "div",
    { class: "shape" },
    form.text("shape", t("How many letters?"), { maxlength: 40, help }),
    h("div", { class: "lengths" }, lengths),
  );
}

/** Such as "___ _____", for "3 5". */
export function asShape(typed = "") {
  const counts = typed.match(/\d+/g)?.map(Number) ?? [0];
  if (counts.includes(0) || !/^\s*\d[\d ,'-]*$/.test(typed))
    throw new Error(t("Type how many letters your word has: for “garden”, type 6."));
  if (counts.reduce((sum, count) => sum + count) > MOST_LETTERS)
    throw new Error(
      t("That is too long. Think of a word of up to {most} letters.", { most: MOST_LETTERS }),
    );
  return typed.replaceAll(",", " ").replace(/\d+/g, (count) => "_".repeat(+count));
}
