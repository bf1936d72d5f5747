"""One executioner's mark, with the smallest game that was found to show a fault."""

from __future__ import annotations

from contextlib import closing
from dataclasses import dataclass
from functools import partial

from letterduel.arena.bots.entrants import Entrant, Role
from letterduel.arena.contests.registry import HANGMAN
from letterduel.arena.marking.probes import Paper, papers
from letterduel.arena.marking.rules import RULES, AnswerRule
from letterduel.arena.marking.shrinking import Witness, smallest
from letterduel.arena.marking.trying import lapses
from letterduel.arena.settings import Settings
from letterduel.base.text import quoted
from letterduel.errors import BadInput, unknown_name

_MOST_OVERRUNS = 3


@dataclass(frozen=True)
class RuleMark:
    name: str
    games: int
    right: int
    """The games in which every answer kept to the rule."""
    fault: str | None = None
    """What went wrong in the game below, or why the entry does not start."""
    words: tuple[str, ...] = ()
    """That game's whole list; empty if it is the list of the settings."""
    length: int | None = None
    guesses: str = ""
    """The last is the one that it answered wrongly."""
    boards: tuple[str, ...] = ()
    """Before each guess."""
    earlier_games: int = 0
    """How many its process must have played first. If any, it keeps something between games."""
    is_minimal: bool = False
    """Whether the fault was seen to go when any one word, guess or earlier game was left out."""

    @property
    def passed(self) -> bool:
        return self.fault is None


def mark(
    entrant: Entrant, settings: Settings, rule: str | AnswerRule = "largest-family"
) -> RuleMark:
    """Compare each answer in some hundreds of games with those that the rule allows.

    >>> from letterduel import Lexicon, arena
    >>> settings = arena.Settings(Lexicon(["cat", "cot", "dog"]), seed=0)
    >>> mark(arena.enter("cheating"), settings).passed
    True

    A rule of your own is given the size of each family, by the places that it would show, and the
    places of the word that is held. It returns the places that are right. Raises BadInput.
    """
    if isinstance(rule, str) and rule not in RULES:
        raise unknown_name("rule", rule, RULES)
    if entrant.role is not Role.EXECUTIONER and not entrant.failure:
        raise BadInput(f"only an executioner is marked, and {quoted(entrant.name)} is none")
    HANGMAN.check_settings(settings)
    plan = papers(settings.secret_words, settings.length, settings.seed)
    games = sum(len(paper.probes) for paper in plan)
    if entrant.failure:
        return RuleMark(entrant.name, games, 0, f"It does not start: {entrant.failure}")
    play = partial(lapses, entrant, settings, RULES[rule] if isinstance(rule, str) else rule)
    right, overruns, found = 0, 0, []
    for paper in plan:
        with closing(play(paper)) as played:
            for number in range(1, len(paper.probes) + 1):
                if overruns == _MOST_OVERRUNS:
                    break
                if lapse := next(played):
                    found.append(Witness(Paper(paper.words, paper.probes[:number]), lapse))
                    overruns += lapse.is_overrun
                right += not lapse
    if not found:
        return RuleMark(entrant.name, games, right)
    (paper, lapse), is_minimal = smallest(found, play)
    return RuleMark(
        entrant.name,
        games,
        right,
        lapse.why,
        words=() if paper.words is settings.secret_words else paper.words.words,
        length=paper.probes[-1].length,
        guesses=lapse.guesses,
        boards=lapse.boards,
        earlier_games=len(paper.probes) - 1,
        is_minimal=is_minimal,
    )
