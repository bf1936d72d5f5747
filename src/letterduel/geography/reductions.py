"""Choosing a construction, and the variant and rule that it holds for."""

from letterduel.base.budget import Budget, Meter
from letterduel.base.text import listed
from letterduel.errors import BadInput, unknown_name
from letterduel.geography import machines, patterns
from letterduel.geography.encodings import encoded
from letterduel.geography.graph import GraphLike, as_graph
from letterduel.geography.instance import Instance
from letterduel.ghost import Rules
from letterduel.ghost.rules.variants import VARIANTS

# The variants that each reduction is for. The first is the default.
TARGETS = {
    "nfa": ("ghost",),
    "regex": ("ghost",),
    "superghost": ("superghost",),
    "superduperghost": ("superduperghost",),
    "xghost": ("xghost",),
    "spook": ("spook",),
    "order-free": tuple(VARIANTS),
    "german": ("ghost", "superghost", "superduperghost", "xghost"),
    "german-regex": ("ghost", "superghost", "superduperghost", "xghost"),
    "starless": tuple(VARIANTS),
}
IN_PROOFS = ("german-regex", "starless")  # those of docs/research/proofs.md
IN_PAPER = [name for name in TARGETS if name not in ("regex", "order-free", *IN_PROOFS)]
ENCODINGS = ("superghost", "superduperghost", "xghost")


def reduce(
    graph: GraphLike,
    to: str,
    *,
    variant: str | None = None,
    rule: str | None = None,
    as_printed: bool = False,
    budget: Budget | None = None,
) -> Instance:
    """The game of Ghost that has the same winner. Raises BadInput or OutOfBudget.

    `as_printed` builds the paper's own construction, whose winner may differ.

    >>> from letterduel.geography import Graph
    >>> reduce(Graph.of([("s", "t")], "s"), "regex").language
    '[ab]*(a|a[ab]*a|b[ab]*b|aa|b[ab])|a'
    """
    graph, meter = as_graph(graph), Meter(budget)
    variant, rule = chosen_rules(to, variant, rule, as_printed)
    if to == "nfa":
        return machines.theorem_2(graph, meter)
    if to == "spook":
        return patterns.theorem_3(graph, () if as_printed else patterns.REPAIRS, meter)
    if to == "order-free":
        return patterns.order_free(graph, variant, rule, meter)
    if to == "starless":
        return patterns.starless(graph, variant, rule, meter)
    if to.startswith("german"):
        german = (
            machines.theorem_4(graph, as_printed, meter)
            if to == "german"
            else patterns.in_german(graph)
        )
        if variant == "ghost":
            return german
        return machines.corollary_5(german, variant, rule, as_printed)
    classic = patterns.polynomial(graph)
    return classic if to == "regex" else encoded(classic, variant, rule, as_printed)


def encode_pattern(
    pattern: str,
    to: str,
    *,
    alphabet: str | None = None,
    rule: str | None = None,
    as_printed: bool = False,
) -> Instance:
    """Classic Ghost on any pattern, as Superghost, Superduperghost or Xghost.

    >>> encode_pattern("a|bb", "xghost").language
    '@(((%a&)|(%b&)(%b&)))%'
    """
    if to not in ENCODINGS:
        raise BadInput(f"a pattern can only be reduced to {listed(ENCODINGS, 'or')}")
    variant, rule = chosen_rules(to, None, rule, as_printed)
    return encoded(Instance(pattern, "a pattern"), variant, rule, as_printed, alphabet)


def chosen_rules(
    to: str, variant: str | None, rule: str | None, as_printed: bool
) -> tuple[str, str]:
    """Fill in the defaults. Raises BadInput where a repaired construction would not hold."""
    if to not in TARGETS:
        raise unknown_name("reduction", to, TARGETS)
    variants = TARGETS[to]
    if as_printed and to not in IN_PAPER:
        raise BadInput(f"the {to} reduction is not in the paper, so it has no printed form")
    variant = variant or variants[0]
    if variant not in variants:
        raise BadInput(f"the {to} reduction is for {listed(variants, 'or')}, not {variant}")
    needs_prefix = variant == "xghost" and "spook" not in variants
    prefers_prefix = variant in ENCODINGS and (as_printed or to.startswith("german"))
    rule = rule or ("prefix" if needs_prefix or prefers_prefix else "standard")
    if needs_prefix and rule != "prefix" and not as_printed:
        raise BadInput(
            f"for Xghost the {to} reduction holds only under the prefix rule; "
            "order-free holds under both"
        )
    return variant, Rules(variant, rule).rule
