"""What the explorer says of a board."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from letterduel import hangman
from letterduel.base.text import quoted
from letterduel.hangman.rules.board import BLANK, Board
from letterduel.messages.translation import N_, _, ngettext, together


def best_guess(
    board: Board, fitting: int, letter: str | None, odds: Sequence[hangman.LetterChance]
) -> str:
    """Without `odds`, the letter is the one that most words have."""
    if BLANK not in board.pattern:
        return _("There are no blanks left, so there is nothing to guess.")
    if not board.lives_left:
        return _("Those misses use up every life, so the game is over.")
    if not (fitting and letter):
        return _("No word of this list fits. Check the blanks and the misses, or try other words.")
    if not odds:
        return _("No letter is in more of the words than {letter}.", letter=quoted(letter))
    best = odds[0]
    if best.is_best:
        guess = _("The best guess is {letter}.", letter=quoted(letter))
    else:
        guess = _("The best guess found so far is {letter}.", letter=quoted(letter))
    if best.chance == 1:
        return together(guess, _("Play on well, and you are sure to win."))
    if best.proven:
        prospect = N_("Play on well, and you win against {wins} of {count} words.")
    else:
        prospect = N_("Play on well, and you win against at least {wins} of {count} words.")
    return together(guess, _(prospect, wins=best.wins, count=fitting))


def why_not_likeliest(
    counts: Mapping[str, int], odds: Sequence[hangman.LetterChance]
) -> str | None:
    likeliest = max(odds, key=lambda each: counts.get(each.letter, 0), default=None)
    if likeliest is None or likeliest.wins == odds[0].wins:
        return None
    if likeliest.proven:
        why = N_("{likeliest} is likelier to hit now, but {best} wins more games in the end.")
    else:
        why = N_("{likeliest} is likelier to hit now, but so far {best} seems to win more games.")
    return _(why, likeliest=quoted(likeliest.letter), best=quoted(odds[0].letter))


def board_state(board: Board, fitting: int) -> str:
    return together(
        ngettext("{count} word fits.", "{count} words fit.", fitting),
        ngettext("{count} life is left.", "{count} lives are left.", board.lives_left),
    )
