// A sheet to print, with its answer key on a page of its own.

import { call, load } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { actions, button, heading, link, own, row } from "../shared/elements.js";
import { Form } from "../shared/forms.js";
import { board } from "../shared/letters.js";
import { t, tWith } from "../shared/translation.js";
import { ownersKey } from "./owner.js";
import { shuffled } from "./shuffle.js";

/** @type {Opener} */
export async function open(id) {
  const [{ name, language: lang, has_clues: hasClues }, given] = await Promise.all([
    load("lists", id),
    call("GET /lists/{id}/cards", ownersKey(id)),
  ]);
  const cards = shuffled(given);
  const usual = Math.min(cards.length, 30);
  const settings = new Form((form) => [
    row(form.number("count", t("How many words"), 1, cards.length, { usual })),
    form.checkbox("first", t("Give the first letter")),
    hasClues && form.checkbox("jumble", t("Give the letters, mixed up")),
  ]);

  function draw() {
    const { count = cards.length, first, jumble } = settings.values;
    const chosen = cards.slice(0, Math.max(1, count));
    const tasks = chosen.map(({ clue, cells, blanks, start, jumble: letters }) => {
      // The jumble has none of the article's letters, so the article is then given.
      const isJumbled = jumble || !clue;
      const isGiven = (/** @type {number} */ at) =>
        at < start ? isJumbled : at === start && first;
      const pattern = blanks.map((blank, at) => (isGiven(at) ? cells[at] : blank));
      return h(
        "li",
        {},
        clue && h("p", {}, own(clue)),
        isJumbled && h("p", { class: "jumble" }, own(letters.join(" "), lang)),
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
