"""Marking executioners, and showing their marks."""

from dataclasses import field
from multiprocessing.pool import ThreadPool

from letterduel import arena
from letterduel.app.results import Result
from letterduel.arena import Entrant, RuleMark, Settings
from letterduel.base.text import counted
from letterduel.cli.encoding import INLINE
from letterduel.cli.stopping import keeping
from letterduel.cli.terminal import BAD, FAINT, GOOD, STRONG, Terminal

_MOST_WORDS_SHOWN = 40


class MarkRow(Result):
    mark: RuleMark = field(metadata=INLINE)
    passed: bool


class Marking(Result):
    rule: str
    marks: list[MarkRow]


def show_marks(
    terminal: Terminal,
    entrants: list[Entrant],
    settings: Settings,
    rule: str,
    jobs: int,
    as_csv: bool,
) -> bool:
    """Returns whether all have passed."""
    marks: list[MarkRow] = []
    # Threads will do, since each waits for a bot's process; and a pool's do not outlast Ctrl-C.
    with keeping(lambda: marks, terminal, "Marking") as show, ThreadPool(jobs) as pool:
        for mark in pool.imap(lambda entrant: arena.mark(entrant, settings, rule), entrants):
            marks.append(MarkRow(mark=mark, passed=mark.passed))
            show(f"{len(marks)} of {len(entrants)}")
    terminal.emit(found := Marking(rule=rule, marks=marks))
    if as_csv:
        terminal.csv(
            ["name", "passed", "right", "games", "fault", "words", "guesses", "earlier_games"],
            [_row(each.mark, settings) for each in found.marks],
        )
    else:
        for each in found.marks:
            _show(terminal, each.mark, settings, found.rule)
        if len(found.marks) > 1:
            terminal.say(f"Passed: {sum(m.passed for m in found.marks)} of {len(found.marks)}.")
    return all(each.passed for each in found.marks)


def _row(mark: RuleMark, settings: Settings) -> list[object]:
    game = [_words(mark, settings), " ".join(mark.guesses), mark.earlier_games]
    shown = game if mark.length else [None] * len(game)
    return [mark.name, int(mark.passed), mark.right, mark.games, mark.fault, *shown]


def _words(mark: RuleMark, settings: Settings) -> str:
    more = len(mark.words) - _MOST_WORDS_SHOWN
    some = ", ".join(mark.words[:_MOST_WORDS_SHOWN]) + f", and {more:,} more" * (more > 0)
    return some or f"all of {settings.secret_words.name}"


def _show(terminal: Terminal, mark: RuleMark, settings: Settings, rule: str) -> None:
    verdict = ("passes", GOOD) if mark.passed else ("fails", BAD)
    share = f": it kept to {rule} in {mark.right} of {mark.games} games."
    terminal.say((f"{mark.name} ", STRONG), verdict, share if mark.passed or mark.length else ".")
    if mark.length:
        moves = (
            f"{guess} on {board}" for guess, board in zip(mark.guesses, mark.boards, strict=True)
        )
        terminal.say(("  Words:   ", FAINT), _words(mark, settings))
        terminal.say(
            ("  Guesses: ", FAINT),
            ", then ".join(moves) or f"none; it is asked for {counted(mark.length, 'letter')}",
        )
    if mark.fault:
        terminal.say(f"  {mark.fault}")
    if mark.earlier_games:
        earlier = counted(mark.earlier_games, "earlier game")
        terminal.say(f"  That was after {earlier}. Does it keep something from game to game?")
