"""What Hangman and Think of a word share: a board, computers that guess, and a series."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from letterduel import hangman
from letterduel.errors import BadInput, IllegalMove
from letterduel.hangman import Board
from letterduel.hangman.rules.candidates import index_of
from letterduel.hangman.rules.referee import TypedSecret
from letterduel.play.computers import Computers
from letterduel.play.events import Asked, Guessed, NoWordFits, Swapped
from letterduel.play.game import LiveGame, Participant
from letterduel.play.refusals import NO_LIST
from letterduel.records.history import Facts
from letterduel.records.states import HangmanState, Played, Series, ThinkState
from letterduel.words import Lexicon

_GAMES_REMEMBERED = 100
S = TypeVar("S", bound=HangmanState | ThinkState)
BoardAct = Literal["guess", "answer", "undo", "correct", "reveal"]


@dataclass(frozen=True, kw_only=True)
class BoardView:
    board: Board
    pattern: str
    """With its letters as the word spells them."""
    cells: Sequence[str]
    """The same, with an item for each place."""
    keys: str
    """Empty if showing them would give the word away."""
    acts: tuple[BoardAct, ...]
    guesses: tuple[Guessed, ...]
    word: str | None
    is_suicide: bool = False
    clue: str | None = None
    swaps: tuple[Swapped, ...] | None = None
    """None if the word cannot change."""
    asked: Asked | None = None
    doubt: NoWordFits | None = None


class GuessingGame(LiveGame[S]):
    computer_noun, kinds_of_computer = "guesser", hangman.GUESSERS

    def __init__(
        self, state: S, seats: Sequence[Participant], computers: Computers, words: Lexicon
    ) -> None:
        super().__init__(state, seats, computers)
        self.words = words
        self._adaptive: hangman.Adaptive | None = None

    @property
    @abstractmethod
    def board(self) -> Board: ...

    @abstractmethod
    def view(self, seat: int | None) -> BoardView: ...

    @property
    def facts(self) -> Facts:
        seen, outcome = self.view(None), self.outcome
        return Facts(
            game=self.state.kind,
            level="" if self.seats[0].computer else None,
            board=seen.pattern,
            is_begun=bool(seen.guesses),
            is_over=outcome is not None,
            winners=outcome.winners if outcome and outcome.counts else None,
            hits=tuple(guess.hit for guess in seen.guesses),
            words=(seen.word,) if seen.word else (),
            language=self.words.alphabet.language.base,
        )

    @property
    def has_list(self) -> bool:
        return not isinstance(self.words, TypedSecret) or self.computers.dictionary is not None

    @property
    def known_words(self) -> Lexicon:
        """Those that hints and computers go by. Raises BadInput if there are none."""
        if not isinstance(self.words, TypedSecret):
            return self.words
        if self.computers.dictionary is None:
            raise BadInput(NO_LIST)
        return self.computers.dictionary()

    @property
    def is_listed(self) -> bool:
        """Whether any word of the game's list fits the board."""
        return bool(index_of(self.words).candidates(self.board))

    @property
    def score(self) -> tuple[int, int]:
        """Games won, as `Outcome.is_win` has it, and games finished, in the whole series."""
        series, outcome = self.state.series, self.outcome
        if not (outcome and outcome.counts):
            return series.won, series.finished
        return series.won + outcome.is_win, series.finished + 1

    def _series_with(self, played: Played | None) -> Series:
        latest = self.state.series.latest + ((played,) if played else ())
        return Series(*self.score, latest[-_GAMES_REMEMBERED:])

    def _computers_letter(self, name: str, keys: str) -> Asked:
        guesser = self.computers.guesser(name, self.known_words)
        if isinstance(guesser, hangman.Adaptive):  # the shared one must learn nobody's words
            earlier = (played.word for played in self.state.series.latest)
            guesser = self._adaptive = self._adaptive or hangman.Adaptive(
                self.known_words, [*self.computers.remembered, *earlier]
            )
        try:
            return Asked(guesser.guess(self.board), guesser.proven)
        except IllegalMove:  # the list's own letters are used up
            return Asked(min({*keys} - self.board.guessed), None)
