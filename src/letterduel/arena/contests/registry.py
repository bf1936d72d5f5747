"""The games, by the name that settings and results give."""

from letterduel.arena.contests.contest import Contest
from letterduel.arena.contests.ghost.contest import GhostContest
from letterduel.arena.contests.hangman.contest import HangmanContest

HANGMAN, GHOST = HangmanContest(), GhostContest()
CONTESTS: dict[str, Contest] = {contest.name: contest for contest in (HANGMAN, GHOST)}


def contest_of(terms: dict[str, object]) -> Contest:
    return CONTESTS[str(terms.get("game", HANGMAN.name))]
