// A teacher's view of homework, kept up to date.

import { listOfHomework } from "../lists/owner.js";
import { call, hostPart, load } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { actions, heading, link, linkButton, more, note, own } from "../shared/elements.js";
import { tokenFor } from "../shared/memory.js";
import { leaveFor, showAgain } from "../shared/navigation.js";
import { Problem } from "../shared/problem.js";
import { t } from "../shared/translation.js";
import { dueText } from "./due.js";
import { homeworkForm } from "./form.js";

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
  const [homework, list, { shareWords }, { resultsSection }] = await Promise.all([
    call("GET /homework/{id}", key()),
    load("lists", listId),
    hostPart("sharing"),
    hostPart("classroom"),
  ]);
  const { title, settings } = homework;
  const share = await shareWords("homework", id, { token: key().token, name: title });
  const problem = new Problem();
  const pupils = await resultsSection(homework, key, problem);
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

  const invitation = () =>
    note(share(t("Send this link to your class. It does not show them the words.")));

  const draw = () => [
    heading(
      own(title),
      dueText(settings),
      settings.due && " · ",
      link(`/lists/${listId}`, t("Back to the list")),
    ),
    !pupils.hasBegun && invitation(),
    h("h2", {}, t("Pupils")),
    pupils.draw(),
    pupils.hasBegun && invitation(),
    more(t("Change the settings"), form(t("Save"))),
    problem.draw(),
    actions(linkButton(t("Delete this homework"), removeAll)),
    pupils.footnote,
  ];
  return { draw, isForAClass: true, kind: pupils.kind };
}
