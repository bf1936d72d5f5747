"""Every strategy, by name."""

from letterduel.errors import unknown_name
from letterduel.hangman.adaptive import Adaptive
from letterduel.hangman.executioners import Cheating, Executioner, Fair, Helpful, Suicide
from letterduel.hangman.guessers import (
    Common,
    Entropy,
    Frequency,
    Greedy,
    Guesser,
    Spelling,
    VowelsFirst,
)
from letterduel.hangman.pickers import AdaptiveExecutioner, Easy, Hard, Hardest, Medium, RareLetters
from letterduel.words import Lexicon

GUESSERS: dict[str, type[Guesser]] = {
    kind.name: kind
    for kind in (Frequency, Greedy, VowelsFirst, Entropy, Common, Spelling, Adaptive)
}
EXECUTIONERS: dict[str, type[Executioner]] = {
    kind.name: kind
    for kind in (
        Fair,
        Easy,
        Medium,
        Hard,
        Cheating,
        Helpful,
        RareLetters,
        Hardest,
        AdaptiveExecutioner,
        Suicide,
    )
}


def as_guesser(guesser: Guesser | str, lexicon: Lexicon) -> Guesser:
    if not isinstance(guesser, str):
        return guesser
    if guesser not in GUESSERS:
        raise unknown_name("guesser", guesser, GUESSERS)
    return GUESSERS[guesser](lexicon)
