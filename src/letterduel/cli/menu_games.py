"""What the menu's entries start. One score is kept from game to game."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

import click

from letterduel.cli import practice, record, resume
from letterduel.cli.ghost.setup import Setup
from letterduel.cli.ghost.table import GhostTable, seat_for, usual_budget
from letterduel.cli.hangman import think_of_a_word
from letterduel.cli.hangman.options import Opponent
from letterduel.cli.hangman.table import HangmanTable
from letterduel.cli.saving import games_folder, latest_game, opened
from letterduel.cli.score import RunningScore
from letterduel.cli.terminal import FAINT, Item, Terminal
from letterduel.cli.word_source import WordSource
from letterduel.ghost import HouseRules, Solver
from letterduel.ghost.players.levels import LEVEL_NAMES
from letterduel.ghost.rules.instructions import how_to_move
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.messages.rules import LEVELS
from letterduel.play.ghost import Ghost
from letterduel.records.bank import Bank
from letterduel.records.states import GhostState
from letterduel.words import bundled


class MenuGames:
    def __init__(
        self,
        terminal: Terminal,
        source: WordSource,
        rng: Random,
        familiar: bool,
        bank: Callable[[], Bank],
    ) -> None:
        self._terminal, self._rng, self._bank, self._score = terminal, rng, bank, RunningScore()
        self._table = HangmanTable(terminal, source, rng)
        self._learner = HangmanTable(terminal, source, rng, guesser="adaptive")

        @cache
        def solver(variant: str, familiar: bool = familiar) -> Solver:
            return Setup(source, variant, familiar=familiar).solver(terminal)

        self._solver = solver

    def hangman(self, executioner: str) -> None:
        self._table.play(self._score, Opponent(executioner))

    def think_of_a_word(self) -> None:
        think_of_a_word.play(self._learner, self._score)

    def hangman_for_two(self) -> None:
        self._table.play_friend(RunningScore())

    def ghost(self, solver: Solver | None = None, players: list[str] | None = None) -> None:
        solver = solver or self._solver("ghost")
        if players is None:
            levels = [Item(name.title(), summary) for name, summary in LEVELS.items()]
            if (chosen := self._terminal.choose(levels, default=1)) is None:
                return
            players = ["you", LEVEL_NAMES[chosen]]
        seats = [*map(seat_for, players)]
        is_first_game = not any(games_folder().glob("*-ghost*.json"))
        state = GhostState(house=HouseRules(bluffs=True), is_guided=is_first_game)
        table = GhostTable(self._terminal, self._rng, usual_budget(solver))
        game = Ghost(state, seats, table.computers, solver)
        table.play_series(self._score if seats[0].is_you else RunningScore(), game)

    def german_ghost(self) -> None:
        setup = Setup(WordSource(bundled.MORE_GERMAN_NOUNS), compounds="2")
        self.ghost(setup.solver(self._terminal))

    def other_ghost(self) -> None:
        variants = [Item(name.title(), how_to_move(name)) for name in list(VARIANTS)[1:]]
        all_words = Item("All words", "Even a rare word ends the round.")
        chosen = self._terminal.choose([*variants, all_words])
        if chosen == len(variants):
            self.ghost(self._solver("ghost", familiar=False))
        elif chosen is not None:
            self.ghost(self._solver(variants[chosen].name.lower()))

    def ghost_with_friends(self) -> None:
        terminal, names = self._terminal, list[str]()
        terminal.say((f"For a computer, give a level: {', '.join(LEVEL_NAMES)}.", FAINT))
        while len(names) < 2:
            typed = terminal.ask("Who else?" if names else "Who plays, with commas between?")
            names += filter(None, map(str.strip, typed.split(",")))
        self.ghost(players=names)

    def resume(self, path: Path | None = None) -> None:
        terminal = self._terminal
        path = path or latest_game(terminal, unfinished=True)
        resume.go_on(terminal, opened(path, WordSource(), terminal), path, self._rng, self._score)

    def daily(self, game: str | None = None) -> None:
        self._run(practice.daily, game=game, bank=self._bank())

    def ghost_puzzles(self) -> None:
        self._run(practice.ghost_puzzle, bank=self._bank())

    def hangman_puzzles(self) -> None:
        self._run(practice.hangman_puzzle, bank=self._bank())

    def drill(self) -> None:
        self._run(practice.drill, bank=self._bank())

    def record(self) -> None:
        self._run(record.command)

    def _run(self, command: click.Command, **values: object) -> None:
        click.get_current_context().invoke(command, terminal=self._terminal, **values)
