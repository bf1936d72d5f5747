"""A game of Ghost."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from msgspec.structs import replace

from letterduel import ghost, records
from letterduel.base.budget import Budget
from letterduel.base.message import Refusal
from letterduel.errors import BadInput, IllegalMove
from letterduel.ghost import Act, Action, Ending, Phase
from letterduel.ghost.coaching import guiding, hints
from letterduel.ghost.players.levels import LEVEL_NAMES, PERFECT
from letterduel.ghost.rules.match import PENALTY
from letterduel.play import exercises
from letterduel.play.computers import Computers
from letterduel.play.events import (
    Added,
    Declared,
    DrawInSight,
    Event,
    Finish,
    GameEnded,
    RoundEnded,
)
from letterduel.play.game import YOU, LiveGame, Move, Participant
from letterduel.play.refusals import NOT_NOW, no_such_move
from letterduel.records.history import Facts
from letterduel.records.states import DrawOffer, GhostState

_LONGEST_WATCHED_ROUND = 65
_ROUNDS_TOLD = 2
_ANSWERS = Act.ACCEPT, Act.REJECT
_FOR_A_GLANCE = Budget(0.05)


@dataclass(frozen=True)
class RoundSummary:
    seats: tuple[int, ...]
    fragment: str
    movers: tuple[tuple[int, int], ...]
    """The number and the seat of each of its moves."""
    steps: Mapping[int, Added | Declared]
    """By number. Given for the last two rounds only."""
    end: RoundEnded | None
    letter: str
    """The one that its loser took."""
    puts_out: bool

    @property
    def deciding_move(self) -> int:
        """Its loser's last; the seat may have changed hands since."""
        losers = [move for move, seat in self.movers if self.end and seat == self.end.loser]
        return max(losers or [move for move, _ in self.movers], default=0)


@dataclass(frozen=True)
class MatchView:
    position: ghost.View
    acts: tuple[Act, ...]
    letters: tuple[str, ...]
    rounds: tuple[RoundSummary, ...]
    draw: DrawOffer


