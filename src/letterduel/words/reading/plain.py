"""Text without separators: an entry a line, perhaps numbered, counted or defined."""

import re
from collections.abc import Callable, Sequence

from letterduel.base.text import quoted
from letterduel.words.reading.counting import check_cells
from letterduel.words.reading.headings import ColumnRole, is_heading, is_list_title, is_section
from letterduel.words.reading.model import HEADINGS, Contents, Reading, Request, Row, filled
from letterduel.words.reading.numbers import NUMBER, is_numbering
from letterduel.words.reading.table import read_table

MARKER = re.compile(
    r"\s*(?:\(?\d{1,7}(?:[.):]+(?![\d,;|])| [-–] )|\(?[a-z]\)\s|o\t"
    r"|[-*–]\s(?:\[[ x]\])?|[•·▪●◦☐\uf0b7])\s*(?=\S)"
)
NEXT_NUMBER = re.compile(r"[,;]?\s\d{1,4}[.)]\s+(?=[^\W\d])")
_FIRST_SENSE = re.compile(r"\s1[.)]\s")  # as in "7. bank - 1. a shore 2. a lender"
_COUNTED = re.compile(
    rf"((?:{NUMBER} +){{0,3}}?)"
    r"([^\s\d,;|][^\t,;|]{0,300}?|\d\S{0,60}?[^\s\d,;|.%]{1,60})"  # a phrase, or such as 2nd
    rf"((?:(?::? +|:){NUMBER}){{0,3}})"
)
_DEFINED = re.compile(
    r"([^\t,;|]{1,80}?)(?: +(?:[-–—=→]|[-=]>) +|[-–:] +|[=—]|:(?=[^\W\d]))(\S[^\t]*)"
)
_BRACKETED = re.compile(r"([^\t,;|()]{1,80}?) \(([^\t()]+)\)")
_THREE_ITEMS = re.compile(r"[^\s,]+(?:, *[^\s,]+){2,}")
_RUN_OF_WORDS = re.compile(r"\w{3,}(?: +\w{3,}){3,}")  # a phrase mostly has shorter ones
_SEPARATOR = re.compile("[,;،，、]")
_SCRABBLE_NOTE = re.compile(r" *\[(?:n|v|adj|adv|interj|prep|pron|conj|article)\b[^\[\]]*\]")
_MOST_TYPED_LINES, _LONGEST_PHRASE = 50, 5


def most(lines: Sequence[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(line)) for line in lines) * 2 > len(lines)


def as_counted(line: str) -> Row | None:
    """The cells of 'word 12', '12 word' or '1 word 12'."""
    match = _COUNTED.fullmatch(line.strip())
    if not match or not (match[1] or match[3]):
        return None
    return (*match[1].split(), match[2], *match[3].replace(":", " ").split())


def are_counted(lines: Sequence[str], is_aligned: bool) -> bool:
    """A number before a word is its count or its place only in order: '7 dwarfs' is an entry."""
    if not most(lines, as_counted):
        return False
    rows = [row for row in map(as_counted, lines) if row]
    firsts = [float(row[0]) for row in rows if row[0].isdecimal() and len(row) == 2]
    is_ordered = len(firsts) > 2 and sorted(firsts) in (firsts, firsts[::-1])
    return is_aligned or is_ordered or not firsts or len(lines) > _MOST_TYPED_LINES


def as_defined(line: str) -> Row | None:
    """The cells of 'OTTER a river mammal [n -S]' or 'otter - a river mammal'."""
    line = line.strip().replace("\xa0", " ")
    word, _, rest = line.partition(" ")
    word = word.rstrip("#+$")  # marks of a word that is new, or in one lexicon only
    is_scrabble = word.isalpha() and (
        _SCRABBLE_NOTE.search(rest) or (word.isupper() and len(word) > 1 and rest != rest.upper())
    )
    if is_scrabble and "\t" not in line:
        return word, _SCRABBLE_NOTE.sub("", rest).lstrip(" -–—=:")
    match = _DEFINED.fullmatch(line) or _BRACKETED.fullmatch(line)
    return (match[1], match[2]) if match else None


def is_defined(line: str) -> bool:
    """Evidence of definitions, which 'TV show' is not."""
    return as_defined(line) is not None and not re.fullmatch(r"\w+ \w+", line.strip())


def read_split(lines: Sequence[str], kind: str, request: Request) -> Contents:
    """Counts or definitions. A line without one is an entry all the same."""
    split = as_counted if kind == "counts" else as_defined
    if request.format == "definitions" and not most(lines[:100], as_defined):
        rows: list[Row] = [line.split(None, 1) for line in lines]
    else:
        rows = [
            split(line) or (line.split() if is_header(line) else [line.strip()]) for line in lines
        ]
    if kind == "counts":
        rows = _lined_up(rows)
    reading = Reading(kind)
    if request.format is None:
        _doubt_splitting(rows[:100], reading)
    return read_table(rows, reading, request, first_is_word=True)


