"""`letterduel play`: the menu."""

from collections.abc import Callable
from functools import cache
from random import Random

import click

from letterduel import ghost
from letterduel.cli import practice, record, resume
from letterduel.cli.ghost.setup import Setup
from letterduel.cli.ghost.table import GhostTable, seat_for, usual_budget
from letterduel.cli.hangman import think_of_a_word
from letterduel.cli.hangman.options import Opponent
from letterduel.cli.hangman.table import HangmanTable
from letterduel.cli.options import seed_option
from letterduel.cli.saving import games_folder, latest_game, opened
from letterduel.cli.score import RunningScore
from letterduel.cli.terminal import ACCENT, FAINT, STRONG, Terminal
from letterduel.cli.word_source import WordSource, word_options
from letterduel.errors import BadInput
from letterduel.ghost.players.levels import LEVEL_NAMES
from letterduel.ghost.rules.instructions import how_to_move
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.messages.rules import LEVELS
from letterduel.play.ghost import Ghost
from letterduel.records import bank
from letterduel.records.states import GhostState
from letterduel.words import bundled


@click.command("play")
@click.option(
    "--familiar/--all-words",
    default=True,
    show_default=True,
    help="Which words end a round of Ghost.",
)
@word_options
@seed_option
def command(familiar: bool, source: WordSource, seed: int | None) -> None:
    """Choose a game from a menu. The score is kept from game to game.

    \b
    Example:
      letterduel play --words british
    """
    terminal, score, rng = Terminal(), RunningScore(), Random(seed)
    source.leave_input_for_moves()
    table = HangmanTable(terminal, source, rng)
    learner = HangmanTable(terminal, source, rng, guesser="adaptive")

    @cache
    def solver(variant: str, familiar: bool = familiar) -> ghost.Solver:
        return Setup(source, variant, familiar=familiar).solver(terminal)

    def ghost_game(solver: ghost.Solver, players: list[str] | None = None) -> None:
        if players is None:
            levels = [(name.title(), summary) for name, summary in LEVELS.items()]
            if (chosen := _choose(terminal, levels, default=2)) is None:
                return
            players = ["you", LEVEL_NAMES[chosen]]
        seats = [*map(seat_for, players)]
        is_first_game = not any(games_folder().glob("*-ghost*.json"))
        state = GhostState(house=ghost.HouseRules(bluffs=True), is_guided=is_first_game)
        table = GhostTable(terminal, rng, usual_budget(solver))
        game = Ghost(state, seats, table.computers, solver)
        table.play_series(score if seats[0].is_you else RunningScore(), game)

    def other_ghost() -> None:
        variants = [(name.title(), how_to_move(name)) for name in list(VARIANTS)[1:]]
        chosen = _choose(terminal, [*variants, ("All words", "Even a rare word ends the round.")])
        if chosen == len(variants):
            ghost_game(solver("ghost", familiar=False))
        elif chosen is not None:
            ghost_game(solver(variants[chosen][0].lower()))

    def ghost_with_friends() -> None:
        terminal.say((f"For a computer, give a level: {', '.join(LEVEL_NAMES)}.", FAINT))
        names: list[str] = []
        while len(names) < 2:
            typed = terminal.ask("Who else?" if names else "Who plays, with commas between?")
            names += filter(None, map(str.strip, typed.split(",")))
        ghost_game(solver("ghost"), names)

    def go_on() -> None:
        path = latest_game(terminal, unfinished=True)
        resume.go_on(terminal, opened(path, WordSource(), terminal), path, rng, score)

    def against(executioner: str) -> Callable[[], None]:
        return lambda: table.play(score, Opponent(executioner))

    def run(other: click.Command, *arguments: str) -> None:
        other.invoke(other.make_context(other.name, [*arguments]))

    def practise(other: click.Command) -> Callable[[], None]:
        def in_the_language_of_the_list() -> None:
            language = source.language or source.lexicon.alphabet.language.base
            run(other, "--language", bank.for_language(language).language)

        return in_the_language_of_the_list

    games: dict[tuple[str, str], Callable[[], None]] = {
        ("Hangman", "guess the computer's word"): against("fair"),
        ("Cheating Hangman", "it dodges your guesses"): against("cheating"),
        ("Helpful Hangman", "it cheats on your side"): against("helpful"),
        ("Suicide Hangman", "try to miss"): against("suicide"),
        ("Think of a word", "the computer guesses it"): lambda: think_of_a_word.play(
            learner, score
        ),
        ("Hangman for two", "a friend types the word"): lambda: table.play_friend(RunningScore()),
        ("Ghost", "add letters, but never finish a word"): lambda: ghost_game(solver("ghost")),
        ("German Ghost", "words are two German nouns joined"): lambda: ghost_game(
            Setup(WordSource(bundled.MORE_GERMAN_NOUNS), compounds="2").solver(terminal)
        ),
        ("More Ghost", "Superghost, Superduperghost, Xghost, Spook, all words"): other_ghost,
        ("Ghost with friends", "people and computers at one table"): ghost_with_friends,
        ("Resume", "go on with your last unfinished game"): go_on,
        ("Today's games", "the same word and puzzle for everybody"): practise(practice.daily),
        ("Ghost puzzles", "one move wins"): practise(practice.ghost_puzzle),
        ("Hangman puzzles", "the obvious letter loses"): practise(practice.hangman_puzzle),
        ("Ghost drill", "learn a few words, and always win"): practise(practice.drill),
        ("Your record", "games, wins and words"): lambda: run(record.command),
    }
    while True:
        terminal.say()
        terminal.say(("letterduel", STRONG))
        if (chosen := _choose(terminal, list(games))) is None:
            return
        try:
            list(games.values())[chosen]()
        except BadInput as error:
            terminal.refuse(error)


def _choose(terminal: Terminal, items: list[tuple[str, str]], default: int = 1) -> int | None:
    """The index of an item, or None to leave."""
    numbers = [str(number) for number in range(1, len(items) + 1)]
    terminal.say()
    terminal.table(
        [">", "", ""],
        [
            ((n, ACCENT), name, (about, FAINT))
            for n, (name, about) in zip(numbers, items, strict=True)
        ],
    )
    terminal.say()
    while True:
        typed = terminal.ask(f"Choose 1-{len(items)}, or q to leave [{default}]:")
        answer = typed.lower() or str(default)
        if answer in ("q", "quit"):
            return None
        if answer in numbers:
            terminal.say()
            return numbers.index(answer)
