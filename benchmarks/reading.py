"""How time and memory grow with the size of a word list."""

import io
import json
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import xlsxwriter

from benchmarks.measure import LETTERDUEL, enable_list, measure, table


def lines(words: list[str]) -> str:
    return "\n".join(words)


def spreadsheet(words: list[str]) -> str:
    rows = (f"{word};a clue for {word};{len(word) * n % 9973}" for n, word in enumerate(words))
    return "\n".join(["Word;Clue;Count", *rows])


def shuffled(words: list[str]) -> str:
    return lines(Random(0).sample(words, len(words)))


JOBS: list[tuple[list[str], Callable[[list[str]], str]]] = [
    (["words", "list"], lines),
    (["words", "list"], shuffled),
    (["words", "list"], spreadsheet),
    (["ghost", "solve", "--words"], lines),
    (["ghost", "solve", "--words"], shuffled),
    (["ghost", "solve", "--words"], spreadsheet),
    (["hangman", "hint", "_a___", "--words"], lines),
    (["hangman", "hint", "_a___", "--words"], shuffled),
]


def rows(folder: Path) -> Iterator[list[object]]:
    words = enable_list().read_text().split()
    tenfold = [word + ending for word in words for ending in ["", *"bfjkpqvwz"]]
    for command, form in JOBS:
        runs = []
        for entries in (words, tenfold):
            (folder / "list").write_text(form(entries))
            runs.append(measure([*LETTERDUEL, *command, folder / "list", "--json"], 3))
        small, large = runs
        growth = f"{large.seconds / small.seconds:.1f}x, {large.megabytes / small.megabytes:.1f}x"
        yield [f"`{' '.join(command[:2])}`", form.__name__, small, large, growth]


Pairs = list[tuple[str, str]]


def as_json(pairs: Pairs) -> bytes:
    return json.dumps([{"word": word, "clue": clue} for word, clue in pairs]).encode()


def as_yaml(pairs: Pairs) -> bytes:
    return "".join(f"- word: {word}\n  clue: {clue}\n" for word, clue in pairs).encode()


def as_markdown(pairs: Pairs, mark: str = "") -> bytes:
    rows = (f"| {mark}{word}{mark} | {clue} |\n" for word, clue in pairs)
    return "".join(["| Word | Clue |\n|---|---|\n", *rows]).encode()


def as_markdown_list(pairs: Pairs) -> bytes:
    return "".join(f"- {word}: {clue}\n" for word, clue in pairs).encode()


def as_docx(pairs: Pairs) -> bytes:
    cell = (
        '<w:tc><w:tcPr><w:tcW w:type="dxa" w:w="4320"/></w:tcPr>'
        "<w:p><w:r><w:t>{}</w:t></w:r></w:p></w:tc>"
    )
    rows = "".join(f"<w:tr>{(cell * 2).format(*row)}</w:tr>" for row in [("Word", "Clue"), *pairs])
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(
            "word/document.xml",
            '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'
            f"<w:body><w:tbl>{rows}</w:tbl></w:body></w:document>",
        )
    return data.getvalue()


def as_xlsx(pairs: Pairs) -> bytes:
    with xlsxwriter.Workbook(data := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        for place, row in enumerate([("Word", "Clue"), *pairs]):
            sheet.write_row(place, 0, row)
    return data.getvalue()


FORMATS: list[tuple[str, str, Callable[[Pairs], bytes]]] = [
    ("JSON", "list.json", as_json),
    ("YAML", "list.yaml", as_yaml),
    ("Markdown table", "table.md", as_markdown),
    ("Markdown table, each word bold", "bold.md", lambda pairs: as_markdown(pairs, "**")),
    ("Markdown list", "list.md", as_markdown_list),
    ("Word table", "list.docx", as_docx),
    ("Excel", "list.xlsx", as_xlsx),
]


def format_rows(folder: Path) -> Iterator[list[object]]:
    pairs = [(word, f"a clue for {word}") for word in enable_list().read_text().split()]
    for title, name, write in FORMATS:
        (folder / name).write_bytes(write(pairs))
        run = measure([*LETTERDUEL, "words", "list", folder / name], 3)
        assert len(run.output.split()) == len({*pairs}), title
        yield [title, f"{run.cpu_seconds:.1f} s", f"{run.megabytes:.0f} MB"]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        headings = ["Command", "File", "ENABLE", "Ten times its size", "Growth"]
        table("Reading lists", headings, rows(Path(folder)))
        table("Formats", ["Format", "CPU time", "Memory"], format_rows(Path(folder)))