def _doubt_splitting(rows: Sequence[Row], reading: Reading) -> None:
    if not (split := [row for row in rows if len(row) > 1 and all(row)]):
        return
    whole = [row[-1] for row in rows if len(filled(row)) == 1 and not is_section(row[-1])]
    is_odd = any(" " in line for line in whole) or (
        len(rows) <= _MOST_TYPED_LINES
        and split[0][0].isdecimal()
        and not is_numbering([row[0] for row in split])
    )
    if reading.format == "counts" and is_odd:
        reading.doubt(
            "took {line} for a word and its count; {--format lines} keeps it whole",
            line=quoted(" ".join(split[0]), 30),
        )
    clue = quoted(split[0][1], 30)
    if reading.format == "definitions" and all(map(_reads_as_subtitle, split)):
        reading.doubt("took {clue} for a clue; {--format lines} keeps each line whole", clue=clue)
    if all(_THREE_ITEMS.fullmatch(row[1]) for row in split):
        reading.doubt("took {clue} for a clue; {--format list} takes those as the words", clue=clue)


def _reads_as_subtitle(row: Row) -> bool:
    """As in 'Mission: Impossible'."""
    return not row[0].isupper() and all(cell.istitle() for cell in row)


def is_header(line: str) -> bool:
    """Such as 'word count'."""
    words = line.split()
    return len(words) > 1 and all(map(is_heading, words))


def _lined_up(rows: list[Row]) -> list[Row]:
    """Put the word of a line that has no count in the words' column."""
    model = next((row for row in reversed(rows) if len(row) > 1), ())
    place = next((n for n, cell in enumerate(model) if not re.fullmatch(NUMBER, cell)), 0)
    return [[""] * place + [*row] if len(row) == 1 else row for row in rows] if place else rows


def read_lines(text: str, request: Request) -> Contents:
    contents = Contents(text.split("\n"), Reading("lines"))
    first = text[:100].lstrip().partition("\n")[0].strip()
    if request.header:
        title, _, text = text.lstrip().partition("\n")
        contents.entries = text.split("\n")
        contents.note_dropped(HEADINGS, [title.strip()])
    if request.format is None and any(mark in text for mark in " ,;:،，、"):
        _drop_headings(contents, request)
        if (
            "\n" not in (lone := text.strip())
            and lone.split(None, _LONGEST_PHRASE)[_LONGEST_PHRASE:]
        ):
            check_cells(lone, " ", request)
            contents.entries, contents.reading.format = lone.split(), "list"
            contents.reading.doubt(
                "split its one line at the spaces; {--format lines} keeps it whole"
            )
        _doubt_separators(contents)
    if request.header is None and request.is_named_as_table and is_heading(first, ColumnRole.WORD):
        contents.reading.doubt("took {line} for a word; {--header} drops it", line=quoted(first))
    return contents


def _drop_headings(contents: Contents, request: Request) -> None:
    """Comments, lines such as 'Week 2', and a title above a list of single words."""
    lines = [line.strip() for line in contents.entries]
    sections = [line for line in lines if not line.isalpha() and is_section(line)]
    if unwanted := set(sections):
        lines = [line for line in lines if line not in unwanted]
    contents.entries = lines
    contents.note_dropped(HEADINGS, sections)
    unmarked = [line for line in sections if line[0].isalpha() and not line.endswith(":")]
    if len(unmarked) == 1 and sum(" " in line for line in lines) > 1:  # perhaps one more phrase
        _doubt_title(unmarked[0], contents.reading)
    if request.header is not None or len(lines) < 3 or " " not in lines[0]:
        return
    stands_out = len(lines[0].split(None, 2)) > 2 and not any(" " in line for line in lines[1:])
    if is_list_title(lines[0]) or (stands_out and not lines[1]):
        _doubt_title(lines[0], contents.reading)
        contents.note_dropped(HEADINGS, [lines.pop(0)])
    elif stands_out and lines[0][0].isupper():
        contents.reading.doubt(
            "took {line} for an entry; {--header} drops it", line=quoted(lines[0], 40)
        )


def _doubt_title(line: str, reading: Reading) -> None:
    reading.doubt("took {line} for a title; {--format lines} keeps it", line=quoted(line, 40))


def _doubt_separators(contents: Contents) -> None:
    if odd := [line for line in contents.entries if _SEPARATOR.search(line)]:
        contents.reading.doubt(
            "took lines such as {line} as one entry each ({count} in all); "
            "{--format list} or {--format csv} splits them",
            count=len(odd),
            line=quoted(odd[0], 30),
        )
        return
    lines = [line for line in contents.entries[:100] if line]
    if most(lines, as_counted):
        contents.reading.doubt(
            "took {line} for one entry; {--format counts} takes its number for a count",
            line=quoted(lines[0], 30),
        )
    elif lines and all(line.islower() and _RUN_OF_WORDS.fullmatch(line) for line in lines):
        contents.reading.doubt(
            "took {line} for one entry; {--format list} splits it at its spaces",
            line=quoted(lines[0], 30),
        )


def without_markers(lines: Sequence[str]) -> tuple[str, list[str]]:
    """A numbered or bulleted list's text without its markers, and the lines that had none."""
    marked = [(line, MARKER.match(line)) for line in lines if line.strip()]
    text = "\n".join(line[marker.end() :] for line, marker in marked if marker)
    if most(text.split("\n", 100)[:100], NEXT_NUMBER.search) and not _FIRST_SENSE.search(text):
        text = NEXT_NUMBER.sub("\n", text)  # several entries to a line
    return text, [line.strip() for line, marker in marked if not marker]
