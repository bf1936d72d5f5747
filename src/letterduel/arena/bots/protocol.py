"""The messages between referee and bot. docs/teach/arena.md describes them."""

from typing import Any

from letterduel.arena.bots.entrants import Ended, GhostEnded, News
from letterduel.hangman import Board

VERSION = 1
OUT_OF_MEMORY = 125  # the exit status of a supervisor that ended its bot for that
HELLO = {"type": "hello", "protocol": VERSION}


def board_fields(board: Board) -> dict[str, Any]:
    return {
        "pattern": board.pattern,
        "missed": board.missed,
        "wrong_words": board.wrong_words,
        "lives_left": board.lives_left,
    }


def board_in(message: dict[str, Any], lives: int) -> Board:
    return Board(message["pattern"], message["missed"], tuple(message["wrong_words"]), lives)


def end_message(game: News) -> dict[str, Any]:
    if isinstance(game, GhostEnded):
        return {"type": "end", **vars(game)}
    fields = {"won": game.won, "guesses": game.guesses, "word": game.word}
    return {"type": "end", **fields, **board_fields(game.board)}


def ended_in(message: dict[str, Any], lives: int) -> News:
    if "fragments" in message:
        return GhostEnded(message["won"], message["seat"], tuple(message["fragments"]))
    guesses = tuple(message["guesses"])
    return Ended(message["won"], board_in(message, lives), guesses, message["word"])
