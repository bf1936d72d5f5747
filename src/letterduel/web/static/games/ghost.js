import { announce, button, fill, h, linkButton, problems, unseen } from "../dom.js";
import { prefer, recall, remember } from "../memory.js";
import { listen } from "../navigation.js";
import { lookUp } from "../parts/definition.js";
import { actions, field, inlineForm, submit, textInput } from "../parts/forms.js";
import { isTyping, keyboard } from "../parts/keyboard.js";
import { withNewLetter } from "../parts/letters.js";
import { capitalised, spelled } from "../text.js";
import { fragmentLine, placeName, withLetter } from "./fragment.js";
import { rematchButton, seatButtons, waitingFor, warning } from "./lobby.js";
import { exerciseNote, headingOf, rulesPanel, showEnding } from "./parts.js";
import { settle } from "./settling.js";
import { t } from "../translation.js";

const DEEDS = {
  challenge: t("Challenge"),
  call: t("That's a word"),
  draw: t("Agree a draw"),
  concede: t("I have no word"),
  accept: t("Yes"),
  reject: t("No"),
};

function scoreboard(game, turn) {
  const computers = game.seats.filter((seat) => seat.computer).length;
  const seat = ({ name, computer, level, was, is_open: isOpen }, at) => {
    const taken = game.letters[at];
    const penalty = [...game.penalty].map((letter, n) =>
      h("span", { class: n < taken.length && "taken" }, n < taken.length && letter),
    );
    return h(
      "li",
      { class: taken === game.penalty && "out", "aria-current": at === turn },
      h(
        "span",
        { class: "name" },
        h("bdi", {}, isOpen ? t("Open seat") : name),
        computer && computers === 1 && h("small", {}, ` ${level}`),
      ),
      was && h("small", {}, t("in place of {name}", { name: was })),
      h(
        "span",
        {
          class: "penalty",
          role: "img",
          "aria-label": taken
            ? t("has {letters}", { letters: spelled(taken) })
            : t("has no letters"),
        },
        penalty,
      ),
    );
  };
  return h("ol", { class: "scoreboard", "aria-label": t("Players") }, game.seats.map(seat));
}

function transcript(round) {
  const entry = (step) =>
    h(
      "li",
      {},
      h("small", {}, step.name, unseen(":")),
      step.act === "add" ? withNewLetter(step.text, step.added_at) : h("i", {}, step.text),
      step.proven === false && h("small", {}, t("in a hurry")),
    );
  return (
    round.steps.length > 0 &&
    h(
      "ol",
      { class: "transcript", "aria-label": t("This round") },
      round.steps.slice(-24).map(entry),
    )
  );
}

