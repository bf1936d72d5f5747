"""Suicide Hangman: how often random letters, a rule of thumb and the hint win."""

from collections.abc import Callable
from random import Random

from benchmarks.measure import table
from letterduel import Lexicon, hangman
from letterduel.hangman import Board, Status
from letterduel.hangman.players.heuristics.letters import letter_order
from letterduel.hangman.players.suicide import Suicide

GAMES = 400
Player = Callable[[Suicide, Board], str]


def untried(opponent: Suicide, board: Board) -> list[str]:
    """Commonest first."""
    return [letter for letter in letter_order(opponent.lexicon) if letter not in board.guessed]


def at_random(opponent: Suicide, board: Board) -> str:
    return opponent.rng.choice(untried(opponent, board))


def rare_letters(opponent: Suicide, board: Board) -> str:
    """As a person might: any of the three rarest letters left, without a look at the board."""
    return opponent.rng.choice(untried(opponent, board)[-3:])


def hinted(opponent: Suicide, board: Board) -> str:
    return opponent.advice(board)[0]


def wins(opponent: Suicide, player: Player) -> int:
    won = 0
    for _ in range(GAMES):
        game = hangman.Game(opponent, lives=opponent.lives)
        while game.status is Status.PLAYING:
            game.guess(player(opponent, game.board))
        won += game.status is Status.LOST
    return won


def main() -> None:
    words, players = Lexicon.load(), (at_random, rare_letters, hinted)
    table(
        f"Games won, of {GAMES}, with 6 lives",
        ["Executioner", "Random letters", "Rare letters", "The hint"],
        [[Suicide.name, *(wins(Suicide(words, Random(0)), player) for player in players)]],
    )
