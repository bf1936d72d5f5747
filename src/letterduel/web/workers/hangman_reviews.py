"""The review of a game of Hangman, as the API shows it."""

from letterduel import hangman
from letterduel.base.budget import Budget
from letterduel.hangman.coaching.reviews import costliest, examples
from letterduel.messages import hangman_coaching
from letterduel.records import SavedHangman
from letterduel.web.schemas.hangman_reviews import HangmanRemark, HangmanReview


def review(game: SavedHangman, budget: Budget) -> HangmanReview:
    remarks = game.review(budget=budget)
    worst = costliest(remarks)
    words = examples(game.dictionary, worst) if worst else []
    return HangmanReview(
        moves=[_remark(game, remark) for remark in remarks],
        summary=hangman_coaching.summary(game, remarks),
        lesson=hangman_coaching.lesson(game, worst) if worst else None,
        costliest=worst.number + 1 if worst else None,
        source=game.likely_words.name,
        examples=words,
        examples_text=hangman_coaching.examples(worst, words) if worst and words else None,
        assumption=hangman_coaching.assumption(game),
    )


def _remark(game: SavedHangman, remark: hangman.Remark) -> HangmanRemark:
    return HangmanRemark(
        **vars(remark),
        move=remark.number + 1,
        pattern=remark.board.pattern,
        is_mistake=remark.is_mistake,
        text=hangman_coaching.prospects(game, remark),
    )
