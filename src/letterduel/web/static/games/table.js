// What every kind of game shows alike.

import { drawn, focus, h } from "../shared/dom.js";
import { heading, link, more, own } from "../shared/elements.js";
import { settle } from "../shared/settling.js";
import { t } from "../shared/translation.js";

/**
 * The parts of a game's page. The `hand` is what a player presses.
 * @typedef {{ top: Content, board: Content, hand: Content, below: Content }} Table
 */

/** @type {(game: View, open: boolean, ...notes: Content[]) => Tag} */
export function rulesPanel(game, open, ...notes) {
  const paragraphs = [...game.how_to_play, ...notes].map((text) => text && h("p", {}, text));
  return more(t("How to play"), paragraphs, { open });
}

/** @type {(game: View, ...about: Content[]) => Tag} An exercise and homework have their own. */
export function headingOf({ exercise, homework, title, source, is_practice }, ...about) {
  if (homework)
    return heading(
      own(homework.title),
      h("b", {}, homework.place),
      " · ",
      link(`/homework/${homework.id}`, t("Stop for now")),
    );
  if (exercise) return heading(exercise.title, exercise.subtitle);
  const facts = [is_practice && t("Practice"), ...about, source];
  return heading(title, facts.filter(Boolean).join(" · "));
}

export const status = (/** @type {Content[]} */ ...children) =>
  h("div", { class: "status" }, children);

export const result = (/** @type {Content[]} */ ...children) =>
  h("p", { class: "result", key: "result" }, children);

export const guidance = (/** @type {Content} */ text) => text && h("p", { class: "guide" }, text);

/** The focus goes to the result and not to a button, where a stray Enter would skip it. */
export function showEnding() {
  settle();
  focus(drawn(".result"));
}
