"""Hangman solved by trying everything."""

from functools import cache


def guesses(words):
    """For each letter that tells the words apart: the words that miss, and the other families."""
    for letter in sorted(set("".join(words))):
        families = {}
        for word in words:
            families.setdefault(tuple(char == letter for char in word), []).append(word)
        if len(families) > 1:
            yield [(not any(shape), tuple(family)) for shape, family in families.items()]


@cache
def worst_case(words):
    return min(
        (max(miss + worst_case(family) for miss, family in answers) for answers in guesses(words)),
        default=0,
    )


def most_won(weights, lives):
    @cache
    def best(words, lives):
        if lives == 0 or len(words) == 1:
            return sum(map(weights.get, words)) if lives else 0
        return max(
            sum(best(family, lives - miss) for miss, family in answers)
            for answers in guesses(words)
        )

    return best(tuple(weights), lives) if weights else 0


def least_misses(weights):
    @cache
    def best(words):
        costs = (
            sum(best(family) + miss * sum(map(weights.get, family)) for miss, family in answers)
            for answers in guesses(words)
        )
        return min(costs, default=0)

    return best(tuple(weights))


def random_words(rng, most):
    """Few letters make for many near misses, which is where the pruning works hardest."""
    length, letters = rng.randint(1, 4), "abcdefghij"[: rng.randint(3, 10)]
    weights = [rng.random() + 0.2 for _ in letters]
    words = {"".join(rng.choices(letters, weights, k=length)) for _ in range(rng.randint(1, most))}
    return tuple(sorted(words))
