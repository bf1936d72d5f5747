// A sheet to print, with its answer key on a page of its own. Its address holds all its
// settings, and each version is the same whenever it is printed.

import { asQuery, query } from "../shared/address.js";
import { call, load } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { actions, button, heading, link, linkButton, own, row, small } from "../shared/elements.js";
import { Form } from "../shared/forms.js";
import { board } from "../shared/letters.js";
import { setAddress } from "../shared/navigation.js";
import { Problem } from "../shared/problem.js";
import { directionOf } from "../shared/text.js";
import { t, tWith } from "../shared/translation.js";
import { ownersKey } from "./owner.js";

/** @type {Opener} */
export async function open(id) {
  const deal = (/** @type {number} */ seed) =>
    call("GET /lists/{id}/cards", { ...ownersKey(id), query: { seed } });
  let version = Number(/^\d{1,6}$/.exec(query().version)) || 1;
  const { name, language: lang, has_clues: hasClues } = await load("lists", id);
  let cards = await deal(version);
  const problem = new Problem();
  const usual = Math.min(cards.length, 30);
  const settings = new Form(
    (form) => [
      row(form.number("count", t("How many words"), 1, cards.length, { usual })),
      form.checkbox("first", t("Give the first letter")),
      hasClues && form.checkbox("jumble", t("Give the letters, mixed up")),
    ],
    query(),
  );
  const noteSettings = () => setAddress(asQuery({ ...settings.values, version }));
  const turn = (/** @type {number} */ by) =>
    problem.guard(async () => {
      cards = await deal(version + by);
      version += by;
      noteSettings();
    });

  function draw() {
    const { count = cards.length, first, jumble } = settings.values;
    const chosen = cards.slice(0, Math.max(1, count));
    const dir = directionOf(chosen.map(({ word }) => word).join(""));
    const title = (/** @type {Content} */ text) =>
      h(
        "h2",
        {},
        h("bdi", {}, text),
        " ",
        version > 1 && small(t("Version {number}", { number: version })),
      );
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
        { class: "unprinted", oninput: noteSettings, onsubmit: (event) => event.preventDefault() },
        heading(t("Worksheet"), t("The answer key prints on a page of its own.")),
        settings.draw(),
        actions(
          button(t("Print"), () => print(), { class: "primary" }),
          button(t("Shuffle"), turn(1)),
          version > 1 &&
            linkButton(t("Back to version {number}", { number: version - 1 }), turn(-1), {
              key: "back",
            }),
          link(`/lists/${id}`, t("Back to the list")),
        ),
        problem.draw(),
      ),
      h(
        "section",
        { class: "worksheet", dir },
        title(own(name)),
        h("p", { class: "blanks" }, h("span", {}, t("Name")), h("span", {}, t("Date"))),
        h("p", {}, h("bdi", {}, t("Write each word, with one letter on each line."))),
        h("ol", {}, tasks),
      ),
      h(
        "section",
        { class: "worksheet answer-key", dir },
        title(tWith("Answer key: {name}", { name: own(name) })),
        h("ol", {}, answers),
      ),
    ];
  }
  return { draw, isForAClass: true };
}
