"""A reviewed game of Hangman, board by board."""

from collections.abc import Sequence
from dataclasses import replace

from letterduel.app.review import hangman_sentences as sentences
from letterduel.app.review.replay import Position, ReplayView, Retry
from letterduel.ghost import Verdict
from letterduel.hangman import Board, Remark, Status
from letterduel.hangman.coaching.reviews import costliest, examples
from letterduel.hangman.rules.board import BLANK
from letterduel.messages.translation import _, together
from letterduel.records import SavedHangman
from letterduel.words.notation import Notation


def verdict(remark: Remark) -> Verdict:
    if remark.is_mistake or remark.is_wasted:
        return Verdict.MISTAKE
    if not remark.proven:
        return Verdict.UNPROVEN
    return Verdict.BEST if remark.chance else Verdict.LOST


def replay(game: SavedHangman, remarks: Sequence[Remark], preset: int) -> ReplayView:
    """The first `preset` guesses were a puzzle's own, and have no remarks."""
    fitting = [sentences.fitting(game, remark.candidates) for remark in remarks]
    start = _shown(game, game.boards[preset], game.boards[preset])
    if remarks:
        chance, retry = remarks[0].best_chance, Retry(preset + 1)
        start = replace(start, chance=chance, fitting=fitting[0], retry=retry)
    positions = [start]
    for number, guess in enumerate(game.guesses[preset:]):
        at = preset + number
        position = replace(_shown(game, *game.boards[at : at + 2]), played=guess)
        if number < len(remarks):
            position = _judged(game, position, remarks[number], at + 1)
        positions.append(replace(position, fitting=next(iter(fitting[number + 1 :]), None)))
    worst = costliest(remarks) or next((each for each in remarks if each.is_wasted), None)
    return ReplayView(
        title=None,
        summary=sentences.summary(game, remarks, preset),
        graph=_("The chance of winning"),
        positions=positions,
        turning_point=worst.number + 1 if worst else None,
    )


def _judged(game: SavedHangman, position: Position, remark: Remark, move: int) -> Position:
    return replace(
        position,
        chance=min(max(remark.chance + remark.luck, 0), 1),
        chosen=remark.chance,
        verdict=verdict(remark),
        text=sentences.prospects(game, remark),
        retry=Retry(move),
        better=_better(game, remark, move) if remark.is_mistake else None,
    )


def _better(game: SavedHangman, remark: Remark, move: int) -> Position:
    """What a cheat would have answered shows only when the guess is made."""
    board, best = remark.board, remark.best_guess
    is_answered = game.held_words and not game.can_swap
    after = board.after(best, _entry(game).word) if is_answered else board
    words = examples(game.dictionary, remark)
    as_if = replace(remark, guess=best, chance=remark.best_chance, hit=True, is_wasted=False)
    return replace(
        _shown(game, board, after),
        chosen=remark.best_chance,
        played=best,
        verdict=Verdict.BEST,
        text=together(
            sentences.prospects(game, as_if), bool(words) and sentences.examples(remark, words)
        ),
        word=next(iter(words), None),
        retry=Retry(move, "guess", best) if after.status is Status.PLAYING else Retry(move),
    )


def _entry(game: SavedHangman) -> Notation:
    """The last word fits every board, even a cheat's."""
    return Notation(game.words.spelling(game.held_words[-1]), game.words.alphabet.language)


def _shown(game: SavedHangman, before: Board, board: Board) -> Position:
    cells = _entry(game).cells if game.held_words else board.pattern
    return Position(
        cells=[BLANK if char == BLANK else cells[at] for at, char in enumerate(board.pattern)],
        new=[at for at, char in enumerate(board.pattern) if char != before.pattern[at]],
        missed=[*board.missed, *board.wrong_words],
        lives_left=board.lives_left,
    )
