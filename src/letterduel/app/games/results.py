"""What a game's routes answer. A view is the same for everybody, and holds no secret."""

from typing import Annotated, Literal

from msgspec import Raw

from letterduel.app.games.requests import Theme
from letterduel.app.keyboards import Keyboard
from letterduel.app.results import Result
from letterduel.ghost import Act, Phase
from letterduel.hangman import Status
from letterduel.play.guessing import BoardAct
from letterduel.records.history import Facts


class SeatView(Result):
    name: str
    computer: str | None
    level: str | None
    """What that computer is called."""
    is_open: bool
    was: str | None
    """The person whose place this is or was, if it has changed hands."""


class ExerciseView(Result):
    """A daily game, a puzzle or a line of a drill."""

    name: str
    kind: str
    title: str
    subtitle: str
    note: str
    can_give_up: bool
    """With the act `give_up`."""


class HomeworkWord(Result):
    id: str
    """The homework's."""
    pupil: str
    title: str
    place: str
    is_last: bool


EventKind = Literal[
    "added",
    "declared",
    "draw_in_sight",
    "round_ended",
    "asked",
    "guessed",
    "swapped",
    "took_back",
    "no_word_fits",
    "revealed",
    "finished",
]


class EventView(Result):
    """Something that a move brought about."""

    move: int
    """The game's `move_number` after that move."""
    kind: EventKind
    text: str
    """As a sentence, or the new fragment."""
    round: int | None
    seat: int | None = None
    """Who did it, or lost the round, or won the game."""
    letter: str | None = None
    """Or the whole word that was guessed."""
    places: tuple[int, ...] = ()
    """Where the letter went, from 0."""
    hit: bool | None = None


class GameView(Result):
    id: str
    revision: int
    """It rises with every change."""
    move_number: int
    """How many moves have been made."""
    seats: list[SeatView]
    seating: int
    """It rises whenever a seat or the host changes: ask for the game, to learn your place."""
    is_shared: bool
    """Whether more than one seat is, or has been, a person's."""
    turn: int | None
    is_slow: bool
    patience: int
    """The seconds that this turn may take before the others can reopen its seat."""
    result: str | None
    """A sentence. It is set when the game is over, and only then."""
    title: str
    source: str
    """What the words are, for display."""
    how_to_play: list[str]
    """The rules in force, a paragraph each."""
    keyboard: Keyboard
    has_hints: bool
    is_practice: bool
    next: str | None
    """The rematch, in which the same tokens hold the same seats."""
    series: str
    """The first game's id, which its rematches share."""
    exercise: ExerciseView | None
    homework: HomeworkWord | None
    locale: str
    """The language of its sentences, which `Accept-Language` chooses."""
    facts: Facts
    """For its players' records."""
    events: list[EventView]
    """The latest, oldest first. A restart forgets them."""
    trouble: str | None = None
    """Why a computer cannot move. Asking for the game makes it try again."""


class GuessView(Result):
    text: str
    seat: int
    hit: bool
    places: tuple[int, ...]
    proven: bool | None
    """False if a search ran out of time; null if there was none."""


class SwapView(Result):
    guess: str
    old_word: str | None
    """Null while it could still become the secret."""
    new_word: str | None
    """Null until the game is over."""
    effect: str
    old_candidates: int
    new_candidates: int


class HangmanView(GameView):
    game: Literal["hangman"] = "hangman"
    executioner: str | None
    """Null if a person set the word."""
    pattern: str
    cells: list[str]
    """The pattern, with an item for each place: a letter may carry marks."""
    word_cells: list[str] | None
    missed: list[str]
    """Letters, and then whole words."""
    lives: int
    lives_left: int
    status: Status
    is_suicide: bool
    """Suicide Hangman: the guessers win by running out of lives."""
    aim: str | None
    """In Suicide Hangman, what it still takes to win and to lose."""
    guesses: list[GuessView]
    acts: list[BoardAct]
    asked: str | None
    """The letter that the computer asks about, for a word in your head."""
    note: str | None
    clue: str | None
    """One that is a hint is null until it has been asked for, or the game is over."""
    offers_clue: bool
    shows_clue: bool
    theme: Theme
    swaps: list[SwapView] | None
    """Null if the executioner has promised to keep its word."""
    word: str | None
    score: tuple[int, int]
    """Games won and games finished, over this game and its forerunners. The wins are the
    guessers' or, for a word in your head, yours."""
    has_review: bool
    has_rematch: bool
    is_in_head: bool
    is_set_word: bool


class Slot(Result):
    """A place for a letter, which goes before the one that is now at `at`."""

    at: int
    is_reversed: bool
    """Whether `at` counts in the reversed fragment."""


class StepView(Result):
    seat: int
    name: str
    """Of whoever had the seat then."""
    act: Act
    text: str
    """The new fragment, or what the player said."""
    added_at: int | None
    proven: bool | None
    """False if a search ran out of time; else null."""


class RoundView(Result):
    number: int
    fragment: str
    loser: int | None
    cause: str | None
    """Null while it is being played."""
    penalty: str | None
    """What it cost its loser, as a sentence."""
    has_review: bool
    word: str | None
    """The one that ended it, if the list has it."""
    steps: list[StepView]
    """Given for the last two rounds only."""


class PuzzleAnswer(Result):
    fragment: str
    """After the winning move."""
    added_at: int
    word: str | None
    """Where that leads."""


class GhostView(GameView):
    game: Literal["ghost"] = "ghost"
    variant: str
    rules: str
    guide: str | None
    """In a guided game, what a newcomer should hear now."""
    fragment: str
    phase: Phase
    prompt: str
    acts: list[Act]
    slots: list[Slot]
    penalty: str
    """The letters that put a player out."""
    letters: list[str]
    """Those that each seat has taken."""
    rounds: list[RoundView]
    winner: int | None
    solution: PuzzleAnswer | None
    """That of a puzzle that was given up."""


View = HangmanView | GhostView


class YourGame(Result):
    """A game, and your place in it."""

    game: Annotated[Raw, View]
    your_seats: list[int]
    is_host: bool
    lost_seat: int | None
    """The one that was reopened because you did not move."""
    waited: float
    """Seconds since this turn began."""
    token: str | None = None
    """Given once, with a new game or seat. Send it as `Authorization: Bearer TOKEN`."""


class HintText(Result):
    hint: str
