"""One game of Hangman at the terminal, in which the referee holds the word."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass

from letterduel.app.games.sentences import exercises, hangman as hangman_rules, hints
from letterduel.app.games.sentences.events import sentence
from letterduel.base.text import counted
from letterduel.cli.hangman.pictures import THEMES, draw
from letterduel.cli.terminal import ACCENT, BAD, FAINT, GOOD, STRONG, Terminal, caveat
from letterduel.errors import BadInput, IllegalMove, UnreadableMove
from letterduel.play.events import Asked, Event, GameEnded, Guessed, Revealed, Swapped
from letterduel.play.game import Move
from letterduel.play.guessing import BoardView
from letterduel.play.hangman import Hangman


@dataclass
class Display:
    theme: str = "gallows"
    swaps: bool = False
    clue: bool = False

    @classmethod
    def of(cls, saved: Mapping[str, object]) -> "Display":
        theme = str(saved.get("theme"))
        return cls(
            theme if theme in THEMES else cls.theme,
            bool(saved.get("swaps")),
            bool(saved.get("clue")),
        )


def state_of(seen: BoardView) -> dict[str, object]:
    return {
        "pattern": seen.pattern,
        "missed": [*seen.board.missed, *seen.board.wrong_words],
        "lives_left": seen.board.lives_left,
        "status": seen.board.status,
    }


@dataclass
class Narrator:
    terminal: Terminal
    display: Display
    game: Hangman
    save: Callable[[], None] = lambda: None

    def play(self) -> GameEnded:
        self.terminal.language = self.game.words.alphabet.language.base
        if not self.game.computer_to_move:
            self._explain()
        self._show()
        while (outcome := self.game.outcome) is None:
            if self.game.computer_to_move:
                self._tell(self.game.move_computer())
            else:
                self._your_turn()
        self._finish(outcome)
        return outcome

    @property
    def _seen(self) -> BoardView:
        return self.game.view(self.game.turn)

    def _explain(self) -> None:
        seen, say = self._seen, self.terminal.say
        commands = ["? gives a hint"] * (not self.game.exercise)
        commands += ["/clue the clue"] * bool(seen.clue and not self.display.clue)
        commands += ["/swaps shows its cheating"] * (seen.swaps is not None)
        if seen.is_suicide:
            for paragraph in hangman_rules.how_to_play(self.game):
                say(paragraph)
        how = "Type a letter." if seen.is_suicide else "Type a letter or the whole word."
        say((f"{how} {', '.join([*commands, '/quit stops'])}.", FAINT))
        if self.game.deal_proven is False:
            say(("It had no time to be sure of its hardest words.", FAINT))

    def _your_turn(self) -> None:
        typed = self.terminal.ask("Guess:")
        commands = {
            "?": self._hint,
            "/hint": self._hint,
            "/clue": self._clue,
            "/swaps": self._swaps,
        }
        try:
            if typed not in commands and typed.startswith("/") and len(typed) > 1:
                raise UnreadableMove(f"the commands are {', '.join([*commands][1:])} and /quit")
            if typed not in commands:
                self._tell(self.game.act(self.game.turn, Move("guess", typed)))
                return
            self.terminal.say(message := commands[typed]())
        except (IllegalMove, UnreadableMove) as error:
            message = str(error)
            self.terminal.refuse(error)
        self._emit(message)

    def _tell(self, events: Sequence[Event]) -> None:
        self.save()
        proofs = {}
        for event in events:
            told = sentence(event, self.game.seats)
            if isinstance(event, Asked):
                self.terminal.say(told, caveat(event.proven))
            elif isinstance(event, Guessed):
                style = GOOD if event.hit != self._seen.is_suicide else BAD
                self.terminal.say((told, style), caveat(event.answer_proven))
                proofs = {"guess_proven": event.proven, "answer_proven": event.answer_proven}
            elif isinstance(event, Swapped) and self.display.swaps:
                self.terminal.say((told, "magenta"))
        self._show(**proofs)

    def _hint(self) -> str:
        try:
            return hints.in_hangman(self.game.hint())
        except BadInput as error:  # a typed secret's list is read only now
            return f"No hint: {error}."

    def _clue(self) -> str:
        return f"Clue: {clue}" if (clue := self._seen.clue) else "This word has no clue."

    def _swaps(self) -> str:
        self.display.swaps, swaps = True, self._seen.swaps or ()
        for swap in swaps:
            self.terminal.say((sentence(swap, self.game.seats), "magenta"))
        return f"{counted(len(swaps), 'swap')} so far; any more will be shown."

    def _finish(self, outcome: GameEnded) -> None:
        seen, seats, say = self._seen, self.game.seats, self.terminal.say
        style = STRONG if seats[0].computer else GOOD if outcome.is_win else BAD
        say((sentence(outcome, seats), style), " ", sentence(Revealed(seen.word or ""), seats))
        self.terminal.offer_meaning(seen.word, self.game.words.alphabet.language.base)
        if seen.swaps and self.display.swaps:
            trail = [seen.swaps[0].old_word, *(swap.new_word for swap in seen.swaps)]
            say((f"It held: {' > '.join(map(str, trail))}", FAINT))
        elif seen.swaps:
            times = counted(len(seen.swaps), "time")
            say((f"It changed its word {times}; type /swaps next time to see how.", FAINT))

    def _show(self, **proofs: bool | None) -> None:
        seen = self._seen
        draw(self.terminal, self.display.theme, seen.board, seen.cells, seen.keys)
        if self.display.clue and seen.clue:
            self.terminal.say(("  Clue: ", FAINT), seen.clue)
        if self.game.exercise:
            self.terminal.say("  ", (exercises.note(self.game), ACCENT))
        if seen.is_suicide and not self.game.outcome:
            self.terminal.say("  ", (hangman_rules.what_is_left(seen.board), FAINT))
        self.terminal.say()
        self._emit(None, **proofs)

    def _emit(self, message: str | None, **proofs: bool | None) -> None:
        record = state_of(seen := self._seen)
        known = proofs | {"message": message, "word": seen.word}
        record |= {key: value for key, value in known.items() if value is not None}
        if self.display.clue:
            record["clue"] = seen.clue
        if self.display.swaps:
            record["swaps"] = [*map(asdict, seen.swaps or ())]
        self.terminal.emit(record)
