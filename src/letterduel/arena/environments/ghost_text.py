"""Ghost as text."""

from __future__ import annotations

from dataclasses import replace

from letterduel import ghost
from letterduel.arena.environments.questions import TRIES, MoveQuestion, ask_fragment
from letterduel.arena.environments.text import SECONDS, End, TextEnv, TextStep
from letterduel.base.budget import Budget
from letterduel.errors import BadInput, WrongType
from letterduel.ghost.players.levels import PERFECT
from letterduel.ghost.players.openings import random_fragment
from letterduel.ghost.rules.word_set import WordSet
from letterduel.ghost.solvers.results import WORTH, Outcome
from letterduel.words import Lexicon

_DEALS = 50
_MOST_LETTERS_ADDED = 100


class GhostTextEnv(TextEnv):
    """The model moves first, against a level of the computer. Nobody bluffs.

    A seed deals a fragment of up to `opening` letters, one that can be won if it finds any.
    A move costs 1 if it turns a win into a loss; a draw is worth half a win.

    >>> env = GhostTextEnv(ghost.prepare(["bear", "beast"]))
    >>> env.reset(seed=1, start="bea").prompt.splitlines()[1]
    'The fragment is: bea'
    >>> step = env.step("BEAR")
    >>> step.end, step.cost, step.best
    ('lost', 1.0, 'beas')

    With `shows_words` the prompt holds the whole list. The budget is for each search.
    """

    def __init__(
        self,
        solver: ghost.Solver,
        *,
        opponent: str = PERFECT,
        opening: int = 3,
        shows_words: bool = False,
        tries: int = TRIES,
        budget: Budget | float | None = SECONDS,
    ) -> None:
        super().__init__(tries, budget)
        if not isinstance(solver, WordSet):
            raise WrongType("give a solver, as in GhostTextEnv(ghost.prepare(words))")
        if opening < 0:
            raise BadInput(f"an opening has 0 letters or more, not {opening}")
        self._solver, self._opening = solver, opening
        self._opponent = ghost.computer(opponent, solver, self._rng, self._budget)
        words = solver.words if shows_words and isinstance(solver.words, Lexicon) else ()
        self._shown = [*filter(solver.has_word, words)]

    def _begin(self, start: str | None) -> None:
        fragment = self._dealt() if start is None else self._solver.read_start(start)
        self._game = ghost.Game(self._solver, fragment)

    def _dealt(self) -> str:
        solver, fragment = self._solver, ""
        for _ in range(_DEALS * bool(self._opening)):
            fragment = random_fragment(solver, self._rng.randint(1, self._opening), self._rng)
            if self._outcome(fragment) is Outcome.WIN:
                break
        return fragment

    def _ask(self) -> MoveQuestion:
        return ask_fragment(self._solver, self._game.fragment, self._tries, self._shown)

    def _play(self, move: str) -> TextStep:
        game = self._game
        step = self._judged(move, self._outcome(move).opposite)
        game.play(move)
        if not game.is_over:
            game.act(self._opponent.act(game.view))
        if not game.is_over and len(game.history) > _MOST_LETTERS_ADDED:
            game.agree_draw()
        end: End = "drawn" if game.loser is None else "won" if game.loser else "lost"
        return replace(step, end=end, word=game.word) if game.is_over else step

    def _forfeit(self) -> TextStep:
        return self._judged(None, Outcome.LOSS)

    def _judged(self, move: str | None, outcome: Outcome) -> TextStep:
        solver, fragment = self._solver, self._game.fragment
        if outcome is Outcome.WIN:
            return TextStep(move=move, best=move)
        best = solver.best_move(fragment, solver.moves(fragment), budget=self._budget)
        if Outcome.UNKNOWN in (outcome, best.outcome):
            return TextStep(move=move, proven=False)
        cost = WORTH[best.outcome] - WORTH[outcome]
        return TextStep(move=move, cost=cost, best=best.fragment if cost else move or best.fragment)

    def _outcome(self, fragment: str) -> Outcome:
        return self._solver.solve(fragment, budget=self._budget, winner_only=True).outcome
