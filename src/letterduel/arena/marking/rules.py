"""The rules that can be set. A family is the words that fit the board and answer a guess alike."""

from collections.abc import Callable, Collection, Mapping

Places = tuple[int, ...]
"""Where a family has the guessed letter, counted from 0; none for a miss."""
AnswerRule = Callable[[Mapping[Places, int], Places], Collection[Places]]
"""The answers that are right, given each family's size and the answer of the word that is held."""


def largest_family(sizes: Mapping[Places, int], held: Places) -> list[Places]:
    return [places for places, size in sizes.items() if size == max(sizes.values())]


def largest_then_fewest(sizes: Mapping[Places, int], held: Places) -> list[Places]:
    largest = largest_family(sizes, held)
    return [places for places in largest if len(places) == min(map(len, largest))]


def miss_if_possible(sizes: Mapping[Places, int], held: Places) -> list[Places]:
    return [()] if () in sizes else [*sizes]


def keep_the_word(sizes: Mapping[Places, int], held: Places) -> list[Places]:
    return [held]


RULES: dict[str, AnswerRule] = {
    rule.__name__.replace("_", "-"): rule
    for rule in (largest_family, largest_then_fewest, miss_if_possible, keep_the_word)
}
