"""Text without separators: an entry a line, perhaps numbered, counted or defined."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from letterduel.base.text import quoted
from letterduel.words.entries import MAX_WORD_LETTERS, count_letters
from letterduel.words.notation import board_of
from letterduel.words.reading import lone_rows
from letterduel.words.reading.headings import ColumnRole, is_heading, is_list_title, is_section
from letterduel.words.reading.model import HEADINGS, Contents, Reading, Request, Row
from letterduel.words.reading.numbers import NUMBER, is_numbering
from letterduel.words.reading.table import read_table, whether_header

MARKER = re.compile(
    r"\s*(?:\(?\d{1,7}(?:[.):]+(?![\d,;|])| [-–] )|\(?[a-z]\)\s|o\t"
    r"|[-*–]\s(?:\[[ x]\])?|[•·▪●◦☐☑☒\uf0b7])\s*(?=[^\s,;|])"
)
NEXT_NUMBER = re.compile(r"[,;]?\s\d{1,4}[.)]\s+(?=[^\W\d])")
_FIRST_SENSE = re.compile(r"\s1[.)]\s")  # as in "7. bank - 1. a shore 2. a lender"
_COUNTED = re.compile(
    rf"((?:{NUMBER} +){{0,3}}?)"
    r"([^\s\d,;|][^\t,;|]{0,300}?|\d\S{0,60}?[^\s\d,;|.%]{1,60})"  # a phrase, or such as 2nd
    rf"((?:(?::? +|:){NUMBER}){{0,3}})"
)
_SIGN = (
    r"(?<!,)(?: +(?:[-–—=→]|[-=]>) +|[-–:] +|[=—] *|:(?=[^\W\d]|[(\[{¿¡])| *(?:\.{5,}+|…{2,}+) *)"
    r"(\S[^\t]*)"
)
_DEFINED = re.compile(rf"([^\t,;|]{{1,80}}?){_SIGN}")
_FORMS_DEFINED = re.compile(r"((?:[^\t,;|]|, ){1,80}?)(?<!,) +(?:[-–—=→]|[-=]>) +(\S[^\t]*)")
_ANYTHING_DEFINED = re.compile(rf"([^\t]{{1,80}}?){_SIGN}")
_GLOSSED = re.compile(
    r"(\S{1,80})(?:(?: \S{1,80})? \[[^\[\]]{1,200}\])? /(.+)/"
)  # CEDICT and EDICT
_BRACKETED = re.compile(r"([^\t,;|()]{1,80}?) \(([^\t()]+)\)")
_PART_OF_SPEECH = r"(?:n|v|adj|adv|interj|prep|pron|conj|article)"
_LABELLED = re.compile(  # 'otter (n.) a mammal' or 'otter n. a mammal', but not 'Roe v. Wade'
    rf"([^\t,;|()]{{1,80}}?) "
    rf"((?:\((?:{_PART_OF_SPEECH}\.?|noun|verb|adjective|adverb)\) +\w"
    rf"|{_PART_OF_SPEECH}\. +[a-z]+ )[^\t]*)"
)
_THREE_ITEMS = re.compile(r"[^\s,]+(?:, *[^\s,]+){2,}")
_RUN_OF_WORDS = re.compile(r"\w{3,}(?: +\w{3,}){3,}|\w+(?: +\w+){7,}")  # unlike a phrase
_PHRASE = re.compile(r"[^,;，、]+(?:, [^,;]+)+|.*[.!?。！？]")
_SEPARATOR = re.compile("[,;،，、]")
_SCRABBLE_NOTE = re.compile(rf" *\[{_PART_OF_SPEECH}\b[^\[\]]*\]")
_MOST_TYPED_LINES = 50


def most(lines: Sequence[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(line)) for line in lines) * 2 > len(lines)


def as_counted(line: str) -> Row | None:
    """The cells of 'word 12', '12 word' or '1 word 12'."""
    match = _COUNTED.fullmatch(line.strip())
    if not match or not (match[1] or match[3]):
        return None
    return (*match[1].split(), match[2], *match[3].replace(":", " ").split())


def are_counted(lines: Sequence[str], is_aligned: bool, request: Request) -> bool:
    """In a short list '7 dwarfs' and 'Route 66' may be entries. Raises UnclearWordList."""
    if not most(lines, as_counted):
        return False
    rows = [row for row in map(as_counted, lines) if row]
    firsts = [row[0] for row in rows if row[0].isdecimal() and len(row) == 2]
    has_phrases = any(" " in line and not (as_counted(line) or is_section(line)) for line in lines)
    is_unclear = has_phrases or (firsts and not is_numbering(firsts))
    if is_aligned or len(lines) > _MOST_TYPED_LINES or not is_unclear:
        return True
    if len(lines) == 1:
        return False
    words = (cell for row in rows for cell in row if not re.fullmatch(NUMBER, cell))
    raise request.which_format(" ".join(rows[0]), entries=lines, counts=words)


def as_defined(line: str, is_sure: bool = False) -> Row | None:
    """The cells of 'OTTER a river mammal [n -S]' or 'otter - a river mammal'.

    If it `is_sure` to be among definitions, its word may hold any separator.
    """
    line = line.strip().replace("\xa0", " ")
    if is_sure and is_section(line) and not line.endswith(":"):
        return None
    word, _, rest = line.partition(" ")
    word = word.rstrip("#+$")  # marks of a word that is new, or in one lexicon only
    is_scrabble = word.isalpha() and (
        _SCRABBLE_NOTE.search(rest) or (word.isupper() and len(word) > 1 and rest != rest.upper())
    )
    if is_scrabble and "\t" not in line:
        return word, _SCRABBLE_NOTE.sub("", rest).lstrip(" -–—=:")
    patterns = _GLOSSED, _DEFINED, _FORMS_DEFINED, _LABELLED, _BRACKETED
    for pattern in (*patterns, *[_ANYTHING_DEFINED] * is_sure):
        if match := pattern.fullmatch(line):
            return match[1], match[2]
    return None


def is_defined(line: str) -> bool:
    """Evidence of definitions, which 'TV show' is not."""
    return as_defined(line) is not None and not re.fullmatch(r"\w+ \w+", line.strip())


def read_split(lines: Sequence[str], kind: str, request: Request) -> Contents:
    """Counts or definitions. A line without one is an entry all the same."""
    split = as_counted if kind == "counts" else partial(as_defined, is_sure=True)
    if request.format == "definitions" and not most(lines[:100], as_defined):
        rows: list[Row] = [line.split(None, 1) for line in lines]
    else:
        rows = [
            split(line) or (line.split() if is_header(line) else [line.strip()]) for line in lines
        ]
    if kind == "counts":
        rows = _lined_up(rows)
    return read_table(rows, Reading(kind), request, first_is_word=True)


def read_pairs(text: str, request: Request) -> Contents:
    """Each word is followed by a line with its clue."""
    lines = filter(None, map(str.strip, text.split("\n")))
    rows = [(word, next(lines, "")) for word in lines]
    return read_table(rows, Reading("pairs"), request, first_is_word=True)


def are_defined(lines: Sequence[str], request: Request) -> bool:
    """Raises UnclearWordList for 'Mission: Impossible' and 'Pets: cat, dog, rat'."""
    if not most(lines, is_defined):
        return False
    rows = {line: row for line in lines if (row := as_defined(line))}
    if all(line.startswith(f"{word}: ") for line, (word, _) in rows.items()):
        first, defined = next(iter(rows)), [": ".join(row) for row in rows.values()]
        words = [word for word, _ in rows.values()]
        if all(_THREE_ITEMS.fullmatch(clue) for _, clue in rows.values()):
            raise request.which_format(first, list=rows[first][1].split(","), definitions=words)
        if all(map(str.istitle, defined)):
            raise request.which_format(first, definitions=words, entries=lines)
    return True


def is_header(line: str) -> bool:
    """Such as 'word count'."""
    words = line.split()
    return len(words) > 1 and all(map(is_heading, words))


def _lined_up(rows: list[Row]) -> list[Row]:
    """Put the word of a line that has no count in the words' column."""
    model = next((row for row in reversed(rows) if len(row) > 1), ())
    place = next((n for n, cell in enumerate(model) if not re.fullmatch(NUMBER, cell)), 0)
    return [[""] * place + [*row] if len(row) == 1 else row for row in rows] if place else rows


