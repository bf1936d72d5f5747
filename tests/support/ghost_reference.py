"""Ghost by brute force, straight from the rules. It shares no code with the solvers."""

from collections import Counter
from functools import cache

VARIANTS = ["ghost", "superghost", "superduperghost", "xghost", "spook"]
RULE_SETS = [(v, "standard") for v in VARIANTS] + [(v, "prefix") for v in VARIANTS[:-1]]


def additions(variant, fragment, letter):
    """Every fragment that adding the letter can make."""
    backwards = fragment[::-1]
    return {
        "ghost": {fragment + letter},
        "superghost": {fragment + letter, letter + fragment},
        "superduperghost": {
            fragment + letter,
            letter + fragment,
            backwards + letter,
            letter + backwards,
        },
        "xghost": {fragment[:i] + letter + fragment[i:] for i in range(len(fragment) + 1)},
        "spook": {"".join(sorted(fragment + letter))},
    }[variant]


def fits(variant, rule, fragment, word):
    if variant == "ghost" or rule == "prefix":
        return word.startswith(fragment)
    if variant == "xghost":
        rest = iter(word)
        return all(letter in rest for letter in fragment)
    return Counter(fragment) <= Counter(word) if variant == "spook" else fragment in word


class Reference:
    def __init__(self, words, variant, rule="standard"):
        self.words = {"".join(sorted(w)) if variant == "spook" else w for w in words}
        self.variant, self.rule = variant, rule
        self.moves, self.plies = cache(self.moves), cache(self.plies)

    def moves(self, fragment):
        return sorted(
            {
                move
                for letter in set("".join(self.words))
                for move in additions(self.variant, fragment, letter)
                if fragment not in self.words
                and any(fits(self.variant, self.rule, move, word) for word in self.words)
            }
        )

    def plies(self, fragment):
        """Even if the mover wins."""
        after = [self.plies(move) + 1 for move in self.moves(fragment)]
        return min((n for n in after if n % 2 == 0), default=max(after, default=0))

    def winning_moves(self, fragment):
        return tuple(move for move in self.moves(fragment) if self.plies(move) % 2)
