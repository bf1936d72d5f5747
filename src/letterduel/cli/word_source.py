"""The options that name a word list and say how to read it."""

from dataclasses import asdict, dataclass, replace
from functools import cached_property

import click

from letterduel.base.text import counted, quoted
from letterduel.cli.completion import offering
from letterduel.cli.options import gathered, several
from letterduel.cli.questions import answer_to
from letterduel.cli.terminal import Terminal, reopen_input
from letterduel.errors import UnclearWordList, WordListError
from letterduel.words import Lexicon, bundled
from letterduel.words.entries import FAULTS
from letterduel.words.languages import LANGUAGES, NONE, language_named
from letterduel.words.reading.model import FORMATS, LONE_ROWS, NO_COLUMN, NO_WORD
from letterduel.words.reading.sources import lasting_address, rereadable


@dataclass
class WordSource:
    """The list is read when first needed."""

    words: str | None = None
    language: str | None = None
    encoding: str | None = None
    format: str | None = None
    column: str | None = None
    clue_column: str | None = None
    sheet: str | None = None
    header: bool | None = None
    bare: bool = False
    no_names: bool = False
    exclude: tuple[str, ...] = ()
    coarse: bool = False
    strict_accents: bool = False
    separator: str | None = None
    lone_rows: str | None = None
    uses_clues: bool = False
    """A command that shows clues sets this, before the list is read."""

    def __post_init__(self) -> None:
        if self.language is not None:
            self.language = language_named(self.language).code or NONE

    def load(self) -> Lexicon:
        """What the file leaves unclear is asked, if there is somebody to ask."""
        options = asdict(self)
        words, no_names = options.pop("words"), options.pop("no_names")
        del options["uses_clues"]
        source = bundled.for_language(self.language) if words is None else rereadable(words)
        while True:
            try:
                with Terminal().progress("Reading the words"):
                    return Lexicon.load(source, keep_names=not no_names, **options)
            except UnclearWordList as question:
                if question.setting == "clue_column" and not self.uses_clues:
                    options["clue_column"] = NO_COLUMN
                else:
                    options |= answer_to(question).options

    @cached_property
    def lexicon(self) -> Lexicon:
        """The list, with its doubts, losses and credit told on standard error."""
        lexicon, warn = self.load(), Terminal().warn
        for doubt in lexicon.reading.doubts:
            warn(f"{lexicon.name}: {doubt}")
        for reason, entries in lexicon.dropped.items():
            if reason in (*FAULTS, NO_WORD):
                skipped = counted(len(entries), "entry", "entries")
                warn(
                    f"{lexicon.name}: skipped {skipped} {reason}, such as {quoted(entries[0], 30)}"
                )
        if lexicon.reading.format == "wordfreq":
            warn(f"{lexicon.reading.credit}")
        return lexicon

    def secrets(self, source: str) -> Lexicon:
        """A second list, folded as this one is. If it is the same file, it is read the same."""
        address = lasting_address(source)
        if source == self.words or (address and address == lasting_address(self.words or "-")):
            return replace(self, exclude=()).lexicon if self.exclude else self.lexicon
        language = self.lexicon.alphabet.language.code
        try:
            words = WordSource(source, language or NONE).lexicon
        except UnclearWordList:  # its flag would be applied to the first list
            raise WordListError(
                f"{source} can be read in several ways; to take the secrets from it, "
                "first save them with 'letterduel words list'"
            ) from None
        if words.alphabet.language.code == language:
            return words
        return Lexicon(words.entries, language=language, name=words.name)

    @property
    def uses_standard_input(self) -> bool:
        return "-" in (self.words, *self.exclude)

    def leave_input_for_moves(self) -> None:
        """If a list comes on standard input, read it, and take moves from the terminal."""
        if self.uses_standard_input:
            _ = self.lexicon
            reopen_input()


any_list = offering(bundled.LISTS, files=True)
_reading_options = several(
    click.option(
        "--language",
        metavar="CODE",
        shell_complete=offering(LANGUAGES),
        help="Fold case and accents as this language does, such as de, pt, ko or none.",
    ),
    click.option("--strict-accents", is_flag=True, help="Make each accented letter its own."),
    click.option("--bare", is_flag=True, help="Drop articles and endings, as in: die Tür, -en."),
    click.option("--no-names", is_flag=True, help="Drop capitalised entries."),
    click.option(
        "--exclude",
        metavar="LIST",
        shell_complete=any_list,
        multiple=True,
        help="Drop the words of this list.",
    ),
    click.option("--encoding", metavar="NAME", help="The file's encoding, such as cp1252."),
    click.option(
        "--format",
        type=click.Choice(FORMATS, case_sensitive=False),
        metavar="NAME",
        help=f"The file's format: {', '.join(FORMATS)}.",
    ),
    click.option("--separator", metavar="TEXT", help="What parts the columns, such as /// or tab."),
    click.option("--column", metavar="NAME|N", help="The column of words, or several, as in 1,3."),
    click.option("--clue-column", metavar="NAME|N", help="The column of clues, or none."),
    click.option("--sheet", metavar="NAME|N", help="The sheet of a workbook, or all."),
    click.option("--header/--no-header", default=None, help="Whether the first row is a header."),
    click.option(
        "--lone-rows",
        type=click.Choice(LONE_ROWS, case_sensitive=False),
        help="What the lines are that stand alone, unlike the rest.",
    ),
)
coarse_option = click.option(
    "--coarse", is_flag=True, help="Do not hold back slurs and coarse words."
)
word_options = gathered(
    "source",
    WordSource,
    click.option(
        "--words",
        metavar="LIST",
        shell_complete=any_list,
        help="A file, - for standard input, wordfreq:CODE, or a bundled list such as british or "
        f"german-common.  [default: {bundled.DEFAULT}, or that of --language]",
    ),
    coarse_option,
    _reading_options,
)
source_argument = gathered(
    "source",
    WordSource,
    click.argument("words", metavar="SOURCE", shell_complete=any_list),
    _reading_options,
)
