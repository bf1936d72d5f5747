// A teacher's view of homework: pupils by words, kept up to date.

import { load } from "../api.js";
import {
  button,
  fill,
  h,
  heading,
  linkButton,
  own,
  problems,
  scroller,
  table,
  unseen,
} from "../dom.js";
import { leaveOutTheGallows } from "../frame.js";
import { tokenFor } from "../memory.js";
import { every, IS_SITE, leaveFor, showAgain } from "../navigation.js";
import { actions, more } from "../parts/forms.js";
import { dueText, homeworkForm } from "../parts/homework-form.js";
import { asOwner, downloadButtons, listOfHomework } from "../parts/owner.js";
import { needsServer } from "../parts/needs-server.js";
import { shareWords } from "../parts/share.js";
import { t, tn } from "../translation.js";

const REFRESH_MILLISECONDS = 2000;
const HARD_WORDS_SHOWN = 5;

const outOf = (number, total) => t("{number} of {total}", { number, total });

function markCell(mark) {
  if (!mark) return h("td");
  const sign = { won: "✓", lost: mark.is_found_later ? "↻" : "✗", playing: "…" }[mark.first];
  const details = t("Misses: {misses}. Hints: {hints}. Retries: {retries}.", mark);
  return h(
    "td",
    { class: ["mark", { won: "win", lost: "loss" }[mark.first]], title: details },
    h("span", { "aria-hidden": true }, sign, mark.hints > 0 && "*"),
    unseen(`${mark.verdict}. ${details}`),
  );
}

function grid({ words, pupils }, language, remove) {
  const line = (pupil) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, own(pupil.name)),
      h(
        "td",
        {},
        pupil.played === words.length ? t("Finished") : outOf(pupil.played, words.length),
        pupil.is_late && h("small", { class: "loss" }, " ", t("late")),
      ),
      h("td", { class: "number" }, pupil.found_at_once),
      h("td", { class: "number" }, pupil.found_later),
      pupil.marks.map(markCell),
      h(
        "td",
        {},
        button(t("Remove"), () => remove(pupil), {
          class: "link",
          "aria-label": t("Remove {name}", pupil),
          "data-focus": pupil.id,
        }),
      ),
    );
  const top = (content, kind) => h("th", { scope: "col", class: kind }, content);
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        top(t("Pupil")),
        top(t("Played")),
        top(t("First try"), "number"),
        top(t("Found later"), "number"),
        words.map(({ word }) => top(own(word, language), "upright")),
        top(unseen(t("Remove"))),
      ),
    ),
    h("tbody", {}, pupils.map(line)),
  );
}

function hardWords({ words }, language) {
  const share = (each) => each.found_at_once / each.played;
  const hard = words
    .filter((each) => share(each) < 1)
    .sort((a, b) => share(a) - share(b) || b.played - a.played);
  const line = (each) => [
    own(each.word, language),
    outOf(each.played - each.found_at_once, each.played),
  ];
  return (
    hard.length > 0 && [
      h("h2", {}, t("The words that the class finds hard")),
      table(
        t("The words that the class finds hard"),
        [t("Word"), `>${t("Missed at the first try")}`],
        hard.slice(0, HARD_WORDS_SHOWN).map(line),
      ),
    ]
  );
}

export async function show(main, id) {
  leaveOutTheGallows();
  const listId = listOfHomework(id);
  if (!listId)
    throw new Error(
      t(
        "Only the teacher sees these results. If that is you, open your list’s owner’s link first.",
      ),
    );
  const [ask, path] = [asOwner(listId), `/homework/${id}`];
  const [homework, list] = await Promise.all([ask("GET", path), load("lists", listId)]);
  const { element: problem, guard } = problems();
  const [count, trouble, hard] = [
    h("p", { role: "status" }),
    h("p", { class: "problem", role: "alert" }),
    h("div"),
  ];
  const pupils = scroller(t("Pupils"));
  pupils.classList.add("results");
  const key = h(
    "small",
    {},
    t("✓ found at the first try · ✗ missed · ↻ missed, then found · * with hints"),
  );
  let shown;

  async function refresh() {
    const results = await ask("GET", `${path}/results`);
    trouble.textContent = "";
    if (shown === (shown = JSON.stringify(results))) return;
    const begun = results.pupils.length;
    const finished = results.pupils.filter((each) => each.played === results.words.length).length;
    count.textContent = begun
      ? tn(
          "{finished} of {count} pupil has finished.",
          "{finished} of {count} pupils have finished.",
          begun,
          { finished },
        )
      : t("Nobody has begun yet. Pupils appear here as they play.");
    pupils.hidden = key.hidden = !begun;
    fill(
      pupils,
      grid(results, homework.language, (pupil) => guard(() => removePupil(pupil))()),
    );
    fill(hard, hardWords(results, homework.language));
  }

  async function removePupil(pupil) {
    if (!confirm(t("Remove {name}, and all that they played?", pupil))) return;
    await ask("DELETE", `${path}/pupils/${pupil.id}`);
    await refresh();
  }

  async function removeAll() {
    if (!confirm(t("Delete this homework, with every pupil’s name and results?"))) return;
    await ask("DELETE", path);
    await leaveFor(`/lists/${listId}`, "replace");
  }

  const change = async (settings) => (await ask("PUT", path, settings), showAgain());
  const share = await shareWords(
    t("Send this link to your class. It does not show them the words."),
    path,
    { token: tokenFor("lists", listId), name: homework.title },
  );
  if (!IS_SITE) {
    await refresh();
    document.body.classList.add("wide");
    every(
      REFRESH_MILLISECONDS,
      () => document.hidden || refresh().catch((error) => (trouble.textContent = error.message)),
    );
  }
  fill(
    main,
    heading(
      own(homework.title),
      dueText(homework.settings),
      homework.settings.due && " · ",
      h("a", { href: `/lists/${listId}` }, t("Back to the list")),
    ),
    h("section", { class: "note" }, share.element),
    h("h2", {}, t("Pupils")),
    IS_SITE
      ? needsServer(
          t(
            "Each pupil ends with a summary to show or send you. Collecting results in a table needs a server.",
          ),
        )
      : [
          count,
          trouble,
          pupils,
          key,
          hard,
          actions(downloadButtons(ask, `${path}/results`, homework.title, guard)),
        ],
    more(t("Change the settings"), homeworkForm(list, homework.settings, t("Save"), change, guard)),
    problem,
    actions(linkButton(t("Delete this homework"), guard(removeAll))),
    !IS_SITE &&
      h(
        "small",
        {},
        t(
          "A pupil’s name and results stay on this server for 180 days after their last move, unless you delete them sooner.",
        ),
      ),
  );
}
