"""Every kind of game, by its state."""

from collections.abc import Sequence

from letterduel.ghost import Match, Solver
from letterduel.play.computers import Computers
from letterduel.play.game import Participant
from letterduel.play.ghost import Ghost
from letterduel.play.hangman import Hangman
from letterduel.play.states import GhostState, HangmanState, State, ThinkState
from letterduel.play.think_of_a_word import ThinkOfAWord
from letterduel.records import SavedGame, SavedGhost
from letterduel.words import Lexicon

AnyGame = Ghost | Hangman | ThinkOfAWord


def start(
    state: State,
    seats: Sequence[Participant],
    computers: Computers,
    words: Solver | Lexicon,
    head_start: Match | None = None,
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


def from_saved(saved: SavedGame, computers: Computers) -> AnyGame:
    if isinstance(saved, SavedGhost):
        return Ghost.from_saved(saved, computers)
    return (Hangman if saved.executioner else ThinkOfAWord).from_saved(saved, computers)
