// A server keeps a teacher's lists and the pupils' work, for any browser that has the link.

import { classResults, keepingUnchanged } from "../homework/marks.js";
import { downloadButtons, keepList, ownersKey } from "../lists/owner.js";
import { call } from "../shared/api.js";
import { announce, h } from "../shared/dom.js";
import { actions, linkButton, more, note, small } from "../shared/elements.js";
import { tokenFor } from "../shared/memory.js";
import { leaving } from "../shared/navigation.js";
import { messageOf } from "../shared/problem.js";
import { shareBox } from "../shared/share.js";
import { t } from "../shared/translation.js";
import { keepFresh } from "./sharing.js";

/** @import { Problem } from "../shared/problem.js" */

/** @type {(list: Api.WordList, problem: Problem) => Promise<() => Content>} */
export async function ownerSection({ id }, problem) {
  const share = await shareBox({ isSecret: true });
  const replace = problem.guard(async () => {
    const question = t(
      "Make a new owner’s link? The old one stops working, in every other browser too.",
    );
    if (!confirm(question)) return;
    keepList(await call("POST /lists/{id}/token", ownersKey(id)));
    announce(t("The link is replaced."));
  });
  return () =>
    note(
      h(
        "p",
        {},
        t(
          "A browser may forget that this list is yours. Your owner’s link opens the list and its results in any browser.",
        ),
      ),
      more(t("Show my owner’s link"), [
        share.draw(
          t("Keep it somewhere safe, and never give it to pupils."),
          `/lists/${id}#owner=${tokenFor("lists", id)}`,
        ),
        actions(linkButton(t("Replace the link"), replace)),
      ]),
    );
}

/** @type {(homework: Api.Homework) => Promise<(work: Api.OwnWork, leave: Content) => Content>} */
export async function pupilSection({ id }) {
  const share = await shareBox({ isSecret: true });
  return (work, leave) =>
    more(t("Go on somewhere else"), [
      share.draw(
        t("This link is yours alone. Keep it, to go on in any browser."),
        `/homework/${id}#pupil=${tokenFor("pupils", work.id)}`,
      ),
      leave,
    ]);
}

/** It is the teacher's to delete. */
export async function forgetWork() {}

/** The table's headings stick to its own box, so they must be told when that leaves the window. */
function keepHeadingsInSight() {
  const box = /** @type {HTMLElement | null} */ (document.querySelector(".results"));
  box?.style.setProperty("--scrolled-off", `${Math.max(0, -box.getBoundingClientRect().top)}px`);
}

/**
 * @param {Api.Homework} homework
 * @param {() => { id: string, token: string | null }} key
 * @param {Problem} problem
 */
export async function resultsSection({ title, language }, key, problem) {
  let [results, trouble] = [await call("GET /homework/{id}/results", key()), ""];

  async function refresh(isQuiet = false) {
    const fresh = await call("GET /homework/{id}/results", { ...key(), isQuiet });
    results = keepingUnchanged(fresh, results);
    trouble = "";
  }
  keepFresh(() => refresh(true).catch((error) => (trouble = messageOf(error))));
  addEventListener("scroll", keepHeadingsInSight, { signal: leaving() });

  const remover = (/** @type {Api.PupilsWork} */ pupil) =>
    problem.guard(async () => {
      if (!confirm(t("Remove {name}, and all that they played?", { name: pupil.name }))) return;
      await call("DELETE /homework/{id}/pupils/{pupil}", { ...key(), pupil: pupil.id });
      await refresh();
    });
  const draw = () => [
    h("p", { class: "problem", role: "alert" }, trouble),
    classResults(results, language, remover),
    results.pupils.length > 0 &&
      actions(
        downloadButtons(title, problem, (kind) =>
          call("GET /homework/{id}/results.{kind}", { ...key(), kind }),
        ),
      ),
  ];
  const footnote = small(
    t(
      "A pupil’s name and results stay on this server for 180 days after their last move, unless you delete them sooner.",
    ),
  );
  return { draw, footnote, hasBegun: results.pupils.length > 0, kind: "wide" };
}
