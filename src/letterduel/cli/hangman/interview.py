"""Think of a word, line by line: the computer asks, and a person answers."""

import re
from collections.abc import Sequence
from dataclasses import field

from letterduel.app.games.sentences import hangman as hangman_rules
from letterduel.app.games.sentences.events import sentence
from letterduel.app.results import Result
from letterduel.base.text import quoted
from letterduel.cli.encoding import ABSENT, INLINE, Absent
from letterduel.cli.hangman.narrator import BoardSoFar, Display, state_of
from letterduel.cli.hangman.pictures import draw
from letterduel.cli.narrator import Narrator
from letterduel.cli.terminal import BAD, FAINT, GOOD, STRONG, Part, Terminal, caveat
from letterduel.errors import UnreadableMove
from letterduel.hangman.rules.board import BLANK, places_of
from letterduel.hangman.rules.candidates import index_of
from letterduel.play.events import Asked, Event, GameEnded, NoWordFits, Revealed
from letterduel.play.game import Move
from letterduel.play.think_of_a_word import GUESSER, THINKER, ThinkOfAWord

WHAT_WAS_IT = "I give up. What was your word?"
_HOW_TO_ANSWER = "give the places, as in 2 4; or the word so far, as in _a_a; or n for none"
_HOW_TO_CORRECT = "/correct e 2 4 changes the answer for e"


class InterviewTurn(Result):
    board: BoardSoFar = field(metadata=INLINE)
    guess: str | None
    message: str | None
    guess_proven: bool | Absent | None


class Interview(Narrator[ThinkOfAWord]):
    def __init__(self, terminal: Terminal, game: ThinkOfAWord, display: Display) -> None:
        super().__init__(terminal, game)
        self.display, self._is_done = display, False
        self._message: str | None = None

    def play(self) -> GameEnded:
        explain = self.terminal.explain
        if not self.game.state.series.finished:
            explain(" ".join(hangman_rules.how_to_play(self.game)))
        correcting = f" {_HOW_TO_CORRECT}." * self.terminal.is_plain
        explain((f"To answer, {_HOW_TO_ANSWER}. /undo takes an answer back.{correcting}", FAINT))
        self._show([doubt] if (doubt := self.game.view(THINKER).doubt) else [])
        self.play_on()
        outcome = self.game.outcome
        assert outcome
        self._finish(outcome)
        return outcome

    def _goes_on(self) -> bool:
        return super()._goes_on() and not self._is_done

    def _ask(self) -> Move | None:
        seen = self.game.view(THINKER)
        turn = InterviewTurn(
            board=state_of(seen),
            guess=seen.asked.letter if seen.asked else None,
            message=self._message,
            guess_proven=seen.asked.proven if seen.asked else ABSENT,
        )
        self.terminal.emit(turn)
        if seen.asked:
            return self._answer(seen.asked)
        # A script is asked for the word only by the guesser that can learn it.
        is_wanted = not self.terminal.json_only or self.game.seats[GUESSER].computer == "adaptive"
        move = self._last_word() if is_wanted and not seen.word else None
        self._is_done = move is None
        return move

    def _answer(self, asked: Asked) -> Move:
        typed = self.terminal.ask(f"Where is {quoted(asked.letter)}?{caveat(asked.proven)[0]}")
        return self._change(typed) or Move("answer", "", self._places(typed, asked.letter))

    def _last_word(self) -> Move | None:
        typed = self.terminal.ask(WHAT_WAS_IT)
        return self._change(typed) or Move("reveal", typed) if typed else None

    def _change(self, typed: str) -> Move | None:
        match typed.split(maxsplit=2):
            case ["/undo"]:
                return Move("undo")
            case ["/correct", letter, places]:
                letter = self.game.words.alphabet.fold(letter)
                return Move("correct", letter, self._places(places, letter))
            case ["/correct", *_]:
                raise UnreadableMove(f"give the letter and its places, or n: {_HOW_TO_CORRECT}")
        return None

    def _emit(self, message: str | None) -> None:
        self._message = message  # it goes with the next question

    def _tell(self, events: Sequence[Event]) -> None:
        if not isinstance(events[0], Asked | Revealed):
            self._show(events)

    def _places(self, typed: str, letter: str) -> list[int]:
        if typed.lower() in ("n", "no", "none", "0", "-"):
            return []
        if re.fullmatch("[0-9]{1,3}([ ,]+[0-9]{1,3})*", typed):
            return [int(number) - 1 for number in re.findall("[0-9]+", typed)]
        shown, pattern = self.game.board.pattern, self.game.words.alphabet.fold(typed)
        if len(pattern) == 2 * len(shown) - 1:
            pattern = pattern[::2]  # spaced out, as it is drawn
        if len(pattern) != len(shown) or not (BLANK in pattern or letter in pattern):
            raise UnreadableMove(_HOW_TO_ANSWER)
        for number, (old, new) in enumerate(zip(shown, pattern, strict=True), 1):
            if new not in (old, letter, BLANK):
                raise UnreadableMove(
                    f"leave place {number} as it is, and add only {quoted(letter)}"
                )
        return places_of(letter, pattern)

    def _show(self, events: Sequence[Event]) -> None:
        self._draw()
        self._message = None
        for doubt in (event for event in events if isinstance(event, NoWordFits)):
            self._message = sentence(doubt, self.game.seats)
            remedy = " ↑ goes back to one." if self.terminal.is_screen else " /undo takes one back."
            self.terminal.say((self._message, "yellow"), remedy * doubt.has_answers)

    def _draw(self) -> None:
        board, say = self.game.board, self.terminal.say
        draw(self.terminal, self.display.theme, board, board.pattern)
        if not (self.game.outcome or self.terminal.is_plain) and len(board.pattern) < 39:
            numbers = (str((place + 1) % 10) for place in range(len(board.pattern)))
            say("  ", (" ".join(numbers), FAINT))
        say()

    def _finish(self, outcome: GameEnded) -> None:
        game, word, say = self.game, self.game.view(THINKER).word, self.terminal.say
        told: list[Part] = [("You win!", GOOD)]
        if not outcome.counts:
            told = [(sentence(outcome, game.seats), STRONG)]
        elif not outcome.is_win:
            told = ["Your word is ", (word or "", STRONG), ". ", ("The computer wins.", BAD)]
        elif not word:
            fits = index_of(game.words).candidates(game.board).decent
            if fitting := next(iter(fits), None):
                say(f"It could have been {quoted(game.words.spelling(fitting))}.")
        say(*told)
        self.terminal.keep("result", *told)
