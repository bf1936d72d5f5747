"""What players, words and lists are called."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from letterduel.base.text import distinct_names, quoted
from letterduel.messages.translation import N_, _, translated
from letterduel.words.bundled import LISTS

if TYPE_CHECKING:  # a solver's report uses this module, and starts without the games
    from letterduel.ghost import Solver
    from letterduel.play.game import Participant

_DICTIONARIES = {
    "american": N_("American English"),
    "british": N_("British English"),
    "german": N_("German"),
    "french": N_("French"),
    "spanish": N_("Spanish"),
    "italian": N_("Italian"),
    "dutch": N_("Dutch"),
    "portuguese": N_("Portuguese"),
}
_GAMES = {
    "hangman": N_("Hangman"),
    "think": N_("Think of a word"),
    "ghost": N_("Ghost"),
    "superghost": N_("Superghost"),
    "superduperghost": N_("Superduperghost"),
    "xghost": N_("Xghost"),
    "spook": N_("Spook"),
}
_PLAYERS = {
    "beginner": N_("Beginner"),
    "easy": N_("Easy"),
    "fair": N_("Normal"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
    "hardest": N_("Hardest"),
    "perfect": N_("Perfect"),
    "cheating": N_("Cheating"),
    "helpful": N_("Helpful"),
    "rare-letters": N_("Rare letters"),
    "any-word-suicide": N_("Suicide, any word"),
    "suicide": N_("Suicide"),
    "adaptive": N_("Adaptive"),
    "equilibrium": N_("Equilibrium"),
    "frequency": N_("Frequency"),
    "proportional": N_("Proportional"),
    "greedy": N_("Greedy"),
    "vowels-first": N_("Vowels first"),
    "entropy": N_("Entropy"),
    "common": N_("Common"),
    "spelling": N_("Spelling"),
    "optimal": N_("Optimal"),
    "minimax": N_("Minimax"),
}
_TIERS = {
    "large": N_("{language}, less the rarest words"),
    "standard": N_("{language}, familiar words"),
    "common": N_("{language}, common words"),
    "everyday": N_("{language}, everyday words"),
    "nouns": N_("A few German nouns"),
    "common-nouns": N_("German nouns"),
}


def player_title(name: str) -> str:
    """Of a level, a guesser or an executioner."""
    return _(_PLAYERS[name]) if name in _PLAYERS else name.capitalize()


def game_title(game: str) -> str:
    return _(_GAMES[game]) if game in _GAMES else game.capitalize()


def is_the_computer(seats: Sequence[Participant], number: int) -> bool:
    return [at for at, seat in enumerate(seats) if seat.computer] == [number]


def labels(seats: Sequence[Participant]) -> list[str]:
    """For a scoreboard; no two are alike."""

    def label(number: int, seat: Participant) -> str:
        if seat.is_you:
            return _("You")
        if seat.name:
            return seat.name
        if seat.computer:
            return _("Computer") if is_the_computer(seats, number) else player_title(seat.computer)
        return _("Player {number}", number=number + 1)

    return distinct_names(label(*pair) for pair in enumerate(seats))


def subject(seats: Sequence[Participant], number: int) -> str:
    """To begin a sentence in the third person."""
    return _("The computer") if is_the_computer(seats, number) else labels(seats)[number]


def with_parts(shown: str, parts: Sequence[str]) -> str:
    """A word that may be a compound, such as 'Haustür (Haus + Tür)'."""
    return f"{shown} ({' + '.join(parts)})" if len(parts) > 1 else shown


def quoted_compound(solver: Solver, word: str) -> str:
    return with_parts(quoted(word), solver.parts(word))


def list_title(name: str) -> str:
    if name not in LISTS:
        return translated(name)
    dictionary, _dash, tier = name.partition("-")
    language = _(_DICTIONARIES[dictionary])
    return _(_TIERS[tier], language=language) if tier else language
