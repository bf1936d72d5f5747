import { firstMeaning } from "../shared/definition.js";
import { announce, drawn, h, thenRedraw } from "../shared/dom.js";
import { actions, button, link, small } from "../shared/elements.js";
import { Form, inlineForm, submit } from "../shared/forms.js";
import { isTyping, keyboard } from "../shared/keyboard.js";
import { stage } from "../shared/letters.js";
import { prefer, preference, recall, remember } from "../shared/memory.js";
import { feel } from "../shared/motion.js";
import { leaving, listen } from "../shared/navigation.js";
import { Problem } from "../shared/problem.js";
import { settle } from "../shared/settling.js";
import { capitalised, directionOf, spelled } from "../shared/text.js";
import { t } from "../shared/translation.js";
import { isNewToGhost } from "./first-game.js";
import { fragmentLine, placeName, withLetter } from "./fragment.js";
import { paced } from "./pace.js";
import { scoreboard, transcript } from "./scoreboard.js";
import {
  giveUpButton,
  guidance,
  headingOf,
  result,
  rulesPanel,
  sheet,
  showEnding,
  status,
  tools,
  waitingFor,
} from "./table.js";

/** @type {Partial<Record<Api.Act, string>>} */
const DEEDS = {
  challenge: t("Challenge"),
  call: t("That's a word"),
  draw: t("Agree a draw"),
  concede: t("I have no word"),
  accept: t("Yes"),
  reject: t("No"),
};
const DOUBLE_PRESS = 400;
const TIME_TO_READ = 5000;
const PLACING = t(
  "To put your letter somewhere else, first tap that place’s red mark, or use the arrow keys.",
);

/**
 * @param {import("./session.js").Session<Api.GhostView>} session
 * @param {import("./ending.js").Ending} end
 * @param {Company} others
 */
