"""`letterduel words`: seeing how a list is read."""

from collections import defaultdict
from typing import TYPE_CHECKING

import click

from letterduel.app.explore.definitions import look_up
from letterduel.app.results import Result
from letterduel.base.text import counted, quoted
from letterduel.cli.completion import offering
from letterduel.cli.options import json_option
from letterduel.cli.terminal import FAINT, STRONG, Part, Terminal
from letterduel.cli.word_lines import warn_if_misread
from letterduel.cli.word_source import WordSource, coarse_option, source_argument
from letterduel.cli.word_split import split
from letterduel.words import Lexicon, bundled
from letterduel.words.alphabet import MAX_LETTERS

if TYPE_CHECKING:
    from letterduel.app.lists.results import ListInfo

_EXAMPLES = 5


class ListedWords(Result):
    words: list[str]
    clues: dict[str, str]


@click.group("words")
def command() -> None:
    """See how a word list is read, or what a word means. SOURCE is anything that --words takes.

    \b
    Examples:
      letterduel words info spellings.xlsx
      letterduel words list british-everyday
      letterduel words define gospel
    """


@command.command("list")
@source_argument
@click.option("--secrets", is_flag=True, help="Only those that a game may set as its word.")
@json_option
def list_entries(source: WordSource, secrets: bool, terminal: Terminal) -> None:
    """Print the distinct entries in lower case, accents kept, one a line.

    \b
    Example:
      letterduel words list vokabeln.csv --language de --column Wort
    """
    source.uses_clues = terminal.json_only
    lexicon = source.lexicon
    if secrets:
        written = [*map(lexicon.spelling, lexicon.secrets)]
        given = [lexicon.clue(word) or "" for word in lexicon.secrets]
    else:
        written, given = [*lexicon.entries], lexicon.entry_clues if terminal.json_only else []
    lowered = lexicon.alphabet.language.lower("\n".join(written)).split("\n")
    clues = defaultdict(list)
    if terminal.json_only:
        for entry, clue in dict.fromkeys(zip(lowered, given, strict=True)):
            if clue:
                clues[entry].append(clue)
    found = ListedWords(
        words=[*dict.fromkeys(lowered)], clues={e: "; ".join(clues[e]) for e in clues}
    )
    terminal.emit(found)
    if not terminal.json_only:
        terminal.write(text := "\n".join(found.words) + "\n")
        warn_if_misread(text, lexicon, terminal)


command.add_command(split)


@command.command("define")
@click.argument("word")
@click.option(
    "--language",
    metavar="CODE",
    default="en",
    shell_complete=offering(bundled.BY_LANGUAGE),
    help=f"The word's language: {', '.join(bundled.BY_LANGUAGE)}.",
)
@coarse_option
@json_option
def define_word(word: str, language: str, coarse: bool, terminal: Terminal) -> None:
    """Show what a WORD means, in its own language. It may be an inflected form.

    \b
    Examples:
      letterduel words define geese
      letterduel words define Hunde --language de
    """
    terminal.emit(found := look_up(word, coarse, language))
    terminal.define(found)


@command.command()
@source_argument
@json_option
def info(source: WordSource, terminal: Terminal) -> None:
    """Show how SOURCE was read, and what was dropped and why.

    \b
    Example:
      letterduel words info spellings.xlsx --sheet "Week 2"
    """
    from letterduel.app.lists import reading

    source.uses_clues = True
    terminal.emit(found := reading.info(lexicon := source.load()))
    terminal.say((f"{found.source}: {counted(found.words, 'word')}", STRONG))
    terminal.table(["", ""], [((label, FAINT), fact) for label, fact in _facts(lexicon, found)])


def _facts(lexicon: Lexicon, reading: "ListInfo") -> list[tuple[str, Part]]:
    alphabet, repeats = lexicon.alphabet, reading.repeats
    facts: list[tuple[str, Part | None]] = [
        ("Format", reading.format),
        ("Encoding", reading.encoding),
        ("Sheet", reading.sheet),
        ("Words", reading.column and f"column {reading.column}"),
        ("Clues", reading.clue_column and f"column {reading.clue_column}"),
        ("Frequency", reading.frequency_column and f"column {reading.frequency_column}"),
        ("Language", alphabet.language.name if alphabet.language.code else "none given"),
        (
            "Alphabet",
            f"{alphabet.letters[:MAX_LETTERS]} ({counted(len(alphabet.letters), 'letter')})",
        ),
        ("Lengths", ", ".join(f"{n}:\xa0{count:,}" for n, count in reading.lengths.items())),
        ("First entries", "; ".join(lexicon.entries[:_EXAMPLES])),
        ("Common", f"{reading.common:,}" if lexicon.has_frequencies else None),
        ("Phrases", f"{reading.phrases:,}, which Ghost skips" if reading.phrases else None),
        ("Merged", counted(repeats, "repeat") if repeats else None),
        *(
            (
                "Dropped",
                f"{d.count:,} {d.reason}: {', '.join(quoted(e, 30) for e in d.examples[:3])}",
            )
            for d in reading.dropped
        ),
        *(("Check", (doubt, "yellow")) for doubt in reading.doubts),
        ("Credit", reading.credit),
    ]
    return [(label, fact) for label, fact in facts if fact]