def are_listed(lines: Sequence[str], request: Request) -> bool:
    """Are there several words to a line, in a text that is no table? Raises UnclearWordList."""
    long = [line for line in lines if " " in line and count_letters(line) > MAX_WORD_LETTERS]
    if len(lines) == len(long) == 1:
        return True
    if len(long) * 10 > len(lines) and len(long) > 2:
        raise request.refusal(
            "{file} has lines too long to be words, such as {line}; "
            "if they hold a word and its clue, give {--separator}",
            line=quoted(long[0], 40),
        )
    runs = [line for line in lines if _is_run(line, request)]
    if len(runs) * 10 > len(lines):
        words = (word for line in runs for word in _SEPARATOR.split(line))
    elif lines and all(line.islower() and _RUN_OF_WORDS.fullmatch(line) for line in lines):
        runs, words = [*lines], (word for line in lines for word in line.split())
    else:
        return False
    raise request.which_format(runs[0], entries=runs, list=words)


def _is_run(line: str, request: Request) -> bool:
    """Not a phrase such as 'Hello, world', nor notation such as 'der Hund, -e'."""
    if not _SEPARATOR.search(line.rstrip(",; ")) or is_section(line):
        return False
    is_phrase = _PHRASE.fullmatch(line) and not _THREE_ITEMS.fullmatch(line)
    return not is_phrase and bool(_SEPARATOR.search(board_of(line, request.language)))


