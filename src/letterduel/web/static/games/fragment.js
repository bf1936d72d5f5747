// A Ghost fragment, with a caret wherever the referee says that a letter may go.

import { h } from "../shared/dom.js";
import { button } from "../shared/elements.js";
import { visible } from "../shared/letters.js";
import { directionOf, spelled } from "../shared/text.js";
import { t } from "../shared/translation.js";

/** @type {(fragment: string, slot?: Api.Slot) => string[]} */
const lettersAt = (fragment, slot) => (slot?.is_reversed ? [...fragment].reverse() : [...fragment]);

/** @type {(fragment: string, slot: Api.Slot, letter: string) => string} */
export const withLetter = (fragment, slot, letter) =>
  lettersAt(fragment, slot).toSpliced(slot.at, 0, letter).join("");

/** @type {(fragment: string, slot: Api.Slot) => string} */
export function placeName(fragment, slot) {
  const letters = lettersAt(fragment, slot);
  if (slot.at === letters.length) return t("At the end");
  return slot.at
    ? t("Between {left} and {right}", { left: letters[slot.at - 1], right: letters[slot.at] })
    : t("At the start");
}

/**
 * @typedef {object} Look
 * @property {string} variant
 * @property {Api.Keyboard} [keyboard]
 * @property {number | null} [newAt]
 * @property {unknown} [kind] Its classes.
 * @property {{ slots: Api.Slot[], chosen: Api.Slot, choose(slot: Api.Slot): void }} [placing]
 */

/** @type {(fragment: string, look: Look) => Tag} Without `placing` it only shows the letters. */
export function fragmentLine(fragment, { variant, keyboard, newAt, kind, placing }) {
  const chosen = placing?.chosen;
  const letters = lettersAt(fragment, chosen);
  const offered = placing?.slots.filter((slot) => slot.is_reversed === chosen?.is_reversed) ?? [];

  function gap(/** @type {number} */ at) {
    const slot = offered.find((each) => each.at === at);
    if (!slot) return null;
    if (offered.length === 1) return h("span", { class: "cell blank slot chosen" }, h("span"));
    return button(h("span"), () => placing?.choose(slot), {
      class: ["cell slot", slot === chosen && "blank chosen"],
      "aria-label": placeName(fragment, slot),
      "aria-pressed": slot === chosen,
    });
  }

  const cells = letters.map((letter, at) => {
    const isNew = at === newAt && !chosen?.is_reversed;
    // Its own key makes each new letter an element of its own, which is inked in afresh.
    const attributes = {
      class: ["cell", isNew && "new"],
      key: isNew && fragment,
      "--place": isNew ? 0 : at,
    };
    return [gap(at), h("span", attributes, h("span", {}, visible(letter)))];
  });
  return h(
    "div",
    {
      "--cells": letters.length + 2, // a blank, and half a cell at each end for a caret or the bag
      class: ["letters fragment", variant === "spook" && "bag", kind],
      role: offered.length > 1 ? "group" : "img",
      "aria-label": spelled(letters.join("")) || t("No letters yet"),
      dir: directionOf(keyboard?.letters ?? fragment),
      lang: keyboard?.language,
    },
    h("span", { class: "word" }, cells, gap(letters.length)),
  );
}
