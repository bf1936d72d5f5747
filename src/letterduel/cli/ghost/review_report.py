"""Showing the review of a game of Ghost."""

from collections.abc import Sequence

from letterduel.app.review.ghost import GhostRemark, ReviewedRound, review
from letterduel.base.budget import Budget, Meter
from letterduel.cli.terminal import BAD, FAINT, GOOD, STRONG, Part, Terminal
from letterduel.messages.names import subject
from letterduel.play.game import Participant
from letterduel.play.ghost import seats_of
from letterduel.records import SavedGhost


def show(
    terminal: Terminal,
    game: SavedGhost,
    budget: Budget,
    only_round: int | None = None,
    every_slip: bool = False,
) -> int | None:
    """Shows each round once it is judged. Returns the step to retry: the last turning point."""
    seats, meter, remarks, last = seats_of(game), Meter(budget), [], None
    numbers = range(len(game.match.rounds)) if only_round is None else [only_round]
    for at, number in enumerate(numbers):
        # An endless search must leave time for the later rounds.
        share = meter.share(1 if game.match.solver.is_finite else len(numbers) - at)
        remarks += (own := game.review(budget=share, only_round=number))
        for played in review(game.match, own, lambda _move: seats).rounds:
            _show_round(terminal, played, seats, every_slip)
            last = played.turning_point or last
    terminal.emit(found := review(game.match, remarks, lambda _move: seats))
    if not remarks:
        terminal.say("There is no move to review yet.")
    terminal.say()
    turns = {played.turning_point for played in found.rounds}
    if not every_slip and any(each.better and each.move not in turns for each in found.moves):
        terminal.say(("'letterduel review --all' adds lesser slips, and rare words' wins.", FAINT))
    return last and last - 1


def _show_round(
    terminal: Terminal, played: ReviewedRound, seats: Sequence[Participant], every_slip: bool
) -> None:
    terminal.say()
    terminal.say((f"Round {played.number}  ", STRONG), " ".join(played.fragments).strip())
    if played.cause:
        terminal.say("  ", played.cause)
    for remark in played.moves:
        if remark.move == played.turning_point or (every_slip and remark.better):
            who = "" if seats[remark.seat].is_you else f"{subject(seats, remark.seat)}: "
            terminal.say("  ", who, *_mistake(remark))
    if played.summary:
        terminal.say("  ", played.summary)


def _mistake(remark: GhostRemark) -> list[Part]:
    fault, remedy = remark.fault or "", remark.remedy or ""
    return [(fault, BAD), " ", (remedy, GOOD), (f" (move {remark.move})", FAINT)]
