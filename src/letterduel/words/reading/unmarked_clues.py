"""Lines that may be entries, or words with clues that no known separator marks."""

import re
from collections import Counter
from collections.abc import Sequence
from operator import ne

from letterduel.base.message import Message
from letterduel.base.text import quoted
from letterduel.words.reading.layout import script_of
from letterduel.words.reading.model import Reading, Request, choice

_SIGN = re.compile(r"(?<=[\w)?!.]) ?([-–/\\#*~@^+%$&_>]) ?(?=[\w(¿¡])")
_LONGEST = 100
_FEWEST, _FEWEST_CASED, _FEWEST_UNMARKED, _FEWEST_PHRASES = 3, 5, 8, 40  # fewer are so by chance


def ask_if_paired(lines: Sequence[str], request: Request) -> None:
    """Raises UnclearWordList if nearly all the lines have two parts, or come in twos."""
    lines = [line for line in lines if len(line) < _LONGEST and any(map(str.isalpha, line))]
    if len(lines) < _FEWEST:
        return
    words: Sequence[str]
    signs = Counter(sign for line in lines for sign in {*_SIGN.findall(line)})
    for sign, count in signs.most_common(1):
        words = [line.partition(sign)[0] for line in lines]
        if _nearly_all(count, lines) and _vary([line.partition(sign)[2] for line in lines], words):
            message = Message(
                "{file} has {sign} in each line; if clues follow it, give {--separator} that sign, "
                "or else {--format} entries",
                file=request.name,
                sign=quoted(sign),
            )
            choices = [choice(words, separator=sign), choice(lines, format="entries")]
            raise Reading().question(message, choices)
    halves = [line.split(None, 1) for line in lines if len(line.split()) > 1]
    if _nearly_all(len(halves), lines):
        words, rests = zip(*halves, strict=True)
        fewest = _FEWEST_PHRASES if any(" " in rest for rest in rests) else _FEWEST_UNMARKED
        are_names = _nearly_all(sum(line[0].isupper() for line in lines), lines) and any(
            rest[0].isupper() for rest in rests
        )
        is_unclear = len(lines) >= fewest and not are_names
        if _vary(words, rests) and (is_unclear or _differ_in_script(words, rests)):
            raise request.which_format(" ".join(halves[0]), definitions=words, entries=lines)
    if take_turns(lines):
        raise request.which_format(lines[1], pairs=lines[::2], entries=lines)


def take_turns(lines: Sequence[str]) -> bool:
    """Does every other line differ in length, script, case or accents?"""
    words, clues = lines[::2], lines[1::2]
    pairs = [*zip(words, clues, strict=False)]
    cases = {(word[0].isupper(), clue[0].isupper()) for word, clue in pairs}
    fewer, more = sorted(sum(not line.isascii() for line in half) for half in (words, clues))
    return len(pairs) >= _FEWEST and (
        _nearly_all(sum(clue.count(" ") > word.count(" ") for word, clue in pairs), clues)
        or _differ_in_script(words, clues)
        or (len(pairs) >= _FEWEST_CASED and cases in ({(True, False)}, {(False, True)}))
        or (more >= _FEWEST_UNMARKED and not fewer)
    )


def _nearly_all(count: int, lines: Sequence[str]) -> bool:
    return count * 10 >= len(lines) * 9


def _vary(*columns: Sequence[str]) -> bool:
    """Unlike the articles of 'der Hund', the endings of 'bueno/a' or the 'up' of 'give up'."""
    return all(len({*column}) * 5 > len(column) * 4 for column in columns)


def _differ_in_script(words: Sequence[str], clues: Sequence[str]) -> bool:
    return _nearly_all(sum(map(ne, map(script_of, words), map(script_of, clues))), clues)
