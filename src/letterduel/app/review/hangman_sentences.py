"""What a review of Hangman says."""

from collections.abc import Sequence
from dataclasses import replace

from letterduel.base.text import quoted
from letterduel.hangman import Remark, Status
from letterduel.hangman.coaching.reviews import costliest
from letterduel.hangman.rules.referee import TypedSecret
from letterduel.messages.translation import N_, _, ngettext, together
from letterduel.records import SavedHangman
from letterduel.words.bundled import list_in_a_sentence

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
# Unproven, and proven.
_UNBEATEN = (
    N_("We found no way to beat this cheat in the time we had. Try it with more lives."),
    N_("It was not your fault: no letters could beat this cheat with so few lives."),
)
_LESSONS = (
    N_("At guess {number}, {best} looks better than {guess}."),
    N_("At guess {number}, {best} was better than {guess}."),
)


def summary(game: SavedHangman, remarks: Sequence[Remark], preset: int = 0) -> str:
    if not (guesses := game.guesses[preset:]):
        return _("There is nothing to review: nothing has been guessed.")
    if not remarks and isinstance(game.likely_words, TypedSecret):
        return _("There is no list of words to judge these guesses by.")
    if not remarks:
        name = list_in_a_sentence(game.likely_words.name)
        return _("The secret is not in {name}, so no guess is judged.", name=name)
    status, worst = game.boards[-1].status, costliest(remarks)
    if len(remarks) < len(guesses):
        return _("The secret is not in the list, so only the first guesses are judged.")
    is_proven = all(remark.proven for remark in remarks)
    if game.is_against_a_cheat and status is not Status.WON:
        if worst:
            return _("This cheat could have been beaten.")
        if not any(remark.chance for remark in remarks):
            return _(_UNBEATEN[is_proven])
    if worst and any(remark.is_mistake and remark.proven for remark in remarks):
        return _(_SUMMARIES[status][True])
    if worst:
        return _("Another guess looks better, though there was no time to prove it.")
    if wasted := [quoted(remark.guess) for remark in remarks if remark.is_wasted]:
        return ngettext(
            "One guess could only miss, and so wasted a life: {guesses}.",
            "Some guesses could only miss, and so wasted lives: {guesses}.",
            len(wasted),
            guesses=", ".join(wasted),
        )
    if not is_proven:
        return _("We found no better guess in the time we had.")
    return _(_SUMMARIES[status][False])


def lesson(game: SavedHangman, worst: Remark) -> str:
    return together(
        _(
            _LESSONS[worst.proven],
            number=worst.number + 1,
            guess=quoted(worst.guess),
            best=quoted(worst.best_guess),
        ),
        prospects(game, worst),
    )


def prospects(game: SavedHangman, remark: Remark) -> str:
    """What a guess could lead to, beside a better one if there was any."""
    waste = remark.is_wasted and _waste(game, quoted(remark.guess))
    if game.is_against_a_cheat:
        return together(waste, _ways_to_win(remark))
    doubt = not remark.proven and _("Time ran out, so the true chances may be higher.")
    return together(waste, _chances(remark), doubt)


def _waste(game: SavedHangman, guess: str) -> str:
    if game.likely_words is game.dictionary:
        return _("{guess} wasted a life: it was a miss for every word that fitted.", guess=guess)
    return _("{guess} wasted a life: it was a miss for every common word that fitted.", guess=guess)


def _ways_to_win(remark: Remark) -> str:
    guess, best = quoted(remark.guess), quoted(remark.best_guess)
    if remark.chance:
        return _("After {guess} there was still a way to win.", guess=guess)
    return together(
        remark.is_mistake and _("With {best} there was a way to win.", best=best),
        _("After {guess} no letters were sure to win.", guess=guess)
        if remark.proven
        else _("After {guess} we found no way to win.", guess=guess),
    )


def _chances(remark: Remark) -> str:
    guess, best = quoted(remark.guess), quoted(remark.best_guess)
    wins, best_wins = _in_a_hundred(remark.chance), _in_a_hundred(remark.best_chance)
    if wins == 100 and not remark.hit:
        return _("You had a life to spare for {guess}.", guess=guess)
    if wins == 100:
        return _("If you play on well, {guess} is sure to win.", guess=guess)
    if not wins and remark.proven:
        hopeless = _("After {guess} there was no way to win.", guess=guess)
        better = replace(remark, guess=remark.best_guess, chance=remark.best_chance, hit=True)
        return together(hopeless, remark.is_mistake and _chances(better))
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


def examples(worst: Remark, words: Sequence[str]) -> str:
    """Some of the words that the better guess was in."""
    listed, best = ", ".join(map(quoted, words)), quoted(worst.best_guess)
    return _(
        "Among the words that fitted, {best} is in {words}, for example.", best=best, words=listed
    )


def fitting(game: SavedHangman, count: int) -> str:
    if game.likely_words is game.dictionary:
        return ngettext("{count} word fits.", "{count} words fit.", count)
    return ngettext("{count} common word fits.", "{count} common words fit.", count)


def assumption(game: SavedHangman) -> str:
    if game.is_against_a_cheat:
        return _("This review is for the cheat that was played, which may use any word it knows.")
    return together(
        _("These chances assume a fair opponent, who picks any word of the list and keeps it.")
        if game.likely_words is game.dictionary
        else _("These chances assume a fair opponent, who picks any common word and keeps it."),
        game.can_swap and _("Yours could change its word to help you, so winning was easier."),
    )
