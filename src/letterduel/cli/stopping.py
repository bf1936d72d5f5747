"""Ctrl-C ends a search as a limit would, so that its answer so far is shown."""

import _thread
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Timer

import click

from letterduel.cli.terminal import Terminal
from letterduel.errors import OutOfBudget

_SECONDS_TO_WIND_UP = 2
_STOPPED = "letterduel.stopped"
YOU_STOPPED_IT = "you stopped it"


@contextmanager
def stoppable(
    terminal: Terminal, activity: str, unit: str = "positions"
) -> Iterator[Callable[[object], None]]:
    """As `terminal.progress`. The command still ends as one that was interrupted."""
    before, is_stopped = signal.getsignal(signal.SIGINT), False
    overdue = Timer(_SECONDS_TO_WIND_UP, _thread.interrupt_main)

    def stop(*_: object) -> None:
        nonlocal is_stopped
        is_stopped = True
        signal.signal(signal.SIGINT, before)
        overdue.start()

    with terminal.progress(activity, unit) as show:

        def report(state: object) -> None:
            if is_stopped:
                raise OutOfBudget(YOU_STOPPED_IT)
            show(state)

        if before is signal.default_int_handler:
            signal.signal(signal.SIGINT, stop)
        try:
            yield report
        except OutOfBudget:
            if is_stopped:  # with no answer yet
                raise KeyboardInterrupt from None
            raise
        finally:
            overdue.cancel()
            if before is signal.default_int_handler:
                signal.signal(signal.SIGINT, before)
    if is_stopped:
        _end_as_interrupted()


@contextmanager
def keeping(
    done: Callable[[], object], terminal: Terminal, activity: str
) -> Iterator[Callable[[object], None]]:
    """For work that keeps its results as it goes. If any is `done`, Ctrl-C ends only this block."""
    try:
        with terminal.progress(activity) as show:
            yield show
    except KeyboardInterrupt:
        if not done():
            raise
        warn_of_stop(terminal)
        _end_as_interrupted()


def warn_of_stop(terminal: Terminal) -> None:
    terminal.warn(f"this is incomplete: {YOU_STOPPED_IT}")


def was_stopped() -> bool:
    return _STOPPED in click.get_current_context().meta


def _end_as_interrupted() -> None:
    def leave() -> None:
        raise KeyboardInterrupt

    context = click.get_current_context()
    context.meta[_STOPPED] = True
    context.call_on_close(leave)


def showing(report: Callable[[object], None], stage: str) -> Callable[[int], None]:
    """For a budget's progress, where the stage says more than the count."""
    return lambda _: report(stage)
