// A lesson on a screen that is read from the back row. This browser keeps its moves, and the
// engine says what they come to.

import { drawing } from "../games/drawings.js";
import { boardOf, tally } from "../games/scaffold.js";
import { call } from "../shared/api.js";
import { drawn, h, redraw } from "../shared/dom.js";
import { actions, button, own } from "../shared/elements.js";
import { Form, inlineForm, submit } from "../shared/forms.js";
import { isTyping, keyboard } from "../shared/keyboard.js";
import { stage } from "../shared/letters.js";
import { forget, remember } from "../shared/memory.js";
import { listen, showAgain } from "../shared/navigation.js";
import { messageOf } from "../shared/problem.js";
import { hearButton } from "../shared/speech.js";
import { t } from "../shared/translation.js";

/** A long phrase or clue, or many teams, make everything smaller. */
function fitToScreen() {
  redraw();
  for (let size = 1; size > 0.3; size *= 0.94) {
    document.body.style.setProperty("--fit", `${size}`);
    if (document.documentElement.scrollHeight <= innerHeight) return;
  }
}

const toggleScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

/** @type {(id: string, lesson: Memory["lessons"]["lesson"]) => Promise<Page>} */
export async function lessonPage(id, lesson) {
  const lang = lesson.language;
  let view = await call("POST /lists/lesson", { body: lesson });
  let queue = Promise.resolve();
  let [refusal, isSaying, showsKeys] = ["", false, false];
  const keys = keyboard(view.keyboard, (text) => play({ act: "guess", text }));
  const saying = new Form((form) =>
    form.text("word", t("A letter, or the whole word"), { required: true, maxlength: 256, lang }),
  );

  /** @param {(moves: Api.LessonMove[]) => Api.LessonMove[]} change Called in its turn. */
  function amend(change) {
    queue = queue.then(async () => {
      const body = { ...lesson, moves: change(lesson.moves) };
      try {
        view = await call("POST /lists/lesson", { body });
        [lesson, refusal] = [body, ""];
        remember("lessons", id, { lesson });
      } catch (error) {
        refusal = messageOf(error);
      }
      fitToScreen();
    });
  }
  const play = (/** @type {Api.LessonMove} */ move) => amend((moves) => [...moves, move]);
  const undo = () => amend((moves) => moves.slice(0, -1));

  function askForWord(/** @type {boolean} */ isOpen) {
    [isSaying, saying.given] = [isOpen, {}];
    drawn(isOpen ? "[name=word]" : "main")?.focus();
    fitToScreen();
  }

  /** @type {Handler} */
  function sayWord(event) {
    event.preventDefault();
    play({ act: "guess", text: saying.values.word });
    askForWord(false);
  }

  function end() {
    if (!view.is_finished && !confirm(t("End this game, and forget its scores?"))) return;
    forget("lessons", id);
    showAgain();
  }

  function commands() {
    const isOpen = !(view.word || view.is_finished);
    const next = isOpen ? t("Skip") : t("Next word");
    /** @type {[isOffered: boolean, key: string, sign: string, label: string, act: () => void][]} */
    const all = [
      [isOpen, "Enter", "↵", t("Whole word"), () => askForWord(true)],
      [isOpen, "ArrowDown", "↓", t("Reveal"), () => play({ act: "reveal" })],
      [!view.is_finished, "ArrowRight", "→", next, () => play({ act: "next" })],
      [lesson.moves.length > 0, "Backspace", "⌫", t("Undo"), undo],
      [document.fullscreenEnabled, "ArrowUp", "↑", t("Full screen"), toggleScreen],
    ];
    return all.filter(([isOffered]) => isOffered);
  }

  listen(window, "resize", fitToScreen);
  listen(document, "keydown", (event) => {
    if (event.key === "Escape") askForWord(false);
    const isForAButton = event.key === "Enter" && event.target.matches("button, a");
    if (isTyping(event) || isForAButton || event.repeat || event.altKey || event.defaultPrevented)
      return;
    const act = commands().find(([, key]) => key === event.key)?.[4];
    if (act) event.preventDefault();
    act?.();
  });

  function draw() {
    const teams = view.teams.map((name, at) =>
      h(
        "li",
        { "aria-current": at === view.turn },
        h("bdi", {}, name),
        h("b", {}, view.scores[at]),
      ),
    );
    const buttons = commands().map(([, key, sign, label, act]) =>
      button(
        [h("kbd", { "aria-hidden": true }, sign), " ", label],
        () => (drawn("main")?.focus(), act()),
        { key, "aria-keyshortcuts": key },
      ),
    );
    return [
      h(
        "div",
        { class: ["teams", view.is_finished && "finished"] },
        h("ol", { "aria-label": t("Teams") }, teams),
        h("h1", { "data-title": t("Projector") }, view.place),
      ),
      stage(boardOf(view, view.filled), view.clue && h("p", { class: "clue" }, own(view.clue))),
      h(
        "div",
        { class: "scaffold" },
        drawing("classroom", lesson.lives, view.lives_left),
        h("div", { class: "tally" }, tally(view.lives_left, view.missed, lang)),
      ),
      h(
        "div",
        { class: "news", role: "status" },
        refusal || [view.news, " ", view.word && !view.is_finished && hearButton(view.word, lang)],
      ),
      isSaying && inlineForm(sayWord, saying.draw(), submit(t("Guess"))),
      showsKeys && keys.draw(!view.word, new Map(view.missed.map((letter) => [letter, false]))),
      actions(
        buttons,
        button(t("Letters"), () => ((showsKeys = !showsKeys), askForWord(false))),
        button(t("End the game"), end),
      ),
    ];
  }
  return { draw, kind: "projector", isForAClass: true, begin: () => askForWord(false) };
}
