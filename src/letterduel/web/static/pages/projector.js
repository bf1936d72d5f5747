// A list's words for a whole class, on a screen that is read from the back row.
// This browser keeps the lesson's moves, and the engine says what they come to.

import { call, load } from "../api.js";
import { button, fill, h, heading, own, problems } from "../dom.js";
import { leaveOutTheGallows } from "../frame.js";
import { drawing } from "../games/drawings.js";
import { boardOf } from "../games/hangman.js";
import { forget, recall, remember } from "../memory.js";
import { listen, showAgain } from "../navigation.js";
import * as forms from "../parts/forms.js";
import { isTyping, keyboard } from "../parts/keyboard.js";
import { visible } from "../parts/letters.js";
import { asOwner } from "../parts/owner.js";
import { shuffled } from "../parts/shuffle.js";
import { hearButton } from "../parts/speech.js";
import { lifeCount } from "../text.js";
import { t } from "../translation.js";

const MOST_TEAMS = 6;
const viewOf = (lesson) => call("POST", "/lists/lesson", { body: lesson });

/** A long phrase or clue, or many teams, make everything smaller. */
function fitToScreen() {
  for (let size = 1; size > 0.3; size *= 0.94) {
    document.body.style.setProperty("--fit", size);
    if (document.documentElement.scrollHeight <= innerHeight) return;
  }
}

async function prepare(main, id) {
  const [list, cards] = await Promise.all([
    load("lists", id),
    asOwner(id)("GET", `/lists/${id}/cards`),
  ]);
  const { element: problem, guard } = problems();
  const names = Array.from({ length: MOST_TEAMS }, (_, at) =>
    forms.field(t("Team {number}", { number: at + 1 }), forms.nameInput(null)),
  );
  async function begin() {
    const { teams, count, lives, clue } = forms.valuesOf(form);
    const lesson = {
      rows: shuffled(cards)
        .slice(0, count)
        .map((card) => ({ word: card.word, clue: (clue && card.clue) || "" })),
      language: list.language,
      strict_accents: list.strict_accents,
      teams: names.slice(0, teams).map((each) => each.querySelector("input").value),
      lives,
      moves: [],
    };
    await run(main, id, lesson);
  }
  const offerNames = () =>
    names.forEach((each, at) => {
      each.hidden = at >= form.elements.teams.value;
    });
  const form = h(
    "form",
    { onsubmit: guard(begin), oninput: offerNames },
    forms.row(
      forms.field(
        t("Teams"),
        forms.numberInput("teams", 1, MOST_TEAMS, { value: 2, required: true }),
      ),
      forms.field(
        t("How many words"),
        forms.numberInput("count", 1, cards.length, {
          value: Math.min(cards.length, 10),
          required: true,
        }),
      ),
      forms.livesField(),
    ),
    forms.row(names),
    list.has_clues && forms.checkbox("clue", t("Show the clue"), true),
    problem,
    forms.actions(
      forms.submit(t("Begin")),
      h("a", { href: `/lists/${id}` }, t("Back to the list")),
    ),
  );
  offerNames();
  fill(
    main,
    heading(t("Projector"), own(list.name)),
    h(
      "p",
      {},
      t(
        "Teams call out a letter in turn, and you type it. A team gets a point for each blank that it fills.",
      ),
    ),
    form,
  );
}

