"""`letterduel words split`."""

import math
from pathlib import Path
from random import randrange

import click

from letterduel.app.results import Result
from letterduel.base.files import check_writable, real_path, write_atomically
from letterduel.base.text import counted, quoted
from letterduel.cli.options import File, choice_option, json_option, seed_option
from letterduel.cli.outputs import check_is_no_input
from letterduel.cli.terminal import Terminal
from letterduel.cli.word_lines import warn_if_misread
from letterduel.cli.word_source import WordSource, source_argument
from letterduel.errors import BadInput
from letterduel.words import splitting


class ListSplit(Result):
    train: int
    test: int
    by: str
    seed: int


@click.command()
@source_argument
@click.argument("train", type=File())
@click.argument("test", type=File())
@click.option(
    "--test",
    "share",
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    default=0.1,
    show_default=True,
    metavar="SHARE",
    help="The share of the words that go to TEST.",
)
@choice_option(
    "--by",
    ["random", "prefix"],
    default="prefix",
    help="With prefix, words that have the same first five letters stay together.",
)
@seed_option
@click.option("--force", is_flag=True, help="Replace files that are no split of this list.")
@json_option
def split(
    source: WordSource,
    train: Path,
    test: Path,
    share: float,
    by: str,
    seed: int | None,
    force: bool,
    terminal: Terminal,
) -> None:
    """Divide SOURCE into two lists, to TRAIN a guesser and to TEST it.

    \b
    Example:
      letterduel words split american --test 0.1 --by prefix --seed 1 train.txt test.txt
    """
    if math.isnan(share):
        raise BadInput("give --test a share between 0 and 1, such as 0.1")
    if real_path(train) == real_path(test):
        raise BadInput("TRAIN and TEST are the same file; give two names")
    for path in (train, test):
        check_writable(path)
        check_is_no_input(path, [source.words, source.exclude])
    lexicon, seed = source.lexicon, randrange(1_000_000) if seed is None else seed
    entries = [
        *dict.fromkeys(lexicon.alphabet.language.lower("\n".join(lexicon.entries)).split("\n"))
    ]
    sides = splitting.split(lexicon, entries, share, by == "prefix", seed)
    texts = {path: "\n".join(side) + "\n" for path, side in zip((train, test), sides, strict=True)}
    if not force:
        _check_replaceable(texts)
    for path, text in texts.items():
        write_atomically(path, text.encode())
        warn_if_misread(text, lexicon, terminal)
    terminal.emit(done := ListSplit(train=len(sides[0]), test=len(sides[1]), by=by, seed=seed))
    terminal.say(
        f"Wrote {counted(done.train, 'word')} to {train} and {done.test:,} "
        f"({done.test / len(entries):.1%}) to {test}, with --by {done.by} --seed {done.seed}."
    )


def _check_replaceable(texts: dict[Path, str]) -> None:
    """A word list has no mark of its own, so only an earlier split of the same words gives way."""
    found = {path: path.read_bytes() for path in texts if path.is_file()}
    was_split = len(found) == len(texts) and sorted(
        b"".join(found.values()).splitlines()
    ) == sorted("".join(texts.values()).encode().splitlines())
    for path, data in found.items():
        if not was_split and data not in (b"", texts[path].encode()):
            raise BadInput(
                f"{quoted(str(path), 200)} exists, and is no split of this list; "
                "choose another name, or give --force to replace it"
            )
