"""What a request may say. Fields are named as the command line's flags are."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field

from letterduel.errors import unknown_name
from letterduel.ghost import Act
from letterduel.ghost.players.levels import LEVEL_NAMES
from letterduel.ghost.rules.match import PENALTY
from letterduel.ghost.rules.referee import LONGEST_ROUND
from letterduel.ghost.rules.ruleset import RULE_NAMES
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.hangman.players.registry import EXECUTIONERS, GUESSERS
from letterduel.hangman.rules.board import DEFAULT_LIVES
from letterduel.play.game import LONGEST_NAME
from letterduel.web import limits
from letterduel.web.schemas import IS_BUILT_LATE
from letterduel.words import bundled
from letterduel.words.entries import MAX_WORD_LETTERS
from letterduel.words.languages import LANGUAGES
from letterduel.words.lexicon import MAX_CLUE_CHARACTERS
from letterduel.words.reading.model import FORMATS

QUICK_GUESSERS = ("greedy", "frequency", "vowels-first", "entropy", "common")
"""Those that play every word of a dictionary within a second."""


@dataclass(frozen=True)
class OneOf:
    """For `Annotated`: a name from one of the engine's tables."""

    kind: str
    names: Collection[str] = field(hash=False)

    def check(self, name: str) -> str:
        if name not in self.names:
            raise unknown_name(self.kind, name[:40], self.names)
        return name

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return AfterValidator(self.check).__get_pydantic_core_schema__(source, handler)

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Any:
        return {**handler(schema), "enum": [*self.names]}


ListName = Annotated[
    str, Field(min_length=1, max_length=40, examples=[bundled.DEFAULT, "american-everyday"])
]
Name = Annotated[str, Field(max_length=LONGEST_NAME)]
Text = Annotated[str, Field(max_length=4 * MAX_WORD_LETTERS)]
Fragment = Annotated[str, Field(max_length=LONGEST_ROUND + 1)]
LanguageCode = Annotated[str, OneOf("language", LANGUAGES)]
Length = Annotated[int, Field(ge=1, le=MAX_WORD_LETTERS)]
Lives = Annotated[int, Field(ge=1, le=26)]
Seconds = Annotated[float, Field(ge=0, le=limits.SECONDS_FOR_A_STUDY)]
Theme = Literal["gallows", "classroom"]


class Input(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=IS_BUILT_LATE
    )


class Player(Input):
    name: Name = ""
    computer: Annotated[str, OneOf("computer", [*LEVEL_NAMES, *GUESSERS])] | None = None
    """A level in Ghost, or a guesser in Hangman."""


class SeatWish(Player):
    """A seat is its maker's, unless it is a computer's or is left open."""

    open: bool = False
    """Left for a friend who has the link."""


class GhostRules(Input):
    words: ListName | None = None
    """A bundled list, or the id of an uploaded one."""
    regex: Annotated[str, Field(max_length=limits.PATTERN_CHARACTERS)] | None = None
    alphabet: Text | None = None
    """What `.` matches in the pattern, such as `a-z`."""
    compounds: Annotated[str, Field(max_length=7, examples=["2"])] | None = None
    """Play on `2`, `2-3` or `2-` words joined."""
    variant: Annotated[str, OneOf("variant", VARIANTS)] = "ghost"
    rule: Annotated[str, OneOf("rule", RULE_NAMES)] = "standard"
    min_length: Length | None = None
    familiar: bool = False
    """Only a list's familiar words end a round; any of its words answers a challenge."""
    strict_accents: bool = False
    grammar: Annotated[str, Field(max_length=limits.PATTERN_CHARACTERS)] | None = None
    """Context-free rules, one a line, such as `S -> aSb | ab`."""

    def rules_alone(self) -> "GhostRules":
        """Without a game's or a question's other fields, so that equal rules compare equal."""
        given = {name: getattr(self, name) for name in GhostRules.model_fields}
        return GhostRules.model_construct(**given)


class NewGhost(GhostRules):
    game: Literal["ghost"]
    players: Annotated[tuple[SeatWish, ...], Field(min_length=2, max_length=limits.SEATS)] = (
        SeatWish(),
        SeatWish(computer="easy"),
    )
    bluffs: bool = False
    auto_call: bool = True
    accept_words: bool = False
    letters_to_lose: Annotated[int, Field(ge=1, le=len(PENALTY))] = len(PENALTY)
    """How many lost rounds put a player out."""
    start: Text = ""
    hints: bool = True
    guided: bool = False
    """Explain the first round as it goes. It is for classic Ghost on a list."""


class HangmanRules(Input):
    lives: Lives = DEFAULT_LIVES
    theme: Theme = "gallows"
    hints: bool = True
    strict_accents: bool = False
    """Every accented letter is a letter of its own."""


class NewHangman(HangmanRules):
    game: Literal["hangman"]
    words: ListName = bundled.DEFAULT
    players: Annotated[tuple[SeatWish, ...], Field(min_length=1, max_length=limits.SEATS)] = (
        SeatWish(),
    )
    """The guessers, who take turns."""
    executioner: Annotated[str, OneOf("executioner", EXECUTIONERS)] = "fair"
    length: Length | None = None
    base_forms: bool = True
    """The fair executioner and the levels then draw no plural or other inflected form."""
    shape: Text | None = None
    """Blanks, such as `___ __`: you keep the word in your head, and one computer guesses it."""
    clue: bool = False
    """Show the clue from the start. If not, it is one of the hints."""


