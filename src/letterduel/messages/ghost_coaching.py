"""Hints, reviews and verdicts in Ghost."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from letterduel.base.text import quoted
from letterduel.ghost import Act, Outcome, Remark, Safety, Solution, Solver, Verdict
from letterduel.messages.names import with_parts
from letterduel.messages.translation import N_, _, in_sentences, ngettext, together

if TYPE_CHECKING:
    from letterduel.ghost.coaching.hints import Hint

_UNPROVEN = N_("Nothing was proven within the limits. You could try {move}.")
_DRAWN = N_("{move} keeps the draw, and no move wins. You may agree a draw.")
# For two players, and for more.
_PROSPECTS = {
    Outcome.WIN: (N_("{move} wins."), N_("{move} is safe, whatever the others do.")),
    Outcome.LOSS: (
        N_("Every move loses; {move} holds out longest."),
        N_("No move is safe if the others work together. You could try {move}."),
    ),
    Outcome.DRAW: (_DRAWN, _DRAWN),
    Outcome.UNKNOWN: (_UNPROVEN, _UNPROVEN),
}
_DEEDS = {
    Act.NAME: N_("Naming {move} was a mistake."),
    Act.CONCEDE: N_("Saying “I have no word” was a mistake."),
    Act.DRAW: N_("Agreeing a draw was a mistake."),
    Act.CALL: N_("Calling {move} was a mistake."),
    Act.CHALLENGE: N_("Challenging {move} was a mistake."),
}
# By what was at stake: a win, a draw, or safety among more than two.
_BAD_LETTERS = (
    N_("{move} threw the win away."),
    N_("{move} threw the draw away."),
    N_("{move} was not safe."),
)
_REMEDIES = N_("{move} wins."), N_("{move} draws."), N_("{move} would have been safe.")
# From the start, and from a fragment.
_VERDICTS = {
    Outcome.WIN: (
        N_("From the start, the first player wins."),
        N_("From {letters}, the player to move wins."),
    ),
    Outcome.LOSS: (
        N_("From the start, the first player loses."),
        N_("From {letters}, the player to move loses."),
    ),
    Outcome.DRAW: (
        N_("From the start, the game is a draw: best play never ends."),
        N_("From {letters}, the game is a draw: best play never ends."),
    ),
    Outcome.UNKNOWN: (
        N_("From the start, the result is unknown."),
        N_("From {letters}, the result is unknown."),
    ),
}


def hint(solver: Solver, advice: Hint) -> str:
    view, act, text = advice.view, advice.action.act, advice.action.text
    if act in (Act.CHALLENGE, Act.CONCEDE):
        deed = _("Challenge!") if act is Act.CHALLENGE else _("Say that you have no word.")
        return together(deed, in_sentences(solver.why_illegal(view.fragment)))
    if act in (Act.ACCEPT, Act.REJECT):
        return _("{word} is not in the list, so it is for you to judge.", word=quoted(view.claimed))
    if act is Act.CALL:
        return _("Call it: {word} is a word.", word=quoted(solver.word(view.fragment) or ""))
    if act is Act.NAME:
        return _("Name {word}.", word=quoted(solver.shown(text)))
    prospect = _(_PROSPECTS[advice.outlook][view.players > 2], move=quoted(text))
    if not advice.word:
        return prospect
    word = _compound(solver, advice.word)
    if not advice.is_by_common_words:
        return together(prospect, _("Best play from there ends on {word}.", word=word))
    if advice.outlook is Outcome.WIN:
        return together(prospect, _("Think of {word}.", word=word))
    return together(
        advice.outlook is Outcome.LOSS and _("Common words give no sure win from here."),
        _("Try {move}, and think of {word}.", move=quoted(text), word=word),
    )


def hint_without_words(solver: Solver, advice: Hint) -> str:
    """For a list that the player is not to learn from hints."""
    if advice.action.act is Act.NAME:
        return _("There is a word that fits, but hints do not give this list's words away.")
    if advice.is_by_common_words and advice.outlook is not Outcome.WIN:
        return _("Try {letter}.", letter=quoted(advice.action.text))
    return hint(solver, replace(advice, word=None))


def mistake(solver: Solver, remark: Remark) -> tuple[str, str]:
    """What went wrong, and what would have done better."""
    view, action, better = remark.step.view, remark.step.action, remark.better
    assert better
    stake = 2 if view.players > 2 else remark.before is Outcome.DRAW
    text = solver.fold(action.text) if action.act is Act.ADD else action.text
    fault = _(_DEEDS.get(action.act, _BAD_LETTERS[stake]), move=quoted(text or view.fragment))
    word = _compound(solver, remark.word or "")
    if better.act is Act.CHALLENGE:
        why = in_sentences(solver.why_illegal(view.fragment))
        return fault, together(_("A challenge wins."), why)
    if better.act is Act.CALL:
        return fault, _("{word} was a word to call.", word=word)
    if better.act is not Act.ADD:
        return fault, _("{word} would have done.", word=word)
    if remark.word_proven:
        return fault, _(
            "{move} wins: best play ends on {word}.", move=quoted(better.text), word=word
        )
    example = remark.word and _("Think of {word}.", word=word)
    return fault, together(_(_REMEDIES[stake], move=quoted(better.text)), example)


def overall(remarks: Sequence[Remark], loser: int | None) -> str | None:
    """What to tell a round's loser besides their mistakes."""
    verdicts = [remark.verdict for remark in remarks if loser in (None, remark.step.seat)]
    if unproven := verdicts.count(Verdict.UNPROVEN):
        return ngettext(
            "There was no time to prove {count} move.",
            "There was no time to prove {count} moves.",
            unproven,
        )
    if Verdict.MISTAKE in verdicts or not verdicts:
        return None
    if Verdict.RARE_WIN in verdicts:
        return _("No mistake: only rare words would have done better.")
    if set(verdicts) == {Verdict.LOST}:
        return _("No mistake: against perfect play there was no way out.")
    return _("No mistake.")


def verdict(solver: Solver, solution: Solution) -> str:
    fragment, plies = quoted(solution.fragment), solution.plies
    if plies == 0:
        word = _compound(solver, solver.word(solution.fragment) or "")
        return together(
            _("{word} is a word.", word=word)
            if word == fragment
            else _("{letters} makes {word}.", letters=fragment, word=word),
            _("Whoever made it has lost, so the player to move has won."),
        )
    result = _(_VERDICTS[solution.outcome][bool(solution.fragment)], letters=fragment)
    if solution.outcome is Outcome.UNKNOWN and solution.horizon:
        return together(
            result,
            ngettext(
                "There is no forced end within {count} letter.",
                "There is no forced end within {count} letters.",
                solution.horizon,
            ),
        )
    if not plies:
        return result
    length = ngettext(
        "Best play lasts {count} more letter.", "Best play lasts {count} more letters.", plies
    )
    return together(result, length)


def verdict_among_many(solver: Solver, safety: Safety, is_settled: bool) -> str:
    if word := solver.word(safety.fragment):
        return _("{word} is a word: whoever made it has lost.", word=quoted(word))
    if safety.safe:
        return _("Safe against all the others together: {moves}.", moves=", ".join(safety.safe))
    if is_settled:
        return _("No move is safe against all the others together.")
    return _("No move is proven safe against all the others together.")


def _compound(solver: Solver, word: str) -> str:
    return with_parts(quoted(word), solver.parts(word))
