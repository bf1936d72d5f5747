import { lookUp } from "../shared/definition.js";
import { announce, drawn, h } from "../shared/dom.js";
import { actions, button, link, linkButton } from "../shared/elements.js";
import { Form, inlineForm, submit } from "../shared/forms.js";
import { isTyping, keyboard } from "../shared/keyboard.js";
import { stage } from "../shared/letters.js";
import { prefer, recall, remember } from "../shared/memory.js";
import { listen } from "../shared/navigation.js";
import { Problem } from "../shared/problem.js";
import { settle } from "../shared/settling.js";
import { capitalised, directionOf, spelled } from "../shared/text.js";
import { t } from "../shared/translation.js";
import { fragmentLine, placeName, withLetter } from "./fragment.js";
import { rematchButton, seatButtons, waitingFor, warning } from "./lobby.js";
import { scoreboard, transcript } from "./scoreboard.js";
import { guidance, headingOf, result, rulesPanel, showEnding, status } from "./table.js";

/** @type {Partial<Record<Api.Act, string>>} */
const DEEDS = {
  challenge: t("Challenge"),
  call: t("That's a word"),
  draw: t("Agree a draw"),
  concede: t("I have no word"),
  accept: t("Yes"),
  reject: t("No"),
};
const PLACING = t(
  "To put your letter somewhere else, first tap that place’s red mark, or use the arrow keys.",
);

