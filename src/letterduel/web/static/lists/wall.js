// The parts of a lesson that the back row has to read.

import { drawing } from "../games/drawings.js";
import { boardOf } from "../games/scaffold.js";
import { h, redraw } from "../shared/dom.js";
import { own } from "../shared/elements.js";
import { stage } from "../shared/letters.js";
import { lifeCount } from "../shared/text.js";
import { t } from "../shared/translation.js";

const [SMALLEST_FIT, LONGEST_ROW] = [0.2, 17];

/** Only the word and its clue give way to a long phrase, never the scores or the keys. */
export function fitToScreen() {
  redraw();
  const box = /** @type {HTMLElement | null} */ (document.querySelector(".riddle"));
  for (let size = 1; box && size > SMALLEST_FIT; size *= 0.95) {
    box.style.setProperty("--fit", `${size}`);
    if (/** @type {HTMLElement} */ (box.firstElementChild).offsetHeight <= box.clientHeight) return;
  }
}

/** In alphabetical order, which a class searches best, and in as few rows as will do. */
export function wallKeys(/** @type {Api.Keyboard} */ keys) {
  const letters = [...keys.letters];
  const count = Math.max(2, Math.ceil(letters.length / LONGEST_ROW));
  const size = Math.ceil(letters.length / count);
  const rows = Array.from({ length: count }, (_, at) => letters.slice(at * size, (at + 1) * size));
  return { ...keys, rows: rows.map((row) => row.join("")).filter(Boolean) };
}

/** @type {(view: Api.LessonView, lives: number) => Tag} */
export function scores(view, lives) {
  const best = Math.max(...view.scores);
  const teams = view.teams.map((name, at) =>
    h(
      "li",
      {
        "aria-current": at === view.turn,
        class: view.is_finished && view.scores[at] === best && "winner",
        "--share": view.scores[at] / (best || 1),
      },
      h("bdi", {}, name),
      h("b", { key: view.scores[at] }, view.scores[at]),
    ),
  );
  return h(
    "div",
    { class: ["teams", view.is_finished && "finished", teams.length > 2 && "many"] },
    h("ol", { "aria-label": t("Teams") }, teams),
    h(
      "div",
      { class: "standing" },
      h("h1", { "data-title": t("Projector") }, view.place),
      h("p", { class: "lives" }, lifeCount(view.lives_left)),
    ),
    drawing("classroom", lives, view.lives_left),
  );
}

export function riddle(/** @type {Api.LessonView} */ view) {
  const { letters, language } = view.keyboard;
  const keyless = view.missed.filter((guess) => ![...letters].includes(guess));
  const misses = keyless.map((guess) => h("li", {}, h("s", {}, own(guess, language))));
  return h(
    "div",
    { class: "riddle tiles", key: view.place },
    stage(
      boardOf(view, view.filled, view.word && !view.cells.includes("_") && "found"),
      view.clue && h("p", { class: "clue", dir: "auto", translate: "no" }, view.clue),
      misses.length > 0 && h("ul", { class: "wrong", "aria-label": t("Misses") }, misses),
    ),
  );
}
