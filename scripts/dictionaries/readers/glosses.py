"""Meanings without parts of speech: Wiktionary's senses in their order, and synonyms."""

import gzip
import re

from ..sources import file_in, kept


@kept
def glosses(package: str) -> dict[str, list[str]]:
    text = gzip.decompress(file_in(package, "glosses.txt.gz").read_bytes()).decode()
    rows = (line.partition("\t") for line in text.split("\n"))
    return {word: senses.split(" | ")[:8] for word, _, senses in rows if word.isalpha()}


@kept
def synonyms(package: str) -> dict[str, list[set[str]]]:
    """A group for each sense. From a MyThes file, whose senses are in no useful order."""
    encoding, _, data = file_in(package, "th_*.dat").read_bytes().partition(b"\n")
    text = data.decode(encoding.decode("utf-8-sig").strip()).replace("\r", "")
    entries = re.findall(r"^(\w+)\|\d+\n((?:[-( ].*\n)+)", text, re.MULTILINE)
    return {
        word: [{*re.findall(r"\|(\w+)(?=\||$)", line)} for line in lines[:-1].split("\n")]
        for word, lines in entries
    }
