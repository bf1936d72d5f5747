"""Results as the JSON of `--json`, without msgspec, which a quick question has no time to load."""

import json
import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from datetime import date
from typing import Any, Literal, TypeVar, final

T = TypeVar("T")
_UNESCAPED_CONTROL = re.compile("[\x7f-\x9f\u2028-\u202e]")


@final
class Absent:
    def __bool__(self) -> Literal[False]:
        return False


ABSENT = Absent()
"""A field with this value has no key, whereas None is null."""
INLINE = {"inline": True}
"""The metadata of a field that stands for its value's own keys. Of two keys, the later counts."""


def or_absent(value: T | None) -> T | Absent:
    return ABSENT if value is None else value


def as_line(result: object) -> str:
    text = json.dumps(_keyed(result), ensure_ascii=False, default=_plain)
    return _UNESCAPED_CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _plain(value: Any) -> object:
    if isinstance(value, date):
        return value.isoformat()
    return float(value) if hasattr(value, "denominator") else _keyed(value)


def _keyed(value: Any) -> Mapping[str, object]:
    if isinstance(value, Mapping):
        return value
    if not is_dataclass(value):
        names = getattr(value, "__struct_fields__", None) or value._fields
        return {name: getattr(value, name) for name in names}
    found: dict[str, object] = {}
    for field in fields(value):
        own = getattr(value, field.name)
        found |= _keyed(own) if field.metadata == INLINE else {field.name: own}
    return {key: own for key, own in found.items() if own is not ABSENT}
