"""A Hangman board that fills the screen."""

from collections.abc import Sequence
from itertools import zip_longest

from letterduel.app.keyboards import keyboard
from letterduel.cli.hangman.pictures import THEMES
from letterduel.cli.screen import pieces
from letterduel.cli.screen.layout import Line, Roominess, length_of
from letterduel.cli.screen.pieces import Tile
from letterduel.cli.terminal import BAD, FAINT, Part
from letterduel.hangman.rules.board import BLANK
from letterduel.play.guessing import BoardView
from letterduel.words.folding import Language, is_letter

_MOST_HEARTS = 10
_MOST_ROWS_OF_KEYS = 5
_WIDTH_OF_FACTS = 19
_DRAWN = str.maketrans("|-=/\\", "│─━╱╲")


def word_tiles(seen: BoardView, style: str = "") -> list[Tile]:
    """Those of the latest guess stand out."""
    latest = seen.guesses[-1].places if seen.guesses else ()
    return [
        Tile("" if cell == BLANK else cell, style or "green" * (at in latest), is_boxed)
        for at, cell in enumerate(seen.cells)
        for is_boxed in [cell == BLANK or is_letter(cell[0])]
    ]


def picture(seen: BoardView, theme: str, width: int, room: Roominess) -> list[Line]:
    """With the lives and the misses; with little room, only those."""
    board = seen.board
    hearts: list[Part] = [f"{board.lives_left} of {board.lives} lives"]
    if board.lives <= _MOST_HEARTS:
        hearts = [("♥ " * board.lives_left, "red"), ("· " * board.misses, FAINT)]
    missed = " ".join([*board.missed, *board.wrong_words])
    drawing = [row.translate(_DRAWN) for row in THEMES[theme](board)]
    drawing[0] = drawing[0].replace("+", "┌", 1).replace("+", "┐")
    is_short = len(drawing[0]) + 3 + _WIDTH_OF_FACTS > width
    if room is not Roominess.AMPLE or is_short or length_of([missed]) > _WIDTH_OF_FACTS:
        return [[*hearts, (f"  {missed}" * bool(missed), BAD)]]
    is_felt = bool(seen.guesses) and not seen.guesses[-1].hit
    facts: list[Line] = [[], hearts, [], [(missed, BAD)]]
    return [
        [(row, "red" * is_felt), "   ", *fact, " " * (_WIDTH_OF_FACTS - length_of(fact))]
        for row, fact in zip_longest(drawing, facts, fillvalue="")
    ]


def used_keys(seen: BoardView, language: Language, width: int) -> Sequence[Line]:
    """A hit lights its key and a miss takes it away, which can be told apart without colour."""
    board = seen.board
    used: dict[str, Part] = {key: (key, "bold reverse green") for key in board.guessed}
    used |= dict.fromkeys(board.missed, ("·", FAINT))
    rows = pieces.keyboard(keyboard(language, seen.keys).rows, used, width)
    return rows if len(rows) <= _MOST_ROWS_OF_KEYS else []
