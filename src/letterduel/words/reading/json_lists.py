"""JSON and YAML: an array of words, rows or objects, or an object from words to clues or counts."""

import ast
import json
import re
from contextlib import suppress
from dataclasses import replace

from letterduel.base.message import Message
from letterduel.base.text import listed, quoted
from letterduel.words.reading.counting import check_brackets
from letterduel.words.reading.headings import ColumnRole, is_heading, role_of
from letterduel.words.reading.model import (
    MAX_COLUMNS,
    MAX_ENTRIES,
    Contents,
    Reading,
    Request,
    choice,
)
from letterduel.words.reading.table import read_table

OPENING = re.compile(
    r'\s*(?:\[\s*(?:["{\[\]]|(?:null|true|false|-?\d+)\s*,)|\{\s*["\'}]|\[\s*\(\s*["\'])'
)
YAML_OPENING = re.compile(r"(?:#[^\n]*\n|\s)*(?:---\n|(?:\w+:\n *)?- \w+: [^\n]*\n +\w+:)")

_DEEPEST_YAML, _LONGEST_LITERAL = 50, 1 << 18


def read_json(text: str, request: Request) -> Contents:
    if text.count(",") > 10 * MAX_ENTRIES:
        raise request.too_many_entries()
    check_brackets(text, request)
    value = _parsed(text, request)
    return _as_listed(value) or _read_value(value, Reading("json"), request)


def _as_listed(value: object) -> Contents | None:
    """What `words list` prints as JSON."""
    match value:
        case {"words": list(words), "clues": dict(clues)} if all(type(w) is str for w in words):
            return Contents(words, Reading("json"), [_cell(clues.get(word)) for word in words])
    return None


def read_yaml(text: str, request: Request) -> Contents:
    import yaml

    check_brackets(text, request)
    try:
        value = _yaml_value(text, request)
    except yaml.YAMLError as error:
        line = error.problem_mark.line + 1 if getattr(error, "problem_mark", None) else 1  # type: ignore[attr-defined]
        raise request.refusal(
            "{file} is not valid YAML at line {line}; mend it, or use {--format}", line=line
        ) from None
    if isinstance(value, list) and all(isinstance(item, dict) and len(item) == 1 for item in value):
        pairs = [[*pair] for item in value for pair in item.items()]
        value = pairs if len({word for word, _ in pairs}) > 1 else value
    return _read_value(value, Reading("yaml"), request)


def _yaml_value(text: str, request: Request) -> object:
    """All is text, even 'no' and 'null'. `yaml.load` would first make a node of each word."""
    import yaml

    nested: list[list[object]] = [[]]
    for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):  # a site has no C
        if isinstance(event, yaml.ScalarEvent):
            nested[-1].append(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            nested.append([])
            if len(nested) > _DEEPEST_YAML:  # each token takes time in proportion to its depth
                raise request.refusal("{file} is YAML nested too deeply to be a word list")
        elif isinstance(event, yaml.SequenceEndEvent):
            nested[-2].append(nested.pop())
        elif isinstance(event, yaml.MappingEndEvent):
            items = nested.pop()
            if not all(isinstance(key, str) for key in items[::2]):
                raise yaml.MarkedYAMLError(problem_mark=event.start_mark)  # type: ignore[arg-type]
            nested[-1].append(dict(zip(items[::2], items[1::2], strict=True)))
        elif isinstance(event, yaml.AliasEvent):
            raise request.refusal("{file} is YAML with aliases, which could repeat without limit")
        elif isinstance(event, yaml.DocumentStartEvent) and nested[0]:
            raise yaml.MarkedYAMLError(problem_mark=event.start_mark)  # type: ignore[arg-type]
    return nested[0][0] if nested[0] else None


def _read_value(value: object, reading: Reading, request: Request) -> Contents:
    if isinstance(value, dict):
        value = _array_in(value, reading, request)
    if not isinstance(value, list):
        raise request.refusal("{file} holds no array of words")
    if all(isinstance(item, dict) for item in value) and value:
        keys = list(dict.fromkeys(key for item in value for key in item))[:MAX_COLUMNS]
        rows = [keys, *([_cell(item.get(key)) for key in keys] for item in value)]
        return read_table(rows, reading, replace(request, header=True))
    if all(isinstance(item, list) for item in value) and value:
        rows = [[_cell(cell) for cell in item] for item in value]
        return read_table(rows, reading, request, first_is_word=True)
    if any(isinstance(item, list | dict) for item in value):
        raise request.refusal("{file} mixes words with arrays or objects; make its items all alike")
    words = [str(item).lower() if isinstance(item, bool) else _cell(item) for item in value]
    return Contents(words, reading)


def _parsed(text: str, request: Request) -> object:
    # Numbers stay text, as in every other format.
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    text = text.rstrip()
    try:
        value, end = decoder.raw_decode(text, len(text) - len(text.lstrip()))
        if end == len(text):
            return value
        return decoder.decode("[" + re.sub(r"(?<=\S)\s*\n", ",\n", text) + "]")  # JSON Lines
    except json.JSONDecodeError as error:
        if len(text) < _LONGEST_LITERAL:  # as Python prints a list or a dictionary
            with suppress(SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
                return decoder.decode(json.dumps(ast.literal_eval(text.lstrip())))
        raise request.refusal(
            "{file} is not valid JSON ({why} at line {line}); mend it, or use {--format}",
            why=error.msg.lower().removesuffix(" at"),
            line=error.lineno,
        ) from None
    except RecursionError:
        raise request.refusal("{file} is JSON nested too deeply to be a word list") from None


def _array_in(value: dict[str, object], reading: Reading, request: Request) -> object:
    arrays = {key: item for key, item in value.items() if isinstance(item, list)}
    named = [item for key, item in arrays.items() if role_of(key) is ColumnRole.WORD]
    if len(named) == 1 or len(arrays) == 1:
        return (named or list(arrays.values()))[0]
    records = [{"word": word} | item for word, item in value.items() if isinstance(item, dict)]
    if len(value) == len(records) > 1:
        return records
    if records or len(named) > 1 or (arrays and len(arrays) < len(value) / 2):
        raise request.refusal('{file} has no one array of words; put them in one, named "words"')
    if request.column == "2":  # the arrays hold the words, and their names are the clues
        return [{"clue": key, "": item} for key, items in arrays.items() for item in items]
    if request.column is None and sum(map(len, arrays.values())) >= 2 * len(arrays) > 0:
        items = [_cell(item) for array in arrays.values() for item in array[:10]]
        message = Message(
            "{file} could have its words in column {columns}; choose one with {--column}",
            file=request.name,
            columns=listed(
                [f"1 ({quoted(next(iter(arrays)), 20)})", f"2 ({quoted(items[0], 20)})"], "or"
            ),
        )
        raise reading.question(message, [choice(arrays, column="1"), choice(items, column="2")])
    if isinstance(value.get("word"), str) and all(map(is_heading, value)):
        return [value]
    return [{"word": word, "": item} for word, item in value.items()]


def _cell(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(item for item in value if isinstance(item, str))
    return value.strip() if isinstance(value, str) else ""