export function ghostTable(session, end, others) {
  const first = session.game;
  const lang = first.keyboard.language;
  const problem = new Problem();
  const keys = keyboard(first.keyboard, addLetter);
  const naming = new Form((form) =>
    form.text("word", t("Your word"), { required: true, maxlength: 1000, lang }),
  );
  const typing = new Form((form) =>
    form.text("letter", t("Or type a letter"), {
      required: true,
      maxlength: 4,
      lang,
      placeholder: "…",
    }),
  );
  const isNew =
    first.move_number < 2 && !first.is_practice && !first.guide && first.exercise?.kind !== "drill";
  const pace = paced(session, hear, (round) => round === shown + 1);
  const lastRound = () => pace.game.rounds.length - 1;
  /** A finished round stays on show until its players go on, even across a reload. */
  let shown = lastRound();
  if (!first.result) shown = Math.min(shown, recall("games", first.id)?.round ?? shown);
  let chosen = first.slots[0];
  let pressed = { letter: "", at: 0 };

  const isPaused = () => shown < lastRound();
  const isMyTurn = () => session.isMyTurn && !pace.isBehind();
  const can = (/** @type {Api.Act} */ act) =>
    isMyTurn() && !isPaused() && pace.game.acts.includes(act);
  /** Once the first round is over, its lesson goes with its result. */
  const guide = () => isMyTurn() && shown === 0 && pace.game.guide;

  function show(/** @type {number} */ round) {
    shown = round;
    if (session.isPlayer) remember("games", first.id, { round });
    if (session.isPlayer && lastRound() > 0) prefer("knows-ghost", true);
  }

  function addLetter(/** @type {string} */ letter) {
    const at = performance.now();
    if (letter === pressed.letter && at - pressed.at < DOUBLE_PRESS) return;
    pace.hurry();
    if (!can("add")) return;
    pressed = { letter, at };
    session.play({ act: "add", text: withLetter(pace.game.fragment, chosen, letter) });
  }

  function choose(/** @type {Api.Slot | undefined} */ slot = undefined) {
    if (!slot) return;
    chosen = slot;
    prefer("knows-places", true);
    announce(placeName(pace.game.fragment, slot));
  }

  /** @type {(at: number, isReversed: boolean) => Api.Slot | undefined} */
  const slotAt = (at, isReversed) =>
    pace.game.slots.find((slot) => slot.at === at && slot.is_reversed === isReversed);

  listen(document, "keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.defaultPrevented || event.altKey || isTyping(event)) return;
    pace.hurry();
    if (!can("add")) return;
    const slots = pace.game.slots
      .filter((slot) => slot.is_reversed === chosen.is_reversed)
      .sort((a, b) => a.at - b.at);
    const isRightToLeft = directionOf(first.keyboard.letters) === "rtl";
    choose(slots[slots.indexOf(chosen) + (isRightToLeft ? -step : step)]);
  });

  function goOn() {
    show(lastRound());
    if (pace.game.result) return feelEnd();
    settle();
    const round = t("Round {number}", { number: shown + 1 });
    announce(`${round}.`, spelled(pace.game.fragment), turn());
  }

  function turn() {
    const { game } = pace;
    if (!isMyTurn()) return session.isGone ? "" : (others.waiting ?? waitingFor(game));
    if (session.seats.length > 1) return `${game.seats[game.turn ?? 0].name}: ${game.prompt}`;
    return `${game.phase === "naming" ? t("You are challenged.") : t("Your turn.")} ${game.prompt}`;
  }

  /** What a newcomer needs to know, and would not find below the keys. */
  function tip(/** @type {Api.RoundView} */ { steps }) {
    const { slots, seats, exercise } = pace.game;
    const hasPlaces = can("add") && slots.some(({ at }) => at !== chosen.at);
    if (hasPlaces && !preference("knows-places"))
      return small(t("Tap a red mark to put your letter there."));
    const isUntold = isNewToGhost() && !first.guide && !exercise && steps.length < seats.length;
    return isUntold && small(t("Spell a word together, but do not be the one to finish it."));
  }

  /** Only between two does one player's loss win the round for the other. */
  const isRoundWon = (/** @type {Api.RoundView} */ { loser }) =>
    first.seats.length === 2 && session.seats.length === 1 && loser === 1 - session.seats[0];

  const isWon = () => session.seats.some((seat) => seat === pace.game.winner);

  function feelEnd() {
    const { fragment, loser } = pace.game.rounds[shown];
    if (pace.game.result && !isPaused()) showEnding(isWon() ? "win" : "loss", fragment);
    else showEnding(session.seats.some((seat) => seat === loser) ? "miss" : "hit");
  }

  /** Whoever had no part in a round need not press on, once they have had time to read its end. */
  function goOnSoon(/** @type {Api.RoundView} */ { number, loser }) {
    const { letters, penalty } = pace.game;
    if (!session.seats.every((seat) => letters[seat] === penalty && seat !== loser)) return;
    const timer = setTimeout(
      () => shown === number - 1 && isPaused() && thenRedraw(goOn()),
      TIME_TO_READ,
    );
    leaving().addEventListener("abort", () => clearTimeout(timer));
  }

  function hear(/** @type {import("./session.js").News} */ { hasMoved, events }) {
    const { game } = pace;
    chosen = (!hasMoved && chosen && slotAt(chosen.at, chosen.is_reversed)) || game.slots[0];
    if (!hasMoved) return;
    show(shown);
    const round = game.rounds[shown];
    const seen = events.filter((event) => event.round === round.number);
    const steps = seen
      .filter(({ kind }) => kind === "added" || kind === "declared")
      .map(({ kind, seat, text }) => {
        return `${game.seats[seat ?? 0].name}: ${kind === "added" ? spelled(text) : text}.`;
      });
    if (seen.length || !round.cause)
      announce(
        steps,
        round.cause ?? (game.result ? "" : turn()),
        round.penalty,
        guide() || game.result,
      );
    if (seen.some(({ kind }) => kind === "round_ended" || kind === "finished")) {
      feelEnd();
      goOnSoon(round);
    } else if (seen.length) feel("step");
    if (seen.some(({ kind }) => kind === "declared")) settle(); // the buttons have changed
    drawn(".stage")?.scrollTo({ left: 1e6 }); // the newest letters of a very long fragment
    if (can("name")) drawn("[name=word]")?.focus();
  }
  show(shown);
  if (isPaused()) goOnSoon(first.rounds[shown]);

  function ruling(/** @type {Api.RoundView} */ round) {
    const { game } = pace;
    const meaning = firstMeaning(game.solution?.word ?? round.word, lang);
    const advice = [guidance(guide()), guidance(game.exercise?.note), others.warning?.()];
    if (!isPaused()) return end([result(game.result, isWon(), round.cause), advice], meaning);
    const isAwaited = isMyTurn() && game.is_shared;
    const { name } = game.seats[game.turn ?? 0];
    const call =
      session.seats.length > 1
        ? t("{name} begins the next round.", { name })
        : t("The next round has begun, and it is your turn.");
    const verdict = isRoundWon(round)
      ? result(t("The round is yours!"), true, round.cause, " ", round.penalty)
      : result(round.cause, null, round.penalty);
    return sheet(
      [verdict, guidance(isAwaited && call), advice],
      meaning,
      actions(
        button(game.result ? t("See how it ended") : t("Next round"), goOn, { class: "primary" }),
        round.has_review &&
          link(`/games/${first.id}/review?round=${round.number}`, t("Review"), "button"),
      ),
    );
  }

  async function nameWord() {
    if (await session.play({ act: "name", text: naming.values.word })) naming.given = {};
  }

  function addTyped() {
    addLetter(typing.values.letter);
    typing.given = {};
  }

  function duringRound(/** @type {Api.GhostView} */ game) {
    const reverse = () => choose(slotAt(chosen.at, !chosen.is_reversed));
    const hasHint = game.has_hints && isMyTurn() && game.phase !== "judging";
    return [
      can("name") && inlineForm(problem.guard(nameWord), naming.draw(), submit(t("Name it"))),
      tools(
        game.acts.map(
          (act) =>
            DEEDS[act] &&
            can(act) &&
            button(DEEDS[act], () => session.play({ act }), { class: "deed" }),
        ),
        can("add") &&
          game.slots.some((slot) => slot.is_reversed) &&
          button(t("Reverse"), reverse, { "aria-pressed": chosen.is_reversed }),
        hasHint && button(t("Hint"), () => session.hint()),
        isMyTurn() && giveUpButton(session),
      ),
      game.phase === "adding" &&
        session.seats.length > 0 && [
          game.keyboard.needs_typing &&
            inlineForm(problem.guard(addTyped), typing.draw(), submit(t("Add it"), "")),
          keys.draw(session.isMyTurn),
        ],
    ];
  }

  /** @returns {import("./table.js").Table} */
  return () => {
    const { game } = pace;
    const round = game.rounds[shown];
    const isOver = Boolean(round.cause || game.result);
    const isFatal = round.cause && round.steps.at(-1)?.act === "add";
    const letters = fragmentLine(game.solution?.fragment ?? round.fragment, {
      variant: game.variant,
      keyboard: game.keyboard,
      newAt:
        game.solution?.added_at ?? round.steps.findLast((step) => step.act === "add")?.added_at,
      kind: [
        isFatal && !isWon() && !isRoundWon(round) && "ended",
        (isPaused() ? isRoundWon(round) : isWon()) && "found",
        game.move_number === first.move_number && "still",
      ],
      placing: can("add") ? { slots: game.slots, chosen, choose } : undefined,
    });
    return {
      top: headingOf(game),
      board: [!game.exercise && scoreboard(game, isOver ? null : game.turn), stage(letters)],
      prompt:
        !isOver &&
        status(
          h("p", {}, capitalised(turn())),
          guidance(guide()),
          guidance(game.exercise?.note),
          tip(round),
          others.warning?.(),
        ),
      hand: [isOver ? ruling(round) : duringRound(game), problem.draw()],
      hasSheet: isOver,
      below: [
        transcript(round),
        rulesPanel(game, isNew, !["ghost", "spook"].includes(game.variant) && PLACING),
        !isOver && session.isPlayer && actions(keys.switcher(), others.seatButtons?.()),
      ],
    };
  };
}
