// A lesson on a screen that is read from the back row. This browser keeps its moves, and the
// engine says what they come to.

import { call, hostPart, isRefusal } from "../shared/api.js";
import { drawn, h } from "../shared/dom.js";
import { actions, button, link } from "../shared/elements.js";
import { Form, inlineForm, submit } from "../shared/forms.js";
import { isTyping, keyboard } from "../shared/keyboard.js";
import { LONGEST_TEXT } from "../shared/limits.js";
import { forget, remember } from "../shared/memory.js";
import { feel } from "../shared/motion.js";
import { listen, showAgain } from "../shared/navigation.js";
import { messageOf } from "../shared/problem.js";
import { hearButton } from "../shared/speech.js";
import { t } from "../shared/translation.js";
import { afterEdit } from "./following.js";
import { ownersKey } from "./owner.js";
import { fitToScreen, riddle, scores, wallKeys } from "./wall.js";

const toggleScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

/** @type {(id: string, kept: Memory["lessons"]) => Promise<Page>} */
export async function lessonPage(id, kept) {
  const { keepFresh } = await hostPart("sharing");
  let view = await call("POST /lists/lesson", { body: kept.lesson });
  await followList().catch(() => {});
  const { language: lang, letters } = view.keyboard;
  const layout = wallKeys(view.keyboard);
  let queue = Promise.resolve();
  let [refusal, isSaying] = ["", false];
  const keys = keyboard(layout, (text) => play({ act: "guess", text }));
  const saying = new Form((form) =>
    form.text("word", t("A letter, or the whole word"), {
      required: true,
      maxlength: LONGEST_TEXT,
      lang,
    }),
  );

  async function become(/** @type {Memory["lessons"]} */ next) {
    view = await call("POST /lists/lesson", { body: next.lesson });
    kept = next;
    remember("lessons", id, kept);
  }

  async function followList() {
    if (
      view.is_finished ||
      (await call("GET /lists/{id}", { id, isQuiet: true })).edits === kept.edits
    )
      return;
    const table = await call("GET /lists/{id}/table", { ...ownersKey(id), isQuiet: true });
    for (const next of afterEdit(kept, table, Boolean(view.word))) {
      try {
        return await become(next);
      } catch (error) {
        if (!isRefusal(error, 422)) throw error;
      }
    }
    kept = { ...kept, edits: table.edits };
  }

  function inTurn(/** @type {() => Promise<unknown>} */ step) {
    queue = queue.then(step).then(() => {
      const isSameKeys = view.keyboard.letters === letters && view.keyboard.language === lang;
      return isSameKeys ? fitToScreen() : showAgain();
    });
    return queue;
  }

  // The lesson goes on even if its list cannot be had.
  const lookAtList = () => inTurn(() => followList().catch(() => {}));

  /** @param {(moves: Api.LessonMove[]) => Api.LessonMove[]} change Called in its turn. */
  function amend(change) {
    inTurn(() =>
      become({ ...kept, lesson: { ...kept.lesson, moves: change(kept.lesson.moves) } }).then(
        () => (refusal = ""),
        (error) => (refusal = messageOf(error)),
      ),
    );
  }
  function play(/** @type {Api.LessonMove} */ move) {
    amend((moves) => [...moves, move]);
    inTurn(async () => {
      if (refusal) return;
      if (view.is_finished) feel("win");
      else if (move.act !== "guess") return;
      else if (view.word) feel(view.lives_left ? "win" : "loss", view.word);
      else feel(view.filled.length ? "hit" : "miss");
    });
  }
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
      [kept.lesson.moves.length > 0, "Backspace", "⌫", t("Undo"), undo],
      [document.fullscreenEnabled, "ArrowUp", "↑", t("Full screen"), toggleScreen],
    ];
    return all.filter(([isOffered]) => isOffered);
  }

  keepFresh(lookAtList);
  listen(window, "storage", ({ key }) => key?.endsWith(`lists.${id}`) && lookAtList());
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
    const buttons = commands().map(([, key, sign, label, act]) =>
      button(
        [h("kbd", { "aria-hidden": true }, sign), " ", label],
        () => (drawn("main")?.focus(), act()),
        { key, "aria-keyshortcuts": key, class: view.word && key === "ArrowRight" && "primary" },
      ),
    );
    const hits = new Map(
      [...view.hits, ...view.missed].map((each) => [each, view.hits.includes(each)]),
    );
    const hand = {
      class: "wall-keys",
      "--lines": layout.rows.length,
      "--across": [...(layout.rows[0] ?? "")].length,
      // After a click the arrows are still the lesson's, and do not walk from key to key.
      onpointerup: () => setTimeout(() => isSaying || drawn("main")?.focus()),
    };
    const hasKeys = letters && !isSaying && !view.is_finished;
    return [
      scores(view, kept.lesson.lives),
      !view.is_finished && riddle(view),
      h(
        "div",
        {
          class: [
            "news",
            (refusal || !(view.filled.length || view.word || view.is_finished)) && "loss",
          ],
          role: "status",
        },
        refusal || [view.news, " ", view.word && !view.is_finished && hearButton(view.word, lang)],
      ),
      isSaying && inlineForm(sayWord, saying.draw(), submit(t("Guess"))),
      hasKeys && h("div", hand, keys.draw(!view.word, hits)),
      actions(
        buttons,
        button(view.is_finished ? t("Play again") : t("End the game"), end),
        link(`/lists/${id}`, t("Back to the list"), "button"),
      ),
    ];
  }
  return { draw, kind: "projector", isForAClass: true, begin: () => askForWord(false) };
}