NewGame = Annotated[NewHangman | NewGhost, Field(discriminator="game")]


class Move(Input):
    number: Annotated[int, Field(ge=0, le=limits.MOVES)]
    """The `move_number` of the position. It makes a move that is sent twice count once."""
    act: Act | Literal["guess", "answer", "undo", "reveal"]
    text: Fragment = ""
    """The guess, the whole new fragment, or the word that is named or revealed."""
    places: Annotated[
        tuple[Annotated[int, Field(ge=0, le=999)], ...], Field(max_length=MAX_WORD_LETTERS)
    ] = ()
    """For `answer`: where the letter is, counted from 0. None at all is a miss."""


class Retry(Input):
    move: Annotated[int, Field(ge=1, le=limits.MOVES)]
    """As the review numbers them."""


class Rematch(Input):
    shape: Text | None = None
    """That of the next word in your head."""


class NewPuzzle(HangmanRules):
    secret: Text
    language: LanguageCode | None = None
    """By default, the first that can spell the secret."""
    clue: Text = ""


class ListOptions(Input):
    """What is not given is told from the content."""

    name: Annotated[str, Field(min_length=1, max_length=100)] = "your words"
    """The file's name. It is only a label, and a hint of the format."""
    title: Annotated[str, Field(max_length=100)] = ""
    """What to call the list, if not by that name."""
    language: LanguageCode | None = None
    column: Text | None = None
    clue_column: Text | None = None
    sheet: Text | None = None
    """Or `all`."""
    separator: Annotated[str, Field(min_length=1, max_length=20)] | None = None
    strict_accents: bool = False
    bare: bool = False
    """Drop articles and endings."""
    header: bool | None = None
    format: Annotated[str, OneOf("format", FORMATS)] | None = None
    encoding: Annotated[str, Field(max_length=30)] | None = None
    keep_names: bool = True
    """Capitalised entries."""


class Row(Input):
    word: Text
    clue: Annotated[str, Field(max_length=MAX_CLUE_CHARACTERS)] = ""
    frequency: Annotated[float, Field(allow_inf_nan=False)] | None = None


class TableRow(Row):
    id: Annotated[str, Field(max_length=8 * MAX_WORD_LETTERS)] | None = None
    """As it was fetched; null for a new row. Pupils' results stay with it through corrections."""
    results: Literal["keep", "discard"] | None = None
    """What becomes of them if its word is replaced by a different one."""


class ListTable(Input):
    """A list as its owner edits it."""

    name: Annotated[str, Field(min_length=1, max_length=100)]
    language: LanguageCode | None = None
    strict_accents: bool = False
    rows: Annotated[tuple[TableRow, ...], Field(max_length=limits.TABLE_ROWS)] | None = None
    """Null for a list that is too long for a table; an edit then keeps its words."""
    edits: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    """As it was when the table was fetched, so that no edit undoes another unseen."""


class HomeworkSettings(Input):
    title: Annotated[str, Field(max_length=100)] = ""
    """By default, the list's name."""
    lives: Lives = DEFAULT_LIVES
    clue: bool = True
    hints: bool = False
    strict_accents: bool = False
    due: AwareDatetime | None = None
    """Later work is accepted, and marked as late."""


class NewPupil(Input):
    name: Name


class LessonMove(Input):
    act: Literal["guess", "reveal", "next"]
    text: Text = ""


class LessonSoFar(Input):
    """The server keeps nothing of a lesson, so each request holds all of it."""

    rows: Annotated[tuple[Row, ...], Field(min_length=1, max_length=limits.LESSON_WORDS)]
    language: LanguageCode | None = None
    strict_accents: bool = False
    teams: Annotated[tuple[Name, ...], Field(min_length=1, max_length=6)]
    lives: Lives = DEFAULT_LIVES
    moves: Annotated[tuple[LessonMove, ...], Field(max_length=30 * limits.LESSON_WORDS)] = ()


class GhostQuestion(GhostRules):
    fragment: Fragment = ""
    time_limit: Seconds = 3


class CribQuestion(GhostQuestion):
    seat: Literal["first", "second"] = "first"
    commoner: bool = False


class BoardQuestion(Input):
    words: ListName = bundled.DEFAULT
    pattern: Annotated[Text, Field(examples=["_a__"])]
    missed: Text = ""
    lives: Lives = DEFAULT_LIVES
    chances: bool = False
    """Search for each letter's chance of winning the game."""
    time_limit: Seconds = 2


class HardestQuestion(Input):
    words: ListName = bundled.DEFAULT
    guesser: Annotated[str, OneOf("guesser", QUICK_GUESSERS)] = "greedy"
    lives: Lives = DEFAULT_LIVES
    length: Length | None = None
    common: bool = False
    """Only words that people know."""
    top: Annotated[int, Field(ge=1, le=200)] = 20
