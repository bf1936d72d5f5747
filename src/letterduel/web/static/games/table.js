// What every kind of game shows alike.

import { dateOf } from "../shared/days.js";
import { drawn, focus, h } from "../shared/dom.js";
import { button, heading, link, more, own } from "../shared/elements.js";
import { feel } from "../shared/motion.js";
import { settle } from "../shared/settling.js";
import { t } from "../shared/translation.js";

/**
 * The parts of a game's page. The `prompt` is said under the board, and the `hand` is what a player presses.
 * With `hasSheet` the hand tells how a round of Ghost ended, so nothing may take its place.
 * @typedef {{ top: Content, board: Content, prompt: Content, hand: Content, hasSheet?: boolean, below: Content }} Table
 */

/** @type {(game: View, open: boolean, ...notes: Content[]) => Tag} */
export function rulesPanel(game, open, ...notes) {
  const paragraphs = [...game.how_to_play, ...notes].map((text) => text && h("p", {}, text));
  return more(t("How to play"), paragraphs, { open });
}

const ISO_DATE = /\d{4}-\d\d-\d\d/;

/** @type {(game: View, ...about: Content[]) => Tag} An exercise and homework have their own. */
export function headingOf({ exercise, homework, title, source, is_practice }, ...about) {
  if (homework)
    return heading(
      own(homework.title),
      h("b", {}, homework.place),
      " · ",
      link(`/homework/${homework.id}`, t("Stop for now")),
    );
  if (exercise) return heading(exercise.title, exercise.subtitle.replace(ISO_DATE, dateOf));
  const facts = [is_practice && t("Practice"), ...about, source];
  return heading(title, h("span", { class: "about" }, facts.filter(Boolean).join(" · ")));
}

export const status = (/** @type {Content[]} */ ...children) =>
  h("div", { class: "status" }, children);

/** @type {(headline: Content, isWin: boolean | null, ...about: Content[]) => Tag} */
export const result = (headline, isWin, ...about) =>
  h(
    "p",
    { class: "result", key: "result" },
    h("strong", { class: isWin !== null && (isWin ? "win" : "loss") }, headline),
    " ",
    about,
  );

/** @type {(verdict: Content, ...rest: Content[]) => Tag} It takes the place of the keys. */
export const sheet = (verdict, ...rest) => h("section", { class: "ending" }, status(verdict), rest);

export const guidance = (/** @type {Content} */ text) => text && h("p", { class: "guide" }, text);

/** What a player may do besides pressing a letter. */
export const tools = (/** @type {Content[]} */ ...children) =>
  h("div", { class: "tools" }, children);

export function giveUpButton(/** @type {import("./session.js").Session} */ session) {
  const giveUp = () =>
    confirm(t("Give up, and see the answer?")) && session.play({ act: "give_up" });
  return session.game.exercise?.can_give_up && button(t("Give up"), giveUp);
}

/**
 * The focus goes to the result and not to a button, where a stray Enter would skip it.
 * @type {(happening: import("../shared/sound.js").Happening, word?: Iterable<string>) => void}
 */
export function showEnding(happening, word) {
  settle();
  focus(drawn(".result"), { preventScroll: true });
  scrollTo(0, 0);
  feel(happening, word);
}

export function waitingFor(/** @type {View} */ { seats, turn }) {
  const { name, computer, is_open: isOpen } = seats[turn ?? 0];
  if (isOpen) return t("Waiting for someone to take the next seat…");
  const isOnlyOne = seats.filter((seat) => !seat.computer === !computer).length === 1;
  if (computer)
    return isOnlyOne ? t("The computer is thinking…") : t("{name} is thinking…", { name });
  return isOnlyOne ? t("You are watching.") : t("Waiting for {name}…", { name });
}
