// A pupil's way from one word of their homework to the next, and back to it.

import { call } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { actions, button, entry, link, own, ruled } from "../shared/elements.js";
import { remember, remembered, tokenFor } from "../shared/memory.js";
import { cameFrom, leaveFor, setAddress, showAgain } from "../shared/navigation.js";
import { t } from "../shared/translation.js";
import { dueText } from "./due.js";

const AT_THE_DEVICE = "letterduel.pupil";

/** Several pupils may share a device, so only one who comes from a game is taken to be known. */
export const pupilHere = () =>
  cameFrom().includes("/games/") && sessionStorage.getItem(AT_THE_DEVICE);

export const sitDown = (pupil = "") => sessionStorage.setItem(AT_THE_DEVICE, pupil);

export const pupilsOf = (/** @type {string} */ homework) =>
  remembered("pupils").filter((pupil) => pupil.homework === homework);

/** Each homework that somebody has begun in this browser, the latest first. */
function homeworkHere() {
  const ids = new Set(remembered("pupils").map((pupil) => pupil.homework));
  return [...ids].map((id) => {
    const pupils = pupilsOf(id);
    const working = pupils.filter((pupil) => !pupil.isFinished);
    const { title = t("Homework"), place, due } = working[0] ?? pupils[0];
    const facts = working.length
      ? [
          working.map(({ name }) => name).join(", "),
          working.length === 1 && place,
          dueText({ due }),
        ]
      : [t("Finished")];
    const about = facts.filter(Boolean).join(" · ");
    return { title, href: `/homework/${id}`, about, isFinished: working.length === 0 };
  });
}

/** @type {() => { title: string, href: string, about: string }[]} It asks no engine. */
export const unfinishedHomework = () => homeworkHere().filter((each) => !each.isFinished);

/** @type {(title: string, except?: string) => Content} Finished ones too, for their summaries. */
export function homeworkLinks(title, except) {
  const entries = homeworkHere()
    .filter(({ href }) => href !== `/homework/${except}`)
    .map(({ title, href, about }) => entry(link(href, own(title)), about));
  return entries.length > 0 && [h("h2", {}, title), ruled(entries)];
}

/** @type {(homework: string, pupil: string) => Promise<string>} The game's path. */
export async function dealNextWord(homework, pupil) {
  const token = tokenFor("pupils", pupil);
  const { game } = await call("POST /homework/{id}/games", { id: homework, token });
  remember("games", game.id, { token });
  remember("pupils", pupil, { place: game.homework?.place, isFinished: false });
  return `/games/${game.id}`;
}

/** @type {(word: Api.HomeworkWord, problem: import("../shared/problem.js").Problem) => Tag} */
export function afterHomeworkWord({ id, pupil, is_last: isLast }, problem) {
  const goOn = problem.guard(async () => {
    sitDown(pupil);
    // The homework's own page explains any refusal.
    const next = !isLast && (await dealNextWord(id, pupil).catch(() => null));
    if (!next) return leaveFor(`/homework/${id}`, "replace");
    // In place, as a whole school that loads a page for every word would swamp its server.
    setAddress(next);
    await showAgain();
  });
  return actions(
    button(isLast ? t("See how you did") : t("Next word"), goOn, { class: "primary" }),
  );
}