class Ghost(LiveGame[GhostState]):
    computer_noun, kinds_of_computer = "level", LEVEL_NAMES

    def __init__(
        self,
        state: GhostState,
        seats: Sequence[Participant],
        computers: Computers,
        solver: ghost.Solver,
        head_start: ghost.Match[ghost.Solver] | None = None,
    ) -> None:
        super().__init__(state, seats, computers)
        self.solver, self.match = solver, state.replayed(solver, len(seats), head_start)
        self.exercise = exercises.of_game(state)

    def saved(self, names: Sequence[str]) -> records.SavedGhost:
        levels = (seat.computer for seat in self.seats)
        seats = tuple(map(records.Seat, names, levels))
        exercise, is_given_up = self.state.exercise, self.state.is_given_up
        return records.SavedGhost(self.match, seats, exercise=exercise, is_given_up=is_given_up)

    @property
    def turn(self) -> int | None:
        if self.state.is_given_up or self.match.winner is not None:
            return None
        return self.match.turn if self._asked_for_a_draw is None else self._asked_for_a_draw

    @property
    def _asked_for_a_draw(self) -> int | None:
        """The next person to answer an offer."""
        screens = {self.seats[seat].screen for seat in self.state.draw.agreed}
        others = (
            seat
            for seat in self.match.rounds[-1].seats
            if screens and not self.seats[seat].computer and self.seats[seat].screen not in screens
        )
        return next(others, None)

    @property
    def is_after_a_result(self) -> bool:
        """Whether the seat to move may still be reading how the last round ended."""
        latest = len(self.match.rounds) - 1
        return latest > 0 and all(step[:2] != (latest, self.turn) for step in self.match.steps)

    @property
    def outcome(self) -> GameEnded | None:
        if self.state.is_given_up:
            return GameEnded(Finish.GAVE_UP, (), False, len(self.state.moves))
        if (winner := self.match.winner) is None:
            return None
        is_person = self.seats[winner].computer is None
        return GameEnded(Finish.LAST_ONE_LEFT, (winner,), is_person, len(self.state.moves))

    @property
    def facts(self) -> Facts:
        levels = [seat.computer for seat in self.seats if seat.computer]
        ends = [end for played in self.match.rounds if (end := end_of(played))]
        is_lost = self.exercise and self.exercise.is_answered_rightly(self.state) is False
        return Facts(
            game=self.solver.rules.variant,
            level=levels[0] if len(levels) == 1 and len(self.seats) == 2 else None,
            exercise=self.state.exercise,
            board=self.match.view.fragment,
            is_begun=self.state.is_given_up
            or any(not self.seats[step.seat].computer for step in self.match.steps),
            is_over=self.outcome is not None,
            winners=self.outcome.winners if self.outcome else () if is_lost else None,
            words=tuple(end.real_word for end in ends if end.real_word),
            language=self.solver.language.base,
            has_review=bool(ends),
        )

    def view(self, seat: int | None) -> MatchView:
        acts = self._acts() if seat is not None and seat == self.turn else ()
        offer = self.state.draw
        if offer.agreed and self._asked_for_a_draw is None:  # a computer has taken their seat
            offer = DrawOffer()
        return MatchView(self.match.view, acts, self.match.letters, (*self._rounds(),), offer)

    def _acts(self) -> tuple[Act, ...]:
        if self._asked_for_a_draw is not None:
            return _ANSWERS
        position = self.match.view
        may_draw = (
            Act.DRAW in position.acts
            and self.state.draw.declined_by is None
            and self.solver.may_be_drawn(position.fragment, position.players, _FOR_A_GLANCE)
        )
        return tuple(act for act in position.acts if act is not Act.DRAW or may_draw)

    def _rounds(self) -> Iterator[RoundSummary]:
        rounds, steps, losses = self.match.rounds, self.match.steps, Counter[int | None]()
        numbers: list[list[int]] = [[] for _ in rounds]
        for number, step in enumerate(steps):
            numbers[step.round].append(number)
        for each, moves in zip(rounds, numbers, strict=True):
            losses[each.loser] += each.loser is not None
            is_told = each in rounds[-_ROUNDS_TOLD:]
            yield RoundSummary(
                each.seats,
                each.game.fragment,
                tuple((move, steps[move].seat) for move in moves),
                {move: self._told(move, steps[move]) for move in moves if is_told},
                end_of(each),
                PENALTY[: losses[each.loser]][-1:],
                losses[each.loser] == self.state.letters_to_lose,
            )

    def hint(self) -> hints.Hint:
        self._check_hints()
        return hints.hint(self.solver, self.match.view, self.computers.budget)

    def lesson(self) -> guiding.Guidance | None:
        """In a guided game: for each person's turn in the first round, and once after it."""
        is_quick = self.solver.is_finite and self.solver.rules.variant == "ghost"
        if not (self.state.is_guided and is_quick) or self.turn is None or self.computer_to_move:
            return None
        return guiding.lesson(self.match, self.computers.budget)

    def rematch(self) -> GhostState:
        return replace(
            self.state, moves=(), unproven=(), is_guided=False, draw=DrawOffer(), is_given_up=False
        )

    def review(
        self, only_round: int | None, budget: Budget, people: Sequence[int] = ()
    ) -> list[ghost.Remark]:
        """Of one finished round; by default of the latest, or of all once the game is over."""
        if only_round is None and self.turn is not None:
            only_round = len(self.match.rounds) - 2
        if only_round is not None:
            self._check_finished(only_round)
        return ghost.review(self.match, people or None, only_round=only_round, budget=budget)

    def _check_finished(self, round_number: int) -> None:
        """Going over a round that is still being played would be a way round `hint`."""
        rounds = self.match.rounds
        if not (0 <= round_number < len(rounds) and rounds[round_number].game.is_over):
            raise BadInput(Refusal("A round can be reviewed once it is over."))

    def retried(self, move: int, instead: Move | None = None) -> Self:
        """The other people's seats go to the perfect player."""
        if move >= len(steps := self.match.steps):
            raise BadInput(no_such_move(move))
        self._check_finished(steps[move].round)
        seats = [Participant(computer=seat.computer or PERFECT) for seat in self.seats]
        seats[steps[move].seat] = YOU
        state = replace(self.rematch(), moves=self.state.moves[:move], exercise=None)
        game = type(self)(state, seats, self.computers, self.solver)
        if instead:
            game.act(game.turn, instead)
        return game

    def _kinds_of_move(self) -> Sequence[str]:
        return [*Act]  # the referee says why one is out of place

    def _act(self, seat: int, move: Move) -> list[Event]:
        if self._asked_for_a_draw is not None:
            return self._answer_draw(seat, move.act)
        if move.act == Act.DRAW:
            if self.state.draw.declined_by is not None:
                raise IllegalMove(NOT_NOW)
            self.match.rounds[-1].game.check_draw(self.computers.budget)
            return self._answer_draw(seat, Act.ACCEPT)
        text = self.solver.fold(move.text) if move.act in (Act.ADD, Act.NAME) else ""
        self.match.act(Action(Act(move.act), text))
        return self._latest_step()

    def _answer_draw(self, seat: int, act: str) -> list[Event]:
        if act not in _ANSWERS:
            raise IllegalMove(NOT_NOW)
        agreed = (*self.state.draw.agreed, seat)
        offer = DrawOffer(agreed) if act == Act.ACCEPT else DrawOffer(declined_by=seat)
        self.state = replace(self.state, draw=offer)
        if act == Act.REJECT or self._asked_for_a_draw is not None:
            return []
        self.match.agree_draw()
        return self._latest_step()

    def _move_computer(self, computer: str) -> list[Event]:
        if self._is_endless():
            self.match.agree_draw()
            return self._latest_step()
        if self.exercise and (move := self.exercise.scripted_move(self.match.view.fragment)):
            self.match.act(Action(Act.ADD, move))
            return self._latest_step()
        player = self.computers.ghost_player(computer, self.solver)
        self.match.act(player.act(self.match.view))
        outlook = player.outlook if isinstance(player, ghost.PerfectPlayer) else None
        if outlook is ghost.Outcome.UNKNOWN:
            self.state = replace(self.state, unproven=(*self.state.unproven, len(self.state.moves)))
        return [*self._latest_step(), *[DrawInSight()] * (outlook is ghost.Outcome.DRAW)]

    def _is_endless(self) -> bool:
        """Whether computers alone have played this round for so long that they agree a draw."""
        current = self.match.rounds[-1]
        return (
            current.game.view.phase is Phase.ADDING
            and len(current.game.history) > _LONGEST_WATCHED_ROUND
            and all(self.seats[seat].computer for seat in current.seats)
        )

    def _latest_step(self) -> list[Event]:
        """Note it in the state, and tell of it."""
        step, moves = self.match.steps[-1], self.state.moves
        made = (*moves, (step.action.act, step.action.text))
        self.state = replace(self.state, moves=made, draw=DrawOffer())
        told, end = self._told(len(moves), step), end_of(self.match.rounds[step.round])
        return [told, end] if end else [told]

    def _told(self, number: int, step: ghost.Step) -> Added | Declared:
        return told(self.solver, step, number in self.state.unproven)


