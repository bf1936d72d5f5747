"""One game of Hangman at the terminal, in which the referee holds the word."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from letterduel.app.games.sentences import exercises, hangman as hangman_rules, hints
from letterduel.app.games.sentences.events import sentence
from letterduel.app.results import Result
from letterduel.base.text import counted
from letterduel.cli.encoding import ABSENT, INLINE, Absent, or_absent
from letterduel.cli.hangman.pictures import THEMES, draw
from letterduel.cli.narrator import GIVING_UP, Narrator
from letterduel.cli.terminal import ACCENT, BAD, FAINT, GOOD, STRONG, Part, Terminal, caveat
from letterduel.errors import BadInput, UnreadableMove
from letterduel.hangman.rules.board import Status
from letterduel.play.events import Asked, Event, GameEnded, Guessed, Revealed, Swapped
from letterduel.play.game import GIVE_UP, Move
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


class BoardSoFar(Result):
    pattern: str
    missed: list[str]
    lives_left: int
    status: Status


class HangmanTurn(Result):
    board: BoardSoFar = field(metadata=INLINE)
    guess_proven: bool | Absent
    answer_proven: bool | Absent
    message: str | Absent
    word: str | Absent
    clue: str | Absent | None
    swaps: Sequence[Swapped] | Absent


def state_of(seen: BoardView) -> BoardSoFar:
    return BoardSoFar(
        pattern=seen.pattern,
        missed=[*seen.board.missed, *seen.board.wrong_words],
        lives_left=seen.board.lives_left,
        status=seen.board.status,
    )


class HangmanNarrator(Narrator[Hangman]):
    def __init__(self, terminal: Terminal, game: Hangman, display: Display) -> None:
        super().__init__(terminal, game)
        self.display, self._shows_clue = display, display.clue

    def play(self) -> GameEnded:
        self.terminal.language = self.game.words.alphabet.language.base
        if not self.game.computer_to_move:
            self._explain()
        self._show()
        self.play_on()
        outcome = self.game.outcome
        assert outcome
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
        commands += [f"{GIVING_UP} the answer"] * (self.game.can_give_up and self.terminal.is_plain)
        if seen.is_suicide:
            for paragraph in hangman_rules.how_to_play(self.game):
                self.terminal.explain(paragraph)
        how = "Type a letter." if seen.is_suicide else "Type a letter or the whole word."
        self.terminal.explain((f"{how} {', '.join([*commands, '/quit stops'])}.", FAINT))
        if self.game.deal_proven is False:
            say(("It had no time to be sure of its hardest words.", FAINT))

    def _read(self) -> str:
        return self.terminal.ask("Guess:")

    def _ask(self) -> Move | str:
        typed = self._read()
        replies = {"/hint": self._hint, "/clue": self._clue, "/swaps": self._swaps}
        if reply := replies.get("/hint" if typed == "?" else typed):
            return reply()
        if typed == GIVING_UP and self.game.can_give_up:
            return Move(GIVE_UP)
        if typed.startswith("/") and len(typed) > 1:
            commands = [*replies, *[GIVING_UP] * self.game.can_give_up]
            raise UnreadableMove(f"the commands are {', '.join(commands)} and /quit")
        return Move("guess", typed)

    def _tell(self, events: Sequence[Event]) -> None:
        guess = None
        for event in events:
            told = sentence(event, self.game.seats)
            if isinstance(event, Asked):
                self.terminal.say(told, caveat(event.proven))
            elif isinstance(event, Guessed):
                style = GOOD if event.hit != self._seen.is_suicide else BAD
                self.terminal.say((self._verdict(event), style), caveat(event.answer_proven))
                guess = event
            elif isinstance(event, Swapped) and self.display.swaps:
                self.terminal.say((told, "magenta"))
        self._show(guess)

    def _verdict(self, guess: Guessed) -> str:
        return sentence(guess, self.game.seats)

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
        told: list[Part] = [(sentence(outcome, seats), style)]
        told += [" ", sentence(Revealed(seen.word), seats)] if seen.word else []
        say(*told)
        self.terminal.keep("result", *told)
        self.terminal.offer_meaning(seen.word, self.game.words.alphabet.language.base)
        if seen.swaps and self.display.swaps:
            trail = [seen.swaps[0].old_word, *(swap.new_word for swap in seen.swaps)]
            say((f"It held: {' > '.join(map(str, trail))}", FAINT))
        elif seen.swaps:
            times = counted(len(seen.swaps), "time")
            how = "press *" if self.terminal.is_screen else "type /swaps"
            say((f"It changed its word {times}; {how} next time to see how.", FAINT))

    def _show(self, guess: Guessed | None = None) -> None:
        seen = self._seen
        draw(self.terminal, self.display.theme, seen.board, seen.cells, seen.keys)
        for remark in self._remarks():
            self.terminal.say("  ", *remark)
        self.terminal.say()
        self._emit(None, guess)

    def _remarks(self) -> Iterator[list[Part]]:
        """What stands under the board."""
        seen = self._seen
        if self._shows_clue and seen.clue:
            yield [("Clue: ", FAINT), seen.clue]
        if self.game.exercise:
            yield [(exercises.note(self.game), ACCENT)]
        if seen.is_suicide and not self.game.outcome:
            yield [(hangman_rules.what_is_left(seen.board), FAINT)]

    def _emit(self, message: str | None, guess: Guessed | None = None) -> None:
        seen = self._seen
        turn = HangmanTurn(
            board=state_of(seen),
            guess_proven=or_absent(guess.proven if guess else None),
            answer_proven=or_absent(guess.answer_proven if guess else None),
            message=or_absent(message),
            word=or_absent(seen.word),
            clue=seen.clue if self.display.clue else ABSENT,
            swaps=(seen.swaps or ()) if self.display.swaps else ABSENT,
        )
        self.terminal.emit(turn)
