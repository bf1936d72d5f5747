"""The review of a game of Hangman."""

from typing import Literal

from letterduel import hangman
from letterduel.app.results import Result
from letterduel.app.review import hangman_sentences as sentences
from letterduel.app.review.hangman_replay import replay, verdict
from letterduel.app.review.replay import Closeness, ReplayView, closeness
from letterduel.base.budget import Budget
from letterduel.hangman.coaching.reviews import costliest, examples
from letterduel.play import exercises
from letterduel.records import SavedHangman
from letterduel.records.states import HangmanState


class HangmanRemark(Result):
    move: int
    pattern: str
    candidates: int
    guess: str
    hit: bool
    chance: float
    best_guess: str
    best_chance: float
    skill: float
    luck: float
    proven: bool
    is_mistake: bool
    is_wasted: bool
    """It was a miss for every candidate."""
    text: str
    """Its chances, in words."""


class HangmanReview(Result):
    game: Literal["hangman"] = "hangman"
    moves: list[HangmanRemark]
    summary: str
    lesson: str | None
    costliest: int | None
    words: str
    """Those that the chances are for."""
    source: str
    """The same."""
    assumes_fair: bool
    skill: float
    luck: float
    proven: bool
    examples: list[str]
    """A few of the common words that fitted at the costliest move, and have the better guess."""
    examples_text: str | None
    assumption: str
    """Which opponent the chances are for."""
    replays: list[ReplayView]
    """Just one."""
    closeness: Closeness | None


def review(game: SavedHangman, budget: Budget | None) -> HangmanReview:
    """With no budget nothing is judged, and it is only a replay."""
    preset = _preset(game)
    remarks = game.review(budget=budget, skip=preset) if budget else []
    worst = costliest(remarks)
    words = examples(game.dictionary, worst) if worst else []
    return HangmanReview(
        moves=[_remark(game, remark, preset) for remark in remarks],
        summary=sentences.summary(game, remarks, preset),
        lesson=sentences.lesson(game, worst) if worst else None,
        costliest=preset + worst.number + 1 if worst else None,
        words=game.likely_words.name,
        source=game.likely_words.name,
        assumes_fair=not game.is_against_a_cheat,
        skill=-sum(remark.cost for remark in remarks),
        luck=sum(remark.luck for remark in remarks),
        proven=all(remark.proven for remark in remarks),
        examples=words,
        examples_text=sentences.examples(worst, words) if worst and words else None,
        assumption=sentences.assumption(game),
        replays=[replay(game, remarks, preset)],
        closeness=closeness(verdict(remark) for remark in remarks if remark.proven),
    )


def _preset(game: SavedHangman) -> int:
    """How many of the guesses are a puzzle's own."""
    if isinstance(game.state, HangmanState) and (exercise := exercises.of_game(game.state)):
        return len(game.guesses) - len(exercise.own_moves(game.state))
    return 0


def _remark(game: SavedHangman, remark: hangman.Remark, preset: int) -> HangmanRemark:
    same = "guess hit candidates chance best_guess best_chance luck proven is_mistake is_wasted"
    return HangmanRemark(
        **{name: getattr(remark, name) for name in same.split()},
        move=preset + remark.number + 1,
        pattern=remark.board.pattern,
        skill=-remark.cost,
        text=sentences.prospects(game, remark),
    )
