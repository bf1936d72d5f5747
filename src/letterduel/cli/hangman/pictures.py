"""Drawing a Hangman board."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from letterduel.base.text import counted
from letterduel.cli.terminal import BAD, FAINT, STRONG, Part, Terminal
from letterduel.hangman import Board
from letterduel.hangman.rules.board import BLANK
from letterduel.words.entries import count_letters

_GALLOWS = (
    "  +---+ ",
    "  |   | ",
    "  |   O ",
    "  |  /|\\",
    "  |  / \\",
    " ====== ",
)
# The stroke that draws each character above: four for the frame, then six for the figure.
_STROKES = (
    "  12222 ",
    "  1   3 ",
    "  1   4 ",
    "  1  657",
    "  1  8 9",
    " 000000 ",
)
_ALL_STROKES = 10
_FIGURE_STROKES = 6
_MOST_BALLOONS = 8


def gallows(board: Board) -> list[str]:
    at_stake = min(max(board.lives, _FIGURE_STROKES), _ALL_STROKES)
    drawn = _ALL_STROKES - _share_left(board, at_stake)
    return [
        "".join(
            char if stroke != " " and int(stroke) < drawn else " "
            for char, stroke in zip(chars, strokes, strict=True)
        )
        for chars, strokes in zip(_GALLOWS, _STROKES, strict=True)
    ]


def balloons(board: Board) -> list[str]:
    total = min(board.lives, _MOST_BALLOONS)
    whole = _share_left(board, total)
    rows = zip((" _ ", "( )", " Y ", " | "), ("   ", " * ", "   ", " | "), strict=True)
    return [" " + balloon * whole + popped * (total - whole) for balloon, popped in rows]


def _share_left(board: Board, pieces: int) -> int:
    """Rounded up, so that the last piece goes with the last life."""
    return -(-board.lives_left * pieces // board.lives)


THEMES: dict[str, Callable[[Board], list[str]]] = {"gallows": gallows, "classroom": balloons}


def _in_words(board: Board, cells: Sequence[str]) -> str:
    spelled = ", ".join({BLANK: "blank", " ": "space"}.get(cell, cell) for cell in cells)
    missed = ", ".join([*board.missed, *board.wrong_words])
    lives = f"{board.lives_left} of {counted(board.lives, 'life', 'lives')} left."
    word = f"{counted(count_letters(board.pattern.replace(BLANK, 'a')), 'letter')}: {spelled}."
    return f"{word} {lives}" + f" Missed: {missed}." * bool(missed)


def draw(
    terminal: Terminal, theme: str, board: Board, cells: Sequence[str], keys: str = ""
) -> None:
    """The picture, with the word, the misses, the lives and the untried keys."""
    if terminal.is_plain:
        terminal.say(_in_words(board, cells))
        return
    facts: list[list[Part]] = [
        [],
        [("Lives   ", FAINT), f"{board.lives_left} of {board.lives}"],
        [("Missed  ", FAINT), (" ".join([*board.missed, *board.wrong_words]), BAD)],
    ]
    if untried := "".join(key for key in keys if key not in board.guessed):
        facts.append([("Left    ", FAINT), untried])
    picture = THEMES[theme](board)
    terminal.say()
    for row, fact in zip_longest(picture, facts):
        terminal.say(f"{row}    ", *fact or ())
    terminal.say()
    terminal.say("  ", ((" " * (len(cells) < 39)).join(cells), STRONG))
