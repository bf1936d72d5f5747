"""Showing the review of a game of Ghost."""

from letterduel.app.review.ghost import GhostRemark, review
from letterduel.base.budget import Budget
from letterduel.cli.terminal import BAD, FAINT, GOOD, STRONG, Part, Terminal
from letterduel.messages.names import subject
from letterduel.play.ghost import seats_of
from letterduel.records import SavedGhost


def show(
    terminal: Terminal,
    game: SavedGhost,
    budget: Budget,
    only_round: int | None = None,
    every_slip: bool = False,
) -> int | None:
    """Returns the step to retry: the last turning point."""
    remarks, seats, last = game.review(budget=budget, only_round=only_round), seats_of(game), None
    terminal.emit(found := review(game.match, remarks, lambda _move: seats))
    for played in found.rounds:
        terminal.say()
        terminal.say((f"Round {played.number}  ", STRONG), " ".join(played.fragments).strip())
        if played.cause:
            terminal.say("  ", played.cause)
        last = played.turning_point or last
        for remark in played.moves:
            if remark.move == played.turning_point or (every_slip and remark.better):
                who = "" if seats[remark.seat].is_you else f"{subject(seats, remark.seat)}: "
                terminal.say("  ", who, *_mistake(remark))
        if played.summary:
            terminal.say("  ", played.summary)
    if not remarks:
        terminal.say("There is no move to review yet.")
    terminal.say()
    turns = {played.turning_point for played in found.rounds}
    if not every_slip and any(each.better and each.move not in turns for each in found.moves):
        terminal.say(("'letterduel review --all' adds lesser slips, and rare words' wins.", FAINT))
    return last and last - 1


def _mistake(remark: GhostRemark) -> list[Part]:
    fault, remedy = remark.fault or "", remark.remedy or ""
    return [(fault, BAD), " ", (remedy, GOOD), (f" (move {remark.move})", FAINT)]
