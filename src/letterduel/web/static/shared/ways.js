// A menu as cards, each of which is pressed as a whole.

import { h } from "./dom.js";
import { small } from "./elements.js";
import { board, stage } from "./letters.js";

/** A few tiles for each game, with blanks where it takes a letter. */
const EMBLEMS = {
  ghost: "gho_",
  superghost: "_ho_",
  superduperghost: "_oh_",
  xghost: "g_o_t",
  spook: "ohg_",
  compounds: "ei+eis",
  hangman: "w_r_",
  cheating: "_ake",
  suicide: "zqxj",
  head: "____",
};

/**
 * @typedef {object} Way
 * @property {Tag} control A link, or a button that looks like one.
 * @property {Content} about
 * @property {string | null} [game]
 */

function card(/** @type {Way} */ { control, about, game }) {
  const emblem = EMBLEMS[/** @type {keyof typeof EMBLEMS} */ (game)];
  const look = { "--cells": 6, "aria-hidden": true, translate: "no" };
  return h("li", {}, emblem && stage(board(emblem, look)), control, small(about));
}

export const ways = (/** @type {Way[]} */ all) => h("ul", { class: "ways tiles" }, all.map(card));
