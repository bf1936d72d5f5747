// How long the word in a player's head is.

import { t } from "../shared/translation.js";

const MOST_LETTERS = 64;

export const shapeField = (/** @type {import("../shared/forms.js").Form} */ form) =>
  form.text("shape", t("How many letters?"), {
    maxlength: 40,
    placeholder: "7",
    help: t("For a phrase, count each word, as in 3 5."),
  });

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
