"""A strategy with what is claimed for it, and the file that holds both."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from letterduel.base.files import read_record, write_atomically
from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.hangman.rules.board import Board
from letterduel.hangman.solvers.strategies.tree import Choice

FORMAT, VERSION = "letterduel-strategy", 1
_MOST_BYTES = 500 << 20


@dataclass(frozen=True)
class Plan:
    """How to play from one board, which all of `words` fit."""

    board: Board
    words: Sequence[str]
    weights: Sequence[int] | None
    tree: list[list[Choice]]
    claim: int | Fraction
    """The value that it reaches under its strategy's objective."""
    lost: Sequence[str]
    """If wins are counted, the words that it does not win."""


@dataclass(frozen=True, repr=False)
class Strategy:
    objective: str
    lives: int
    list_name: str
    language: str | None
    plans: tuple[Plan, ...]

    def __repr__(self) -> str:
        return f"<Strategy for {self.objective} on {self.list_name}>"

    def save(self, path: str | os.PathLike[str]) -> None:
        plans = [
            {
                "pattern": plan.board.pattern,
                "missed": plan.board.missed,
                "claim": str(plan.claim),
                "lost": plan.lost,
                "words": plan.words,
                "weights": plan.weights,
                "states": plan.tree,
            }
            for plan in self.plans
        ]
        record = {"format": FORMAT, "version": VERSION, "objective": self.objective}
        record |= {"lives": self.lives, "list": self.list_name, "language": self.language}
        text = json.dumps({**record, "plans": plans}, ensure_ascii=False, separators=(",", ":"))
        write_atomically(Path(path), f"{text}\n".encode(errors="replace"))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Strategy:
        """Raises BadInput."""
        match read_record(path, FORMAT, VERSION, _MOST_BYTES):
            case {
                "objective": "worst-case" | "wins" | "misses" | "equilibrium" as objective,
                "lives": int(lives),
                "list": str(name),
                "language": str() | None as language,
                "plans": [_, *_] as records,
            } if lives > 0:
                plans = [_plan(record, lives) for record in records]
                if None not in plans:
                    return cls(objective, lives, name, language, tuple(filter(None, plans)))
                fault = f"plan {plans.index(None) + 1}"
            case _:
                fault = "its heading"
        raise BadInput(f"{quoted(os.fspath(path), 200)} is damaged in {fault}; export it again")


def _plan(record: object, lives: int) -> Plan | None:
    match record:
        case {
            "pattern": str(pattern),
            "missed": str(missed),
            "claim": str(claim),
            "lost": list(lost),
            "words": list(words),
            "weights": list() | None as weights,
            "states": list(tree),
        } if (
            re.fullmatch("[0-9]{1,200}(/[1-9][0-9]{0,199})?", claim)
            and words
            and all(isinstance(word, str) for word in words + lost)
            and (weights is None or [*map(type, weights)] == [int] * len(words))
            and all(_is_state(state, len(tree)) for state in tree)
        ):
            value = Fraction(claim) if "/" in claim else int(claim)
            return Plan(Board(pattern, missed, lives=lives), words, weights, tree, value, lost)
    return None


def _is_state(state: object, states: int) -> bool:
    return isinstance(state, list) and bool(state) and all(_is_choice(c, states) for c in state)


def _is_choice(choice: object, states: int) -> bool:
    match choice:
        case {"guess": str(guess), "odds": int(odds), "then": dict(then)}:
            leads_on = all(isinstance(to, int) and 0 < to < states for to in then.values())
            return len(guess) == 1 and odds > 0 and leads_on
    return False
