"""Telling the formats of text apart by their content."""

import re
from dataclasses import replace
from itertools import islice

from letterduel.words.reading import (
    anki,
    delimited,
    downloads,
    hunspell,
    json_lists,
    plain,
    programs,
    quizzes,
    unmarked_clues,
)
from letterduel.words.reading.counting import has_over
from letterduel.words.reading.headings import COMMENT, is_heading
from letterduel.words.reading.model import HEADINGS, MAX_ENTRIES, Contents, Reading, Request
from letterduel.words.reading.references import without_references
from letterduel.words.reading.table import read_words_and_clues

_LINES_SAMPLED, _LONGEST_LINE = 300, 1 << 20
_ENTRY_A_LINE = ("entries", "definitions")
_ONE_COLUMN = ("lines", "numbered", "csv", "tsv")
_SUFFIXES = {"md": "markdown", "markdown": "markdown", "yaml": "yaml", "yml": "yaml"}
_MARKDOWN_RULE = re.compile(r"(?=.*\|)\|? *:?-{2,}[-:| ]*")


def parse_file(
    text: str, request: Request, affixes: hunspell.Affixes | None, is_as_downloaded: bool = False
) -> Contents:
    separator = downloads.separator_of(text)
    asked = delimited.separator_named(request.separator) if request.separator else separator
    if separator and asked == separator and request.format in (None, "csv", "tsv"):
        reading = Reading("tsv" if separator == "\t" else "csv")
        rows = delimited.split_rows(text, separator, reading, request)
        sign = downloads.Sign.CSV if is_as_downloaded else downloads.Sign.NONE
        if contents := downloads.read_download(rows, sign, reading, request):
            return contents
        del rows  # they are about to be split again
    if request.format == "lines":
        return parse(text, request)
    return without_references(parse(_unwrapped(text), request, affixes))


def _unwrapped(text: str) -> str:
    """Without the code fence of a chat or a README, or comments above JSON; a card a line."""
    if fence := re.match(r"\s*```\w*\n", text):
        text = text[fence.end() :].rstrip().removesuffix("```")
    comments = re.match(r"(?:(?:#|//) [^\n]*\n){1,100}", text)
    if comments and json_lists.OPENING.match(text, comments.end()):
        return text[comments.end() :]
    if len(text) < _LONGEST_LINE and "\n" not in text.strip() and "\t" not in text:
        for cards in (text.split(";"), text.split(",")):  # 'otter: swims; heron: wades'
            if len(cards) > 2 and all(map(plain.is_defined, filter(str.strip, cards))):
                return text if json_lists.OPENING.match(text) else "\n".join(cards)
    return text


def parse(text: str, request: Request, affixes: hunspell.Affixes | None = None) -> Contents:
    kind = request.format or _guess_format(text, request)
    is_split_as_told = kind in _ENTRY_A_LINE or (kind == "csv" and request.separator)
    if is_split_as_told and plain.most(_sample(text), plain.MARKER.match):
        contents = _read_numbered(text, request)
    else:
        contents = _read_as(kind, text, request, affixes)
    is_told = request.format or request.separator or request.column
    is_one_column = contents.reading.format in _ONE_COLUMN and not contents.reading.columns[1:]
    if is_one_column and not is_told:
        entries = filter(None, map(str.strip, contents.entries))
        unmarked_clues.ask_if_paired([*islice(entries, _LINES_SAMPLED)], request)
    return contents


