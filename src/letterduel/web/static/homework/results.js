// A teacher's view of homework, kept up to date.

import { downloadButtons, listOfHomework } from "../lists/owner.js";
import { call, load } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { actions, heading, link, linkButton, more, note, own, small } from "../shared/elements.js";
import { tokenFor } from "../shared/memory.js";
import { keepFresh, leaveFor, leaving, showAgain } from "../shared/navigation.js";
import { needsServer } from "../shared/needs-server.js";
import { messageOf, Problem } from "../shared/problem.js";
import { shareWords } from "../shared/share.js";
import { t } from "../shared/translation.js";
import { dueText } from "./due.js";
import { homeworkForm } from "./form.js";
import { classResults } from "./marks.js";

/** The table's headings stick to its own box, so they must be told when that leaves the window. */
function keepHeadingsInSight() {
  const box = /** @type {HTMLElement | null} */ (document.querySelector(".results"));
  box?.style.setProperty("--scrolled-off", `${Math.max(0, -box.getBoundingClientRect().top)}px`);
}

/** @type {Opener} */
export async function open(id) {
  const listId = await listOfHomework(id);
  if (!listId)
    throw new Error(
      t(
        "Only the teacher sees these results. If that is you, open your list’s owner’s link first.",
      ),
    );
  // The owner's link may be replaced while this page is open.
  const key = () => ({ id, token: tokenFor("lists", listId) });
  const [homework, list] = await Promise.all([
    call("GET /homework/{id}", key()),
    load("lists", listId),
  ]);
  const { title, settings, language } = homework;
  const share = await shareWords("homework", id, { token: key().token, name: title });
  const problem = new Problem();
  const lack = needsServer(
    t(
      "Each pupil ends with a summary to show or send you. Collecting results in a table needs a server.",
    ),
  );
  let [results, trouble] = [await call("GET /homework/{id}/results", key()), ""];

  async function refresh() {
    results = await call("GET /homework/{id}/results", key());
    trouble = "";
  }
  keepFresh(() => refresh().catch((error) => (trouble = messageOf(error))));

  addEventListener("scroll", keepHeadingsInSight, { signal: leaving() });

  const remover = (/** @type {Api.PupilsWork} */ pupil) =>
    problem.guard(async () => {
      if (!confirm(t("Remove {name}, and all that they played?", { name: pupil.name }))) return;
      await call("DELETE /homework/{id}/pupils/{pupil}", { ...key(), pupil: pupil.id });
      await refresh();
    });
  const removeAll = problem.guard(async () => {
    if (!confirm(t("Delete this homework, with every pupil’s name and results?"))) return;
    await call("DELETE /homework/{id}", key());
    await leaveFor(`/lists/${listId}`, "replace");
  });
  const form = homeworkForm(
    list,
    settings,
    (body) => call("PUT /homework/{id}", { ...key(), body }).then(showAgain),
    problem,
  );

  const hasBegun = !lack && results.pupils.length > 0;
  const invitation = () =>
    note(share(t("Send this link to your class. It does not show them the words.")));

  const draw = () => [
    heading(
      own(title),
      dueText(settings),
      settings.due && " · ",
      link(`/lists/${listId}`, t("Back to the list")),
    ),
    !hasBegun && invitation(),
    h("h2", {}, t("Pupils")),
    lack ?? [
      h("p", { class: "problem", role: "alert" }, trouble),
      classResults(results, language, remover),
      results.pupils.length > 0 &&
        actions(
          downloadButtons(title, problem, (kind) =>
            call("GET /homework/{id}/results.{kind}", { ...key(), kind }),
          ),
        ),
    ],
    hasBegun && invitation(),
    more(t("Change the settings"), form(t("Save"))),
    problem.draw(),
    actions(linkButton(t("Delete this homework"), removeAll)),
    !lack &&
      small(
        t(
          "A pupil’s name and results stay on this server for 180 days after their last move, unless you delete them sooner.",
        ),
      ),
  ];
  return { draw, isForAClass: true, kind: lack ? "" : "wide" };
}
