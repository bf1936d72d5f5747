"""Telling the user, once, that the kernels were installed without a compiler."""

import os
from contextlib import suppress

from letterduel import __version__
from letterduel.base.files import cache_folder
from letterduel.cli.terminal import Terminal


def kernels_are_compiled() -> bool:
    from letterduel.ghost.solvers.lists import search

    return not search.__file__.endswith(".py")


def warn_once_if_slow(terminal: Terminal) -> None:
    if kernels_are_compiled():
        return
    if os.environ.get("LETTERDUEL_COMPILING"):  # by the first `make play`, which has said so
        return
    marker = cache_folder() / f"told-interpreted-{__version__}"
    with suppress(OSError):
        marker.parent.mkdir(parents=True, exist_ok=True)
        try:
            marker.touch(exist_ok=False)
        except FileExistsError:
            return
    terminal.warn(
        "solving will be slow, because letterduel was installed without a C compiler; "
        "install one and reinstall to make it about 100 times as fast"
    )
