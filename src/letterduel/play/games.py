"""Every kind of game, by its state."""

from collections.abc import Sequence
from typing import overload

from letterduel.ghost import Match, Solver
from letterduel.play.computers import Computers
from letterduel.play.game import YOU, Participant
from letterduel.play.ghost import Ghost, seats_of
from letterduel.play.hangman import Hangman
from letterduel.play.think_of_a_word import ThinkOfAWord
from letterduel.records import SavedGame, SavedGhost, SavedHangman
from letterduel.records.states import GhostState, HangmanState, State, ThinkState
from letterduel.words import Lexicon

AnyGame = Ghost | Hangman | ThinkOfAWord


def start(
    state: State,
    seats: Sequence[Participant],
    computers: Computers,
    words: Solver | Lexicon,
    head_start: Match[Solver] | None = None,
) -> AnyGame:
    """A new game, or one that goes on. Raises BadInput."""
    match state, words:
        case GhostState() as state, Solver() as words:
            return Ghost(state, seats, computers, words, head_start)
        case HangmanState() as state, Lexicon() as words:
            return Hangman(state, seats, computers, words)
        case ThinkState() as state, Lexicon() as words:
            return ThinkOfAWord(state, seats, computers, words)
    raise TypeError("Ghost is played on a solver, and the other games on a list")


@overload
def resumed(saved: SavedGhost, computers: Computers) -> Ghost: ...
@overload
def resumed(saved: SavedHangman, computers: Computers) -> Hangman | ThinkOfAWord: ...
def resumed(saved: SavedGame, computers: Computers) -> AnyGame:
    if isinstance(saved, SavedGhost):
        return Ghost(saved.state, seats_of(saved), computers, saved.match.solver, saved.match)
    if isinstance(saved.state, ThinkState):
        seats = Participant(computer=saved.guesser or "greedy"), YOU
        return ThinkOfAWord(saved.state, seats, computers, saved.dictionary)
    seat = Participant(computer=saved.guesser) if saved.guesser else YOU
    return Hangman(saved.state, [seat], computers, saved.words)
