"""Questions about a guesser: how it fares, what is hard for it, and how it plays."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from letterduel.base.budget import Budget, Meter
from letterduel.base.message import Message
from letterduel.errors import BadInput, OutOfBudget
from letterduel.hangman.players.evaluation import (
    Evaluation,
    PlayedWords,
    Unfinished,
    gathered,
    play_every_word,
)
from letterduel.hangman.players.executioners import Executioner
from letterduel.hangman.players.guessers import Guesser
from letterduel.hangman.players.registry import as_guesser
from letterduel.hangman.rules.board import BLANK, DEFAULT_LIVES, Board, Status, opening
from letterduel.hangman.rules.candidates import index_of
from letterduel.hangman.rules.referee import Game, as_word_list
from letterduel.words import Lexicon
from letterduel.words.entries import count_letters
from letterduel.words.lexicon import as_lexicon


def evaluate(
    words: Lexicon | Iterable[str],
    guesser: Guesser | str = "greedy",
    *,
    lives: int = DEFAULT_LIVES,
    secrets: Iterable[str] | None = None,
    budget: Budget | None = None,
) -> Evaluation:
    """Play each secret, by default each word of the list, to the end. Nothing is learned.

    >>> result = evaluate(Lexicon(["bill", "fill", "hill"]), "greedy", lives=2)
    >>> result.wins, result.total_misses, result.hardest(1)
    (2, 3, [Difficulty(word='hill', misses=2)])

    The `optimal` guesser solves each length first, however long that takes. Raises OutOfBudget if
    the budget runs out.
    """
    words = as_lexicon(words)
    if isinstance(secrets, str):
        raise TypeError("give the secrets as a list of words")
    if secrets is not None:
        entries = secrets.entries if isinstance(secrets, Lexicon) else list(secrets)
        secrets = Lexicon(entries, language=words.alphabet.language.code) if entries else ()
    return play_every_word(as_guesser(guesser, words), secrets, lives, budget, may_prepare=True)


def play_games(
    guesser: Guesser,
    executioner: Executioner,
    games: int,
    *,
    lives: int = DEFAULT_LIVES,
    length: int | None = None,
    budget: Budget | None = None,
) -> Evaluation:
    """Game after game, with both sides learning. A lost game stops at its last life."""
    played = _games(guesser, executioner, games, lives, length, Meter(budget))
    return gathered(guesser.name, lives, played, is_drawn=True)


def _games(
    guesser: Guesser,
    executioner: Executioner,
    games: int,
    lives: int,
    length: int | None,
    meter: Meter,
) -> Iterator[PlayedWords]:
    for _ in range(games):
        game = Game(executioner, lives=lives, length=length)
        while game.status is Status.PLAYING:
            game.guess(guesser.guess(game.board))
        word = executioner.lexicon.alphabet.fold(game.word or "")
        guesser.learn(word)
        yield PlayedWords(count_letters(word), [word], [game.board.misses])
        meter.spend(1)


def chances_against(
    guesser: Guesser,
    executioner: Executioner,
    *,
    lives: int = DEFAULT_LIVES,
    length: int | None = None,
    budget: Budget | None = None,
) -> dict[tuple[int, int], float] | None:
    """The exact chance of each (length, misses); None if a side learns, swaps or randomises."""
    chances = executioner.chances(length) if guesser.is_fixed else None
    if chances is None:
        return None
    totals: dict[tuple[int, int], float] = {}
    try:
        result = play_every_word(guesser, chances, lives, budget, may_prepare=True)
    except Unfinished as limit:  # a part of the words has no exact chances
        raise OutOfBudget(*limit.args) from None
    for word, misses in result.difficulties():
        key = count_letters(word), misses
        totals[key] = totals.get(key, 0) + chances[word]
    return totals


class Step(NamedTuple):
    guess: str
    board: Board
    """After the guess."""
    candidates: int


def trace(
    words: Lexicon | Iterable[str], word: str, guesser: Guesser | str = "greedy"
) -> list[Step]:
    """How a guesser works its way to one word, which need not be in the list."""
    words = as_lexicon(words)
    guesser = as_guesser(guesser, words)
    (secret,) = as_word_list(word, words.alphabet.language.code)
    board, steps = Board(opening(secret)), []
    while BLANK in board.pattern:
        board = board.after(guess := guesser.guess(board), secret)
        steps.append(Step(guess, board, len(index_of(words).candidates(board))))
    return steps


def openings(words: Lexicon | Iterable[str], guesser: Guesser | str = "greedy") -> dict[int, str]:
    """For each length, the letters to call until the first hit, as in Nick Berry's table.

    >>> openings(Lexicon(["at", "an", "on", "by"]))
    {2: 'abn'}
    """
    words = as_lexicon(words)
    return dict(each_opening(words, as_guesser(guesser, words)))


def each_opening(words: Lexicon, guesser: Guesser) -> Iterator[tuple[int, str]]:
    index = index_of(words)
    for size in words.sizes:
        board = Board(BLANK * size)
        while index.candidates(board):
            board = board.answered(guesser.guess(board), ())
        if board.missed:
            yield size, board.missed


@dataclass(frozen=True)
class Decision:
    """A node of a guesser's decision tree. `guess` is None once a single word is left."""

    board: Board
    candidates: int
    example: str
    guess: str | None
    answers: tuple["Decision", ...]
    """The largest family first; empty at the depth where the tree was cut."""


def decision_tree(
    words: Lexicon | Iterable[str],
    board: Board,
    guesser: Guesser | str = "greedy",
    *,
    depth: int = 2,
    budget: Budget | None = None,
) -> Decision:
    """The guesser's choices for this many guesses. Once the budget runs out, no branch goes deeper.

    Raises BadInput if no word fits the board.
    """
    words = as_lexicon(words)
    if not (index := index_of(words)).candidates(board):
        raise BadInput(
            Message(
                "no word in {name} fits that board; try another length or pattern", name=words.name
            )
        )
    player, meter, is_cut = as_guesser(guesser, words), Meter(budget), False

    def decision(board: Board, depth: int) -> Decision:
        nonlocal is_cut
        candidates = index.candidates(board)
        guess = player.guess(board) if len(candidates) > 1 else None
        try:
            meter.spend(1)
        except OutOfBudget:
            is_cut = True
        answers = []
        if guess and depth > 0 and not is_cut:
            for places in candidates.decent.families(guess):
                answers.append(decision(board.answered(guess, places), depth - 1))
        answers.sort(key=lambda answer: (-answer.candidates, answer.board.pattern))
        example = next(iter(candidates.decent), None) or words.shown(next(iter(candidates)))
        return Decision(board, len(candidates), example, guess, tuple(answers))

    return decision(board, depth)
