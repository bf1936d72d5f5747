"""`letterduel words`: seeing how a list is read."""

import sys
from collections import Counter, defaultdict
from dataclasses import asdict

import click

from letterduel.base.text import counted, quoted
from letterduel.cli import definitions
from letterduel.cli.options import json_option
from letterduel.cli.terminal import FAINT, STRONG, Part, Terminal
from letterduel.cli.word_source import WordSource, coarse_option, source_argument
from letterduel.errors import BadInput
from letterduel.words import Lexicon
from letterduel.words.alphabet import MAX_LETTERS
from letterduel.words.definitions import define
from letterduel.words.entries import count_letters
from letterduel.words.reading.model import MAX_BYTES
from letterduel.words.reading.sources import Upload

_EXAMPLES = 5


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
@json_option
def list_entries(source: WordSource, terminal: Terminal) -> None:
    """Print the distinct entries in lower case, accents kept, one a line.

    \b
    Example:
      letterduel words list vokabeln.csv --language de --column Wort
    """
    lexicon = source.lexicon
    lowered = lexicon.alphabet.language.lower("\n".join(lexicon.entries)).split("\n")
    entries = list(dict.fromkeys(lowered))
    if terminal.json_only:
        clues = defaultdict(list)
        for entry, clue in dict.fromkeys(zip(lowered, lexicon.entry_clues, strict=True)):
            if clue:
                clues[entry].append(clue)
        terminal.emit({"words": entries, "clues": {e: "; ".join(clues[e]) for e in clues}})
    else:
        sys.stdout.write(text := "\n".join(entries) + "\n")
        if not (lexicon.is_dictionary or _reads_back(text, lexicon)):
            terminal.warn(
                "some of these lines look like titles or columns; "
                "read them again with --format lines, or save the list with --json"
            )


def _reads_back(text: str, lexicon: Lexicon) -> bool:
    file = Upload(lexicon.name + ".txt", text.encode(), MAX_BYTES)
    try:
        again = Lexicon.load(file, language=lexicon.alphabet.language.code)
    except BadInput:
        return False
    return [*again.entries] == text.splitlines()


@command.command("define")
@click.argument("word")
@coarse_option
@json_option
def define_word(word: str, coarse: bool, terminal: Terminal) -> None:
    """Show what an English WORD means, from WordNet. It may be an inflected form.

    \b
    Example:
      letterduel words define geese
    """
    senses = define(word, coarse=coarse)
    meanings = [sense.meaning for sense in senses]
    terminal.emit({"definitions": meanings, "senses": [*map(asdict, senses)]})
    definitions.show(terminal, word, coarse=coarse)


@command.command()
@source_argument
@json_option
def info(source: WordSource, terminal: Terminal) -> None:
    """Show how SOURCE was read, and what was dropped and why.

    \b
    Example:
      letterduel words info spellings.xlsx --sheet "Week 2"
    """
    lexicon = source.load()
    lengths = dict(sorted(Counter(map(count_letters, lexicon)).items()))
    terminal.emit(_record(lexicon, lengths))
    terminal.say((f"{lexicon.name}: {counted(len(lexicon), 'word')}", STRONG))
    terminal.table(["", ""], [((label, FAINT), fact) for label, fact in _facts(lexicon, lengths)])


def _record(lexicon: Lexicon, lengths: dict[int, int]) -> dict[str, object]:
    return {
        "source": lexicon.name,
        "words": len(lexicon),
        **asdict(lexicon.reading),
        "language": lexicon.alphabet.language.code,
        "alphabet": lexicon.alphabet.letters,
        "lengths": lengths,
        "common": len(lexicon.common_words),
        "phrases": len(lexicon.phrases),
        "repeats": len(lexicon.entries) - len(lexicon),
        "dropped": [
            {"reason": reason, "count": len(entries), "examples": _examples(entries)}
            for reason, entries in lexicon.dropped.items()
        ],
    }


def _examples(entries: tuple[str, ...]) -> list[str]:
    return [entry[:80] for entry in entries[:_EXAMPLES]]


def _facts(lexicon: Lexicon, lengths: dict[int, int]) -> list[tuple[str, Part]]:
    reading, alphabet = lexicon.reading, lexicon.alphabet
    repeats = len(lexicon.entries) - len(lexicon)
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
        ("Lengths", ", ".join(f"{n}:\xa0{count:,}" for n, count in lengths.items())),
        ("First entries", "; ".join(lexicon.entries[:_EXAMPLES])),
        ("Common", f"{len(lexicon.common_words):,}" if lexicon.has_frequencies else None),
        ("Phrases", f"{len(lexicon.phrases):,}, which Ghost skips" if lexicon.phrases else None),
        ("Merged", counted(repeats, "repeat") if repeats else None),
        *(
            (
                "Dropped",
                f"{len(entries):,} {reason}: {', '.join(quoted(e, 30) for e in entries[:3])}",
            )
            for reason, entries in lexicon.dropped.items()
        ),
        *(("Check", (doubt, "yellow")) for doubt in reading.doubts),
        ("Credit", reading.credit),
    ]
    return [(label, fact) for label, fact in facts if fact]
