"""Playing Ghost at random, illegal actions included."""

from letterduel.ghost import Act, Action


def random_words(rng):
    return sorted({"".join(rng.choices("abc", k=rng.randint(2, 6))) for _ in range(8)})


def random_action(rng, match, words):
    (act,) = rng.choices(list(Act), [12, 2, 2, 0.1, 4, 1, 1, 1])
    fragment = match.view.fragment
    if act is Act.ADD:
        return Action(
            act, rng.choice(match.solver.rules.moves.additions(fragment, rng.choice("abcd")))
        )
    return Action(act, rng.choice([*words, fragment + "ab"]) if act is Act.NAME else "")
