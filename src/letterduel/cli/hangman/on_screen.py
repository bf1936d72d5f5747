"""Hangman on the whole screen."""

from collections.abc import Sequence
from functools import partial

from letterduel.app.games.sentences import exercises, hangman as hangman_rules
from letterduel.base.text import counted, quoted
from letterduel.cli.hangman.board_picture import picture, used_keys, word_tiles
from letterduel.cli.hangman.narrator import HangmanNarrator
from letterduel.cli.narrator import GIVING_UP
from letterduel.cli.score import FOR_A_REVIEW, beside_best_play
from letterduel.cli.screen import pieces
from letterduel.cli.screen.keys import Key
from letterduel.cli.screen.layout import Line, Roominess
from letterduel.cli.screen.moves import MoveKeys, Shortcut
from letterduel.cli.screen.screen import Screen
from letterduel.hangman.rules.referee import TypedSecret
from letterduel.messages.names import list_title
from letterduel.play.events import Event, GameEnded, Guessed
from letterduel.words.notation import Notation


class HangmanOnScreen(HangmanNarrator):
    terminal: Screen

    def _show(self, guess: Guessed | None = None) -> None:
        game, page = self.game, self.terminal.shown
        page.board, page.title = self._board, hangman_rules.title(game, is_for_a_class=False)
        page.status = "" if isinstance(game.words, TypedSecret) else list_title(game.words.name)
        if game.exercise:
            page.title = exercises.title(game.exercise)
            page.status = exercises.subtitle(game.exercise)

    def _board(self, width: int, room: Roominess) -> list[Line]:
        seen, outcome, cheer = self._seen, self.game.outcome, self.terminal.cheer
        language, gap = self.game.words.alphabet.language, [()] * (room is not Roominess.TIGHT)
        is_won = bool(outcome and outcome.is_win)
        word = word_tiles(seen, "green" * is_won)
        if seen.word:
            for at, cell in enumerate(Notation(seen.word, language).cells[: len(word)]):
                if not word[at].text:
                    word[at] = word[at]._replace(text=cell, style="green" if is_won else "red")
        lines = [
            *picture(seen, self.display.theme, width, room),
            *pieces.tiles(word, width, room, cheer),
        ]
        if is_won:
            lines.append(pieces.confetti(width, cheer or 0))
        elif not outcome:
            lines += [*[()] * (room is Roominess.TIGHT), *used_keys(seen, language, width)]
        return [*lines, *gap, *self._remarks()]

    def _read(self) -> str:
        game, seen = self.game, self._seen
        offered = {
            Shortcut("?", "hint", "/hint"): not game.exercise,
            Shortcut("#", "clue", "/clue"): seen.clue and not self._shows_clue,
            Shortcut("*", "swaps", "/swaps"): seen.swaps is not None and not game.exercise,
            Shortcut("-", "give up", GIVING_UP): game.can_give_up,
        }
        keys = MoveKeys(
            self.terminal,
            game.words.alphabet.fold,
            letters=[*seen.keys],
            question="The whole word:",
            keys=[("letter", "guess"), *[("Enter", "word")] * (not seen.is_suicide)],
            shortcuts=[shortcut for shortcut, is_offered in offered.items() if is_offered],
            rules=partial(hangman_rules.how_to_play, game),
        )
        while isinstance(typed := keys.read(), Key):
            pass
        return typed.text.strip()

    def _clue(self) -> str:
        """It stays under the board."""
        if not self._seen.clue:
            return super()._clue()
        self._shows_clue = True
        return ""

    def _await_computer(self) -> None:
        self.terminal.beat("The computer is thinking…")
        self.terminal.wipe()

    def _tell(self, events: Sequence[Event]) -> None:
        if not self.game.outcome:  # the end speaks for itself
            super()._tell(events)

    def _verdict(self, guess: Guessed) -> str:
        if len(guess.text) > 1:
            return f"It is not {quoted(guess.text)}."
        if not guess.hit:
            return f"There is no {quoted(guess.text)}."
        return f"{quoted(guess.text)} is in {counted(len(guess.places), 'place')}."

    def _finish(self, outcome: GameEnded) -> None:
        super()._finish(outcome)
        game, screen = self.game, self.terminal
        if game.seats[0].computer:
            return
        if outcome.is_win:
            screen.celebrate()
        # An exercise has said how it compares: by its par, or by its answer.
        if game.has_review and not (game.exercise or screen.is_in_a_hurry()):
            remarks = game.saved().review(budget=FOR_A_REVIEW)
            mistakes = sum(remark.is_mistake and remark.proven for remark in remarks)
            unproven = sum(not remark.proven for remark in remarks)
            if remarks:
                moves = counted(len(remarks), "guess", "guesses")
                screen.say(*beside_best_play(moves, mistakes, unproven))