def _read_as(kind: str, text: str, request: Request, affixes: hunspell.Affixes | None) -> Contents:
    match kind:
        case "json":
            return json_lists.read_json(text, request)
        case "yaml":
            return json_lists.read_yaml(text, request)
        case "kvtml":
            from letterduel.words.reading.kvtml import read_kvtml

            return read_kvtml(text, request)
        case "moodle":
            from letterduel.words.reading.moodle import read_glossary

            return read_glossary(text, request)
        case "quiz":
            return read_words_and_clues([*quizzes.rows_of(text)], "quiz", request)
        case "markdown":
            from letterduel.words.reading.markdown import read_markdown

            return read_markdown(text, request, parse)
        case "anki":
            return anki.read_anki(text, request)
        case "hunspell":
            return hunspell.read_hunspell(text, affixes)
        case "numbered":
            return _read_numbered(text, request)
        case "program":
            raise programs.question(text, request)
        case "list" if programs.is_program(text) and (words := programs.listed_words(text)):
            return Contents(words, Reading("list"))
        case "list":
            return delimited.read_list(text, request)
        case "csv" | "tsv":
            return delimited.read_delimited(text, request)
        case "own separator":
            separator = delimited.own_separator(_sample(text))
            return delimited.read_delimited(text, replace(request, separator=separator))
        case "pairs":
            return plain.read_pairs(text, request)
        case "entries":
            return plain.read_lines(text, replace(request, format=None))
        case "counts" | "definitions":
            return plain.read_split(text.split("\n"), kind, request)
        case _:
            return plain.read_lines(text, request)


def _sample(text: str) -> list[str]:
    lines = [found[0][:1000] for found in islice(re.finditer(r"\S[^\n]*", text), _LINES_SAMPLED)]
    return [line for line in lines if not COMMENT.match(line)]


def _guess_format(text: str, request: Request, numbered: bool = True) -> str:
    if json_lists.OPENING.match(text):
        return "json"
    if "<kvtml" in text[:2_000]:
        return "kvtml"
    if text[:2_000].lstrip().startswith("<") and "<GLOSSARY>" in text[:2_000]:
        return "moodle"
    if anki.OPENING.match(text):
        return "anki"
    if delimited.DECLARATION.match(text) or request.separator:
        return "csv"
    kind = _SUFFIXES.get(request.name.lower().rpartition(".")[2])
    if kind and not request.is_rendered:
        return kind
    if json_lists.YAML_OPENING.match(text):
        return "yaml"
    if quizzes.is_quiz(text):
        return "quiz"
    if programs.is_program(text):
        return "program"
    lines = _sample(text)
    if not request.is_rendered and any(map(_MARKDOWN_RULE.fullmatch, lines)):
        return "markdown"
    if lines and hunspell.looks_like_stems(lines):
        return "hunspell"
    if numbered and plain.most(lines, plain.MARKER.match) and not _has_header(lines[0]):
        return "numbered"
    is_aligned = bool(re.match(r"\n* +\d", text))  # as by uniq -c
    if plain.are_counted(
        lines[1:] if lines and plain.is_header(lines[0]) else lines, is_aligned, request
    ):
        return "counts"
    if delimited.is_titled_list(lines):
        return "list"
    if plain.most(lines, delimited.QUOTED_START.match):
        return "csv"
    if delimited.own_separator(lines):
        return "own separator"
    if plain.are_defined(lines, request):
        return "definitions"
    if delimited.is_table(text) or request.column:
        return "csv"
    return "list" if numbered and plain.are_listed(lines, request) else "lines"


def _has_header(line: str) -> bool:
    return sum(map(is_heading, line.split("\t"))) > 1


def _read_numbered(text: str, request: Request) -> Contents:
    if has_over(MAX_ENTRIES - 1, plain.NEXT_NUMBER.finditer(text)):  # several to a line
        raise request.too_many_entries()
    text, titles = plain.without_markers(text.split("\n"), request)
    kind = request.format or _guess_format(text, request, numbered=False)
    is_told = request.column or request.separator
    if kind == "csv" and not is_told and delimited.likeliest_separator(text)[0] == ",":
        kind = "lines"  # one number, one entry
    contents = _read_as(
        kind, text, replace(request, format=kind, header=False, lone_rows="entries"), None
    )
    contents.reading.format = "numbered"
    return contents.note_dropped(HEADINGS, titles)
