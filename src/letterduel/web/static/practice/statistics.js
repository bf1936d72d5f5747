// The page of the player's record.

import { dateOf, dayOf } from "../shared/days.js";
import { lookUp } from "../shared/definition.js";
import { h } from "../shared/dom.js";
import {
  actions,
  button,
  heading,
  link,
  linkButton,
  own,
  saveFile,
  small,
} from "../shared/elements.js";
import { field } from "../shared/forms.js";
import { recall, tokenFor } from "../shared/memory.js";
import { Problem } from "../shared/problem.js";
import { t, tn } from "../shared/translation.js";
import * as charts from "./charts.js";
import * as record from "./record.js";

const AT_FIRST = 10;

function gameRow(
  /** @type {Api.RecordedGame} */ { id, title, result, day, word, language, is_won: isWon },
) {
  const path = tokenFor("games", id) && `/games/${encodeURIComponent(id)}`;
  const name = word ? own(word, language) : title;
  return h(
    "li",
    { class: isWon !== null && (isWon ? "won" : "lost") },
    h("div", {}, h("b", {}, path ? link(path, name) : name), " ", small(result)),
    small([word && title, !title.includes(day) && dateOf(day)].filter(Boolean).join(" · ")),
    path && recall("record", id)?.has_review && link(`${path}/review`, t("Review")),
  );
}

const wordRow = (/** @type {Api.WordMet} */ { word, language }) =>
  lookUp(word, language, own(word, language)) ?? h("p", {}, own(word, language));

/** @type {(title: string, ...content: Content[]) => Tag} */
const chart = (title, ...content) => h("section", {}, h("h2", {}, title), content);

const download = () => saveFile(record.exported(), `letterduel-record-${dayOf()}.json`);

/** @type {Opener} */
export async function open() {
  await record.addOlderGames();
  const problem = new Problem();
  let [summary, lacking] = [await record.progress(), record.damaged().length];
  let news = "";
  const shownInFull = new Set();

  async function refresh(/** @type {string} */ text) {
    [summary, lacking, news] = [await record.progress(), record.damaged().length, text];
  }

  /** @type {Handler} */
  async function importFile({ target }) {
    const file = target.files?.[0];
    const add = async () =>
      file &&
      refresh(tn("Added {count} game.", "Added {count} games.", await record.importFrom(file)));
    await problem.guard(add)();
    target.value = "";
  }

  const clear = problem.guard(async () => {
    if (!confirm(t("Forget your record, and give up your unfinished games? Your lists are kept.")))
      return;
    await record.clear();
    await refresh(t("Your record is cleared."));
  });

  /** @type {<T>(name: string, items: T[], draw: (some: T[]) => Content) => Content} */
  function someOf(name, items, draw) {
    const some = shownInFull.has(name) ? items : items.slice(0, AT_FIRST);
    const rest =
      some.length < items.length && linkButton(t("Show all"), () => shownInFull.add(name));
    return h("div", {}, draw(some), rest);
  }

  function draw() {
    const { streak_text: streak, promotion, tallies, games, words, closeness } = summary;
    const upload = { id: "import", type: "file", accept: ".json,application/json" };
    return [
      heading(t("Your record"), streak),
      charts.figures(summary),
      lacking > 0 &&
        h(
          "p",
          { class: "note" },
          tn(
            "{count} game in this browser is damaged, and left out. Import a record that has it.",
            "{count} games in this browser are damaged, and left out. Import a record that has them.",
            lacking,
          ),
        ),
      promotion && h("p", { class: "note" }, promotion.text, " ", record.promotionLink(promotion)),
      h(
        "div",
        { class: "charts" },
        chart(t("Days"), charts.calendar(summary.calendar)),
        summary.misses.length + summary.hangman_lost > 0 &&
          chart(t("Misses in Hangman"), charts.misses(summary)),
        tallies.length > 0 && chart(t("Wins by level"), charts.winsByLevel(tallies)),
        closeness.length > 0 && chart(t("Beside the best play"), charts.trend(closeness)),
      ),
      h("h2", {}, t("Games")),
      games.length > 0
        ? someOf("games", games, (some) => h("ul", { class: "games" }, some.map(gameRow)))
        : h("p", {}, t("None yet."), " ", link("/", t("Play one"))),
      words.length > 0 && [
        h("h2", {}, t("Words that you met")),
        someOf("words", words, (some) => h("div", { class: "words-met" }, some.map(wordRow))),
      ],
      h("h2", {}, t("Keep it safe")),
      h(
        "p",
        {},
        t(
          "Your record is kept only in this browser. Export it to have a copy, or to take it to another.",
        ),
      ),
      actions(button(t("Export"), download), button(t("Clear"), clear)),
      field(t("Import a record"), h("input", { ...upload, onchange: importFile })),
      problem.draw(),
      h("p", { role: "status" }, news),
    ];
  }
  return { draw };
}
