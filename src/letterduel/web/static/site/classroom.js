// A teacher's lists and a pupil's work are each in their own browser.

import { call } from "../shared/api.js";
import { momentOf } from "../shared/days.js";
import { h } from "../shared/dom.js";
import { resultBox } from "../shared/share.js";
import { t } from "../shared/translation.js";
import { needsServer } from "./needs-server.js";

const KEPT_HERE = t(
  "This list is kept only in this browser, which may forget it. Download it to have a copy.",
);
const NO_TABLE = t(
  "Each pupil ends with a summary to show or send you. Collecting results in a table needs a server.",
);

export const ownerSection = async () => () => h("p", { class: "note" }, KEPT_HERE);

/** @type {(homework: Api.Homework, work: Api.OwnWork) => Content} */
function forTheTeacher({ title }, { name, summary, words, finished }) {
  if (!finished) return null;
  const lines = words.map(
    ({ word, verdict, hints }) => `${word}: ${verdict}${hints ? ` (${t("with hints")})` : ""}`,
  );
  const text = [`${title} · ${name} · ${momentOf(finished)}`, summary, ...lines].join("\n");
  return [h("h2", {}, t("Show or send this to your teacher")), resultBox(text)];
}

/** @type {(homework: Api.Homework) => Promise<(work: Api.OwnWork, leave: Content) => Content>} */
export const pupilSection = async (homework) => (work, leave) => [
  work.words.length > 0 && forTheTeacher(homework, work),
  leave,
];

/** @type {(id: string, token: string | null) => Promise<unknown>} */
export const forgetWork = (id, token) => call("DELETE /storage/homework/{id}/work", { id, token });

export async function resultsSection() {
  return { draw: () => needsServer(NO_TABLE), footnote: null, hasBegun: false, kind: "" };
}