def read_lines(text: str, request: Request) -> Contents:
    """Unless the format is forced, less its comments and titles."""
    first, _, rest = text.lstrip().partition("\n")
    is_titled = request.header
    if is_titled is None and request.format is None and rest.strip():
        is_headed = request.is_named_as_table and is_heading(first, ColumnRole.WORD)
        is_titled = is_headed or is_list_title(first.strip())
    contents = Contents((rest if is_titled else text).split("\n"), Reading("lines"))
    if request.format is None:
        _drop_titles(contents, replace(request, header=is_titled or request.header))
    return contents.note_dropped(HEADINGS, [first.strip()] if is_titled else [])


def _drop_titles(contents: Contents, request: Request) -> None:
    lines = [line.strip() for line in contents.entries]
    sections = [line for line in lines if not line.isalpha() and is_section(line)]
    if unwanted := set(sections):
        lines = [line for line in lines if line not in unwanted]
    top = next((at for at, line in enumerate(lines) if line), 0)
    odd = [at for at in lone_rows.in_lines(lines) if at > top or request.header is None]
    if odd == [top] and not request.lone_rows:
        if lines[top + 1] or " " not in lines[top]:
            raise whether_header(lines[top : top + 10], Reading(), request)
        request = replace(request, lone_rows="titles")
    if odd:
        rows, titles = lone_rows.settled([*zip(lines)], odd, request, ("titles", "entries"))
        lines, sections = [row[0] for row in rows], sections + [row[0] for row in titles]
    contents.entries = lines
    contents.note_dropped(HEADINGS, sections)


def without_markers(lines: Sequence[str], request: Request) -> tuple[str, list[str]]:
    """A numbered or bulleted list's text without its markers, and its titles."""
    rows, odd, titles = list[Row](), list[int](), list[str]()
    for above, line in pairwise(["", *lines]):
        if marker := MARKER.match(line):
            rows.append([line[marker.end() :]])
        elif line := line.strip():
            if rows and above.strip() and above.strip() not in titles[-1:] and not is_section(line):
                odd.append(len(rows))
                rows.append([line])
            else:
                titles.append(line)
    kept, dropped = lone_rows.settled(rows, odd, request)
    text = "\n".join((" " if row[1:] and is_defined(row[0]) else " - ").join(row) for row in kept)
    if most(text.split("\n", 100)[:100], NEXT_NUMBER.search) and not _FIRST_SENSE.search(text):
        text = NEXT_NUMBER.sub("\n", text)  # several entries to a line
    return text, titles + [row[0] for row in dropped]
