"""Think of a word on the whole screen: the player marks the places of each letter."""

from letterduel.app.games.sentences import hangman as hangman_rules
from letterduel.base.text import counted, quoted
from letterduel.cli.hangman.board_picture import picture, used_keys, word_tiles
from letterduel.cli.hangman.interview import WHAT_WAS_IT, Interview
from letterduel.cli.hangman.narrator import Display
from letterduel.cli.screen import pieces
from letterduel.cli.screen.keys import Key, Press
from letterduel.cli.screen.layout import Line, Prompt, Roominess
from letterduel.cli.screen.moves import show_rules
from letterduel.cli.screen.screen import Screen
from letterduel.cli.terminal import ACCENT, STRONG, Terminal, caveat
from letterduel.hangman.rules.board import BLANK
from letterduel.messages.names import list_title
from letterduel.play.events import Asked, GameEnded
from letterduel.play.game import Move
from letterduel.play.think_of_a_word import THINKER, ThinkOfAWord


class InterviewOnScreen(Interview):
    terminal: Screen

    def __init__(self, terminal: Terminal, game: ThinkOfAWord, display: Display) -> None:
        super().__init__(terminal, game, display)
        self._letter, self._marked, self._cursor = "", set[int](), 0
        """The letter whose places are being marked, if any."""

    def _draw(self) -> None:
        page = self.terminal.shown
        page.title = hangman_rules.title(self.game, is_for_a_class=False)
        page.board, page.status = self._board, list_title(self.game.words.name)

    def _board(self, width: int, room: Roominess) -> list[Line]:
        seen, cheer = self.game.view(THINKER), self.terminal.cheer
        word = word_tiles(seen)
        if self.game.state.revealed:
            word = [t._replace(text=c) for t, c in zip(word, self.game.state.revealed, strict=True)]
        for at in self._free_places():
            number, is_marked = str(at + 1), at in self._marked
            word[at] = pieces.Tile(
                self._letter * is_marked,
                "yellow" if is_marked else "cyan" * (at == self._cursor),
                label=(f"[{number}]" if at < 9 else number, pieces.CHOSEN)
                if at == self._cursor
                else number,
            )
        lines = [
            *picture(seen, self.display.theme, width, room),
            *pieces.tiles(word, width, room, cheer),
        ]
        if not (outcome := self.game.outcome):
            lines += used_keys(seen, self.game.words.alphabet.language, width)
        elif outcome.is_win and not self._goes_on():
            lines.append(pieces.confetti(width, cheer or 0))
        return [*lines, *[()] * (room is not Roominess.TIGHT)]

    def _free_places(self) -> list[int]:
        pattern = self.game.board.pattern if self._letter else ""
        return [at for at, cell in enumerate(pattern) if cell in (BLANK, self._letter)]

    def _await_computer(self) -> None:
        self.terminal.beat("The computer is thinking…")

    def _answer(self, asked: Asked) -> Move:
        while not (move := self._mark(asked)):
            pass
        return move

    def _last_word(self) -> Move | None:
        keys = self.terminal.with_way_out([("Enter", "tell it, or skip"), ("↑", "correct")])
        while (typed := self.terminal.field(WHAT_WAS_IT, keys=keys, at_once=[Key.UP])) is Key.UP:
            if move := self._mark(None):
                return move
        return Move("reveal", str(typed)) if typed else None

    def _mark(self, asked: Asked | None) -> Move | None:
        """Up and down go through the letters that have been asked. None past the last of them."""
        screen, earlier = self.terminal, self.game.view(THINKER).guesses
        answers = [(guess.text, guess.places) for guess in earlier]
        answers += [(asked.letter, ())] if asked else []
        at = len(answers) - 1
        try:
            while at < len(answers):
                self._letter, self._marked = answers[at][0], {*answers[at][1]}
                self._cursor = min(self._marked or self._free_places(), default=0)
                is_new = at == len(earlier)
                press = self._marks_until_a_key(asked if is_new else None, bool(earlier))
                if press in (Key.UP, Key.DOWN):
                    at = max(at - 1, 0) if press is Key.UP else at + 1
                    continue
                screen.wipe()
                if press is Key.BACKSPACE:
                    return Move("undo")
                return Move("answer" if is_new else "correct", self._letter, sorted(self._marked))
        finally:
            self._letter = ""
        return None

    def _marks_until_a_key(self, asked: Asked | None, has_earlier: bool) -> Press:
        screen, free, letter = self.terminal, self._free_places(), quoted(self._letter)
        question: Line = [(f"Correct the places of {letter}.", ACCENT)]
        if asked:
            question = [(f"Where is {letter}?", STRONG), caveat(asked.proven)]
        while True:
            keys = [("1-9 or ←→ Space", "mark")]
            keys += [("Enter", "done" if self._marked else "nowhere")]
            keys += [("↑↓", "correct")] * has_earlier + [("Tab", "rules")]
            screen.shown.keys = screen.with_way_out(keys)
            press = screen.key(Prompt(lambda *_: [question], screen.shown.keys))
            if press in (Key.ENTER, Key.UP, Key.DOWN):
                return press
            if press is Key.BACKSPACE and asked and has_earlier and not self._marked:
                return press
            if press is Key.TAB:
                show_rules(screen, hangman_rules.how_to_play(self.game))
            elif free:
                self._edit(press, free)

    def _edit(self, press: Press, free: list[int]) -> None:
        if press in (Key.LEFT, Key.RIGHT):
            step = 1 if press is Key.RIGHT else -1
            self._cursor = free[(free.index(self._cursor) + step) % len(free)]
        elif press is Key.BACKSPACE:
            self._marked.clear()
        elif not isinstance(press, str):
            return
        elif press.isdecimal() and (place := (int(press) - 1) % 10) in free:
            self._marked ^= {place}
            self._cursor = place
        elif press == " " or self.game.words.alphabet.fold(press) == self._letter:
            self._marked ^= {self._cursor}

    def _finish(self, outcome: GameEnded) -> None:
        super()._finish(outcome)
        game, screen = self.game, self.terminal
        screen.offer_meaning(game.view(THINKER).word, game.words.alphabet.language.base)
        misses = counted(game.board.misses, "miss", "misses")
        screen.say(f"It had {misses} in {counted(outcome.moves, 'guess', 'guesses')}.")
        if outcome.is_win:
            screen.celebrate()
