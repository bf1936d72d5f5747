import {
  button,
  fill,
  h,
  heading,
  linkButton,
  own,
  problems,
  ruled,
  saveFile,
  table,
} from "../dom.js";
import { promotionLink } from "../games/aftermath.js";
import { recall, tokenFor } from "../memory.js";
import { lookUp } from "../parts/definition.js";
import { actions, field } from "../parts/forms.js";
import * as record from "../record.js";
import { dateOf } from "../text.js";
import { t, tn } from "../translation.js";

const AT_FIRST = 20;

/** A long list, with a button for the rest. */
function someOf(items, draw) {
  const element = h("div");
  const showAll = linkButton(t("Show all"), () => fill(element, draw(items)));
  return fill(element, draw(items.slice(0, AT_FIRST)), items.length > AT_FIRST && showAll);
}

function gameRow({ id, title, result, day }) {
  const entry = recall("record", id);
  const path = tokenFor("games", id) && `/games/${encodeURIComponent(id)}`;
  return h(
    "li",
    {},
    path ? h("a", { href: path }, title) : h("div", {}, title),
    h(
      "span",
      {},
      `${result} · ${dateOf(day)} `,
      path && entry.has_review && h("a", { href: `${path}/review` }, t("Review")),
    ),
  );
}

const download = () => saveFile(record.exported(), `letterduel-record-${record.dayOf()}.json`);

export async function show(main) {
  const { element: problem, guard } = problems();
  const [summary, news] = [h("div"), h("p", { role: "status" })];

  async function refresh(text = "") {
    const { streak_text: streak, promotion, tallies, games, words } = await record.progress();
    const tally = ({ game, level, won, finished }) => [
      game,
      level,
      t("{number} of {total}", { number: won, total: finished }),
    ];
    const meaning = ({ word, language }) =>
      lookUp(word, language, own(word, language)) ?? h("p", {}, own(word, language));
    const lacking = record.damaged().length;
    fill(
      summary,
      h("p", {}, streak),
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
      promotion && h("p", { class: "note" }, promotion.text, " ", promotionLink(promotion)),
      tallies.length > 0 && [
        h("h2", {}, t("Wins")),
        table(t("Wins"), [t("Game"), t("Level"), `>${t("Won")}`], tallies.map(tally)),
      ],
      h("h2", {}, t("Games")),
      games.length > 0
        ? someOf(games, (some) => ruled(some.map(gameRow)))
        : h("p", {}, t("None yet."), " ", h("a", { href: "/" }, t("Play one"))),
      words.length > 0 && [
        h("h2", {}, t("Words that you met")),
        someOf(words, (some) => some.map(meaning)),
      ],
    );
    news.textContent = text;
  }

  async function importFile() {
    const [chosen] = file.files;
    try {
      if (chosen)
        await refresh(
          tn("Added {count} game.", "Added {count} games.", await record.importFrom(chosen)),
        );
    } finally {
      file.value = "";
    }
  }

  async function clear() {
    if (!confirm(t("Forget your record, and give up your unfinished games? Your lists are kept.")))
      return;
    await record.clear();
    await refresh(t("Your record is cleared."));
  }

  const file = h("input", {
    type: "file",
    accept: ".json,application/json",
    onchange: guard(importFile),
  });
  await record.addOlderGames();
  await refresh();
  fill(
    main,
    heading(t("Your record")),
    summary,
    h("h2", {}, t("Keep it safe")),
    h(
      "p",
      {},
      t(
        "Your record is kept only in this browser. Export it to have a copy, or to take it to another.",
      ),
    ),
    actions(button(t("Export"), download), button(t("Clear"), guard(clear))),
    field(t("Import a record"), file),
    problem,
    news,
  );
}
