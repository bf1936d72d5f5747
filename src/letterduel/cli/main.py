"""The `letterduel` command, and how every run of it ends."""

import errno
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any, NoReturn

import click

from letterduel import __version__
from letterduel.base.text import printable
from letterduel.cli.groups import LazyGroup
from letterduel.cli.status_line import status_line
from letterduel.cli.terminal import plain_option, wants_plain
from letterduel.errors import LetterduelError

BAD_INPUT = 2
INTERRUPTED = 130
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
# At the default of 700, collecting takes a third of the time that big tables need to build.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000

COMMANDS = {
    "play": ("play.command", "Choose a game from a menu."),
    "serve": ("serve.command", "Play, explore and share in a browser."),
    "backup": ("backups.backup", "Copy the web app's games, lists and homework to a file."),
    "restore": ("backups.restore", "Put such a copy back."),
    "daily": ("practice.daily", "Today's Hangman word and Ghost puzzle."),
    "ghost": ("ghost.group.command", "Play or solve Ghost and its four variants."),
    "hangman": (
        "hangman.group.command",
        "Play or solve Hangman, get a hint, or study strategies and hard words.",
    ),
    "resume": ("resume.command", "Go on with a saved game."),
    "review": ("review.command", "Go over a saved game, and retry from the mistake."),
    "record": ("record.command", "Your games, wins and streak, and the words that you met."),
    "arena": ("arena.group.command", "Hold a tournament of Hangman or Ghost bots, or mark them."),
    "geography": (
        "geography.group.command",
        "Run the hardness proofs of German Ghost on your own graph.",
    ),
    "theory": ("theory.command", "Turn programs and tape games into Ghost, and watch them run."),
    "words": ("words.command", "See how a word list is read, or what a word means."),
    "completion": ("completion.command", "Make Tab complete these commands in your shell."),
}


class MainGroup(LazyGroup):
    def main(self, *args: Any, **options: Any) -> NoReturn:
        """Bad input of any kind ends with one line on standard error, and status 2."""
        _prepare_streams()
        options |= {"standalone_mode": False, "windows_expand_args": False}
        try:
            sys.exit(super().main(*args, **options))
        except click.exceptions.NoArgsIsHelpError as request:
            click.echo(request.format_message())
            sys.exit(0)
        except click.UsageError as error:
            command = error.ctx.command_path if error.ctx else "letterduel"
            problem = " ".join(error.format_message().split())
            _fail(f"{problem}{'.' * problem[-1:].isalnum()} See '{command} --help'.")
        except LetterduelError as error:
            _fail(str(error))
        except OSError as error:
            _fail(f"{error.filename or 'input or output failed'}: {error.strerror or error}")
        except MemoryError:
            _fail("the machine ran out of memory; set a lower --memory-limit, or use fewer words")
        except (click.Abort, KeyboardInterrupt):
            _leave_interrupted()

    def invoke(self, ctx: click.Context) -> object:
        # Caught here, because click would turn each of these into exit status 1.
        try:
            with status_line.running(unless=lambda: wants_plain(ctx)):
                result = super().invoke(ctx)
            sys.stdout.flush()
        except OSError as error:
            if error.errno in _CLOSED_PIPE and error.filename is None:
                _leave_closed_pipe()
            raise
        except KeyboardInterrupt:
            _leave_interrupted()
        except EOFError:
            return None
        return result


@click.group(
    "letterduel",
    cls=MainGroup,
    lazy=COMMANDS,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="letterduel")
@plain_option
@click.pass_context
def letterduel(context: click.Context) -> None:
    """Play, solve and study the word games Ghost and Hangman.

    \b
    Examples:
      letterduel                     a menu of games
      letterduel ghost solve tar
      letterduel hangman hint _a__ --missed eio
    """
    if context.invoked_subcommand is None:
        if sys.stdin.isatty() and sys.stdout.isatty():
            context.invoke(import_module("letterduel.cli.play").command)
        else:
            click.echo(context.get_help())


def main() -> NoReturn:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        letterduel.main(prog_name=letterduel.name)
    finally:
        gc.freeze()  # or Python would walk through every word as it exits


def _prepare_streams() -> None:
    """Pipes and files carry UTF-8 everywhere, and no stray byte or character is fatal."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _fail(message: str) -> NoReturn:
    try:
        print(f"letterduel: {printable(message)}", file=sys.stderr)
    except OSError:
        os._exit(BAD_INPUT)  # Python's last flush would fail too, and change the status
    sys.exit(BAD_INPUT)


def _leave_interrupted() -> NoReturn:
    print(file=sys.stderr)
    sys.exit(INTERRUPTED)


def _leave_closed_pipe() -> NoReturn:
    # Python flushes once more as it exits, which would complain.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(0)
