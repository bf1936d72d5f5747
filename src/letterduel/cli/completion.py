"""`letterduel completion`, and what the shell is offered."""

from collections.abc import Callable, Iterable
from glob import escape, glob

import click
from click.shell_completion import CompletionItem, get_completion_class

Completer = Callable[[click.Context, click.Parameter, str], list[CompletionItem]]


def offering(names: Iterable[str] = (), files: bool = False) -> Completer:
    def complete(
        context: click.Context, option: click.Parameter, typed: str
    ) -> list[CompletionItem]:
        found = [name for name in names if name.startswith(typed)]
        if files and not found:
            return [CompletionItem(typed, type="file")]
        if files:  # a shell lists files itself only when it is offered nothing
            found += sorted(glob(f"{escape(typed)}*"))  # noqa: PTH207
        return [*map(CompletionItem, found)]

    return complete


any_file = offering(files=True)


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print the script that completes commands, flags and names when you press Tab.

    \b
    Examples, each for the shell's start-up file:
      eval "$(letterduel completion bash)"
      eval "$(letterduel completion zsh)"
      letterduel completion fish | source
    """
    kind = get_completion_class(shell)
    assert kind
    click.echo(kind(context.find_root().command, {}, "letterduel", "_LETTERDUEL_COMPLETE").source())
