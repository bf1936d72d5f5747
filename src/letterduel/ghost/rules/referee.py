"""One round of Ghost."""

from collections.abc import Sequence
from typing import Generic

from letterduel.base.budget import USUAL_MEMORY, Budget
from letterduel.base.message import Refusal
from letterduel.base.text import quoted
from letterduel.errors import BadInput, IllegalMove
from letterduel.ghost.rules.actions import ACTS, Act, Action, Ending, HouseRules, Phase, View
from letterduel.ghost.rules.instructions import how_to_move, name_a_word, shortest_word
from letterduel.ghost.rules.word_set import Words

MOST_PLAYERS = 16
LONGEST_ROUND = 1_000  # letters; only an endless language or endless bluffing gets there
_FOR_JUDGING_A_DRAW = Budget(4, USUAL_MEMORY)
_TIME_FOR = {
    Phase.ADDING: Refusal("Now is the time to add or challenge."),
    Phase.NAMING: Refusal("Now is the time to name a word, or to say that you have none."),
    Phase.JUDGING: Refusal("Now is the time to accept or reject."),
    Phase.OVER: Refusal("The game is over."),
}


def check_players(players: int) -> None:
    if not 2 <= players <= MOST_PLAYERS:
        raise BadInput(f"Ghost takes 2 to {MOST_PLAYERS} players, not {players}")


