// A computer answers at once, so that its letter would land together with yours. This holds each
// of its moves back for a beat.

import { thenRedraw } from "../shared/dom.js";
import { isCalm } from "../shared/motion.js";
import { leaving } from "../shared/navigation.js";

const BEAT = 600;

/** @typedef {import("./session.js").News & { game: Api.GhostView }} Moment */

/**
 * The moves that one answer brought, each with the table as it then stood.
 * @type {(before: Api.GhostView, latest: Moment) => Moment[]}
 */
export function moveByMove(before, latest) {
  const [event, ...later] = latest.events;
  const at = before.rounds.length - 1;
  const round = before.rounds[at];
  const steps = latest.game.rounds[at].steps.slice(0, round.steps.length + 1);
  const reply = latest.game.rounds[at].steps[steps.length];
  const isAlone = later.length > 0 && later[0].move > event.move && event.round === round.number;
  if (!(isAlone && reply && steps.at(-1)?.seat === event.seat)) return [latest];
  const fragment = event.kind === "added" ? event.text : round.fragment;
  const rounds = before.rounds.with(at, { ...round, steps, fragment });
  const game = { ...before, rounds, fragment, turn: reply.seat, move_number: event.move };
  return [
    { game, hasMoved: true, events: [event] },
    ...moveByMove(game, { ...latest, events: later }),
  ];
}

/**
 * @param {import("./session.js").Session<Api.GhostView>} session
 * @param {(news: Moment) => void} show
 * @param {(round: number | null) => boolean} isOnShow
 */
export function paced(session, show, isOnShow) {
  /** @type {Moment[]} */
  const waiting = [];
  let [timer, shownAt] = [0, 0];
  const pace = { game: session.game, isBehind: () => waiting.length > 0, hurry: () => goOn(0) };

  function goOn(beat = isCalm() ? 0 : BEAT) {
    clearTimeout(timer);
    while (waiting.length) {
      const [{ game, events, hasMoved }] = waiting;
      const isHeld =
        events[0] && isOnShow(events[0].round) && game.seats[events[0].seat ?? 0].computer;
      const wait = isHeld ? shownAt + beat - performance.now() : 0;
      if (wait > 0) return void (timer = setTimeout(() => thenRedraw(goOn()), wait));
      if (hasMoved) shownAt = performance.now();
      waiting.shift();
      pace.game = game;
      show({ game, events, hasMoved });
    }
  }

  session.onChange((news) => {
    waiting.push(...moveByMove(waiting.at(-1)?.game ?? pace.game, { ...news, game: session.game }));
    goOn();
  });
  leaving().addEventListener("abort", () => clearTimeout(timer));
  return pace;
}
