"""Telling a game of Ghost as it goes, in words and in JSON."""

from collections.abc import Sequence

from letterduel.app.games.sentences import exercises, guide, hints
from letterduel.app.games.sentences.events import sentence
from letterduel.app.results import Result
from letterduel.base.text import quoted
from letterduel.cli.ghost.keyboard import move_in, prompt_for
from letterduel.cli.ghost.report import highlighted
from letterduel.cli.narrator import Narrator
from letterduel.cli.terminal import ACCENT, BAD, FAINT, GOOD, STRONG, Part, Terminal
from letterduel.ghost import Act, Phase
from letterduel.ghost.rules.actions import Ending
from letterduel.ghost.rules.instructions import how_to_type
from letterduel.ghost.rules.variants import added_at
from letterduel.messages import names, rules
from letterduel.play.events import Added, Declared, DrawInSight, Event, RoundEnded
from letterduel.play.game import Move
from letterduel.play.ghost import Ghost


class GhostTurn(Result):
    fragment: str
    turn: str | None
    phase: Phase
    status: str
    word: str | None
    parts: Sequence[str] | None
    ending: Ending | None
    loser: str | None
    letters: dict[str | None, str]
    winner: str | None
    message: str | None


class GhostNarrator(Narrator[Ghost]):
    def __init__(self, terminal: Terminal, game: Ghost) -> None:
        super().__init__(terminal, game)
        self.names = names.labels(game.seats)
        self._is_alone = sum(not seat.computer for seat in game.seats) == 1
        self._has_rounds = game.state.letters_to_lose > 1 or len(game.seats) > 2
        self._round, self._has_told_of_draw, self._note = len(game.match.rounds) - 1, False, ""
        self._coached_at: int | None = None
        terminal.language = game.solver.language.base

    def introduce(self) -> None:
        solver, house, say = self.game.solver, self.game.state.house, self.terminal.explain
        say((solver.rules.variant.title(), STRONG), (f"  {rules.words_title(solver)}", FAINT))
        for line in rules.how_to_play(self.game.match):
            say(line)
        keys = ["! challenges"] * house.bluffs + ["/call calls a word"] * house.has_calls
        if not all(seat.computer for seat in self.game.seats):
            keys += ["? gives a hint", "/quit stops"]
            say((f"{how_to_type(solver.rules.variant)} {', '.join(keys)}.", FAINT))
        say()

    def play_round(self, is_practice: bool = False) -> RoundEnded | None:
        """With any steps that it has had, for a game that is resumed. None if it is given up."""
        rounds = self.game.view(None).rounds
        self._round = len(rounds) - 1
        if self._has_rounds:
            self.terminal.explain((f"Round {len(rounds)}", STRONG))
        self._tell([*rounds[-1].steps.values()])
        self.play_on()
        end = self.game.view(None).rounds[self._round].end
        self._close_round(end, is_practice)
        return end

    def _goes_on(self) -> bool:
        return super()._goes_on() and not self.game.match.rounds[self._round].game.is_over

    def _ask(self) -> Move | str:
        game, moves = self.game, len(self.game.state.moves)
        if self._coached_at != moves:
            self._coached_at = moves
            self._coach()
            if lesson := game.lesson():
                self.terminal.say((guide.sentences(game.solver, lesson), ACCENT))
        if move := self._read():
            return move
        with self.thinking():
            return hints.in_ghost(game.solver, game.hint())

    def _read(self) -> Move | None:
        """None for a hint."""
        game, view = self.game, self.game.match.view
        prompt = self._addressed(prompt_for(game.solver, view))
        if view.phase is Phase.JUDGING:
            return Move(Act.ACCEPT if self.terminal.confirm(prompt) else Act.REJECT)
        typed = self.terminal.ask(prompt, exactly=" " in game.solver.letters)
        return move_in(typed, game, self.terminal)

    def _addressed(self, prompt: str) -> str:
        return prompt if self._is_alone else f"{self.names[self.game.match.turn]}: {prompt}"

    def _tell(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Added | Declared):
                self._tell_step(event)
            elif isinstance(event, DrawInSight) and not self._has_told_of_draw:
                self._has_told_of_draw = True
                how = f" {'=' if self.terminal.is_screen else '/draw'} agrees a draw."
                self.terminal.say(sentence(event, self.game.seats), (how, FAINT))
        self._emit(None)

    def _tell_step(self, step: Added | Declared) -> None:
        told: list[Part] = [sentence(step, self.game.seats)]
        if isinstance(step, Added):
            caveat = "  (not proven best)" if step.is_unproven else ""
            told = [*highlighted(step.before, step.fragment), (caveat, FAINT)]
            if self.terminal.is_plain:
                told = [f"{what_was_added(step)}: {', '.join(step.fragment)}.", caveat]
        self.terminal.say(f"  {self._padded(step.seat)}  ", *told)

    def _coach(self) -> None:
        """In an exercise, whenever there is something new to say."""
        if self.game.exercise and self._note != (note := exercises.note(self.game)):
            self._note = note
            self.terminal.say((note, ACCENT))

    def _close_round(self, end: RoundEnded | None, is_practice: bool) -> None:
        seats, outcome = self.game.seats, self.game.outcome
        told: list[Part] = [sentence(end, seats)] if end else []
        if is_practice:
            told += [(" That was practice.", FAINT)]
        elif outcome:
            told += [" " * bool(end), (sentence(outcome, seats), GOOD if outcome.is_win else BAD)]
            self.terminal.keep("result", *told)
        self.terminal.say()
        self.terminal.say(*told)
        self.terminal.offer_meaning(end.real_word if end else None, self.game.solver.language.base)
        self._coach()
        if self._has_rounds and not is_practice:
            self.terminal.say()
            self.show_letters()

    def show_letters(self) -> None:
        for seat, letters in enumerate(self.game.view(None).letters):
            left = " ".join("·" * (self.game.state.letters_to_lose - len(letters)))
            taken = "".join(f"{letter} " for letter in letters)
            rest = left or " out"
            if self.terminal.is_plain and left:
                rest = "" if letters else "no letters"
            self.terminal.explain(f"  {self._padded(seat)}  ", (taken, BAD), (rest, FAINT))
        self.terminal.say()

    def _emit(self, message: str | None) -> None:
        if not self.terminal.json_only:
            return
        game, seen = self.game, self.game.view(None)
        end, status = seen.rounds[self._round].end, "playing"
        if end:
            status = "drawn"
            if end.loser is not None:
                status = "won" if game.seats[end.loser].computer else "lost"
        elif game.state.is_given_up:
            status = "lost"
        word = game.match.rounds[self._round].game.word if end else seen.position.claimed or None
        turn = GhostTurn(
            fragment=seen.rounds[self._round].fragment,
            turn=None if end else self._key(game.turn),
            phase=Phase.OVER if end else seen.position.phase,
            status=status,
            word=word,
            parts=word and game.solver.parts(word),
            ending=end.ending if end else None,
            loser=self._key(end.loser) if end else None,
            letters={self._key(seat): taken for seat, taken in enumerate(seen.letters)},
            winner=self._key(game.match.winner),
            message=message,
        )
        self.terminal.emit(turn)

    def _key(self, seat: int | None) -> str | None:
        """What scripts know a seat by."""
        if seat is None:
            return None
        is_role = self.game.seats[seat].is_you or names.is_the_computer(self.game.seats, seat)
        return self.names[seat].lower() if is_role else self.names[seat]

    def _padded(self, seat: int) -> str:
        from rich.cells import cell_len, set_cell_size

        return set_cell_size(self.names[seat], max(map(cell_len, self.names)))


def what_was_added(step: Added) -> str:
    at, is_reversed = added_at(step.before, step.fragment)
    return f"{'reversed them and ' * is_reversed}added {quoted(step.fragment[at])}"
