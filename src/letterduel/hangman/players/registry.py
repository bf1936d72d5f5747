"""Every strategy, by name."""

from random import Random

from letterduel.errors import WrongType, unknown_name
from letterduel.hangman.players.adaptive import Adaptive
from letterduel.hangman.players.executioners import Cheating, Executioner, Fair, Helpful
from letterduel.hangman.players.guessers import (
    Common,
    Entropy,
    Frequency,
    Greedy,
    Guesser,
    Proportional,
    Spelling,
    VowelsFirst,
)
from letterduel.hangman.players.honest_executioners import (
    AdaptiveExecutioner,
    Easy,
    Hard,
    Hardest,
    Medium,
    RareLetters,
)
from letterduel.hangman.players.searching import (
    Equilibrium,
    EquilibriumExecutioner,
    Minimax,
    Optimal,
    Perfect,
)
from letterduel.hangman.players.suicide import AnyWordSuicide, Suicide
from letterduel.hangman.rules.board import Board
from letterduel.words import Lexicon

GUESSERS: dict[str, type[Guesser]] = {
    kind.name: kind
    for kind in (
        Frequency,
        Greedy,
        VowelsFirst,
        Entropy,
        Common,
        Spelling,
        Adaptive,
        Optimal,
        Minimax,
        Equilibrium,
        Proportional,
    )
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
        Perfect,
        EquilibriumExecutioner,
    )
}


class _Borrowed(Guesser):
    """Any object with `guess(board)`, such as a bot for the arena."""

    is_fixed = False

    def __init__(self, lexicon: Lexicon, bot: object, rng: Random | None) -> None:
        super().__init__(lexicon)
        if isinstance(bot, type) or not callable(guess := getattr(bot, "guess", None)):
            raise WrongType(f"a guesser is a name, or an object with guess(board), not {bot!r}")
        self._guess, self.rng = guess, rng  # with an `rng`, it is asked anew for each word

    def ranking(self, board: Board) -> list[str]:
        return [self.lexicon.alphabet.fold(self._guess(board))]


def as_guesser(guesser: Guesser | str, lexicon: Lexicon, rng: Random | None = None) -> Guesser:
    if not isinstance(guesser, str):
        return guesser if hasattr(guesser, "ranking") else _Borrowed(lexicon, guesser, rng)
    if guesser not in GUESSERS:
        raise unknown_name("guesser", guesser, GUESSERS)
    kind = GUESSERS[guesser]
    return kind(lexicon, rng) if issubclass(kind, Equilibrium | Proportional) else kind(lexicon)


def kind_of_executioner(name: str) -> type[Executioner]:
    """One that is on offer, or that a stored game may name. Raises BadInput."""
    if name == AnyWordSuicide.name:
        return AnyWordSuicide
    if name not in EXECUTIONERS:
        raise unknown_name("executioner", name, EXECUTIONERS)
    return EXECUTIONERS[name]


def executioner_named(
    name: str, lexicon: Lexicon, rng: Random, lives: int, base_forms: bool = False
) -> Executioner:
    """Without `base_forms` it goes beyond the list's secrets, as bots must expect."""
    executioner: Executioner
    if issubclass(kind := kind_of_executioner(name), EquilibriumExecutioner | Suicide):
        executioner = kind(lexicon, rng, lives)
    else:
        executioner = kind(lexicon, rng)
    executioner.base_forms = base_forms
    return executioner
