"""`letterduel play`: the menu. The games are imported only to be played, so it opens at once."""

from __future__ import annotations

import sys
from collections.abc import Callable
from datetime import date
from functools import cached_property
from operator import methodcaller
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import click

from letterduel.app.games.sentences import exercises as titles
from letterduel.app.practice import sentences as told
from letterduel.app.practice.progress import Progress
from letterduel.cli import record_upkeep
from letterduel.cli.options import seed_option
from letterduel.cli.playing import played_on_a_screen
from letterduel.cli.saving import game_path
from letterduel.cli.terminal import STRONG, Item, Terminal
from letterduel.cli.word_source import WordSource, word_options
from letterduel.errors import BadInput
from letterduel.play import exercises
from letterduel.records import bank

if TYPE_CHECKING:
    from letterduel.cli.menu_games import MenuGames

Start = Callable[["MenuGames"], None]
_HANGMAN, _GHOST = (
    Item("Hangman", "guess the computer's word"),
    Item("Ghost", "add letters, but never finish a word"),
)
_RESUME = Item("Resume", "go on with your last unfinished game")
_TODAY = Item("Today's games", "the same word and puzzle for everybody")
_MORE = Item("More…", "other ways to play, puzzles, and your record")
# A pipe chooses among all of these by number, so their order is fixed.
_GAMES: dict[Item, Start] = {
    _HANGMAN: lambda games: games.hangman("fair"),
    Item("Cheating Hangman", "it dodges your guesses"): lambda games: games.hangman("cheating"),
    Item("Helpful Hangman", "it cheats on your side"): lambda games: games.hangman("helpful"),
    Item("Suicide Hangman", "try to miss"): lambda games: games.hangman("suicide"),
    Item("Think of a word", "the computer guesses it"): lambda games: games.think_of_a_word(),
    Item("Hangman for two", "a friend types the word"): lambda games: games.hangman_for_two(),
    _GHOST: lambda games: games.ghost(),
    Item("German Ghost", "words are two German nouns joined"): lambda games: games.german_ghost(),
    Item("More Ghost", "Superghost, Superduperghost, Xghost, Spook, all words"): (
        lambda games: games.other_ghost()
    ),
    Item("Ghost with friends", "people and computers at one table"): (
        lambda games: games.ghost_with_friends()
    ),
    _RESUME: lambda games: games.resume(),
    _TODAY: lambda games: games.daily(),
    Item("Ghost puzzles", "one move wins"): lambda games: games.ghost_puzzles(),
    Item("Hangman puzzles", "the obvious letter loses"): lambda games: games.hangman_puzzles(),
    Item("Ghost drill", "learn a few words, and always win"): lambda games: games.drill(),
    Item("Your record", "games, wins and words"): lambda games: games.record(),
}


@click.command("play")
@click.option(
    "--familiar/--all-words",
    default=True,
    show_default=True,
    help="Which words end a round of Ghost.",
)
@word_options
@seed_option
@played_on_a_screen
def command(familiar: bool, source: WordSource, seed: int | None, terminal: Terminal) -> None:
    """Choose a game from a menu. The score is kept from game to game.

    \b
    Example:
      letterduel play --words british
    """
    source.leave_input_for_moves()
    menu = Menu(terminal, source, Random(seed), familiar)
    menu.offer(menu.first_page if sys.stdin.isatty() and sys.stdout.isatty() else lambda: _GAMES)


class Menu:
    def __init__(self, terminal: Terminal, source: WordSource, rng: Random, familiar: bool) -> None:
        self.terminal, self.source, self.rng, self.familiar = terminal, source, rng, familiar

    @cached_property
    def _games(self) -> MenuGames:
        from letterduel.cli.menu_games import MenuGames

        return MenuGames(self.terminal, self.source, self.rng, self.familiar, self._bank)

    def _bank(self) -> bank.Bank:
        source = self.source
        if source.words is None or source.language:
            return bank.for_language(source.language)
        return bank.for_language(source.lexicon.alphabet.language.base)

    def offer(self, entries: Callable[[], dict[Item, Start]]) -> None:
        terminal, last = self.terminal, ""
        while True:
            terminal.explain()
            terminal.explain(("letterduel", STRONG))
            items = [*(starts := entries())]
            names = [item.name for item in items]
            default = names.index(last) if terminal.is_screen and last in names else 0
            if (chosen := terminal.choose(items, default)) is None:
                return
            last = names[chosen]
            try:
                with terminal.page(last, "Menu"):
                    starts[items[chosen]](self._games)
            except BadInput as error:
                terminal.refuse(error)

    def first_page(self) -> dict[Item, Start]:
        if self.source.words is not None:
            _ = self.source.lexicon  # any question about the file comes before the screen
        now, today = Progress(record_upkeep.entries(self.terminal)), date.today()
        entries: dict[Item, Start] = {}
        for game in exercises.DAILY_GAMES:
            daily = exercises.named(exercises.daily_name(game, today, self._bank().language))
            tried = now.first_tries.get(daily.name)
            about = told.result(tried, daily) if tried else "Not played yet"
            item = Item(titles.title(daily), about, "✓" * bool(tried and tried.is_over))
            entries[item] = methodcaller("daily", str(game))
        for entry in now.games:
            is_open = entry.place == "terminal" and not (entry.is_over or entry.exercise)
            if is_open and (path := game_path(Path(entry.id))).is_file():
                item = Item("Go on", told.entry_title(entry, None))
                entries[item] = methodcaller("resume", path)
                break
        rest = {item: _GAMES[item] for item in _GAMES if item not in (_HANGMAN, _GHOST, _TODAY)}
        entries |= {item: _GAMES[item] for item in (_HANGMAN, _GHOST)}
        return entries | {_MORE: lambda _games: self.offer(lambda: rest)}
