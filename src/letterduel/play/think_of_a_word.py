"""Hangman in which the word stays in a person's head and the computer guesses."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NoReturn

from msgspec import structs

from letterduel.base.message import Refusal
from letterduel.base.text import quoted
from letterduel.errors import BadInput, IllegalMove
from letterduel.hangman import Board, Status
from letterduel.hangman.rules.board import BLANK
from letterduel.hangman.rules.candidates import index_of
from letterduel.play.computers import Computers
from letterduel.play.events import (
    Asked,
    Event,
    Finish,
    GameEnded,
    Guessed,
    NoWordFits,
    Revealed,
    TookBack,
)
from letterduel.play.game import Move, Participant
from letterduel.play.guessing import BoardAct, BoardView, GuessingGame
from letterduel.records import SavedHangman
from letterduel.records.history import Facts
from letterduel.records.states import Played, Question, ThinkState
from letterduel.words import Lexicon

GUESSER, THINKER = 0, 1


class ThinkOfAWord(GuessingGame[ThinkState]):
    """After the end the thinker may still take back or correct an answer, or reveal the word."""

    def __init__(
        self, state: ThinkState, seats: Sequence[Participant], computers: Computers, words: Lexicon
    ) -> None:
        super().__init__(state, seats, computers, words)
        if [bool(seat.computer) for seat in seats] != [True, False]:
            raise BadInput(Refusal("A word in your head takes one player, which is a computer."))
        self._boards = state.replayed(words.alphabet)

    def saved(self) -> SavedHangman:
        return SavedHangman(self.state, self.words, self.seats[GUESSER].computer)

    @property
    def board(self) -> Board:
        return self._boards[-1]

    @property
    def turn(self) -> int | None:
        return THINKER if self._kinds_of_move() else None if self.outcome else GUESSER

    @property
    def outcome(self) -> GameEnded | None:
        moves, has_keys = len(self.state.answers), {*self.words.alphabet.keys} - self.board.guessed
        if self.board.status is Status.WON:
            return GameEnded(Finish.COMPUTER_FOUND, (GUESSER,), False, moves)
        if self.board.status is Status.PLAYING and has_keys:
            return None
        if self._may_be_real():
            return GameEnded(Finish.COMPUTER_LOST, (THINKER,), True, moves)
        return GameEnded(Finish.NO_SUCH_WORD, (), False, moves)

    @property
    def facts(self) -> Facts:
        facts = super().facts
        return facts if self._may_be_real() else replace(facts, words=())

    def _may_be_real(self) -> bool:
        """Whether the list has the word, as far as that is known, or each word of a phrase."""
        known, tried = self._word or self.board.pattern, self.board.guessed

        def is_listed(part: str) -> bool:
            board = Board(part, "".join(tried.difference(part)))
            return bool(index_of(self.words).candidates(board))

        if self.state.takes_any_word:
            return True
        return is_listed(known) or all(map(is_listed, re.findall("[^ ,-]+", known)))

    def view(self, seat: int | None) -> BoardView:
        return BoardView(
            board=self.board,
            pattern=self.board.pattern,
            cells=self.board.pattern,
            keys=self.words.alphabet.shown_keys,
            acts=tuple(self._kinds_of_move()) if seat == THINKER else (),
            guesses=tuple(_guessed(*answer) for answer in self.state.answers),
            word=self._word and self.words.spelling(self._word),
            asked=Asked(*self.state.asked) if self.state.asked else None,
            doubt=self._doubt(),
        )

    def hint(self) -> NoReturn:
        raise BadInput(Refusal("You know the word, so there is no hint and no review."))

    def finished(self) -> NoReturn:
        self.hint()

    def retried(self, move: int, instead: Move | None = None) -> NoReturn:
        self.hint()

    def rematch(self, shape: str | None = None) -> ThinkState:
        series = self._series_with(Played(self._word) if self._word else None)
        shape = self.state.shape if shape is None else shape
        return ThinkState(shape=shape, lives=self.state.lives, series=series)

    @property
    def _word(self) -> str | None:
        return self.board.pattern if self.board.status is Status.WON else self.state.revealed

    def _doubt(self) -> NoWordFits | None:
        is_sound = self._word or self.is_listed
        return None if is_sound else NoWordFits(self.words.name, bool(self.state.answers))

    def _kinds_of_move(self) -> list[BoardAct]:
        state, is_over = self.state, self.outcome is not None
        may_change = state.answers and not state.revealed and (state.asked or is_over)
        is_open: dict[BoardAct, object] = {
            "answer": state.asked,
            "reveal": is_over and not self._word,
            "undo": may_change,
            "correct": may_change,
        }
        return [act for act in is_open if is_open[act]]

    def _move_computer(self, computer: str) -> list[Event]:
        asked = self._computers_letter(computer, self.words.alphabet.keys)
        self.state = structs.replace(self.state, asked=Question(asked.letter, asked.proven))
        return [asked]

    def _act(self, seat: int, move: Move) -> list[Event]:
        if move.act == "reveal":
            return [self._reveal(move.text)]
        places = tuple(sorted({*move.places}))
        if move.act == "answer" and self.state.asked:
            return self._answer(self.state.asked, places)
        if move.act == "correct":
            return self._correct(self.words.alphabet.fold(move.text), places)
        *kept, (question, _) = self.state.answers
        self.state = structs.replace(self.state, answers=tuple(kept), asked=question)
        self._boards.pop()
        return [TookBack(question.letter)]

    def _answer(self, question: Question, places: tuple[int, ...]) -> list[Event]:
        had_doubt, answers = self._doubt(), (*self.state.answers, (question, places))
        self._boards.append(self.board.answered(question.letter, places))
        self.state = structs.replace(self.state, answers=answers, asked=None)
        guessed, doubt = _guessed(question, places), self._doubt()
        return [guessed, doubt] if doubt and not had_doubt else [guessed]

    def _correct(self, letter: str, places: tuple[int, ...]) -> list[Event]:
        """The other answers stand, unless the game would now have ended before them."""
        answers = dict(self.state.answers)
        if not (question := next((each for each in answers if each.letter == letter), None)):
            raise IllegalMove(Refusal("{move} has not been asked.", move=quoted(letter)))
        held = [BLANK if char == letter else char for char in self.board.pattern]
        Board("".join(held)).answered(letter, places)  # so that a refusal names the other letter
        answers[question], boards = places, self._boards[:1]
        for asked, answer in answers.items():
            if boards[-1].status is Status.PLAYING:
                boards.append(boards[-1].answered(asked.letter, answer))
        kept = tuple(answers.items())[: len(boards) - 1]
        self.state, self._boards = structs.replace(self.state, answers=kept, asked=None), boards
        return [TookBack(letter), _guessed(question, places), *filter(None, [self._doubt()])]

    def _reveal(self, typed: str) -> Revealed:
        word = self.words.alphabet.fold(" ".join(typed.split()))
        if (why := self.board.conflict(word)) or BLANK in word:
            raise IllegalMove(
                Refusal("{move} contradicts your answers.", move=quoted(typed), then=why)
            )
        self.state = structs.replace(self.state, revealed=word)
        return Revealed(self.words.spelling(word))


def _guessed(question: Question, places: Sequence[int]) -> Guessed:
    return Guessed(GUESSER, question.letter, bool(places), question.proven, places=tuple(places))
