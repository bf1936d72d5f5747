"""The pages to publish: the standings, and one for each entry."""

from __future__ import annotations

import re
import shlex
from collections import Counter
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader

from letterduel.arena.bots.entrants import Role
from letterduel.arena.settings import GameResult
from letterduel.arena.tournament import report
from letterduel.arena.tournament.judging import Accuracy, Judge, Judgement, turns
from letterduel.arena.tournament.results import Results
from letterduel.arena.tournament.standings import Score, Standings
from letterduel.base.files import cause_of, write_atomically
from letterduel.base.text import quoted
from letterduel.errors import BadInput

_GAMES_SHOWN, _ERRORS_SHOWN = 10, 20
_OWN_FILE = re.compile(r"(guesser|executioner)-[a-z0-9-]*-[0-9a-f]{8}\.html")


class ShownGame(NamedTuple):
    guesser: str
    executioner: str
    game: GameResult
    verdicts: list[Judgement | None]

    @property
    def cost(self) -> float:
        return sum(verdict.cost for verdict in self.verdicts if verdict)


def publish(
    results: Results, page: Path, accuracies: Mapping[str, Accuracy], judge: Judge | None
) -> None:
    """The entries' pages go in a folder beside `page`, unless that is a pipe. Raises BadInput."""
    standings, folder = results.standings(), page.with_name(f"{page.stem}-entries")
    scores = [*standings.guessers, *standings.executioners]
    files = {score: _file_name(score) for score in scores if page.is_file() or not page.exists()}
    jinja = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters.update(percent="{:.1%}".format, number="{:,}".format)
    jinja.globals.update(report=report, standings=standings, accuracies=accuracies, turns=turns)

    def write(path: Path, template: str, **values: object) -> None:
        write_atomically(path, jinja.get_template(template).render(values).encode(errors="replace"))

    try:
        if files:
            folder.mkdir(exist_ok=True)
            for old in folder.iterdir():  # a withdrawn entry's page goes too
                if _OWN_FILE.fullmatch(old.name) and old.name not in files.values():
                    old.unlink()
    except OSError as error:
        raise BadInput(f"cannot write {quoted(str(folder), 200)}: {cause_of(error)}") from None
    for score, name in files.items():
        entry = _entry(results, standings, score, judge)
        write(folder / name, "entry.html", score=score, home=f"../{quote(page.name)}", **entry)
    links = {score: f"./{quote(folder.name)}/{name}" for score, name in files.items()}
    write(page, "standings.html", links=links)


def _file_name(score: Score) -> str:
    plain = "-".join(re.findall("[a-z0-9]+", score.name.lower()))[:40]
    return f"{score.role}-{plain}-{sha256(ascii(score.name).encode()).hexdigest()[:8]}.html"


def _entry(
    results: Results, standings: Standings, score: Score, judge: Judge | None
) -> dict[str, object]:
    is_guesser = score.role == Role.GUESSER
    matches = [match for match in standings.matches if getattr(match, score.role) == score.name]
    played = [*_games(results, matches, judge if is_guesser else None)]
    forfeits = [each for each in played if each.game.forfeited_by == score.role]
    first = {each.game.reason: each for each in reversed(forfeits)}
    errors = Counter(each.game.reason for each in forfeits).most_common(_ERRORS_SHOWN)
    worst = [e for e in played if not e.game.reason and (e.cost or e.game.won != is_guesser)]
    worst.sort(key=lambda each: (-each.cost, len(each.game.guesses)))
    return {
        "matches": matches,
        "errors": [(reason, count, first[reason]) for reason, count in errors],
        "costliest": worst[:_GAMES_SHOWN],
        "printed": lambda e: results.printed(e.guesser, e.executioner, e.game.number),
        "command": lambda each: _command(standings, score, each),
    }


def _games(results: Results, matches: list[Score], judge: Judge | None) -> Iterator[ShownGame]:
    for match in matches:
        names = match.guesser or "", match.executioner or ""
        for game in results.games(*names):
            yield ShownGame(*names, game, judge.verdicts(game) if judge else [])


def _command(standings: Standings, score: Score, played: ShownGame) -> str:
    """With which a student repeats the game. They have no other student's bot, and no secrets."""
    terms, is_guesser = standings.terms, score.role == Role.GUESSER
    rival = played.executioner if is_guesser else played.guesser
    others = standings.executioners if is_guesser else standings.guessers
    flags = {"name": score.name, "role": score.role, "seed": terms["seed"]}
    flags |= {"game": played.game.number, "lives": terms["lives"], "length": terms["length"]}
    if any(other.name == rival and other.is_baseline for other in others) and not terms["secrets"]:
        flags["against"] = rival
    elif is_guesser:
        flags["secret"] = played.game.held_words[-1] if played.game.held_words else None
    parts = [f"--{flag}={value}" for flag, value in flags.items() if value is not None]
    parts += [f"--words={terms['words']}", *["--reveal"] * terms["reveal"]]
    return shlex.join(["letterduel", "arena", "repeat", "YOUR_BOT", *parts])
