"""A series of Hangman games: who holds the word, who guesses, and what is remembered."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Self

from msgspec import structs

from letterduel import hangman
from letterduel.base.files import cause_of
from letterduel.cli.hangman import review_report
from letterduel.cli.hangman.narrator import Display, HangmanNarrator
from letterduel.cli.hangman.options import Opponent, guesser_for, memory_file
from letterduel.cli.saving import Saving
from letterduel.cli.score import FOR_A_REVIEW, Finished, RunningScore, play_series, wants_retry
from letterduel.cli.terminal import Terminal
from letterduel.cli.word_source import WordSource
from letterduel.errors import BadInput
from letterduel.hangman.rules.board import DEFAULT_LIVES
from letterduel.hangman.rules.candidates import index_of
from letterduel.hangman.rules.referee import as_word_list
from letterduel.play.computers import Computers
from letterduel.play.game import YOU, Participant
from letterduel.play.hangman import Hangman
from letterduel.play.think_of_a_word import ThinkOfAWord
from letterduel.records import SavedHangman
from letterduel.records.states import HangmanState, Series
from letterduel.words.folding import Language
from letterduel.words.languages import language_named, language_that_spells, likely_language


@dataclass
class HangmanTable:
    terminal: Terminal
    source: WordSource
    rng: Random
    lives: int = DEFAULT_LIVES
    length: int | None = None
    display: Display = field(default_factory=Display)
    guesser: str | None = None
    remember: bool = False
    saving: Saving = field(default_factory=Saving)
    series: Series = field(default_factory=Series)
    is_kept: bool = True
    """Whether its games are saved, and count in the player's record."""
    _bot: hangman.Executioner | None = None

    @classmethod
    def for_saved(cls, terminal: Terminal, game: SavedHangman, rng: Random, saving: Saving) -> Self:
        source = WordSource()
        source.lexicon = game.dictionary
        lives, display = game.boards[0].lives, Display.of(game.display)
        return cls(terminal, source, rng, lives, None, display, game.guesser, saving=saving)

    @cached_property
    def computers(self) -> Computers:
        remembered = self._memory().history if self.remember else ()
        made = Computers(self.rng, dictionary=lambda: self.source.lexicon, remembered=remembered)
        if self.guesser and self.guesser not in hangman.GUESSERS:
            bot = guesser_for(self.guesser, self.source.lexicon, self.rng, self.lives)
            made.guests[self.guesser] = bot
        return made

    @property
    def guessers_seat(self) -> Participant:
        return Participant(computer=self.guesser) if self.guesser else YOU

    def keep_in_memory(self, word: str | None) -> None:
        if not (word and self.remember):
            return
        try:
            memory_file().parent.mkdir(parents=True, exist_ok=True)
            kept = self._memory()  # another game may have added to it meanwhile
            kept.learn(self.source.lexicon.word_of(word))
            kept.save(memory_file())
        except (OSError, BadInput) as error:
            self.terminal.warn(f"the word is not being remembered: {cause_of(error)}")

    def _memory(self) -> hangman.Adaptive:
        if memory_file().exists():
            return hangman.Adaptive.load(self.source.lexicon, memory_file())
        return hangman.Adaptive(self.source.lexicon)

    def saving_of(self, game: Hangman | ThinkOfAWord) -> AbstractContextManager[Callable[[], None]]:
        if not self.is_kept:
            return nullcontext(lambda: None)
        return self.saving.of(
            self.terminal, game, lambda: replace(game.saved(), display=asdict(self.display))
        )

    def play(self, score: RunningScore, chosen: Opponent, secret: str | None = None) -> None:
        once = secret is not None or self.guesser is not None
        play_series(
            self.terminal, score, lambda: self.run(self._deal(chosen, secret)), "computer", once
        )

    def play_friend(self, score: RunningScore) -> None:
        def one_game() -> Finished:
            while True:
                secret = self.terminal.ask_unseen("Friend, type the secret (it will not show):")
                try:
                    game = self._deal(Opponent(), secret)
                except BadInput as error:
                    if self.terminal.json_only:
                        raise
                    self.terminal.refuse(error)
                else:
                    return self.run(game)

        if self.source.words is not None:
            _ = self.source.lexicon  # a bad list is reported before anyone types
        play_series(self.terminal, score, one_game, "friend", once=self.guesser is not None)

    def _deal(self, chosen: Opponent, secret: str | None) -> Hangman:
        """A given word that cannot change needs no list, only a language."""
        is_fixed = secret is not None and chosen.kind.commits and not chosen.is_bot
        if is_fixed and self.source.words is None:
            words = as_word_list(secret or "", self._language_of(secret or "").code)
        else:
            words = self.source.lexicon
        state = HangmanState(
            executioner=hangman.Fair.name if is_fixed else chosen.kind.name,
            lives=self.lives,
            length=self.length,
            base_forms=secret is None,
            secret=secret,
            series=self.series,
        )
        if chosen.is_bot:  # one for the series, so that it can learn
            dealer = self._bot = self._bot or chosen.make(words, self.rng, self.lives)
            state = structs.replace(state, executioner="fair" if dealer.commits else "cheating")
            return Hangman(state, [self.guessers_seat], self.computers, words, dealer)
        tuned = chosen.make(words, self.rng, self.lives) if chosen.is_tuned else None
        return Hangman(state, [self.guessers_seat], self.computers, words, tuned)

    def _language_of(self, secret: str) -> Language:
        """A friend may be looking on, so the advice names no letter."""
        source = self.source
        if source.language:
            return language_named(source.language, source.strict_accents)
        language, likely = language_that_spells(secret), likely_language(secret)
        if likely and source.strict_accents:
            return likely.strict
        if likely and likely.fold(secret) != language.fold(secret):
            self.terminal.warn(
                f"the secret is not played as in {likely.name}, whose letters it has; give "
                f"--language {likely.code} for that, or --strict-accents to keep every accent"
            )
        return language

    def run(self, game: Hangman) -> Finished:
        narrator = self._narrator(game)
        with self.saving_of(game) as narrator.save:
            outcome = narrator.play()
        self.series = game.rematch().series
        self.keep_in_memory(game.view(None).word)
        has_review = game.has_review and not self.guesser
        return Finished(outcome, (lambda: self.review(game.saved())) if has_review else None)

    def resume(self, score: RunningScore, game: Hangman) -> None:
        play_series(self.terminal, score, lambda: self.run(game), None, once=True)

    def review(self, saved: SavedHangman) -> None:
        mistake = review_report.show(self.terminal, saved, FOR_A_REVIEW)
        if mistake is not None and wants_retry(self.terminal):
            self.retry(saved, mistake)

    def retry(self, saved: SavedHangman, guess: int) -> None:
        """For practice: it is neither scored nor saved."""
        game = Hangman(saved.state_to_retry(guess, self.rng), [YOU], self.computers, saved.words)
        if len(index_of(saved.likely_words).candidates(game.board)) > 1:
            self.terminal.say("The secret is drawn anew, from words that fit this board.")
        self._narrator(game).play()

    def _narrator(self, game: Hangman) -> HangmanNarrator:
        if not self.terminal.is_screen:
            return HangmanNarrator(self.terminal, game, self.display)
        from letterduel.cli.hangman.on_screen import HangmanOnScreen

        return HangmanOnScreen(self.terminal, game, self.display)
