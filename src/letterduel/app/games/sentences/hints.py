"""Hints, in words."""

from dataclasses import replace

from letterduel.base.text import quoted
from letterduel.ghost import Act, Outcome, Solver
from letterduel.ghost.coaching.hints import Hint
from letterduel.messages.names import quoted_compound
from letterduel.messages.translation import N_, _, in_sentences, ngettext, together
from letterduel.play.hangman import Tip
from letterduel.words.bundled import list_in_a_sentence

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


def in_ghost(solver: Solver, advice: Hint) -> str:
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
    word = quoted_compound(solver, advice.word)
    if not advice.is_by_common_words:
        return together(prospect, _("Best play from there ends on {word}.", word=word))
    if advice.outlook is Outcome.WIN:
        return together(prospect, _("Think of {word}.", word=word))
    return together(
        advice.outlook is Outcome.LOSS and _("Common words give no sure win from here."),
        _("Try {move}, and think of {word}.", move=quoted(text), word=word),
    )


def without_words(solver: Solver, advice: Hint) -> str:
    """For a list that the player is not to learn from hints."""
    if advice.action.act is Act.NAME:
        return _("There is a word that fits, but hints do not give this list's words away.")
    if advice.is_by_common_words and advice.outlook is not Outcome.WIN:
        return _("Try {letter}.", letter=quoted(advice.action.text))
    return in_ghost(solver, replace(advice, word=None))


def in_hangman(tip: Tip) -> str:
    name = list_in_a_sentence(tip.list_name)
    if tip.letter is None:
        return _("No hint: every letter of {name} has been tried.", name=name)
    letter = quoted(tip.letter)
    if not tip.fitting:
        return _("Try {letter}, though no word in {name} fits.", letter=letter, name=name)
    if tip.wins_by_missing is not None:
        return _hint_for_missing(tip, letter)
    if tip.keeps_to_likely_words:
        return _hint_from_likely_words(tip, letter)
    if tip.fitting == 1:
        return _("Try {letter}: only one word fits.", letter=letter)
    if tip.having == tip.fitting:
        return _("Try {letter}: it is in every word that fits.", letter=letter)
    return ngettext(
        "Try {letter}: it is in {having} of the {count} word that fits.",
        "Try {letter}: it is in {having} of the {count} words that fit.",
        tip.fitting,
        letter=letter,
        having=tip.having,
    )


def _hint_from_likely_words(tip: Tip, letter: str) -> str:
    if tip.fitting == 1:
        return _("Try {letter}: only one likely word fits.", letter=letter)
    if tip.having == tip.fitting:
        return _("Try {letter}: it is in every likely word that fits.", letter=letter)
    return ngettext(
        "Try {letter}: it is in {having} of the {count} likely word that fits.",
        "Try {letter}: it is in {having} of the {count} likely words that fit.",
        tip.fitting,
        letter=letter,
        having=tip.having,
    )


def _hint_for_missing(tip: Tip, letter: str) -> str:
    if not tip.having:
        advice = _("Try {letter}: the computer has no word left with it.", letter=letter)
    elif tip.wins_by_missing:
        advice = _("Try {letter}. Even if it is in the word, you can still win.", letter=letter)
    else:
        advice = _("Try {letter}.", letter=letter)
    return together(advice, not tip.wins_by_missing and _("It may be too late to win this game."))
