"""One round of Ghost between two seats."""

from collections.abc import Sequence

from letterduel.errors import IllegalMove
from letterduel.ghost.solver import Solver
from letterduel.text import quoted


class Game:
    """Checks each move, and says who has lost. Seat 0 moves first.

    >>> from letterduel import Lexicon, ghost
    >>> game = Game(ghost.prepare(Lexicon(["bear"])), "be")
    >>> game.play("bea"); game.play("bear")
    >>> game.word, game.loser
    ('bear', 1)
    """

    def __init__(self, solver: Solver, start: str = "") -> None:
        self.solver = solver
        self._history = [solver.read(start)]
        self._is_drawn = False

    @property
    def history(self) -> tuple[str, ...]:
        """Every fragment so far, the starting one first."""
        return tuple(self._history)

    @property
    def fragment(self) -> str:
        return self._history[-1]

    @property
    def turn(self) -> int:
        """The seat to move."""
        return (len(self._history) - 1) % 2

    @property
    def legal_moves(self) -> Sequence[str]:
        return () if self._is_drawn else self.solver.moves(self.fragment)

    @property
    def word(self) -> str | None:
        """The word that ended the game."""
        return self.solver.word(self.fragment)

    @property
    def is_over(self) -> bool:
        return self._is_drawn or self.solver.is_word(self.fragment)

    @property
    def loser(self) -> int | None:
        """None until the game is over, and after a draw."""
        return 1 - self.turn if self.solver.is_word(self.fragment) else None

    def agree_to_draw(self) -> None:
        """End the game with no loser. On an infinite language it might otherwise never end."""
        if self.is_over:
            raise IllegalMove("the game is over")
        self._is_drawn = True

    def play(self, move: str) -> None:
        """Make the fragment `move`. Raises IllegalMove, and changes nothing, if it is not legal."""
        variant = self.solver.rules.moves
        move = variant.normal(self.solver.fold(move))
        if self.is_over:
            raise IllegalMove("the game is over")
        if len(move) != len(self.fragment) + 1 or not variant.follows(self.fragment, move):
            raise IllegalMove(f"{quoted(move)} is not one move away: {variant.move}")
        if not self.solver.is_legal(move):
            raise IllegalMove(self.solver.why_illegal(move))
        self._history.append(move)
