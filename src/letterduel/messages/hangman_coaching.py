"""Hints and reviews in Hangman."""

from collections.abc import Sequence

from letterduel.base.text import quoted
from letterduel.hangman import Remark, Status
from letterduel.hangman.coaching.reviews import costliest
from letterduel.messages.names import list_in_a_sentence
from letterduel.messages.translation import N_, _, ngettext, together
from letterduel.play.hangman import Tip
from letterduel.records import SavedHangman

# With no weak guess, and with one.
_SUMMARIES = {
    Status.WON: (
        N_("The word was found, and every guess was a good one."),
        N_("The word was found, but there was a safer way."),
    ),
    Status.LOST: (
        N_("That was bad luck: every guess was a good one."),
        N_("Another guess would have given a better chance."),
    ),
    Status.PLAYING: (
        N_("So far, every guess was a good one."),
        N_("Another guess would have given a better chance."),
    ),
}


def hint(tip: Tip) -> str:
    name = list_in_a_sentence(tip.list_name)
    if tip.letter is None:
        return _("No hint: every letter of {name} has been tried.", name=name)
    letter = quoted(tip.letter)
    if not tip.fitting:
        return _("Try {letter}, though no word in {name} fits.", letter=letter, name=name)
    if tip.wins_by_missing is not None:
        return _hint_for_missing(tip, letter)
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


def _hint_for_missing(tip: Tip, letter: str) -> str:
    if not tip.having:
        advice = _("Try {letter}: the computer has no word left with it.", letter=letter)
    elif tip.wins_by_missing:
        advice = _("Try {letter}. Even if it is in the word, you can still win.", letter=letter)
    else:
        advice = _("Try {letter}.", letter=letter)
    return together(advice, not tip.wins_by_missing and _("It may be too late to win this game."))


def summary(game: SavedHangman, remarks: Sequence[Remark]) -> str:
    if not game.guesses:
        return _("There is nothing to review: nothing has been guessed.")
    if not remarks:
        name = list_in_a_sentence(game.likely_words.name)
        return _("There is nothing to review: the secret is not in {name}.", name=name)
    status, has_mistake = game.boards[-1].status, costliest(remarks) is not None
    if len(remarks) < len(game.guesses):
        return _("The secret is not in the list, so only the first guesses are judged.")
    if not game.is_against_a_cheat or status is Status.WON:
        return _(_SUMMARIES[status][has_mistake])
    if has_mistake:
        return _("This cheat could have been beaten.")
    if any(remark.chance for remark in remarks):
        return _(_SUMMARIES[status][False])
    if all(remark.proven for remark in remarks):
        return _("It was not your fault: this cheat could not be beaten with so few lives.")
    return _("We found no way to beat this cheat in the time we had. Try it with more lives.")


def lesson(game: SavedHangman, worst: Remark) -> str:
    return together(
        _(
            "At guess {number}, {best} was better than {guess}.",
            number=worst.number + 1,
            guess=quoted(worst.guess),
            best=quoted(worst.best_guess),
        ),
        prospects(game, worst),
    )


def prospects(game: SavedHangman, remark: Remark) -> str:
    """What a guess could lead to, beside a better one if there was any."""
    guess, best = quoted(remark.guess), quoted(remark.best_guess)
    if game.is_against_a_cheat:
        if remark.chance:
            return _("After {guess} there was still a way to win.", guess=guess)
        return together(
            remark.is_mistake and _("With {best} there was a way to win.", best=best),
            _("After {guess} there was no sure way to win.", guess=guess)
            if remark.proven
            else _("After {guess} we found no way to win.", guess=guess),
        )
    wins, best_wins = _in_a_hundred(remark.chance), _in_a_hundred(remark.best_chance)
    if wins == 100:
        return _("If you play on well, {guess} is sure to win.", guess=guess)
    if not remark.is_mistake:
        return ngettext(
            "If you play on well, {guess} wins about {count} game in 100.",
            "If you play on well, {guess} wins about {count} games in 100.",
            wins,
            guess=guess,
        )
    if wins == best_wins:
        return _("{best} wins a little more often than {guess}.", best=best, guess=guess)
    if best_wins == 100:
        return ngettext(
            "Played well, {best} is sure to win, but {guess} wins about {count} game in 100.",
            "Played well, {best} is sure to win, but {guess} wins about {count} games in 100.",
            wins,
            best=best,
            guess=guess,
        )
    return ngettext(
        "If you play on well, {best} wins about {count} game in 100, and {guess} wins {wins}.",
        "If you play on well, {best} wins about {count} games in 100, and {guess} wins {wins}.",
        best_wins,
        best=best,
        guess=guess,
        wins=wins,
    )


def _in_a_hundred(chance: float) -> int:
    """0 and 100 are kept for what is certain."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def examples(words: Sequence[str]) -> str:
    listed = ", ".join(map(quoted, words))
    return ngettext("Think of {words}.", "Think of words like {words}.", len(words), words=listed)


def assumption(game: SavedHangman) -> str:
    if game.is_against_a_cheat:
        return _("This review is for the cheat that was played, which may use any word it knows.")
    return together(
        _("These chances assume a fair opponent, who picks any word of the list and keeps it.")
        if game.likely_words is game.dictionary
        else _("These chances assume a fair opponent, who picks any common word and keeps it."),
        game.can_swap and _("Yours could change its word to help you, so winning was easier."),
    )