/** @param {import("./session.js").Session<Api.GhostView>} session */
export function ghostTable(session) {
  const first = session.game;
  const lang = first.keyboard.language;
  const problem = new Problem();
  const keys = keyboard(first.keyboard, addLetter);
  const naming = new Form((form) =>
    form.text("word", t("Your word"), { required: true, maxlength: 1000, lang }),
  );
  const typing = new Form((form) =>
    form.text("letter", t("Or type a letter"), { required: true, maxlength: 4, lang }),
  );
  const isNew =
    first.move_number < 2 && !first.is_practice && !first.guide && first.exercise?.kind !== "drill";
  const lastRound = () => session.game.rounds.length - 1;
  /** A finished round stays on show until its players go on, even across a reload. */
  let shown = lastRound();
  if (!first.result) shown = Math.min(shown, recall("games", first.id)?.round ?? shown);
  let chosen = first.slots[0];

  const isPaused = () => shown < lastRound();
  const can = (/** @type {Api.Act} */ act) =>
    session.isMyTurn && !isPaused() && session.game.acts.includes(act);
  /** Once the first round is over, its lesson goes with its result. */
  const guide = () => session.isMyTurn && shown === 0 && session.game.guide;

  function show(/** @type {number} */ round) {
    shown = Math.max(round, lastRound() - 1);
    if (session.isPlayer) remember("games", first.id, { round: shown });
    if (session.isPlayer && lastRound() > 0) prefer("knows-ghost", true);
  }

  function addLetter(/** @type {string} */ letter) {
    if (can("add"))
      session.play({ act: "add", text: withLetter(session.game.fragment, chosen, letter) });
  }

  function choose(/** @type {Api.Slot | undefined} */ slot = undefined) {
    if (!slot) return;
    chosen = slot;
    announce(placeName(session.game.fragment, slot));
  }

  /** @type {(at: number, isReversed: boolean) => Api.Slot | undefined} */
  const slotAt = (at, isReversed) =>
    session.game.slots.find((slot) => slot.at === at && slot.is_reversed === isReversed);

  listen(document, "keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.defaultPrevented || event.altKey || isTyping(event) || !can("add")) return;
    const slots = session.game.slots
      .filter((slot) => slot.is_reversed === chosen.is_reversed)
      .sort((a, b) => a.at - b.at);
    const isRightToLeft = directionOf(first.keyboard.letters) === "rtl";
    choose(slots[slots.indexOf(chosen) + (isRightToLeft ? -step : step)]);
  });

  function goOn() {
    show(lastRound());
    settle();
    const round = t("Round {number}", { number: shown + 1 });
    announce(`${round}.`, spelled(session.game.fragment), turn());
  }

  function turn() {
    const { game } = session;
    if (!session.isMyTurn) return session.isGone ? "" : waitingFor(game);
    if (session.seats.length > 1) return `${game.seats[game.turn ?? 0].name}: ${game.prompt}`;
    return `${game.phase === "naming" ? t("You are challenged.") : t("Your turn.")} ${game.prompt}`;
  }

  session.onChange(({ hasMoved, events }) => {
    const { game } = session;
    chosen = (!hasMoved && chosen && slotAt(chosen.at, chosen.is_reversed)) || game.slots[0];
    if (!hasMoved) return;
    const isOut = session.seats.every((seat) => game.letters[seat] === game.penalty);
    const hasGoneOn = events.length > 0 && events.every(({ round }) => round !== shown + 1);
    show(game.result ? lastRound() : shown + Number(isOut && hasGoneOn && isPaused()));
    const round = game.rounds[shown];
    const seen = events.filter((event) => event.round === round.number);
    const steps = seen
      .filter(({ kind }) => kind === "added" || kind === "declared")
      .map(({ kind, seat, text }) => {
        return `${game.seats[seat ?? 0].name}: ${kind === "added" ? spelled(text) : text}.`;
      });
    if (steps.length || !round.cause)
      announce(steps, round.cause ?? turn(), round.penalty, guide() || game.result);
    if (seen.some(({ kind }) => kind === "round_ended")) showEnding();
    else if (!round.cause) settle();
    drawn(".stage")?.scrollTo({ left: 1e6 }); // the newest letters of a very long fragment
    if (can("name")) drawn("[name=word]")?.focus();
  });
  show(shown);

  function afterRound(/** @type {Api.RoundView} */ round) {
    const review = `/games/${first.id}/review`;
    const choices = isPaused()
      ? [
          button(t("Next round"), goOn, { class: "primary" }),
          round.has_review && link(`${review}?round=${round.number}`, t("Review"), "button"),
        ]
      : [
          rematchButton(session, problem),
          link(review, t("Review"), "button"),
          link(first.exercise ? "/practice" : "/ghost", t("Other games")),
        ];
    return [actions(choices), lookUp(round.word, lang)];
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
    return [
      game.phase === "adding" &&
        session.seats.length > 0 && [
          keys.draw(can("add")),
          game.keyboard.needs_typing &&
            inlineForm(problem.guard(addTyped), typing.draw(), submit(t("Add it"), "")),
        ],
      can("name") && inlineForm(problem.guard(nameWord), naming.draw(), submit(t("Name it"))),
      h(
        "div",
        { class: "actions deeds" },
        can("add") &&
          game.slots.some((slot) => slot.is_reversed) &&
          button(t("Reverse"), reverse, { "aria-pressed": chosen.is_reversed }),
        game.acts.map(
          (act) => DEEDS[act] && can(act) && button(DEEDS[act], () => session.play({ act })),
        ),
      ),
    ];
  }

  function ruling(/** @type {Api.RoundView} */ { cause, penalty }) {
    const { game, seats } = session;
    const kind = seats.some((seat) => seat === game.winner) ? "win" : "loss";
    const isFinal = game.result && !isPaused();
    return result(cause, " ", isFinal ? h("strong", { class: kind }, game.result) : penalty);
  }

  /** @returns {import("./table.js").Table} */
  return () => {
    const { game } = session;
    const round = game.rounds[shown];
    const letters = fragmentLine(round.fragment, {
      variant: game.variant,
      keyboard: game.keyboard,
      newAt: round.steps.findLast((step) => step.act === "add")?.added_at,
      kind: [round.cause && "ended", game.move_number === first.move_number && "still"],
      placing: can("add") ? { slots: game.slots, chosen, choose } : undefined,
    });
    const hasHint = game.has_hints && session.isMyTurn && game.phase !== "judging";
    const isAwaited = isPaused() && session.isMyTurn && game.is_shared;
    return {
      top: headingOf(game),
      board: [
        !game.exercise && scoreboard(game, round.cause ? null : game.turn),
        stage(letters),
        status(
          round.cause ? ruling(round) : h("p", {}, capitalised(turn())),
          guidance(isAwaited && t("The next round has begun, and it is your turn.")),
          guidance(guide()),
          guidance(game.exercise?.note),
          warning(session),
        ),
      ],
      hand: [round.cause && afterRound(round), !round.cause && duringRound(game), problem.draw()],
      below: [
        h(
          "div",
          { class: "extras" },
          transcript(round),
          !round.cause &&
            session.isPlayer &&
            actions(
              hasHint && linkButton(t("Hint"), () => session.hint()),
              keys.switcher(),
              seatButtons(session),
            ),
        ),
        rulesPanel(game, isNew, !["ghost", "spook"].includes(game.variant) && PLACING),
      ],
    };
  };
}
