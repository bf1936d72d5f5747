"""What an answer is: one value, which the terminal prints and `--json` and the API serialise."""

from dataclasses import dataclass, field
from typing import dataclass_transform


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
class Result:
    """Each subclass is a frozen dataclass, whose fields are its JSON's keys."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)
