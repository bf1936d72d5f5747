// Preparing a lesson: a list's words for a whole class, on one screen.

import { call, load } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { actions, heading, link, own, row } from "../shared/elements.js";
import { livesField } from "../shared/fields.js";
import { Form, NAME, submit } from "../shared/forms.js";
import { recall, remember } from "../shared/memory.js";
import { showAgain } from "../shared/navigation.js";
import { Problem } from "../shared/problem.js";
import { t } from "../shared/translation.js";
import { lessonPage } from "./lesson.js";
import { ownersKey } from "./owner.js";

const TEAMS = [1, 2, 3, 4, 5, 6];

/** @type {Opener} */
export async function open(id) {
  const begun = recall("lessons", id);
  if (begun) return lessonPage(id, begun);
  const [list, cards] = await Promise.all([
    load("lists", id),
    call("GET /lists/{id}/cards", { ...ownersKey(id), query: { seed: Date.now() } }),
  ]);
  const problem = new Problem();
  const usual = Math.min(cards.length, 10);
  const form = new Form((form) => [
    row(
      form.number("teams", t("Teams"), 1, TEAMS.length, { usual: 2, required: true }),
      livesField(form),
      form.number("count", t("How many words"), 1, cards.length, {
        usual,
        required: true,
        class: "count",
      }),
    ),
    row(
      TEAMS.slice(0, Number(form.valueAbove("teams"))).map((number) =>
        form.text(`team-${number}`, t("Team {number}", { number }), NAME),
      ),
    ),
    list.has_clues && form.checkbox("clue", t("Show the clue"), true),
  ]);

  const onsubmit = problem.guard(async () => {
    const { teams, count, lives, clue, ...names } = form.values;
    const lesson = {
      rows: cards
        .slice(0, count)
        .map((card) => ({ word: card.word, clue: (clue && card.clue) || "" })),
      language: /** @type {Language} */ (list.language) ?? null,
      strict_accents: list.strict_accents,
      teams: TEAMS.slice(0, teams).map((number) => names[`team-${number}`] ?? ""),
      lives,
      notation: true,
      moves: [],
    };
    await call("POST /lists/lesson", { body: lesson }); // one that is refused is not kept
    remember("lessons", id, {
      lesson,
      count: count < list.words ? count : null,
      showsClues: clue ?? true,
    });
    await showAgain();
  });

  const draw = () => [
    heading(t("Projector"), own(list.name)),
    h(
      "p",
      {},
      t(
        "Teams call out a letter in turn, and you type it. A team gets a point for each blank that it fills.",
      ),
    ),
    h(
      "form",
      { onsubmit },
      form.draw(),
      problem.draw(),
      actions(submit(t("Begin")), link(`/lists/${id}`, t("Back to the list"))),
    ),
  ];
  return { draw, isForAClass: true };
}
