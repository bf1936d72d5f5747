"""Quizzes with several answers to a question: the right one is the word, the question its clue."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from letterduel.words.reading.markup import plain_text
from letterduel.words.reading.model import MAX_COLUMNS, Request, Row

_ROWS_SEARCHED, _TOP_CHARACTERS = 30, 1 << 12
_ANSWER = "answer|antwort|réponse|respuesta|risposta|antwoord|resposta"
_OPTION = re.compile(
    rf"(?:(?:{_ANSWER}|option|opción|choice|alternativ[ae])[ _]?|(?=.[.)]?$))([0-8a-h])(?!\w)",
    re.IGNORECASE,
)
_KEY = re.compile(rf"{_ANSWER}|correct|(?:right|key)\b|solution|richtig|lösung", re.IGNORECASE)
_LABELS = re.compile(r"([0-8A-Ha-h])(?:\.0|[.)])?(?:[,;& ]+[0-8A-Ha-h])*")
_WRONG = re.compile(r"incorrect|wrong|falsch", re.IGNORECASE)

_AIKEN_KEY = re.compile(r"^ANSWER: *([A-Z]) *$", re.MULTILINE)
_AIKEN_OPTION = re.compile(r"^([A-Z])[.)] +(.*)", re.MULTILINE)
_QUESTION = re.compile(r"^Q(?:uestion)? ?\d*: ", re.MULTILINE)
_ITS_ANSWER = re.compile(r"^A(?:nswer)? ?\d*: (.*)", re.MULTILINE)
_GIFT_ANSWERS = re.compile(r"(?<!\\)\{((?:\\.|[^\\{}])*+)\}")
_GIFT_ANSWER = re.compile(r"(?<!\\)(?:=|~(?=%\d))(?:%[\d.]+%)?((?:\\.|[^\\=~#])*+)")
_GIFT_NOTES = re.compile(
    r"^[ \t]*(?://.*|\$CATEGORY:.*|::(?:\\.|[^\\\n]){0,300}?::)|\[(?:html|moodle|plain|markdown)\]",
    re.MULTILINE,
)


class Answered(NamedTuple):
    """A table from its header on, and how to read it."""

    rows: Sequence[Row]
    request: Request
    titles: Sequence[Row] = ()


def answered(rows: Sequence[Row], request: Request) -> Answered:
    """Under 'Answer 1', 'Answer 2' and 'Correct answer', a key such as 2 becomes that answer."""
    for at, header in enumerate(rows[: _ROWS_SEARCHED * (request.header is not False)]):
        headings = dict(enumerate(header[:MAX_COLUMNS]))
        options = [p for p, h in headings.items() if _OPTION.match(h)]
        keys = [p for p, heading in headings.items() if _KEY.match(heading) and p not in options]
        wrong = [p for p, heading in headings.items() if _WRONG.match(heading)]
        numbered = {_number(headings[place]): place for place in reversed(options)}
        is_labelled = {1, 2} <= numbered.keys()
        if not keys or not (is_labelled or len(wrong) > 1):
            continue
        body = [row for row in rows[at + 1 :] if sum(map(bool, row)) > 1]  # templates number all
        key = max(keys, key=lambda p: sum(bool(_LABELS.fullmatch(_cell(row, p))) for row in body))
        if is_labelled:
            body = _with_answers(body, key, numbered)
        others = (place for place in headings if place not in (*options, *keys, *wrong))
        question = next((p for p in others if any(" " in _cell(row, p) for row in body[:5])), None)
        told = replace(request, header=True, column=request.column or str(key + 1))
        if question is not None and request.column is None:
            told = replace(told, clue_column=request.clue_column or str(question + 1))
        return Answered([header, *body], told, rows[:at])
    return Answered(rows, request)


def _cell(row: Row, place: int) -> str:
    return row[place] if place < len(row) else ""


def _number(label: str) -> int:
    """Of 'Option B' or '2', from 1."""
    sign = found[1].lower() if (found := _OPTION.match(label)) else "0"
    return int(sign) if sign.isdecimal() else ord(sign) - ord("a") + 1


def _with_answers(body: list[Row], key: int, numbered: dict[int, int]) -> list[Row]:
    """Of several right answers, the first. A key that names no answer leaves its cell empty."""
    labels = [_LABELS.fullmatch(_cell(row, key)) for row in body]
    if sum(map(bool, labels)) * 2 <= sum(bool(_cell(row, key)) for row in body):
        return body
    is_from_zero = any(label and label[1] == "0" for label in labels)
    places = {number - min(numbered) * is_from_zero: place for number, place in numbered.items()}
    return [
        [*row[:key], _cell(row, places.get(_number(label[1]), len(row))), *row[key + 1 :]]
        if label
        else row
        for row, label in zip(body, labels, strict=True)
    ]


def is_quiz(text: str) -> bool:
    """In one of Moodle's two formats of text, Aiken and GIFT, or as lines of 'Q:' and 'A:'."""
    top = text[:_TOP_CHARACTERS]
    blocks = islice(_GIFT_ANSWERS.finditer(top), _ROWS_SEARCHED)
    is_gift = any(re.match(r"\s*[=~][^=~].*[=~]|\s*=[^\s=]", each[1], re.DOTALL) for each in blocks)
    return is_gift or bool(_AIKEN_KEY.search(top) and _AIKEN_OPTION.search(top)) or _is_q_and_a(top)


def _is_q_and_a(top: str) -> bool:
    """An alphabet's list, with 'A: ant' and 'Q: quail', has only one of each."""
    return all(len(mark.findall(top)) > 1 for mark in (_QUESTION, _ITS_ANSWER))


def rows_of(text: str) -> Iterator[Row]:
    """Each answer with its question. One of true or false, or for a number, has no answer."""
    if len(parts := _AIKEN_KEY.split(text)) > 1:
        for block, key in zip(parts[::2], parts[1::2], strict=False):
            question, _, options = block.strip().partition("\n")
            yield dict(_AIKEN_OPTION.findall(options)).get(key, "").strip(), question.strip()
        return
    if _is_q_and_a(text[:_TOP_CHARACTERS]):
        for block in _QUESTION.split(text)[1:]:
            question, answer = [*_ITS_ANSWER.split(block, 1), ""][:2]
            yield answer.strip(), " ".join(question.split())
        return
    for block in re.split(r"\n[ \t]*\n", _GIFT_NOTES.sub("", text)):
        before, inside, after = [*_GIFT_ANSWERS.split(block, 1), "", ""][:3]
        question = _shown(f"{before}___{after}" if _shown(after) else before)
        answers = [] if inside.lstrip().startswith("#") else _GIFT_ANSWER.findall(inside)
        if len(answers) > 1 and all("->" in answer for answer in answers):
            yield from ([*map(_shown, answer.split("->", 1))] for answer in answers)
        elif question:
            yield _shown(answers[0] if answers else ""), question


def _shown(text: str) -> str:
    return " ".join(plain_text(re.sub(r"\\([~=#{}:\\])", r"\1", text.replace("\\n", " "))).split())
