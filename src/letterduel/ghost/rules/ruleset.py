"""Which game of Ghost is being played."""

from dataclasses import dataclass, field

from letterduel.base.message import Message
from letterduel.errors import BadInput, unknown_name
from letterduel.ghost.rules.variants import VARIANTS, Relation, Variant

RULE_NAMES = ("standard", "prefix")


@dataclass(frozen=True)
class Rules:
    """A variant, what a fragment must stay, and the length of the shortest word that counts.

    Under the `prefix` rule a fragment must start a word, wherever its letters were added.
    With `familiar`, only familiar words end a round, though any word answers a challenge.
    """

    variant: str = "ghost"
    rule: str = "standard"
    min_length: int = 4
    familiar: bool = False

    def __post_init__(self) -> None:
        is_ordered = self.moves.ordered
        if self.rule not in RULE_NAMES:
            raise unknown_name("rule", self.rule, RULE_NAMES)
        if self.rule == "prefix" and not is_ordered:
            raise BadInput(Message("Spook's bag of letters has no prefixes; use the standard rule"))
        if self.min_length < 1:
            raise BadInput(f"the minimum length must be at least 1, not {self.min_length}")

    def __str__(self) -> str:
        lengths = f", words of {self.min_length}+ letters" if self.min_length > 1 else ""
        return f"{self.variant.title()}, {self.rule} rule{lengths}"

    @property
    def moves(self) -> Variant:
        if self.variant not in VARIANTS:
            raise unknown_name("variant", self.variant, VARIANTS)
        return VARIANTS[self.variant]

    @property
    def relation(self) -> Relation:
        return self._judge.relation

    def fits(self, fragment: str, word: str) -> bool:
        """Would this word make the fragment legal?"""
        return self._judge.fits(fragment, word)

    @property
    def _judge(self) -> Variant:
        return VARIANTS["ghost"] if self.rule == "prefix" else self.moves


@dataclass(frozen=True)
class OwnRules(Rules):
    own: Variant = field(kw_only=True, repr=False)

    @property
    def moves(self) -> Variant:
        return self.own
