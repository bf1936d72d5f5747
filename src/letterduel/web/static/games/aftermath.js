// What a finished game means for the record: a streak, a grade, a result to share, what comes next.

import { progress, promotionLink } from "../practice/record.js";
import { h, thenRedraw } from "../shared/dom.js";
import { actions, link, more } from "../shared/elements.js";
import { resultBox, shareBox } from "../shared/share.js";
import { t } from "../shared/translation.js";

/** @param {import("./session.js").Session} session */
export async function aftermath(session) {
  const { exercise } = session.game;
  const path = `/practice/${exercise?.name}`;
  const share = await shareBox();
  /** @type {Api.RecordSummary | undefined} */
  let summary;
  let isAsked = false;

  function ask() {
    if (isAsked || !session.game.result || session.seats.length !== 1) return;
    isAsked = true;
    progress({ after: session.id }).then(
      (answer) => thenRedraw((summary = answer)),
      () => {},
    );
  }
  session.onChange(ask);
  ask();

  function draw() {
    const { aftermath: after, promotion } = summary ?? {};
    const step = !exercise && promotion && promotionLink(promotion);
    return h(
      "section",
      { class: "aftermath" },
      after?.news && [
        h("p", { role: "status" }, after.news, " ", step),
        after.next && actions(link(`/practice/${after.next}`, after.next_label, "button primary")),
        after.share && resultBox(`${after.share}\n${share.linkFor(path)}`),
      ],
    );
  }

  return {
    draw,
    link: () =>
      exercise?.kind === "puzzle" &&
      more(
        t("Link to this puzzle"),
        share.draw(t("Anyone with this link gets the same game."), path),
      ),
  };
}
