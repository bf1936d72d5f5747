"""What the requests of every feature are made of. They are named as the command line's flags are.

The database holds requests, so a limit on a field may only widen.
"""

from collections.abc import Collection
from typing import Annotated, Self

from msgspec import Meta, Struct, structs

from letterduel.app import limits
from letterduel.ghost.rules.referee import LONGEST_ROUND
from letterduel.ghost.rules.ruleset import RULE_NAMES
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.play.game import LONGEST_NAME
from letterduel.words import bundled
from letterduel.words.entries import MAX_WORD_LETTERS
from letterduel.words.languages import LANGUAGES


class Input(Struct, frozen=True, forbid_unknown_fields=True):
    pass


def one_of(names: Collection[str]) -> Meta:
    """A name from one of the engine's tables."""
    return Meta(pattern=f"^({'|'.join(names)})$(?!\\n)", extra_json_schema={"enum": [*names]})


Id = Annotated[str, Meta(max_length=40)]
Title = Annotated[str, Meta(max_length=100)]
ListName = Annotated[
    str, Meta(min_length=1, max_length=40, examples=[bundled.DEFAULT, "american-everyday"])
]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Text = Annotated[str, Meta(max_length=4 * MAX_WORD_LETTERS)]
Fragment = Annotated[str, Meta(max_length=LONGEST_ROUND + 1)]
LanguageCode = Annotated[str, one_of(LANGUAGES)]
Length = Annotated[int, Meta(ge=1, le=MAX_WORD_LETTERS)]
Lives = Annotated[int, Meta(ge=1, le=26)]


class GhostRules(Input, frozen=True):
    words: ListName | None = None
    """A bundled list, or the id of an uploaded one."""
    regex: Annotated[str, Meta(max_length=limits.PATTERN_CHARACTERS)] | None = None
    alphabet: Text | None = None
    """What `.` matches in the pattern, such as `a-z`."""
    compounds: Annotated[str, Meta(max_length=7, examples=["2"])] | None = None
    """Play on `2`, `2-3` or `2-` words joined."""
    variant: Annotated[str, one_of(VARIANTS)] = "ghost"
    rule: Annotated[str, one_of(RULE_NAMES)] = "standard"
    min_length: Length | None = None
    familiar: bool = False
    """Only a list's familiar words end a round; any of its words answers a challenge."""
    strict_accents: bool = False
    grammar: Annotated[str, Meta(max_length=limits.PATTERN_CHARACTERS)] | None = None
    """Context-free rules, one a line, such as `S -> aSb | ab`."""

    def with_its_edition(self) -> Self:
        """The same, with the very list named that is meant today."""
        is_on_the_default = self.regex is None and self.grammar is None and not self.compounds
        words = self.words or (bundled.DEFAULT if is_on_the_default else None)
        return structs.replace(self, words=words and bundled.pinned(words))

    def rules_alone(self) -> "GhostRules":
        """Without a game's or a question's other fields, so that equal rules compare equal."""
        return GhostRules(*(getattr(self, name) for name in GhostRules.__struct_fields__))
