// Letters on their blanks.

import { h } from "./dom.js";
import { own } from "./elements.js";
import { directionOf, spoken } from "./text.js";

/** @type {(char: string) => string} A sign that needs a letter to sit on gets a dotted circle. */
export const visible = (char) => (char === " " ? "␣" : char.replace(/^\p{M}/u, "◌$&"));

/** @type {(char: string, kind?: string | false, place?: number) => Tag} The place delays its turning. */
export function plainCell(char, kind, place = 0) {
  const isMark = !/[\p{L}\p{M}_]/u.test(char) || char === "ʼ";
  return h(
    "span",
    {
      class: [
        "cell",
        char === "_" && "blank",
        isMark && "mark",
        /\p{Cf}/u.test(char) && "joiner",
        kind,
      ],
      "--place": place,
    },
    h("span", {}, char !== "_" && visible(char)),
  );
}

/**
 * A Hangman board, from a text or its cells. It wraps only between words.
 * @param {Iterable<string>} pattern
 * @param {Attributes & { cell?: (char: string, place: number) => Tag, letters?: string }} options
 *   `cell` may draw a place in its own way, and the alphabet's `letters` give a blank one its direction.
 */
export function board(pattern, { cell, letters = "", ...attributes } = {}) {
  const cells = [...pattern];
  /** @type {Tag[][]} */
  const words = [[]];
  for (const [place, char] of cells.entries()) {
    if (char === " ") words.push([]);
    else words[words.length - 1].push(cell?.(char, place) ?? plainCell(char, false, place));
  }
  const shape = {
    "--cells": Math.max(...words.map((word) => word.length), Math.min(cells.length, 12)),
    dir: directionOf(cells.join("") + letters),
  };
  return h(
    "div",
    { class: "letters", role: "img", "aria-label": spoken(pattern), ...shape, ...attributes },
    words.map((word) => h("span", { class: "word" }, word)),
  );
}

export const stage = (/** @type {Content[]} */ ...children) =>
  h("div", { class: "stage" }, children);

/** A small board, within text. */
export const smallBoard = (/** @type {string} */ pattern) =>
  h(
    "span",
    { class: "pattern", role: "img", "aria-label": spoken(pattern), dir: "auto", translate: "no" },
    pattern,
  );

/** @type {(fragment: string, at: number) => Tag} With its newest letter picked out. */
export function withNewLetter(fragment, at) {
  const letters = [...fragment];
  return own([
    letters.slice(0, at).join(""),
    h("b", { class: "added" }, visible(letters[at])),
    letters.slice(at + 1).join(""),
  ]);
}