export function ghostTable(session) {
  const first = session.game;
  const { element: problem, guard } = problems();
  const [score, stage, status, controls, extras] = ["", "stage", "status", "", "extras"].map(
    (name) => h("div", { class: name }),
  );
  const keys = keyboard(first.keyboard, addLetter);
  /** A finished round stays on show until its players go on, even across a reload. */
  let shown = first.rounds.length - 1;
  if (!first.result) shown = Math.min(shown, recall("games", first.id)?.round ?? shown);
  let chosen = first.slots[0];

  const isPaused = () => shown < session.game.rounds.length - 1;
  const can = (act) => session.isMyTurn && !isPaused() && session.game.acts.includes(act);

  function addLetter(letter) {
    if (can("add"))
      session.play({ act: "add", text: withLetter(session.game.fragment, chosen, letter) });
  }

  function choose(slot) {
    chosen = slot;
    render(session.game);
    announce(placeName(session.game.fragment, slot));
  }

  function reverse() {
    const others = session.game.slots.filter((slot) => slot.is_reversed !== chosen.is_reversed);
    choose(others.find((slot) => slot.at === chosen.at));
  }

  listen(document, "keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.defaultPrevented || event.altKey || isTyping(event) || !can("add")) return;
    const slots = session.game.slots
      .filter((slot) => slot.is_reversed === chosen.is_reversed)
      .sort((a, b) => a.at - b.at);
    const next = slots[slots.indexOf(chosen) + (stage.firstChild.dir === "rtl" ? -step : step)];
    if (next) choose(next);
  });

  function goOn() {
    shown = session.game.rounds.length - 1;
    settle();
    render(session.game);
    announce(
      `${t("Round {number}", { number: shown + 1 })}. ${spelled(session.game.fragment)} ${turnOf(session.game)}`,
    );
  }

  const word = textInput(null, { required: true, maxlength: 1000, lang: first.keyboard.language });
  const naming = inlineForm(
    guard(async () => (await session.play({ act: "name", text: word.value })) && (word.value = "")),
    field(t("Your word"), word),
    submit(t("Name it")),
  );

  const letter = textInput(null, { required: true, maxlength: 4, lang: first.keyboard.language });
  const typing = h(
    "form",
    {
      class: "inline",
      hidden: !first.keyboard.needs_typing,
      onsubmit: guard(() => (addLetter(letter.value), (letter.value = ""))),
    },
    field(t("Or type a letter"), letter),
    h("button", { type: "submit" }, t("Add it")),
  );

  function turnOf(game) {
    if (!session.isMyTurn) return session.isGone ? "" : waitingFor(game);
    if (session.seats.length > 1) return `${game.seats[game.turn].name}: ${game.prompt}`;
    return [game.phase === "naming" ? t("You are challenged.") : t("Your turn."), game.prompt].join(
      " ",
    );
  }

  /** Once the first round is over, its lesson goes with its result. */
  const guide = (game) => session.isMyTurn && shown === 0 && game.guide;

  function afterRound(round) {
    const isLast = !isPaused();
    const hasReview = isLast || round.has_review;
    const choices = actions(
      isLast ? rematchButton(session, guard) : button(t("Next round"), goOn, { class: "primary" }),
      hasReview &&
        h(
          "a",
          {
            class: "button",
            href: `${session.path}/review${isLast ? "" : `?round=${round.number}`}`,
          },
          t("Review"),
        ),
      isLast && h("a", { href: first.exercise ? "/practice" : "/ghost" }, t("Other games")),
    );
    return [choices, lookUp(round.word, first.keyboard.language)];
  }

  function duringRound(game) {
    const deeds = game.acts.filter((act) => act in DEEDS && can(act));
    return [
      game.phase === "adding"
        ? session.seats.length > 0 && [keys.element, typing]
        : can("name") && naming,
      h(
        "div",
        { class: "actions deeds" },
        can("add") &&
          game.slots.some((slot) => slot.is_reversed) &&
          button(t("Reverse"), reverse, { "aria-pressed": chosen.is_reversed }),
        deeds.map((act) => button(DEEDS[act], () => session.play({ act }))),
      ),
    ];
  }

  function tell(game, before) {
    const round = game.rounds[shown];
    const heard = before.rounds[shown]?.steps.length ?? 0;
    const steps = round.steps
      .slice(heard)
      .map(({ name, act, text }) => `${name}: ${act === "add" ? spelled(text) : text}.`);
    if (steps.length || !round.cause)
      announce(
        [...steps, round.cause ?? turnOf(game), round.penalty, guide(game) || game.result].join(
          " ",
        ),
      );
  }

  function render(before) {
    const { game } = session;
    const hasMoved = game.move_number > before.move_number;
    const last = game.rounds.length - 1;
    const isWatching = session.seats.every((seat) => game.letters[seat] === game.penalty);
    if (hasMoved && game.result) shown = last;
    else if (hasMoved && isWatching && before.rounds.length > shown + 1) shown += 1;
    shown = Math.max(shown, last - 1);
    chosen =
      game.slots.find(
        (slot) => !hasMoved && slot.at === chosen?.at && slot.is_reversed === chosen.is_reversed,
      ) ?? game.slots[0];
    if (session.isPlayer) remember("games", game.id, { round: shown });
    if (session.isPlayer && last > 0) prefer("knows-ghost", true);
    const round = game.rounds[shown];
    const latest = round.steps.findLast((step) => step.act === "add");
    const placing = can("add") ? { slots: game.slots, chosen, choose } : {};

    keys.update(can("add"));
    fill(score, !game.exercise && scoreboard(game, round.cause ? null : game.turn));
    fill(
      stage,
      fragmentLine(game, round.fragment, {
        ...placing,
        newAt: latest?.added_at,
        kind: [round.cause && "ended", !hasMoved && "still"],
      }),
    );
    stage.scrollLeft = stage.scrollWidth; // the newest letters of a very long fragment
    fill(
      status,
      round.cause
        ? h(
            "p",
            { class: "result" },
            round.cause,
            " ",
            !(game.result && !isPaused()) && round.penalty,
            !isPaused() &&
              h(
                "strong",
                { class: session.seats.includes(game.winner) ? "win" : "loss" },
                game.result,
              ),
          )
        : h("p", {}, capitalised(turnOf(game))),
      isPaused() &&
        session.isMyTurn &&
        game.is_shared &&
        h("p", { class: "guide" }, t("The next round has begun, and it is your turn.")),
      guide(game) && h("p", { class: "guide" }, guide(game)),
      exerciseNote(game),
      warning(session),
    );
    fill(controls, round.cause ? afterRound(round) : duringRound(game));
    fill(
      extras,
      transcript(round),
      !round.cause &&
        session.isPlayer &&
        actions(
          game.has_hints &&
            session.isMyTurn &&
            game.phase !== "judging" &&
            linkButton(t("Hint"), () => session.hint()),
          keys.switcher,
          seatButtons(session),
        ),
    );
    if (!hasMoved) return;
    tell(game, before);
    if (round.cause && !before.rounds[shown]?.cause) showEnding(status);
    else if (!round.cause) settle();
    if (can("name")) word.focus();
  }

  session.on("change", render);
  render(first);
  const placing =
    !["ghost", "spook"].includes(first.variant) &&
    t("To put your letter somewhere else, first tap that place’s red mark, or use the arrow keys.");
  const rules = rulesPanel(
    first,
    first.move_number < 2 && !first.is_practice && !first.guide && first.exercise?.kind !== "drill",
    placing,
  );
  return {
    top: headingOf(
      first,
      first.title,
      [first.is_practice && t("Practice"), first.source].filter(Boolean).join(" · "),
    ),
    board: [score, stage, status],
    hand: [controls, problem],
    below: [extras, rules],
  };
}
