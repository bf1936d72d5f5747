// The homework on a list's own page.

import { ownersKey } from "../lists/owner.js";
import { call } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { entry, link, more, own, ruled } from "../shared/elements.js";
import { host } from "../shared/host.js";
import { leaveFor } from "../shared/navigation.js";
import { t } from "../shared/translation.js";
import { dueText } from "./due.js";
import { homeworkForm } from "./form.js";

/** @type {(list: Api.WordList, problem: import("../shared/problem.js").Problem) => Promise<() => Content>} */
export async function homeworkSection(list, problem) {
  const all = await call("GET /lists/{id}/homework", ownersKey(list.id));

  async function set(/** @type {Api.HomeworkSettings} */ body) {
    const { id } = await call("POST /lists/{id}/homework", { ...ownersKey(list.id), body });
    await leaveFor(`/homework/${id}/results`);
  }

  const form = homeworkForm(list, {}, set, problem);
  const entries = all.map(({ id, title, settings }) =>
    entry(link(`/homework/${id}/results`, own(title)), dueText(settings)),
  );
  return () => [
    h("h2", {}, t("Homework")),
    all.length > 0
      ? [ruled(entries), more(t("Set more homework"), form(t("Set the homework")))]
      : [h("p", {}, t(host.sentences.homework)), form(t("Set the homework"))],
  ];
}
