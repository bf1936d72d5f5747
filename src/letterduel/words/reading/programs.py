"""Words between quotation marks in a program's source."""

import re

from letterduel.base.message import Message
from letterduel.errors import UnclearWordList
from letterduel.words.reading.model import Reading, Request, choice

_STRING = r""""[^"\n]{0,200}+"|'[^'\n]{0,200}+'"""
_ASSIGNMENT = re.compile(
    r"""^[\w$ \t.:<>\[\]]{1,80}= *(?:[\w.]{0,30}[\[({]\s*+(?:["']|[\[{]\s*+["'\w])"""
    r"""|"{3}|'{3}|["'][^\n]{0,5000}["']\.split\()"""
    r"""|[\[{][ \t]*+\n\s*+(?:["'{]|\w+ ?:)"""  # a bracket that opens a block
    r"|^\[\w+\]\n(?:.{0,200}\n){0,5}[a-z]+(?:[A-Z]|_[a-z])\w* ?=",  # a section of settings
    re.MULTILINE,
)
_LIST = re.compile(rf"[\[({{]((?:\s*+(?:{_STRING})\s*+,)++\s*+(?:{_STRING})?)\s*+[\])}}]")
_TOP_CHARACTERS = 1 << 15


def is_program(text: str) -> bool:
    return _ASSIGNMENT.search(text, 0, _TOP_CHARACTERS) is not None


def listed_words(text: str) -> list[str]:
    """Those of its longest list of strings."""
    longest = max(_LIST.findall(text), key=len, default="")
    return [string[1:-1] for string in re.findall(_STRING, longest)]


def question(text: str, request: Request) -> UnclearWordList:
    choices = [choice(text[:_TOP_CHARACTERS].split("\n"), format="lines")]
    if words := listed_words(text):
        choices.insert(0, choice(words, format="list"))
        message = Message(
            "{file} looks like a program; {--format list} takes its longest list of words",
            file=request.name,
        )
    else:
        message = Message(
            "{file} looks like a program; copy the words out of it, or use {--format}",
            file=request.name,
        )
    return Reading().question(message, choices)
