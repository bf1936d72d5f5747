"""The built-in strategies, as contestants. They are trusted, and run in the referee's process."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from letterduel import ghost
from letterduel.arena.bots.classes import move_by
from letterduel.arena.bots.entrants import Contestant, Ended, Entrant, Forfeit, News, Role
from letterduel.arena.settings import GhostSettings, Settings
from letterduel.base.budget import Budget
from letterduel.errors import IllegalMove, OutOfBudget
from letterduel.ghost.players.levels import PERFECT
from letterduel.hangman import Board
from letterduel.hangman.players.registry import as_guesser, executioner_named
from letterduel.hangman.players.searching import UsesSolver


class _GameDice(Random):
    """Seeding costs more than a quick game's other work, so it waits until a number is wanted."""

    waiting_seed: int | None = None

    def random(self) -> float:
        self._wake()
        return super().random()

    def getrandbits(self, k: int, /) -> int:
        self._wake()
        return super().getrandbits(k)

    def _wake(self) -> None:
        if self.waiting_seed is not None:
            self.seed(self.waiting_seed)
            self.waiting_seed = None


class BuiltIn(Contestant):
    def __init__(self, entrant: Entrant, settings: Settings) -> None:
        self._rng, self._length, self._role = _GameDice(0), settings.length, entrant.role
        player: object
        if entrant.role is Role.GUESSER:
            player = self._guesser = as_guesser(entrant.name, settings.words, self._rng)
        else:
            words, lives = settings.secret_words, settings.lives
            player = self._executioner = executioner_named(entrant.name, words, self._rng, lives)
        if isinstance(player, UsesSolver):
            player.is_repeatable = True

    def begin(self, seed: int) -> None:
        self._rng.waiting_seed = seed

    def guess(self, board: Board) -> str:
        try:
            return self._guesser.guess(board)
        except IllegalMove as error:
            raise Forfeit(Role.GUESSER, f"no move: {error}") from None

    def choose(self, length: int | None) -> str:
        return self._executioner.choose(length)

    def reconsider(self, board: Board, guess: str, word: str) -> str:
        return self._executioner.reconsider(board, guess, word)

    def learn(self, game: News) -> None:
        assert isinstance(game, Ended)
        if self._role is Role.EXECUTIONER:
            self._executioner.learn(game.guesses)
        elif game.word is not None:
            self._guesser.learn(game.word)

    def recall(self, seed: int, game: News | None) -> None:
        if self._role is Role.EXECUTIONER:
            self.begin(seed)
            self.choose(self._length)  # so that it knows which words it has used
        super().recall(seed, game)


class _Hurrying(ghost.PerfectPlayer):
    """Winning moves at random could put the win off until the game is drawn."""

    def choose(self, fragment: str, players: int = 2) -> ghost.MoveValue:
        choice, solver = super().choose(fragment, players), self._solver
        if choice.outcome is ghost.Outcome.WIN:
            moves = [choice.fragment, *solver.moves(fragment)]
            with suppress(OutOfBudget):
                quickest = solver.quickest_win(fragment, moves, budget=self._budget)
                return ghost.MoveValue(quickest, choice.outcome)
        return choice


class BuiltInLevel(Contestant):
    """A name such as 'easy 2' is a second player of that level."""

    def __init__(self, entrant: Entrant, settings: GhostSettings) -> None:
        if entrant.name not in settings.computers:
            solver, rng = settings.solver, Random(0)
            budget = None if solver.is_finite else Budget(settings.limits.move_time)
            player = ghost.computer(level := entrant.name.split()[0], solver, rng, budget)
            if level == PERFECT and solver.is_endless:
                player = _Hurrying(solver, rng, budget)
            settings.computers[entrant.name] = player, rng
        self._player, self._rng = settings.computers[entrant.name]

    def begin(self, seed: int) -> None:
        self._rng.seed(seed)

    def add_letter(self, fragment: str, moves: Sequence[str]) -> str:
        return str(move_by(self._player, fragment, moves))
