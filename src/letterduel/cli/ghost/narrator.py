"""Telling a game of Ghost as it goes, in words and in JSON."""

from letterduel.app.games.sentences import exercises
from letterduel.app.games.sentences.events import sentence
from letterduel.cli.ghost.report import highlighted
from letterduel.cli.terminal import ACCENT, BAD, FAINT, GOOD, STRONG, Part, Terminal
from letterduel.ghost import Phase
from letterduel.ghost.rules.instructions import how_to_type
from letterduel.messages import names, rules
from letterduel.play.events import Added, Declared, DrawInSight, Event, RoundEnded
from letterduel.play.ghost import Ghost


class Narrator:
    def __init__(self, terminal: Terminal, game: Ghost) -> None:
        self.terminal, self.game, self.names = terminal, game, names.labels(game.seats)
        self._has_rounds = game.state.letters_to_lose > 1 or len(game.seats) > 2
        self._round, self._has_told_of_draw, self._note = 0, False, ""
        terminal.language = game.solver.language.base

    def introduce(self) -> None:
        solver, house, say = self.game.solver, self.game.state.house, self.terminal.say
        say((solver.rules.variant.title(), STRONG), (f"  {rules.words_title(solver)}", FAINT))
        for line in rules.how_to_play(self.game.match):
            say(line)
        keys = ["! challenges"] * house.bluffs + ["/call calls a word"] * house.has_calls
        if not all(seat.computer for seat in self.game.seats):
            keys += ["? gives a hint", "/quit stops"]
            say((f"{how_to_type(solver.rules.variant)} {', '.join(keys)}.", FAINT))
        say()

    def open_round(self) -> None:
        """With any steps that it has had, for a game that is resumed."""
        rounds = self.game.view(None).rounds
        self._round = len(rounds) - 1
        if self._has_rounds:
            self.terminal.say((f"Round {len(rounds)}", STRONG))
        for step in rounds[-1].steps.values():
            self.tell(step)
        self.emit()

    def tell(self, event: Event) -> None:
        """Whatever happens within a round."""
        told: list[Part] = [sentence(event, self.game.seats)]
        if isinstance(event, Added):
            caveat = "  (not proven best)" if event.is_unproven else ""
            told = [*highlighted(event.before, event.fragment), (caveat, FAINT)]
        if isinstance(event, Added | Declared):
            self.terminal.say(f"  {self._padded(event.seat)}  ", *told)
        elif isinstance(event, DrawInSight) and not self._has_told_of_draw:
            self._has_told_of_draw = True
            self.terminal.say(*told, (" /draw agrees a draw.", FAINT))

    def coach(self) -> None:
        """In an exercise, whenever there is something new to say."""
        if self.game.exercise and self._note != (note := exercises.note(self.game)):
            self._note = note
            self.terminal.say((note, ACCENT))

    def close_round(self, end: RoundEnded, is_practice: bool = False) -> None:
        seats, outcome, told = self.game.seats, self.game.outcome, list[Part]()
        if is_practice:
            told = [(" That was practice.", FAINT)]
        elif outcome:
            told = [" ", (sentence(outcome, seats), GOOD if outcome.is_win else BAD)]
        self.terminal.say()
        self.terminal.say(sentence(end, seats), *told)
        self.terminal.offer_meaning(end.real_word, self.game.solver.language.base)
        self.coach()
        if self._has_rounds and not is_practice:
            self.terminal.say()
            self.show_letters()

    def show_letters(self) -> None:
        for seat, letters in enumerate(self.game.view(None).letters):
            left = " ".join("·" * (self.game.state.letters_to_lose - len(letters)))
            taken = "".join(f"{letter} " for letter in letters)
            self.terminal.say(f"  {self._padded(seat)}  ", (taken, BAD), (left or " out", FAINT))
        self.terminal.say()

    def emit(self, message: str | None = None) -> None:
        if not self.terminal.json_only:
            return
        game, seen = self.game, self.game.view(None)
        end, status = seen.rounds[self._round].end, "playing"
        if end:
            status = "drawn"
            if end.loser is not None:
                status = "won" if game.seats[end.loser].computer else "lost"
        word = game.match.rounds[self._round].game.word if end else seen.position.claimed or None
        self.terminal.emit(
            {
                "fragment": seen.rounds[self._round].fragment,
                "turn": None if end else self._key(game.turn),
                "phase": Phase.OVER if end else seen.position.phase,
                "status": status,
                "word": word,
                "parts": word and game.solver.parts(word),
                "ending": end and end.ending,
                "loser": end and self._key(end.loser),
                "letters": {self._key(seat): taken for seat, taken in enumerate(seen.letters)},
                "winner": self._key(game.match.winner),
                "message": message,
            }
        )

    def _key(self, seat: int | None) -> str | None:
        """What scripts know a seat by."""
        if seat is None:
            return None
        is_role = self.game.seats[seat].is_you or names.is_the_computer(self.game.seats, seat)
        return self.names[seat].lower() if is_role else self.names[seat]

    def _padded(self, seat: int) -> str:
        from rich.cells import cell_len, set_cell_size

        return set_cell_size(self.names[seat], max(map(cell_len, self.names)))
