"""The review of a game of Ghost."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from letterduel.app.fields import GhostRules
from letterduel.app.games.sentences.events import sentence
from letterduel.app.results import Result
from letterduel.app.review import ghost_sentences as sentences
from letterduel.app.review.ghost_replay import SeatsAt, replay
from letterduel.app.review.replay import Closeness, ReplayView, closeness
from letterduel.ghost import Act, Match, Outcome, Remark, Solver, Verdict
from letterduel.ghost.coaching.reviews import turning_point
from letterduel.messages.names import labels
from letterduel.play.game import Participant
from letterduel.play.ghost import end_of, told


class GhostRemark(Result):
    move: int
    round: int
    seat: int
    name: str
    """As on the scoreboard."""
    player: str
    """As it was given."""
    fragment: str
    """Before the move."""
    faced: str | None
    """The same, if the explorer can show it."""
    played: tuple[Act, str]
    text: str
    verdict: Verdict
    could_force: Outcome
    better: tuple[Act, str] | None
    fault: str | None
    remedy: str | None
    word: str | None
    """The one that the remedy names."""
    word_proven: bool


class ReviewedRound(Result):
    number: int
    fragments: Sequence[str]
    cause: str | None
    """Null while it is being played."""
    word: str | None
    """The one that ended it."""
    turning_point: int | None
    """The move that cost its loser the round."""
    summary: str | None
    moves: list[GhostRemark]


class GhostReview(Result):
    game: Literal["ghost"] = "ghost"
    rounds: list[ReviewedRound]
    moves: list[GhostRemark]
    """Those of all its rounds."""
    explorer_rules: GhostRules | None
    """Null for an uploaded list, whose id is its owner's to give, and for over two players."""
    replays: list[ReplayView]
    """One for each round."""
    closeness: Closeness | None
    proven: bool


def review(
    match: Match[Solver],
    remarks: list[Remark],
    seats_at: SeatsAt,
    rules: GhostRules | None = None,
    seat: int | None = None,
) -> GhostReview:
    """The chances and the closeness are those of `seat`, or else of the first that is judged.

    Rounds and moves count from 1 here, and from 0 in the engine.
    """
    seat = min((remark.step.seat for remark in remarks), default=0) if seat is None else seat
    groups = {at: [*group] for at, group in groupby(remarks, lambda remark: remark.step.round)}
    rounds = [_round(match, number, group, seats_at) for number, group in groups.items()]
    return GhostReview(
        rounds=rounds,
        moves=[move for each in rounds for move in each.moves],
        explorer_rules=rules,
        replays=[
            replay(match, groups[each.number - 1], seats_at, seat, each.cause) for each in rounds
        ],
        closeness=closeness(remark.verdict for remark in remarks if remark.step.seat == seat),
        proven=all(remark.verdict is not Verdict.UNPROVEN for remark in remarks),
    )


def _round(
    match: Match[Solver], number: int, remarks: list[Remark], seats_at: SeatsAt
) -> ReviewedRound:
    played = match.rounds[number]
    end, turn = end_of(played), turning_point(remarks, played.loser)
    losers = [at for at, step in enumerate(match.steps) if step[:2] == (number, played.loser)]
    return ReviewedRound(
        number=number + 1,
        fragments=played.game.history,
        cause=sentence(end, seats_at(max(losers, default=remarks[-1].number))) if end else None,
        word=end.real_word if end else None,
        turning_point=turn.number + 1 if turn else None,
        summary=sentences.overall(remarks, played.loser),
        moves=[_remark(match.solver, seats_at(remark.number), remark) for remark in remarks],
    )


def _remark(solver: Solver, seats: Sequence[Participant], remark: Remark) -> GhostRemark:
    step, better = remark.step, remark.better
    fault, remedy = sentences.mistake(solver, remark) if better else (None, None)
    name, faced = labels(seats)[step.seat], step.view.fragment
    return GhostRemark(
        move=remark.number + 1,
        round=step.round + 1,
        seat=step.seat,
        name=name,
        player=seats[step.seat].name or name,
        fragment=faced,
        faced=faced if solver.is_legal(faced) else None,
        played=(step.action.act, step.action.text),
        text=sentence(told(solver, step), seats),
        verdict=remark.verdict,
        could_force=remark.before,
        better=(better.act, better.text) if better else None,
        fault=fault,
        remedy=remedy,
        word=remark.word,
        word_proven=remark.word_proven,
    )