class Game(Generic[Words]):
    """Checks each action, and says who has lost. Seat 0 moves first.

    >>> from letterduel import Lexicon, ghost
    >>> game = Game(ghost.prepare(Lexicon(["bear"])), "be")
    >>> game.play("bea"); game.play("bear")
    >>> game.word, game.loser
    ('bear', 1)
    """

    def __init__(
        self, solver: Words, start: str = "", *, players: int = 2, house: HouseRules | None = None
    ) -> None:
        check_players(players)
        self.solver, self.players, self.house = solver, players, house or HouseRules()
        self._history = [solver.read(start)]
        self._phase, self._turn = Phase.ADDING, 0
        self._word: str | None = None
        self._loser: int | None = None
        self._ending: Ending | None = None
        if solver.is_word(self.fragment):
            self._end(Ending.WORD, self._last_mover, solver.word(self.fragment))

    @property
    def history(self) -> tuple[str, ...]:
        """Every fragment so far, the starting one first."""
        return tuple(self._history)

    @property
    def fragment(self) -> str:
        return self._history[-1]

    @property
    def turn(self) -> int:
        """The seat to act."""
        return self._turn

    @property
    def view(self) -> View:
        is_opening = len(self._history) == 1
        claimed = (self._word or "") if self._phase is Phase.JUDGING else ""
        return View(self.fragment, self._phase, self.players, self.house, is_opening, claimed)

    @property
    def legal_moves(self) -> Sequence[str]:
        """The fragments that can be made now without bluffing."""
        return self.solver.extensions(self.fragment) if self._phase is Phase.ADDING else ()

    @property
    def word(self) -> str | None:
        """The word that was made, or named after a challenge, whether or not it counted."""
        return self._word

    @property
    def is_over(self) -> bool:
        return self._phase is Phase.OVER

    @property
    def loser(self) -> int | None:
        """None until the game is over, and after a draw."""
        return self._loser

    @property
    def ending(self) -> Ending | None:
        return self._ending

    def play(self, move: str) -> None:
        """Make the fragment `move`; short for an `ADD` action."""
        self.act(Action(Act.ADD, move))

    def act(self, action: Action) -> None:
        """Raises IllegalMove, and changes nothing, if the rules do not allow it.

        One player may claim a draw only where a search of a few seconds proves nobody lost.
        """
        self._check_timing(action.act)
        match action.act:
            case Act.ADD:
                self._add(action.text)
            case Act.CHALLENGE:
                self._phase, self._turn = Phase.NAMING, self._last_mover
            case Act.CALL:
                self._call()
            case Act.DRAW:
                self.check_draw(_FOR_JUDGING_A_DRAW)
                self.agree_draw()
            case Act.NAME:
                self._name(action.text)
            case Act.CONCEDE:
                self._end(Ending.BLUFF, self._last_mover, None)
            case Act.ACCEPT | Act.REJECT:
                was_called = self._turn == self._last_mover
                self._settle(self._word or "", action.act == Act.ACCEPT, was_called)

    def check_draw(self, budget: Budget) -> None:
        """Raises IllegalMove unless a draw may be claimed."""
        self._check_timing(Act.DRAW)
        if not self.solver.may_be_drawn(self.fragment, self.players, budget):
            raise IllegalMove(
                Refusal("This position is not drawn: one of you can be made to lose.")
            )

    def agree_draw(self) -> None:
        """With everybody's consent, whoever stands to lose."""
        self._check_timing(Act.DRAW)
        self._end(Ending.DRAW, None, None)

    @property
    def _next_mover(self) -> int:
        return (len(self._history) - 1) % self.players

    @property
    def _last_mover(self) -> int:
        return (self._next_mover - 1) % self.players

    def _add(self, text: str) -> None:
        solver, variant = self.solver, self.solver.rules.moves
        move = variant.normal(solver.fold(text))
        if len(move) != len(self.fragment) + 1 or not variant.follows(self.fragment, move):
            how = how_to_move(variant.name)
            raise IllegalMove(Refusal("{move} is not one move away.", move=quoted(move), then=how))
        if not self.house.bluffs and not solver.is_legal(move):
            raise IllegalMove(solver.why_illegal(move))
        self._check_letters(move)
        self._history.append(move)
        self._turn = self._next_mover
        if self.house.auto_call and solver.is_word(move):
            self._end(Ending.WORD, self._last_mover, solver.word(move))
        elif len(self._history) > LONGEST_ROUND:
            self._end(Ending.DRAW, None, None)

    def _call(self) -> None:
        self._check_length(self.fragment)
        word = self.solver.word(self.fragment)
        if word is None and self.house.accept_words and not self.solver.has_word(self.fragment):
            self._phase, self._turn, self._word = Phase.JUDGING, self._last_mover, self.fragment
        else:
            self._settle(word or self.fragment, word is not None, was_called=True)

    def _name(self, text: str) -> None:
        solver, word = self.solver, self.solver.fold(text)
        how = name_a_word(solver.rules.relation, self.fragment)
        if not solver.rules.fits(self.fragment, word):
            raise IllegalMove(Refusal("{move} does not fit.", move=quoted(word), then=how))
        if len(word) <= len(self.fragment):
            raise IllegalMove(Refusal("{move} is too short.", move=quoted(word), then=how))
        self._check_length(word)
        self._check_letters(word)
        if solver.has_word(word):
            self._settle(solver.spelling(word), True, was_called=False)
        elif self.house.accept_words:
            self._phase, self._turn, self._word = Phase.JUDGING, self._next_mover, word
        else:
            self._settle(word, False, was_called=False)

    def _settle(self, word: str, counts: bool, was_called: bool) -> None:
        if was_called:
            ending = Ending.WORD if counts else Ending.BAD_CALL
        else:
            ending = Ending.BAD_CHALLENGE if counts else Ending.BLUFF
        self._end(ending, self._last_mover if counts == was_called else self._next_mover, word)

    def _end(self, ending: Ending, loser: int | None, word: str | None) -> None:
        self._phase, self._ending, self._loser, self._word = Phase.OVER, ending, loser, word

    def _check_timing(self, act: Act) -> None:
        if (act, self._phase) != (Act.ADD, Phase.ADDING) and act not in self.view.acts:
            raise IllegalMove(self._why_not(act))

    def _why_not(self, act: Act) -> Refusal:
        if act not in ACTS[self._phase]:
            return _TIME_FOR[self._phase]
        if act == Act.CHALLENGE and not self.house.bluffs:
            return Refusal("Nobody may bluff in this game.")
        if act == Act.CALL and not self.house.has_calls:
            return Refusal("Words are called automatically.")
        return Refusal("Nobody has played a letter yet.")

    def _check_length(self, word: str) -> None:
        if len(word) < self.solver.rules.min_length:
            least = shortest_word(self.solver.rules.min_length)
            raise IllegalMove(Refusal("{move} is too short.", move=quoted(word), then=least))

    def _check_letters(self, text: str) -> None:
        if strange := set(text).difference(self.solver.letters):
            letter = quoted(min(strange))
            raise IllegalMove(Refusal("{move} is not a letter in this game.", move=letter))
