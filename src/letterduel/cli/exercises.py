"""Playing daily games, puzzles and drills at the terminal."""

from collections.abc import Callable
from datetime import date
from functools import cache, partial
from pathlib import Path
from random import Random

from letterduel import ghost, records
from letterduel.app.games.sentences import exercises as titles
from letterduel.app.practice import sentences as told
from letterduel.app.practice.progress import Progress
from letterduel.cli import record_upkeep
from letterduel.cli.ghost.table import GhostTable, usual_budget
from letterduel.cli.hangman.table import HangmanTable
from letterduel.cli.narrator import GIVING_UP
from letterduel.cli.saving import Saving, game_path
from letterduel.cli.terminal import FAINT, STRONG, Terminal
from letterduel.cli.word_source import WordSource
from letterduel.errors import BadInput
from letterduel.ghost.rules.instructions import how_to_type
from letterduel.messages import rules
from letterduel.play import exercises, games
from letterduel.play.exercises import Exercise
from letterduel.play.game import YOU, Participant
from letterduel.play.ghost import Ghost
from letterduel.play.hangman import Hangman
from letterduel.records.states import GhostState, HangmanState
from letterduel.words import Lexicon

_words = cache(Lexicon.load)


def progress(terminal: Terminal) -> Progress:
    return Progress(record_upkeep.entries(terminal))


def play(terminal: Terminal, name: str, rng: Random) -> None:
    """This one, and then whichever the record says is next."""
    upcoming: str | None = name
    while upcoming:
        review = _play_one(terminal, exercises.named(upcoming), rng)
        now = progress(terminal)
        entry = next((each for each in reversed(now.entries) if each.exercise == upcoming), None)
        if entry is None:  # it could not be saved
            return
        after = told.aftermath(now, entry, date.today())
        terminal.say(after.news)
        share(terminal, after.share if exercises.named(upcoming).day else None)
        question = f"{after.next_label}?" if after.next else "Done?"
        no = None if after.next else "Done"
        upcoming = after.next if terminal.confirm(question, review, no) else None


def share(terminal: Terminal, text: str | None) -> None:
    lines = ["", *text.split("\n"), ""] if text else []
    for number, line in enumerate(lines):
        terminal.say(line, wrap=False)
        terminal.keep((lines[1], number), line)


def _play_one(terminal: Terminal, exercise: Exercise, rng: Random) -> Callable[[], None] | None:
    """Returns its review, if it has one."""
    terminal.explain()
    about = f"  {titles.subtitle(exercise)} · {exercise.name}"
    terminal.explain((titles.title(exercise), STRONG), (about, FAINT))
    saved, saving = _unfinished(terminal, exercise)
    seats = [Participant(computer=level) if level else YOU for level in exercise.computers]
    if isinstance(exercise.state, GhostState):
        solver = _solver(exercise.words, exercise.game)
        table = GhostTable(terminal, rng, usual_budget(solver), saving)
        if isinstance(saved, records.SavedGhost):
            game = games.resumed(saved, table.computers)
        else:
            game = Ghost(exercise.state, seats, table.computers, solver)
        if exercise.kind != "drill":
            giving_up = f" {GIVING_UP} shows the answer." * (terminal.is_plain and game.can_give_up)
            how = f"{rules.in_brief(solver)} {how_to_type(exercise.game)}{giving_up}"
            terminal.explain((how, FAINT))
        table.play(game)
        return partial(table.review, game) if game.state.moves else None
    board = HangmanTable(terminal, WordSource(exercise.words), rng, saving=saving)
    state, words = exercise.state, _words(exercise.words)
    if isinstance(saved, records.SavedHangman) and isinstance(saved.state, HangmanState):
        state, words = saved.state, saved.words
    guessing = Hangman(state, seats, board.computers, words)
    return board.run(guessing).review


def _unfinished(terminal: Terminal, exercise: Exercise) -> tuple[records.SavedGame | None, Saving]:
    for entry in record_upkeep.entries(terminal):
        if entry.exercise != exercise.name or entry.is_over:
            continue
        path = game_path(Path(entry.id))
        try:  # its file may have been deleted, or be on another machine
            if path.exists() and not (saved := records.load(path)).is_over:
                return saved, Saving.continuing(path)
        except BadInput as error:
            terminal.warn(f"your earlier try is passed over: {error}")
    return None, Saving()


@cache
def _solver(words: str, variant: str) -> ghost.Solver:
    return ghost.prepare(_words(words), variant=variant)
