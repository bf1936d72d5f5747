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

from letterduel.arena.contests.contest import Names
from letterduel.arena.contests.encounter import Result
from letterduel.arena.contests.judge import Assessment, Judge, Judgement
from letterduel.arena.packing import name_with_edition
from letterduel.arena.tournament import report
from letterduel.arena.tournament.results import Results
from letterduel.arena.tournament.standings import Score, Standings
from letterduel.base.files import cause_of, write_atomically
from letterduel.base.text import quoted
from letterduel.errors import BadInput

_GAMES_SHOWN, _ERRORS_SHOWN = 10, 20
_OWN_FILE = re.compile(r"(guesser|executioner|player)-[a-z0-9-]*-[0-9a-f]{8}\.html")


class ShownGame(NamedTuple):
    """On the page of the entrant that took this side."""

    names: Names
    side: int
    game: Result
    verdicts: list[Judgement | None]

    @property
    def rival(self) -> str:
        return self.names[1 - self.side]

    @property
    def cost(self) -> float:
        return sum(each.cost for each in self.verdicts if each and each.side == self.side)


def entries_folder(page: Path) -> Path:
    return page.with_name(f"{page.stem}-entries")


def publish(
    results: Results, page: Path, accuracies: Mapping[str, Assessment], judge: Judge | None
) -> None:
    """The entries' pages go in a folder beside `page`, unless that is a pipe. Raises BadInput."""
    standings, folder = results.standings(), entries_folder(page)
    is_file, pairs = page.is_file() or not page.exists(), [*results.pairs()]
    files = {score: _file_name(score) for score in standings.entrants if is_file}
    jinja = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters.update(percent="{:.1%}".format, number="{:,}".format)
    jinja.globals.update(report=report, standings=standings, accuracies=accuracies)
    jinja.globals.update(contest=results.contest)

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
        entry = _entry(results, standings, pairs, score, judge)
        write(folder / name, "entry.html", score=score, home=f"../{quote(page.name)}", **entry)
    links = {score: f"./{quote(folder.name)}/{name}" for score, name in files.items()}
    write(page, "standings.html", links=links)


def _file_name(score: Score) -> str:
    plain = "-".join(re.findall("[a-z0-9]+", score.name.lower()))[:40]
    return f"{score.role}-{plain}-{sha256(ascii(score.name).encode()).hexdigest()[:8]}.html"


def _entry(
    results: Results, standings: Standings, pairs: list[Names], score: Score, judge: Judge | None
) -> dict[str, object]:
    contest = results.contest
    sides = [side for side, role in enumerate(contest.roles) if role == score.role]
    judge = judge if judge and sides[0] in judge.sides else None
    own = [pair for pair in pairs if any(pair[side] == score.name for side in sides)]
    played = [*_games(results, own, score, judge)]
    forfeits = [each for each in played if each.game.forfeited_by == contest.sides[each.side]]
    first = {each.game.reason: each for each in reversed(forfeits)}
    errors = report.commonest(Counter(each.game.reason for each in forfeits))[:_ERRORS_SHOWN]
    worst = [
        each
        for each in played
        if not each.game.reason and (each.cost or contest.has_won(1 - each.side, each.game))
    ]
    worst.sort(key=lambda each: (-each.cost, len(contest.course(each.game))))
    # Two bots without dice play the same game again and again.
    distinct: dict[object, ShownGame] = {}
    for each in worst:
        distinct.setdefault(contest.course(each.game), each)
    matches = [
        (m, side) for m in standings.matches for side in sides if m.names[side] == score.name
    ]
    return {
        "is_judged": judge is not None,
        "matches": sorted(matches, key=lambda seat: (seat[0].names[1 - seat[1]], seat[1])),
        "errors": [(*error, first[error[0]]) for error in errors],
        "costliest": [*distinct.values()][:_GAMES_SHOWN],
        "printed": results.printed,
        "command": lambda each: _command(results, standings, score, each),
    }


def _games(
    results: Results, pairs: list[Names], score: Score, judge: Judge | None
) -> Iterator[ShownGame]:
    contest = results.contest
    for pair in pairs:
        for game in results.games(*pair):
            side = contest.side_of(score.role, score.name, names := contest.names(pair, game))
            yield ShownGame(names, side, game, judge.verdicts(game) if judge else [])


def _command(results: Results, standings: Standings, score: Score, played: ShownGame) -> str:
    """With which a student repeats the game."""
    contest, game = results.contest, played.game
    words = name_with_edition(standings.terms["words"], results.lists[0])
    terms = {**standings.terms, "words": words}
    others = standings.in_role(contest.roles[1 - played.side])
    baseline = next((o.name for o in others if o.name == played.rival and o.is_baseline), None)
    flags = [("name", score.name), ("role", score.role), ("seed", terms["seed"])]
    flags += [("game", game.number), *contest.repeat_flags(terms, game, played.side, baseline)]
    parts = [
        f"--{flag.replace('_', '-')}" + f"={value}" * (value is not True)
        for flag, value in flags
        if value is not None and value is not False
    ]
    return shlex.join(["letterduel", "arena", "repeat", "YOUR_BOT", *parts])
