"""Think of a word at the terminal: game after game."""

import re

from letterduel.cli.hangman.interview import Interview
from letterduel.cli.hangman.table import HangmanTable
from letterduel.cli.score import Finished, RunningScore, play_series
from letterduel.errors import UnreadableMove
from letterduel.hangman.rules.board import BLANK
from letterduel.play.game import YOU
from letterduel.play.think_of_a_word import THINKER, ThinkOfAWord
from letterduel.records.states import ThinkState


def play(table: HangmanTable, score: RunningScore, unfinished: ThinkOfAWord | None = None) -> None:
    waiting = iter([unfinished] if unfinished else [])

    def one_game() -> Finished:
        game = next(waiting, None) or _new_game(table)
        interview = _interview(table, game)
        with table.saving_of(game) as interview.save:
            outcome = interview.play()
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


def _interview(table: HangmanTable, game: ThinkOfAWord) -> Interview:
    if not table.terminal.is_screen:
        return Interview(table.terminal, game, table.display)
    from letterduel.cli.hangman.interview_on_screen import InterviewOnScreen

    return InterviewOnScreen(table.terminal, game, table.display)
