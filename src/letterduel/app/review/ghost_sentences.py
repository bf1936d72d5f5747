"""What a review of Ghost says."""

from collections.abc import Sequence

from letterduel.base.text import quoted
from letterduel.ghost import Act, Outcome, Remark, Solver, Verdict
from letterduel.messages.names import quoted_compound
from letterduel.messages.translation import N_, _, in_sentences, ngettext, together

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


def mistake(solver: Solver, remark: Remark) -> tuple[str, str]:
    """What went wrong, and what would have done better."""
    view, action, better = remark.step.view, remark.step.action, remark.better
    assert better
    stake = 2 if view.players > 2 else remark.before is Outcome.DRAW
    text = solver.fold(action.text) if action.act is Act.ADD else action.text
    fault = _(_DEEDS.get(action.act, _BAD_LETTERS[stake]), move=quoted(text or view.fragment))
    word = quoted_compound(solver, remark.word or "")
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
