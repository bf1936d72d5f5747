"""Corollaries 2 to 4: a game of classic Ghost on any pattern, as a game of another variant."""

from dataclasses import replace
from functools import partial
from itertools import chain

from letterduel.automata import rewriting, syntax
from letterduel.automata.rewriting import any_of
from letterduel.automata.syntax import escape
from letterduel.errors import BadInput
from letterduel.geography.instance import Instance, marked


def encoded(
    classic: Instance, variant: str, rule: str, as_printed: bool, alphabet: str | None = None
) -> Instance:
    assert isinstance(classic.language, str)
    # The empty word does not count in Ghost, but would count once it had markers round it.
    tree = rewriting.without_empty_word(syntax.parse(classic.language, alphabet))
    if tree is None or not (used := rewriting.symbols_of(tree)):
        raise BadInput("the pattern has an empty language for Ghost: no word with a letter")
    number = {"superghost": 2, "superduperghost": 3, "xghost": 4}[variant]
    source = f"Corollary {number}, {'as printed' if as_printed else 'repaired'}"
    words = rewriting.as_pattern(tree)

    if variant == "xghost":
        opening, before, after = _unused("@%&", used)
        words = rewriting.as_pattern(tree, lambda one: f"({escape(before)}{one}{escape(after)})")
        pattern = f"{escape(opening)}({words}){'' if as_printed else escape(before)}"
    elif as_printed:
        opening, before, after = 2 * _unused("#", used)[0], "", ""
        pattern = f"{escape(opening)}({words})"
    else:
        # Any first letter but the opening one loses to the trap.
        first, second, trap = _unused("<>!", used)
        opening, before, after = first + second, "", ""
        pattern = f"{escape(opening)}({words})|{any_of({*used, second})}{escape(2 * trap)}"
    return replace(
        classic,
        language=pattern,
        source=source,
        variant=variant,
        rule=rule,
        spell=partial(marked, classic.spell, (opening, before, after)),
    )


def _unused(wanted: str, used: set[str]) -> list[str]:
    """The wanted markers, with stand-ins for any that the pattern already uses."""
    spare = (
        c
        for c in chain("§¶†‡", map(chr, range(0x2460, 0x30000)))
        if c not in used and c.isprintable()
    )
    return [next(spare) if marker in used else marker for marker in wanted]
