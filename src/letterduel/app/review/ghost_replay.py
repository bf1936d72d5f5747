"""A reviewed round of Ghost, letter by letter."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from letterduel.app.games.sentences.events import sentence
from letterduel.app.review import ghost_sentences as sentences
from letterduel.app.review.replay import Position, ReplayView, Retry
from letterduel.ghost import Match, Outcome, Remark, Solver, Step, Verdict
from letterduel.ghost.coaching.reviews import turning_point
from letterduel.ghost.rules.variants import added_at
from letterduel.messages.names import labels
from letterduel.messages.translation import _, together
from letterduel.play import events
from letterduel.play.game import Participant
from letterduel.play.ghost import end_of, told

SeatsAt = Callable[[int], Sequence[Participant]]
"""Who sat where at a move; seats may change hands."""
_CHANCES = {Outcome.WIN: 1, Outcome.DRAW: 0.5, Outcome.LOSS: 0}


def replay(
    match: Match[Solver], remarks: Sequence[Remark], seats_at: SeatsAt, seat: int, cause: str | None
) -> ReplayView:
    """The remarks are of one round, and the chances are those of `seat`."""
    solver, number = match.solver, remarks[0].step.round
    steps = {at: step for at, step in enumerate(match.steps) if step.round == number}
    judged, first, played = (
        {each.number: each for each in remarks},
        min(steps),
        match.rounds[number],
    )
    positions = [_letters(solver, steps[first].view.fragment)]
    for at, step in steps.items():
        position = _after(solver, step, seats_at(at))
        positions.append(
            _judged(solver, position, judged[at], seats_at) if at in judged else position
        )
    for at, position in enumerate(positions, first):
        made, coming = judged.get(at - 1), judged.get(at)
        chance = _chance(coming, seat, is_made=False)
        positions[at - first] = replace(
            position,
            chance=_chance(made, seat, is_made=True) if chance is None else chance,
            retry=position.retry or (Retry(at + 1) if coming else None),
            better=position.better
            and replace(position.better, chance=_chance(made, seat, is_made=False)),
        )
    if end := end_of(played):
        last, chance = positions[-1], 0.5 if end.loser is None else float(end.loser != seat)
        text, word = together(cause, last.text), last.word or end.real_word
        positions[-1] = replace(last, chance=chance, text=text, word=word)
    own = [remark for remark in remarks if remark.step.seat == seat]
    turn, seats = turning_point(remarks, played.loser) or turning_point(own, None), seats_at(first)
    return ReplayView(
        title=_("Round {number}", number=number + 1),
        summary=together(cause, sentences.overall(remarks, played.loser)),
        graph=_("Your chances")
        if seats[seat].is_you
        else _("The chances of {name}", name=labels(seats)[seat]),
        positions=positions,
        turning_point=turn.number - first + 1 if turn else None,
    )


def _chance(remark: Remark | None, seat: int, *, is_made: bool) -> float | None:
    """Among more than two, one player's safety says nothing of another's."""
    if not remark or (chance := _CHANCES.get(remark.after if is_made else remark.before)) is None:
        return None
    if remark.step.seat == seat:
        return chance
    return 1 - chance if remark.step.view.players == 2 else None


def _judged(solver: Solver, position: Position, remark: Remark, seats_at: SeatsAt) -> Position:
    move = remark.number + 1
    position = replace(position, verdict=remark.verdict, retry=Retry(move))
    if not (action := remark.better):
        return position
    fault, remedy = sentences.mistake(solver, remark)
    better = replace(
        _after(solver, remark.step._replace(action=action), seats_at(remark.number)),
        verdict=Verdict.BEST,
        text=remedy,
        word=remark.word,
        retry=Retry(move, action.act.value, action.text),
    )
    return replace(position, text=fault, better=better)


def _after(solver: Solver, step: Step, seats: Sequence[Participant]) -> Position:
    deed, name = told(solver, step), labels(seats)[step.seat]
    if isinstance(deed, events.Declared):
        return replace(
            _letters(solver, step.view.fragment), played=sentence(deed, seats), name=name
        )
    at = added_at(deed.before, deed.fragment)[0]
    return replace(_letters(solver, deed.fragment), new=[at], played=deed.fragment[at], name=name)


def _letters(solver: Solver, fragment: str) -> Position:
    explore = fragment if solver.is_legal(fragment) else None
    return Position(cells=[*fragment], new=[], missed=[], explore=explore)
