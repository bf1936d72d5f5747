"""The options that say which game of Ghost is meant: its words and its rules."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import TYPE_CHECKING

import click

from letterduel import ghost
from letterduel.base.budget import Budget
from letterduel.base.files import read_text
from letterduel.base.text import counted, listed
from letterduel.base.watchdog import enforced
from letterduel.cli.compiler_warning import warn_once_if_slow
from letterduel.cli.completion import any_file
from letterduel.cli.options import choice_option, count_option, gathered, several
from letterduel.cli.terminal import Terminal
from letterduel.cli.word_source import WordSource, word_options
from letterduel.errors import BadInput
from letterduel.ghost.rules.ruleset import RULE_NAMES
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.words import Lexicon, bundled

if TYPE_CHECKING:
    from letterduel.automata import Automaton
    from letterduel.automata.grammar import Grammar


@dataclass
class Setup:
    source: WordSource
    variant: str = "ghost"
    rule: str = "standard"
    min_length: int | None = None
    regex: str | None = None
    regex_file: str | None = None
    alphabet: str | None = None
    nfa: str | None = None
    compounds: str | None = None
    familiar: bool | None = None
    grammar: str | None = None

    def __post_init__(self) -> None:
        automata = {"--regex": self.regex, "--regex-file": self.regex_file, "--nfa": self.nfa}
        automata["--grammar"] = self.grammar
        given = [flag for flag, value in automata.items() if value is not None]
        for_lists = [
            f"--{field.name.replace('_', '-')}"
            for field in fields(self.source)
            if getattr(self.source, field.name) != field.default
        ] + ["--compounds"] * (self.compounds is not None)
        if given and (clash := given[1:] + for_lists):
            raise BadInput(f"{given[0]} and {clash[0]} cannot be used together; leave one out")
        if self.alphabet is not None and self.regex is None and self.regex_file is None:
            raise BadInput("--alphabet is for patterns; give --regex, or leave it out")
        if self.compounds is not None and self.source.words is None:
            self.source.words = bundled.GERMAN_NOUNS
        self.is_list = not given and self.compounds is None

    def solver(
        self, terminal: Terminal, memory: int | None = None, seconds: float | None = None
    ) -> ghost.Solver:
        """Raises OutOfBudget."""
        with enforced(seconds, memory):
            solver = ghost.prepare(
                self.words(),
                variant=self.variant,
                rule=self.rule,
                min_length=self.min_length,
                budget=Budget(memory=memory),
                familiar=bool(self.familiar),
            )
        if solver.skipped:
            skipped = counted(solver.skipped, "entry", "entries")
            terminal.warn(f"Ghost skips {skipped} with spaces, digits or punctuation")
        warn_once_if_slow(terminal)
        return solver

    @property
    def uses_standard_input(self) -> bool:
        return self.source.uses_standard_input or "-" in (self.regex_file, self.nfa, self.grammar)

    def words(self) -> Lexicon | Automaton | Grammar | ghost.Compounds:
        if self.is_list:
            return self.source.lexicon
        if self.compounds is not None:
            return ghost.Compounds.counted(self.source.lexicon, self.compounds)
        if self.grammar is not None:
            return _loaded_grammar(self.grammar)
        from letterduel.automata import Automaton
        from letterduel.automata.syntax import MAX_PATTERN_BYTES

        if self.nfa is not None:
            return Automaton.load(self.nfa)
        pattern = self.regex or ""
        if self.regex_file is not None:
            pattern = read_text(self.regex_file, MAX_PATTERN_BYTES)
        return Automaton.from_regex(pattern, alphabet=self.alphabet)


def _loaded_grammar(path: str) -> Grammar:
    from letterduel.automata.grammar import Grammar

    grammar = Grammar.load(path)
    if grammar.undefined:
        names = listed(grammar.undefined[:10])
        Terminal().warn(f"{grammar.name} has no rule for {names}; put a capital letter in quotes")
    return grammar


_own_options = several(
    click.option(
        "--variant",
        type=click.Choice(list(VARIANTS), case_sensitive=False),
        default="ghost",
        show_default=True,
        help="Where a letter may be added.",
    ),
    choice_option(
        "--rule",
        RULE_NAMES,
        default="standard",
        help="With prefix, the fragment must always start a word.",
    ),
    count_option(
        "--min-length",
        help="Shorter words do not count.  [default: 4; 1 for patterns, automata and grammars]",
    ),
    click.option(
        "--familiar/--all-words",
        default=None,
        help="Which words of a list end a round; any word answers a challenge.  "
        "[default: familiar in play without --json, else all]",
    ),
    click.option("--regex", metavar="PATTERN", help="Play on the words that this matches."),
    click.option(
        "--regex-file",
        metavar="FILE",
        shell_complete=any_file,
        help="As --regex, with the pattern in a file.",
    ),
    click.option("--alphabet", metavar="SYMBOLS", help="What . and [^...] match, such as a-z."),
    click.option(
        "--nfa",
        metavar="FILE",
        shell_complete=any_file,
        help="Play on the words that this automaton accepts.",
    ),
    click.option(
        "--grammar",
        metavar="FILE",
        shell_complete=any_file,
        help="Play on the words of this context-free grammar, with rules such as S -> aSb | ε.",
    ),
    click.option(
        "--compounds",
        metavar="COUNT",
        help=f"Play on 2, 2-3 or 2- words joined, from --words or else {bundled.GERMAN_NOUNS}.",
    ),
)
setup_options = several(_own_options, word_options, gathered("setup", Setup))
