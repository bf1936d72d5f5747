"""Hangman in which the referee holds the word."""

from dataclasses import asdict, dataclass
from functools import cached_property
from random import Random

from letterduel import hangman
from letterduel.cli.hangman_options import Opponent, memory_file
from letterduel.cli.hangman_pictures import draw
from letterduel.cli.score import Score, Winner, play_series
from letterduel.cli.terminal import BAD, FAINT, GOOD, STRONG, Terminal
from letterduel.cli.word_source import WordSource
from letterduel.errors import BadInput, IllegalMove, UnreadableMove
from letterduel.hangman import Board, Executioner, Game, Status, Swap
from letterduel.hangman.board import DEFAULT_LIVES
from letterduel.hangman.referee import as_word_list
from letterduel.hangman.strategies import as_guesser
from letterduel.text import counted, quoted
from letterduel.words.languages import language_that_spells


def state_of(board: Board, pattern: str) -> dict[str, object]:
    return {
        "pattern": pattern,
        "missed": [*board.missed, *board.wrong_words],
        "lives_left": board.lives_left,
        "status": board.status,
    }


@dataclass
class Table:
    terminal: Terminal
    source: WordSource
    rng: Random
    lives: int = DEFAULT_LIVES
    length: int | None = None
    theme: str = "gallows"
    show_swaps: bool = False
    guesser: str | None = None
    show_clue: bool = False
    remember: bool = False
    _is_reversed: bool = False

    @cached_property
    def computer(self) -> hangman.Guesser:
        """The one guesser of all this table's games."""
        if self.remember and memory_file().exists():
            return hangman.Adaptive.load(self.source.lexicon, memory_file())
        return as_guesser(self.guesser or "greedy", self.source.lexicon)

    def teach(self, word: str) -> None:
        self.computer.learn(self.source.lexicon.alphabet.fold(word))
        if self.remember and isinstance(self.computer, hangman.Adaptive):
            memory_file().parent.mkdir(parents=True, exist_ok=True)
            self.computer.save(memory_file())

    def play(self, score: Score, chosen: Opponent, secret: str | None = None) -> None:
        if secret is not None and chosen.kind.commits:
            opponent = self._keeper_of(secret)
        else:
            opponent = chosen.make(self.source.lexicon, self.rng)

        def one_game() -> Winner:
            game = Game(opponent, lives=self.lives, length=self.length, secret=secret)
            return self._run(game, opponent)

        once = secret is not None or self.guesser is not None
        play_series(self.terminal, score, one_game, "computer", once)

    def play_friend(self, score: Score) -> None:
        def one_game() -> Winner:
            while True:
                secret = self.terminal.ask_unseen("Friend, type the secret (it will not show):")
                try:
                    keeper = self._keeper_of(secret)
                    game = Game(keeper, lives=self.lives, length=self.length, secret=secret)
                except BadInput as error:
                    if self.terminal.json_only:
                        raise
                    self.terminal.refuse(error)
                else:
                    return self._run(game, keeper)

        if self.source.words is not None:
            _ = self.source.lexicon  # a bad list is reported before anyone types
        play_series(self.terminal, score, one_game, "friend", once=self.guesser is not None)

    def _keeper_of(self, secret: str) -> Executioner:
        """A fair executioner. A given word needs no list, only a language."""
        if self.source.words is not None:
            return hangman.Fair(self.source.lexicon, self.rng)
        language = self.source.language or language_that_spells(secret).code
        return hangman.Fair(as_word_list(secret, language), self.rng)

    def _run(self, game: Game, opponent: Executioner) -> Winner:
        guesser = self.computer if self.guesser else None
        # With no language and no list, the keys would be the secret's own letters.
        hides_keys = len(opponent.lexicon) == 1 and not opponent.lexicon.alphabet.language.letters
        keys = "" if hides_keys else game.keys
        self._is_reversed = opponent.wants_hits
        if self._is_reversed:
            aim = (
                f"You win by missing {counted(self.lives, 'time')}; it bends the word to stop you."
            )
            self.terminal.say(aim)
            self.terminal.say(("Type a letter. ? gives a hint, /quit stops.", FAINT))
        elif not guesser:
            extra = " /clue the clue," if game.clue and not self.show_clue else ""
            extra += "" if opponent.commits else " /swaps shows its cheating,"
            self.terminal.say(
                (f"Type a letter or the whole word. ? gives a hint,{extra} /quit stops.", FAINT)
            )
        self._show(game, keys)
        while game.status is Status.PLAYING:
            if guesser:
                letter = guesser.guess(game.board)
                self.terminal.say("The computer guesses ", (letter, STRONG), ".")
                self._guess(game, letter, keys)
            else:
                self._your_turn(game, keys)
        if guesser:
            self.teach(game.word or "")
        return self._finish(game)

    def _your_turn(self, game: Game, keys: str) -> None:
        typed = self.terminal.ask("Guess:")
        message = None
        try:
            if typed in ("?", "/hint"):
                message = self._hint(game.board)
                self.terminal.say(message)
            elif typed == "/clue":
                message = f"Clue: {game.clue}" if game.clue else "This word has no clue."
                self.terminal.say(message)
            elif typed == "/swaps":
                self.show_swaps = True
                self._report_swaps(game, 0)
                message = f"{counted(len(game.swaps), 'swap')} so far; any more will be shown."
                self.terminal.say((message, FAINT))
            else:
                self._guess(game, typed, keys)
                return
        except (IllegalMove, UnreadableMove) as error:
            message = str(error)
            self.terminal.refuse(error)
        self._emit(game, message)

    def _guess(self, game: Game, text: str, keys: str) -> None:
        earlier_swaps = len(game.swaps)
        hit = game.guess(text)
        self.terminal.say(("Yes." if hit else "No.", GOOD if hit != self._is_reversed else BAD))
        self._report_swaps(game, earlier_swaps)
        self._show(game, keys)

    def _hint(self, board: Board) -> str:
        try:
            advice = hangman.hint(self.source.lexicon, board)
        except BadInput as error:
            return f"No hint: {error}."
        total = advice.count
        if not total or advice.guess is None:
            return f"No word in {self.source.lexicon.name} fits, so there is no hint."
        letter, count = advice.letters[0]
        if self._is_reversed:
            counts = dict(advice.letters)
            untried = (key for key in self.source.lexicon.alphabet.keys if key not in board.guessed)
            count, letter = min((counts.get(key, 0), key) for key in untried)
            return f"Try {quoted(letter)}: it is in {count:,} of {counted(total, 'word')} that fit."
        if total == 1:
            return f"Try {quoted(letter)}: it is in the only word that fits."
        return f"Try {quoted(letter)}: it is in {count:,} of the {total:,} words that fit."

    def _finish(self, game: Game) -> Winner:
        won = game.status is Status.WON
        if self._is_reversed:
            won, guesses = not won, counted(len(game.guesses), "guess", "guesses")
            verdict = (
                (f"Out of lives in {guesses}: you win!", GOOD)
                if won
                else ("It made you find the word.", BAD)
            )
        elif self.guesser:
            verdict = ("The computer got it.", STRONG) if won else ("The computer lost.", STRONG)
        else:
            verdict = ("You got it!", GOOD) if won else ("Out of lives.", BAD)
        self.terminal.say(verdict, " The word was ", (game.word or "", STRONG), ".")
        if game.swaps and self.show_swaps:
            trail = " > ".join([game.swaps[0].old_word, *(swap.new_word for swap in game.swaps)])
            self.terminal.say((f"It held: {trail}", FAINT))
        elif game.swaps:
            times = counted(len(game.swaps), "time")
            self.terminal.say((f"It changed its word {times}; /swaps in a game shows how.", FAINT))
        return "you" if won else "opponent"

    def _report_swaps(self, game: Game, start: int) -> None:
        for swap in game.swaps[start:] if self.show_swaps else ():
            self.terminal.say((_described(swap), "magenta"))

    def _show(self, game: Game, keys: str) -> None:
        if not self.terminal.json_only:
            draw(self.terminal, self.theme, game.board, game.pattern, keys)
            if self.show_clue and game.clue:
                self.terminal.say(("  Clue: ", FAINT), game.clue)
            self.terminal.say()
        self._emit(game)

    def _emit(self, game: Game, message: str | None = None) -> None:
        record = state_of(game.board, game.pattern)
        if message:
            record["message"] = message
        if self.show_clue:
            record["clue"] = game.clue
        if game.word is not None:
            record["word"] = game.word
        if self.show_swaps:
            swaps = [asdict(swap) for swap in game.swaps]
            if swaps and game.word is None:
                swaps[-1]["new_word"] = None
            record["swaps"] = swaps
        self.terminal.emit(record)


def _described(swap: Swap) -> str:
    """Says nothing of the new word, which may still be the secret."""
    effect = {
        (True, False): "turned a hit into a miss",
        (False, True): "gave you a letter" if len(swap.guess) == 1 else "made you right",
    }.get((swap.old_hit, swap.new_hit), "moved the letter" if swap.new_hit else "kept a miss")
    left = counted(swap.new_candidates, "word")
    return (
        f"On {quoted(swap.guess)} it dropped {quoted(swap.old_word)}, which {effect} "
        f"and left {left} instead of {swap.old_candidates:,}."
    )
