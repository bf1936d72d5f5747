"""Playing a paper, and finding the first wrong answer of each game."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, replace
from types import SimpleNamespace

from letterduel.arena.bots.entrants import Entrant, Role
from letterduel.arena.contests.encounter import Pairing
from letterduel.arena.contests.hangman.encounter import GameResult, HangmanEncounter, turns
from letterduel.arena.marking.probes import Paper
from letterduel.arena.marking.rules import AnswerRule
from letterduel.arena.settings import Settings
from letterduel.base.text import counted, listed, quoted
from letterduel.hangman import Board
from letterduel.hangman.rules.board import places_of
from letterduel.hangman.rules.candidates import index_of
from letterduel.words import Lexicon

_WORDS_NAMED = 4


@dataclass(frozen=True)
class Lapse:
    """The first fault of a game."""

    guesses: str
    """Up to the one that was answered wrongly."""
    boards: tuple[str, ...]
    """Before each guess."""
    why: str
    candidates: tuple[str, ...]
    """The words that fitted before the last guess."""
    forfeit: str | None = None
    """The kind, such as 'crash'."""

    @property
    def is_overrun(self) -> bool:
        return self.forfeit in ("time", "memory", "output")


def lapses(
    entrant: Entrant, settings: Settings, rule: AnswerRule, paper: Paper
) -> Generator[Lapse | None, None, None]:
    """For each game, as it is played."""
    order, asked = "", list[Board]()

    def next_letter(board: Board) -> str:
        return next(letter for letter in order if letter not in board.guessed)

    def guess(board: Board) -> str:
        asked.append(board)
        return next_letter(board)

    prober = Entrant("the marker", Role.GUESSER, player=SimpleNamespace(guess=guess))
    settings = replace(settings, words=paper.words, secrets=None)
    with closing(HangmanEncounter(settings, Pairing((prober, entrant), 0))) as match:
        for probe in paper.probes:
            order, match.length = probe.guesses + paper.words.alphabet.keys, probe.length
            asked.clear()
            game = match.play(probe.number).result
            lapse = _wrong_answer(game, paper.words, settings.lives, rule)
            if game.reason and not lapse:
                fitting = index_of(paper.words).candidates(asked[-1]) if asked else ()
                guesses, boards = "".join(map(next_letter, asked)), [b.pattern for b in asked]
                kind = game.reason.partition(":")[0]
                lapse = Lapse(
                    guesses, (*boards,), f"It forfeits by {game.reason}", (*fitting,), kind
                )
            yield lapse


def _wrong_answer(game: GameResult, words: Lexicon, lives: int, rule: AnswerRule) -> Lapse | None:
    boards = []
    for made, (board, guess, after) in enumerate(turns(game, lives)):
        boards.append(board.pattern)
        families = (fitting := index_of(words).candidates(board)).families(guess)
        held = tuple(places_of(guess, game.word_after(made)))
        right = rule({places: len(family) for places, family in families.items()}, held)
        if (given := tuple(places_of(guess, after.pattern))) not in right:
            ours, *theirs = (
                _answer(board.answered(guess, places), places, [*families[places]])
                for places in (given, *[*right][:2])
            )
            why = (
                f"It answers {quoted(guess)} on {board.pattern} with {ours}. "
                f"The rule asks for {listed(theirs, 'or') if theirs else 'no such answer'}."
            )
            return Lapse("".join(game.guesses[: made + 1]), (*boards,), why, (*fitting,))
    return None


def _answer(board: Board, places: tuple[int, ...], family: list[str]) -> str:
    words = ", ".join(family[:_WORDS_NAMED]) + ", …" * (len(family) > _WORDS_NAMED)
    return f"{board.pattern if places else 'a miss'} ({counted(len(family), 'word')}: {words})"
