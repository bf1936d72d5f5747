// A sheet to print, with its answer key on a page of its own.

import { call, load } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { actions, button, heading, link, own, row } from "../shared/elements.js";
import { Form } from "../shared/forms.js";
import { board } from "../shared/letters.js";
import { t, tWith } from "../shared/translation.js";
import { ownersKey } from "./owner.js";
import { shuffled } from "./shuffle.js";

/** Never in the word's own order, if there is another. */
export function jumbled(/** @type {Api.Card} */ { cells, blanks }) {
  const letters = cells.filter((_, at) => blanks[at] === "_").map((each) => each.toLowerCase());
  const mixed = shuffled(letters);
  return (`${mixed}` === `${letters}` ? [...mixed.slice(1), mixed[0]] : mixed).join(" ");
}

/** @type {Opener} */
export async function open(id) {
  const [{ name, language: lang, has_clues: hasClues }, given] = await Promise.all([
    load("lists", id),
    call("GET /lists/{id}/cards", ownersKey(id)),
  ]);
  const cards = shuffled(given).map((card) => ({ ...card, letters: jumbled(card) }));
  const usual = Math.min(cards.length, 30);
  const settings = new Form((form) => [
    row(form.number("count", t("How many words"), 1, cards.length, { usual })),
    form.checkbox("first", t("Give the first letter")),
    hasClues && form.checkbox("jumble", t("Give the letters, mixed up")),
  ]);

  function draw() {
    const { count = cards.length, first, jumble } = settings.values;
    const chosen = cards.slice(0, Math.max(1, count));
    const tasks = chosen.map(({ clue, cells, blanks, letters }) => {
      const start = first ? blanks.indexOf("_") : -1;
      const pattern = blanks.map((blank, at) => (at === start ? cells[at] : blank));
      return h(
        "li",
        {},
        clue && h("p", {}, own(clue)),
        (jumble || !clue) && h("p", { class: "jumble" }, own(letters, lang)),
        board(pattern, { letters: cells.join(""), lang }),
      );
    });
    const answers = chosen.map(({ word }) => h("li", {}, own(word, lang)));
    return [
      h(
        "form",
        { class: "unprinted", onsubmit: (event) => event.preventDefault() },
        heading(t("Worksheet"), t("The answer key prints on a page of its own.")),
        settings.draw(),
        actions(
          button(t("Print"), () => print(), { class: "primary" }),
          link(`/lists/${id}`, t("Back to the list")),
        ),
      ),
      h(
        "section",
        { class: "sheet" },
        h("h2", {}, own(name)),
        h("p", { class: "blanks" }, h("span", {}, t("Name")), h("span", {}, t("Date"))),
        h("p", {}, t("Write each word, with one letter on each line.")),
        h("ol", {}, tasks),
      ),
      h(
        "section",
        { class: "sheet key" },
        h("h2", {}, tWith("Answer key: {name}", { name: own(name) })),
        h("ol", {}, answers),
      ),
    ];
  }
  return { draw, isForAClass: true };
}
