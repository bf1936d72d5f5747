"""A game of Hangman in which the referee holds the word. The guessers take turns, as a team."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from msgspec import structs

from letterduel import hangman
from letterduel.base.message import Refusal
from letterduel.errors import BadInput
from letterduel.hangman import Board, Status
from letterduel.hangman.players.honest_executioners import AdaptiveExecutioner
from letterduel.hangman.players.registry import executioner_named
from letterduel.hangman.players.suicide import Suicide
from letterduel.hangman.rules.board import BLANK
from letterduel.hangman.rules.candidates import index_of
from letterduel.hangman.rules.referee import TypedSecret
from letterduel.play import exercises
from letterduel.play.computers import Computers
from letterduel.play.events import Event, Finish, GameEnded, Guessed, Swapped
from letterduel.play.game import YOU, Move, Participant
from letterduel.play.guessing import BoardView, GuessingGame
from letterduel.play.refusals import NO_LIST, no_such_move
from letterduel.records import SavedHangman
from letterduel.records.history import Facts
from letterduel.records.states import Guess, HangmanState, Played
from letterduel.words import Lexicon


@dataclass(frozen=True)
class Tip:
    """A hint. It names no word, and does not depend on the secret."""

    letter: str | None
    """None if every letter of the list has been tried."""
    having: int
    fitting: int
    list_name: str
    wins_by_missing: bool | None = None
    """In Suicide Hangman, whether a way to win starts with it."""
    keeps_to_likely_words: bool = False
    """If so, more words fit than it counts."""


class Hangman(GuessingGame[HangmanState]):
    def __init__(
        self,
        state: HangmanState,
        seats: Sequence[Participant],
        computers: Computers,
        words: Lexicon,
        dealer: hangman.Executioner | None = None,
    ) -> None:
        """`dealer` picks the word, in place of the executioner that the state names."""
        super().__init__(state, seats, computers, words)
        self.exercise = exercises.of_game(state)
        # A puzzle's answer holds only if the computer may swap to every word that fits.
        self.executioner = executioner_named(
            state.executioner, words, computers.rng, state.lives, base_forms=not self.exercise
        )
        if dealer and type(dealer) not in hangman.EXECUTIONERS.values():  # a guest answers too
            self.executioner = dealer
        if self.executioner.is_suicide and any(seat.computer for seat in seats):
            raise BadInput(
                Refusal("The computers try to find the word, so Suicide Hangman is for people.")
            )
        self.deal_proven: bool | None = None
        """Whether a word that was dealt just now is from a mix that is proven best."""
        if state.secret is None:
            self.state = structs.replace(state, secret=self._dealt(dealer))
        self._referee = self.state.replayed(self.executioner)

    def _dealt(self, dealer: hangman.Executioner | None) -> str:
        """Not one of the series' earlier words, for as long as there are others."""
        state, earlier = self.state, self.state.series.latest
        if isinstance(self.executioner, AdaptiveExecutioner):  # a shared one would learn others
            dealer = self.executioner
            for played in earlier:
                dealer.learn(played.guesses)
        dealer = dealer or self.computers.dealer(
            state.executioner, self.words, state.lives, state.base_forms
        )
        choices = len(dealer.pool(state.length))
        seen = {played.word for played in earlier[max(0, len(earlier) - choices + 1) :]}
        for _ in range(2 * len(seen) + 2):
            if (word := dealer.choose(state.length)) not in seen:
                break
        self.deal_proven = dealer.proven
        return self.words.spelling(word)

    def saved(self) -> SavedHangman:
        saved = SavedHangman.of(self._referee, self.executioner, self.seats[0].computer)
        state = structs.replace(self.state, executioner=saved.executioner)
        return replace(saved, state=state)

    @property
    def board(self) -> Board:
        return self._referee.board

    @property
    def turn(self) -> int | None:
        is_playing = self.board.status is Status.PLAYING and not self.state.is_given_up
        return len(self.state.guesses) % len(self.seats) if is_playing else None

    @property
    def outcome(self) -> GameEnded | None:
        if self.turn is not None:
            return None
        if self.state.is_given_up:
            return GameEnded(Finish.GAVE_UP, (), False, len(self.state.guesses))
        is_found, is_suicide = self.board.status is Status.WON, self.executioner.is_suicide
        if is_found and BLANK in self.board.pattern:
            finish = Finish.TOO_MANY_HITS
        elif is_suicide:
            finish = Finish.FORCED_TO_FIND if is_found else Finish.MISSED_ON_PURPOSE
        elif all(seat.computer for seat in self.seats):
            finish = Finish.COMPUTER_FOUND if is_found else Finish.COMPUTER_LOST
        else:
            finish = Finish.FOUND if is_found else Finish.OUT_OF_LIVES
        winners = tuple(range(len(self.seats))) if is_found != is_suicide else ()
        return GameEnded(finish, winners, bool(winners), len(self.state.guesses))

    @property
    def facts(self) -> Facts:
        state, exercise, facts = self.state, self.exercise, super().facts
        is_solo = len(self.seats) == 1 and not isinstance(self.words, TypedSecret)
        is_lost = exercise and exercise.is_answered_rightly(state) is False
        moves = exercise.own_moves(state) if exercise else state.guesses
        return replace(
            facts,
            level=state.executioner if is_solo else None,
            exercise=state.exercise,
            is_begun=bool(moves or state.is_given_up)
            and not all(seat.computer for seat in self.seats),
            winners=() if is_lost else facts.winners,
            has_review=self.has_review,
        )

    def view(self, seat: int | None) -> BoardView:
        referee = self._referee
        return BoardView(
            board=self.board,
            pattern=referee.pattern,
            cells=referee.cells,
            keys=referee.shown_keys,
            acts=("guess",) if seat is not None and seat == self.turn else (),
            guesses=tuple(map(self._guessed, range(len(self.state.guesses)))),
            word=referee.word,
            is_suicide=self.executioner.is_suicide,
            clue=self.state.clue or referee.clue,
            swaps=None if self.executioner.commits else tuple(map(self._swapped, referee.swaps)),
        )

    def hint(self) -> Tip:
        self._check_hints()
        if isinstance(self.executioner, Suicide) and self.turn is not None:
            key, wins = self.executioner.advice(self.board)
            words = self.executioner.candidates(self.board)
            return Tip(key, len(words.containing(key)), len(words), self.words.name, wins)
        advice = hangman.hint(self._likely_words(), self.board)
        letter, known = advice.guess, self.known_words
        having = dict(advice.letters).get(letter or "", 0)
        are_more = len(index_of(known).candidates(self.board)) > advice.count
        return Tip(letter, having, advice.count, known.name, keeps_to_likely_words=are_more)

    def _likely_words(self) -> Lexicon:
        """A fair dealer's, which a player might think of too."""
        state, words = self.state, self.known_words
        if words is self.words and words.is_dictionary and self.executioner.commits:
            dealer = self.computers.dealer("fair", words, state.lives, state.base_forms)
            if fitting := [*filter(self.board.fits, dealer.common_words)]:
                return Lexicon(fitting, language=words.alphabet.language.code)
        return words

    @property
    def has_review(self) -> bool:
        is_solvable = self.has_list and self.words.alphabet.suits_the_solvers
        is_played_out = self.board.status is not Status.PLAYING
        return is_played_out and is_solvable and not self.executioner.is_suicide

    def finished(self) -> SavedHangman:
        """To be reviewed. Raises BadInput while that would give the secret away."""
        if self.turn is not None:
            raise BadInput(Refusal("A game can be reviewed once it is over."))
        if not self.has_list:
            raise BadInput(NO_LIST)
        return self.saved()

    def retried(self, move: int, instead: Move | None = None) -> Self:
        saved = self.finished()
        if move >= len(saved.guesses):
            raise BadInput(no_such_move(move))
        if instead:  # answered for the old word, as its review has shown it
            earlier = saved.rewound(move).state
            assert isinstance(earlier, HangmanState)
            game = type(self)(earlier, [YOU], self.computers, saved.words)
            game.act(0, instead)
            saved, move = game.saved(), move + 1
        state = saved.state_to_retry(move, self.computers.rng)
        return type(self)(state, [YOU], self.computers, saved.words)

    def rematch(self) -> HangmanState:
        if self.exercise and isinstance(again := self.exercise.state, HangmanState):
            return again
        played = Played(self.words.word_of(self.state.secret or ""), self._referee.guesses)
        series = self._series_with(played)
        return structs.replace(self.state, secret=None, clue=None, guesses=(), series=series)

    def _kinds_of_move(self) -> Sequence[str]:
        return ["guess"]

    def _act(self, seat: int, move: Move) -> list[Event]:
        return self._guess(move.text, None)

    def _move_computer(self, computer: str) -> list[Event]:
        asked = self._computers_letter(computer, self._referee.keys)
        return [asked, *self._guess(asked.letter, asked.proven)]

    def _guess(self, text: str, proven: bool | None) -> list[Event]:
        referee, earlier = self._referee, self.state.guesses
        swaps_before = len(referee.swaps)
        referee.guess(text)
        answer_proven = None if self.executioner.commits else self.executioner.proven
        guess = Guess(referee.guesses[-1], referee.held_words[-1], proven, answer_proven)
        self.state = structs.replace(self.state, guesses=(*earlier, guess))
        return [self._guessed(len(earlier)), *map(self._swapped, referee.swaps[swaps_before:])]

    def _guessed(self, number: int) -> Guessed:
        text, _, proven, answer_proven = self.state.guesses[number]
        before, after = self._referee.boards[number : number + 2]
        hit = before.misses == after.misses
        places = tuple(at for at, cell in enumerate(before.pattern) if cell != after.pattern[at])
        return Guessed(number % len(self.seats), text, hit, proven, answer_proven, places)

    def _swapped(self, swap: hangman.Swap) -> Swapped:
        def shown(word: str) -> str | None:
            is_possible = self.turn is not None and self.board.fits(self.words.word_of(word))
            return None if is_possible else word

        return replace(
            Swapped(**vars(swap)), old_word=shown(swap.old_word), new_word=shown(swap.new_word)
        )
