"""Think of a word at the terminal: the computer asks, and a person answers."""

import re
from collections.abc import Callable, Sequence

from letterduel.app.games.sentences import hangman as hangman_rules
from letterduel.app.games.sentences.events import sentence
from letterduel.base.text import quoted
from letterduel.cli.hangman.narrator import state_of
from letterduel.cli.hangman.pictures import draw
from letterduel.cli.hangman.table import HangmanTable
from letterduel.cli.score import Finished, RunningScore, play_series
from letterduel.cli.terminal import BAD, FAINT, GOOD, STRONG, caveat
from letterduel.errors import IllegalMove, UnreadableMove
from letterduel.hangman.rules.board import BLANK, places_of
from letterduel.hangman.rules.candidates import index_of
from letterduel.play.events import Event, GameEnded, NoWordFits
from letterduel.play.game import YOU, Move
from letterduel.play.think_of_a_word import THINKER, ThinkOfAWord
from letterduel.records.states import ThinkState

_HOW_TO_ANSWER = "give the places, as in 2 4; or the word so far, as in _a_a; or n for none"


def play(table: HangmanTable, score: RunningScore, unfinished: ThinkOfAWord | None = None) -> None:
    waiting = iter([unfinished] if unfinished else [])

    def one_game() -> Finished:
        game = next(waiting, None) or _new_game(table)
        with table.saving_of(game) as save:
            outcome = Interview(table, game, save).play()
        table.series = game.rematch().series
        table.keep_in_memory(game.view(THINKER).word)
        return Finished(outcome)

    play_series(table.terminal, score, one_game, "computer")


def _new_game(table: HangmanTable) -> ThinkOfAWord:
    terminal, words, computers = table.terminal, table.source.lexicon, table.computers
    if table.length:
        terminal.say(f"Think of a word of {table.length} letters.")
    while True:
        question = "Think of a word. How many letters (or its shape: ___ __)?"
        typed = str(table.length or terminal.ask(question))
        shape = BLANK * int(typed) if re.fullmatch("[0-9]{1,3}", typed) else typed
        state = ThinkState(shape=shape, lives=table.lives, series=table.series)
        try:
            return ThinkOfAWord(state, [table.guessers_seat, YOU], computers, words)
        except UnreadableMove as error:
            if terminal.json_only:
                raise
            terminal.refuse(error)


class Interview:
    def __init__(self, table: HangmanTable, game: ThinkOfAWord, save: Callable[[], None]) -> None:
        self.table, self.terminal, self.game, self.save = table, table.terminal, game, save
        self._message: str | None = None

    def play(self) -> GameEnded:
        if not self.table.series.finished:
            self.terminal.say(" ".join(hangman_rules.how_to_play(self.game)))
        self.terminal.say((f"To answer, {_HOW_TO_ANSWER}. /undo takes an answer back.", FAINT))
        self._show([doubt] if (doubt := self.game.view(THINKER).doubt) else [])
        while True:
            if self.game.computer_to_move:
                self.game.move_computer()
            try:
                if move := self._next_move():
                    self._make(move)
                elif outcome := self.game.outcome:
                    self._finish(outcome)
                    return outcome
            except (IllegalMove, UnreadableMove) as error:
                self._message = str(error)
                self.terminal.refuse(error)

    def _next_move(self) -> Move | None:
        """None when there is nothing more to say."""
        if not (seen := self.game.view(THINKER)).acts:
            return None
        record = {**state_of(seen), "guess": seen.asked and seen.asked.letter}
        proof = {"guess_proven": seen.asked.proven} if seen.asked else {}
        self.terminal.emit({**record, "message": self._message, **proof})
        if seen.asked:
            letter = seen.asked.letter
            typed = self.terminal.ask(f"Where is {quoted(letter)}?{caveat(seen.asked.proven)[0]}")
            if typed == "/undo":
                return Move("undo")
            return Move("answer", "", self._places(typed, letter))
        # A script is asked for the word only by the guesser that can learn it.
        if seen.word or (self.terminal.json_only and self.table.guesser != "adaptive"):
            return None
        typed = self.terminal.ask("I give up. What was your word?")
        return Move("undo" if typed == "/undo" else "reveal", typed) if typed else None

    def _make(self, move: Move) -> None:
        events = self.game.act(THINKER, move)
        self.save()
        if move.act != "reveal":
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
        board, say = self.game.board, self.terminal.say
        draw(self.terminal, self.table.display.theme, board, board.pattern)
        if not self.game.outcome and len(board.pattern) < 39:
            numbers = (str((place + 1) % 10) for place in range(len(board.pattern)))
            say("  ", (" ".join(numbers), FAINT))
        say()
        self._message = None
        for doubt in (event for event in events if isinstance(event, NoWordFits)):
            self._message = sentence(doubt, self.game.seats)
            say((self._message, "yellow"), " /undo takes one back." if doubt.has_answers else "")

    def _finish(self, outcome: GameEnded) -> None:
        game, word, say = self.game, self.game.view(THINKER).word, self.terminal.say
        if not outcome.counts:
            say((sentence(outcome, game.seats), STRONG))
            return
        if not outcome.is_win:
            say("Your word is ", (word or "", STRONG), ". ", ("The computer wins.", BAD))
            return
        fits = index_of(game.words).candidates(game.board).decent
        if not word and (fitting := next(iter(fits), None)):
            say(f"It could have been {quoted(game.words.spelling(fitting))}.")
        say(("You win!", GOOD))
