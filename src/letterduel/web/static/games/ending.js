// The end of a game, as one sheet: the word, how it went beside the best play, and what comes next.

import { noteCloseness, progress, promotionLink } from "../practice/record.js";
import { call, hostPart } from "../shared/api.js";
import { h, thenRedraw } from "../shared/dom.js";
import { actions, button, link, linkButton } from "../shared/elements.js";
import { host } from "../shared/host.js";
import { Problem } from "../shared/problem.js";
import { sender, shareBox } from "../shared/share.js";
import { t } from "../shared/translation.js";
import { sheet } from "./table.js";

const MOST_PIPS = 20;

/** @typedef {Awaited<ReturnType<typeof ending>>} Ending */

function closenessLine(/** @type {Api.Closeness} */ { best, judged, text }) {
  const pips = Array.from({ length: judged }, (_, at) => h("i", { class: at < best && "best" }));
  return [judged <= MOST_PIPS && h("span", { class: "pips", "aria-hidden": true }, pips), text];
}

/** @param {import("./session.js").Session} session */
export async function ending(session) {
  const { id } = session;
  const { exercise } = session.game;
  const [share, send, problem] = [await shareBox(), sender(), new Problem()];
  /** @type {Api.RecordSummary | undefined} */
  let summary;
  /** @type {Api.Closeness | null | undefined} */
  let closeness;
  let isAsked = false;
  const isSetWord = session.game.game === "hangman" && session.game.is_set_word;
  /** Where a shared result leads. */
  let path = exercise ? `/practice/${exercise.name}` : "/";

  const hasReview = () => session.game.facts.has_review && !session.game.homework;

  async function ask() {
    if (isAsked || !session.game.result || session.seats.length !== 1 || session.game.homework)
      return;
    isAsked = true;
    if (!host.isEmbedded) {
      if (isSetWord)
        path = await hostPart("sharing")
          .then(({ replayPath }) => replayPath(id))
          .catch(() => path);
      thenRedraw((summary = await progress({ after: id, isQuiet: true }).catch(() => undefined)));
    }
    if (!hasReview()) return;
    const review = await call("GET /games/{id}/review", {
      id,
      token: session.token,
      isQuiet: true,
    }).catch(() => null);
    thenRedraw((closeness = review?.closeness));
    if (closeness) noteCloseness(id, closeness);
  }
  session.onChange(ask);
  ask();

  function choices() {
    const { game, isPlayer } = session;
    const after = summary?.aftermath;
    const again = problem.guard(() => session.rematch());
    const hasRematch = isPlayer && (game.game === "ghost" || game.has_rematch);
    const label = game.next && game.is_shared ? t("Join the next game") : t("Play again");
    return [
      actions(
        hasRematch && !exercise && button(label, again, { class: "primary", key: "again" }),
        !isPlayer && game.next && link(`/games/${game.next}`, t("Watch the next game"), "button"),
        after?.next && link(`/practice/${after.next}`, after.next_label, "button primary"),
        hasReview() && link(`/games/${id}/review`, t("Review"), "button"),
        after?.share &&
          send.button(
            isSetWord ? t("Send your result") : t("Share"),
            `${after.share}\n${share.linkFor(path)}`,
            isSetWord || (exercise && !after.next) ? "primary" : undefined,
          ),
      ),
      send.box(),
      problem.draw(),
      !host.isEmbedded &&
        h(
          "p",
          { class: "aside" },
          isPlayer && exercise && exercise.kind !== "drill" && linkButton(t("Try again"), again),
          link(
            exercise?.kind === "daily" ? "/" : exercise ? "/practice" : `/${game.game}`,
            t("Other games"),
          ),
        ),
    ];
  }

  /** @type {(verdict: Content, meaning: Content, ownChoices?: Content) => Tag} */
  return (verdict, meaning, ownChoices) => {
    const { aftermath: after, promotion } = summary ?? {};
    const step = !exercise && promotion && promotionLink(promotion);
    const standing = h(
      "div",
      { class: "aftermath", role: "status" },
      closeness && h("p", {}, closenessLine(closeness)),
      after?.news && h("p", {}, after.news, " ", step),
    );
    return sheet(verdict, meaning, standing, ownChoices ?? choices());
  };
}
