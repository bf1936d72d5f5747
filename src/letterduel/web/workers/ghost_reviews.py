"""The review of a game of Ghost, as the API shows it."""

from itertools import groupby

from letterduel.base.budget import Budget
from letterduel.ghost import Remark
from letterduel.ghost.coaching.reviews import turning_point
from letterduel.messages import ghost_coaching
from letterduel.messages.events import sentence
from letterduel.messages.names import labels
from letterduel.play.game import Participant
from letterduel.play.ghost import Ghost, RoundSummary, told
from letterduel.web.schemas.ghost_reviews import GhostRemark, GhostReview, ReviewedRound
from letterduel.web.schemas.requests import NewGhost
from letterduel.web.storage.rows import StoredGame
from letterduel.words import bundled


def review(game: Ghost, stored: StoredGame, only_round: int | None, budget: Budget) -> GhostReview:
    """Of the people's moves or, if only computers played, of all."""
    seats, rules = stored.seats, stored.setup
    assert isinstance(rules, NewGhost)
    by_people = {
        move
        for move, step in enumerate(game.match.steps)
        if not seats[step.seat].occupant_at(move).computer
    }
    people = sorted({game.match.steps[move].seat for move in by_people})
    remarks = game.review(only_round, budget, people)
    remarks = [remark for remark in remarks if remark.number in by_people or not people]
    rounds = game.view(None).rounds
    is_explorable = len(seats) == 2 and rules.words in (None, *bundled.LISTS)
    return GhostReview(
        explorer_rules=rules.rules_alone() if is_explorable else None,
        rounds=[
            _round(game, stored, rounds[number], [*group])
            for number, group in groupby(remarks, lambda remark: remark.step.round)
            if rounds[number].end
        ],
    )


def _round(
    game: Ghost, stored: StoredGame, played: RoundSummary, remarks: list[Remark]
) -> ReviewedRound:
    end = played.end
    assert end
    turn = turning_point(remarks, end.loser)
    return ReviewedRound(
        number=remarks[0].step.round + 1,
        cause=sentence(end, stored.players_at(played.deciding_move)),
        word=end.real_word,
        turning_point=turn.number + 1 if turn else None,
        summary=ghost_coaching.overall(remarks, end.loser),
        moves=[_remark(game, stored.players_at(remark.number), remark) for remark in remarks],
    )


def _remark(game: Ghost, seats: list[Participant], remark: Remark) -> GhostRemark:
    fault, remedy = ghost_coaching.mistake(game.solver, remark) if remark.better else (None, None)
    faced = remark.step.view.fragment
    return GhostRemark(
        move=remark.number + 1,
        seat=remark.step.seat,
        name=labels(seats)[remark.step.seat],
        text=sentence(told(game.solver, remark.step), seats),
        verdict=remark.verdict,
        fault=fault,
        remedy=remedy,
        word=remark.word,
        faced=faced if game.solver.is_legal(faced) else None,
    )