def told(solver: ghost.Solver, step: ghost.Step, is_unproven: bool = False) -> Added | Declared:
    act, text = step.action.act, solver.fold(step.action.text)
    if act is Act.ADD:
        return Added(step.seat, step.view.fragment, solver.rules.moves.normal(text), is_unproven)
    return Declared(step.seat, act, text and solver.shown(text))


def end_of(played: ghost.Round[ghost.Solver]) -> RoundEnded | None:
    game, solver = played.game, played.game.solver
    if game.ending is None:
        return None
    example = solver.defence(game.fragment) if game.ending is Ending.BLUFF else None
    parts = solver.parts(game.word) if game.word else ()
    is_rare = game.ending is Ending.BAD_CALL and solver.has_word(game.fragment)
    word = game.word
    if word and game.ending in (Ending.BAD_CHALLENGE, Ending.BLUFF):
        word = solver.shown(word)
    is_refused = game.ending in (Ending.BLUFF, Ending.BAD_CALL) and not is_rare
    why = solver.why_no_compound(game.word) if game.word and is_refused else None
    return RoundEnded(
        game.ending, played.loser, word, parts, example and solver.shown(example), is_rare, why
    )


def seats_of(saved: records.SavedGhost) -> list[Participant]:
    return [YOU if seat.is_you else Participant(*seat) for seat in saved.seats]
