"""Writing a list out, an entry a line."""

from letterduel.cli.terminal import Terminal
from letterduel.errors import BadInput
from letterduel.words import Lexicon
from letterduel.words.reading.model import MAX_BYTES
from letterduel.words.reading.sources import Upload


def warn_if_misread(text: str, lexicon: Lexicon, terminal: Terminal) -> None:
    if not (lexicon.is_dictionary or _reads_back(text, lexicon)):
        terminal.warn(
            "some of these lines look like titles or columns; "
            "read them again with --format lines, or save the list with 'words list --json'"
        )


def _reads_back(text: str, lexicon: Lexicon) -> bool:
    file = Upload(lexicon.name + ".txt", text.encode(), MAX_BYTES)
    try:
        again = Lexicon.load(file, language=lexicon.alphabet.language.code)
    except BadInput:
        return False
    return [*again.entries] == text.splitlines()