async function run(main, id, lesson) {
  let view = await viewOf(lesson);
  let queue = Promise.resolve();
  const picture = drawing("classroom", lesson.lives);
  const [teams, stage, tally, news, controls] = ["teams", "stage", "tally", "news", "actions"].map(
    (name) => h("div", { class: name }),
  );
  const keys = keyboard(view.keyboard, (text) => play({ act: "guess", text }));
  const word = forms.textInput(null, { required: true, maxlength: 256, lang: lesson.language });
  const saying = h(
    "form",
    { class: "inline", hidden: true, onsubmit: sayWord },
    forms.field(t("A letter, or the whole word"), word),
    forms.submit(t("Guess")),
  );
  news.role = "status";
  keys.element.hidden = true;

  /** `change` gives the new moves, when the ones before it have been played. */
  function amend(change) {
    queue = queue.then(async () => {
      const [before, moves] = [view, change(lesson.moves)];
      try {
        view = await viewOf({ ...lesson, moves });
        lesson.moves = moves;
        draw(before);
      } catch (error) {
        news.textContent = error.message;
      }
    });
  }
  const play = (move) => amend((moves) => [...moves, move]);

  function sayWord(event) {
    event.preventDefault();
    play({ act: "guess", text: word.value });
    ask(false);
  }

  function ask(isOpen) {
    [word.value, saying.hidden] = ["", !isOpen];
    (isOpen ? word : main).focus();
    fitToScreen();
  }

  function end() {
    if (!view.is_finished && !confirm(t("End this game, and forget its scores?"))) return;
    forget("lessons", id);
    showAgain();
  }

  const toggleScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  const commands = () => {
    const isOpen = !(view.word || view.is_finished);
    const next = () => play({ act: "next" });
    return [
      isOpen && ["Enter", "↵", t("Whole word"), () => ask(true)],
      isOpen && ["ArrowDown", "↓", t("Reveal"), () => play({ act: "reveal" })],
      !view.is_finished && ["ArrowRight", "→", isOpen ? t("Skip") : t("Next word"), next],
      lesson.moves.length > 0 && [
        "Backspace",
        "⌫",
        t("Undo"),
        () => amend((moves) => moves.slice(0, -1)),
      ],
      document.fullscreenEnabled && ["ArrowUp", "↑", t("Full screen"), toggleScreen],
    ].filter(Boolean);
  };
  listen(document, "keydown", (event) => {
    if (event.key === "Escape") ask(false);
    const isForAButton = event.key === "Enter" && event.target.matches("button, a");
    if (isTyping(event) || isForAButton || event.repeat || event.altKey || event.defaultPrevented)
      return;
    const command = commands().find(([key]) => key === event.key);
    if (command) event.preventDefault();
    command?.[3]();
  });

  function draw(before) {
    remember("lessons", id, { lesson });
    const team = (name, at) =>
      h(
        "li",
        { "aria-current": at === view.turn },
        h("bdi", {}, name),
        h("b", {}, view.scores[at]),
      );
    main.classList.toggle("finished", view.is_finished);
    picture.update(view.lives_left);
    keys.update(!view.word, new Map(view.missed.map((letter) => [letter, "miss"])));
    fill(
      teams,
      h("ol", { "aria-label": t("Teams") }, view.teams.map(team)),
      h("h1", {}, view.place),
    );
    fill(
      stage,
      boardOf(view, before.place === view.place ? before : view),
      view.clue && h("p", { class: "clue" }, own(view.clue)),
    );
    fill(
      tally,
      h("p", { class: "lives" }, lifeCount(view.lives_left)),
      h(
        "ul",
        { class: "misses", "aria-label": t("Misses") },
        view.missed.map((text) => h("li", {}, own(visible(text), lesson.language))),
      ),
    );
    fill(
      news,
      view.news,
      " ",
      view.word && !view.is_finished && hearButton(view.word, lesson.language),
    );
    fill(
      controls,
      commands().map(([key, sign, label, act]) =>
        button([h("kbd", { "aria-hidden": true }, sign), " ", label], () => (main.focus(), act()), {
          "aria-keyshortcuts": key,
        }),
      ),
      button(t("Letters"), () => ((keys.element.hidden = !keys.element.hidden), ask(false))),
      button(t("End the game"), end),
    );
    fitToScreen();
  }

  draw(view);
  document.title = `${t("Projector")} · letterduel`;
  document.body.classList.add("projector");
  fill(
    main,
    teams,
    stage,
    h("div", { class: "scaffold" }, picture.element, tally),
    news,
    saying,
    keys.element,
    controls,
  );
  ask(false);
  listen(window, "resize", fitToScreen);
}

export function show(main, id) {
  leaveOutTheGallows();
  const lesson = recall("lessons", id)?.lesson;
  return lesson ? run(main, id, lesson) : prepare(main, id);
}
