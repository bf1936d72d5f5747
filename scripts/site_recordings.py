"""What the engine answers in the home page's games, for the static site to play until it has one.

web/static/site/recordings.js reads them. A recording is a game as it opens, and a *node*: for each
move that was tried, its refusal, or else a patch of the game and the node that follows. Hangman's
guesses do not depend on each other, so they share one node, for as long as an `allowance` lasts.
"""

import asyncio
import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from copy import copy
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import msgspec

from letterduel.app import workbench
from letterduel.app.binding import refusal
from letterduel.app.catalog import get_catalog
from letterduel.app.encoding import encode
from letterduel.app.games import moves, seating
from letterduel.app.games.moves import Update
from letterduel.app.games.requests import NewGame, NewMove
from letterduel.app.practice.routes import setup_of
from letterduel.errors import LetterduelError
from letterduel.messages.translation import speaking
from letterduel.play import exercises
from letterduel.words import bundled

Json = dict[str, Any]
DEALS, _DEALS_IN_A_FILE = 200, 10
DAILY = "day-"
_TURNS_WITH_EVERY_LETTER = 2


def write(folder: Path, days: int) -> None:
    """From yesterday, which is still today somewhere."""
    first = datetime.now(UTC).date() - timedelta(1)
    with ProcessPoolExecutor() as pool:
        [*pool.map(partial(_write_language, folder, first, days), bundled.BY_LANGUAGE)]


def _write_language(folder: Path, first: date, days: int, code: str) -> None:
    (folder := folder / code).mkdir(parents=True)
    workbench.computers().rng.seed(f"{code} {first}")
    games = defaultdict(list)
    with speaking(code):
        for name, group in _groups(code, first, days):
            _save(folder / f"{name}.bin", [recording for _, recording in group])
            for place, (request, _) in enumerate(group):
                games[request].append([name, place])
        catalog = asyncio.run(get_catalog(SimpleNamespace(share_host=None)))
    _save(folder / "index.bin", {"answers": {"GET /catalog": catalog}, "games": games})


def _save(file: Path, content: object) -> None:
    file.write_bytes(gzip.compress(encode(content), mtime=0))


def _groups(code: str, first: date, days: int) -> Iterator[tuple[str, list[tuple[str, Json]]]]:
    """By file: each recording, with the request that starts it as games/first-game.js puts it."""
    words = bundled.BY_LANGUAGE[code]
    hangman = {"game": "hangman", "words": words, "base_forms": True}
    ghost = {"game": "ghost", "words": words, "bluffs": True, "familiar": True}
    guided = ghost | {"guided": True, "players": [{}, {"computer": "beginner"}]}
    deals: dict[str, Update] = {}
    while len(deals) < DEALS:
        request, deal = _started(hangman)
        deals[deal.game.state.secret] = deal
    recorded = [(request, _recording(deal)) for deal in deals.values()]
    for at in range(0, DEALS, _DEALS_IN_A_FILE):
        yield f"deals-{at}", recorded[at : at + _DEALS_IN_A_FILE]
    request, opening = _started(guided)
    yield "guided", [(request, _recording(opening))]
    for day in (first + timedelta(ahead) for ahead in range(days)):
        names = (exercises.daily_name(game, day, code) for game in exercises.DAILY_GAMES)
        yield (
            f"{DAILY}{day}",
            [(f"POST /exercises/{name}/games", _daily(name, day)) for name in names],
        )


def _opened(setup: NewGame, state: Any = None) -> Update:
    game = seating.new_game(setup, "", state)
    game.id = "$id"
    return moves.opened(game)


def _started(body: Json) -> tuple[str, Update]:
    request = f"POST /games {json.dumps(body, separators=(',', ':'))}"
    return request, _opened(msgspec.convert(body, NewGame))


def _daily(name: str, day: date) -> Json:
    exercise = exercises.named(name)
    begins = datetime.combine(day, time(), exercises.FIRST_TO_SEE_A_DAY)
    return _recording(_opened(setup_of(exercise), exercise.state)) | {"from": begins}


def _recording(opening: Update) -> Json:
    is_hangman, played = opening.game.state.kind == "hangman", _played(opening)
    node = _hangman_node(opening) if is_hangman else _ghost_node(opening, played, 0)
    return {"setup": opening.game.setup, "played": played, "node": node}


def _played(update: Update) -> Json:
    """The view that is shown, and the state that the engine will go on from."""
    return {"game": json.loads(update.view.text), "state": json.loads(encode(update.game.state))}


def _after(update: Update, act: str, text: str = "") -> Update | Json:
    """With the computer's reply; or else the refusal."""
    try:
        update = moves.moved(copy(update.game), NewMove(update.game.move_number, act, text))
    except LetterduelError as error:
        reply = refusal(error)
        return {"refusal": [reply.status, json.loads(reply.body)]}
    while (turn := update.view.turn) is not None and update.game.seats[turn].computer:
        update = moves.moved(update.game, None)
    return update


def _hangman_node(opening: Update) -> Json:
    before, edges = _played(opening), {}
    for letter in before["game"]["keyboard"]["letters"]:
        after = _played(guessed := _after(opening, "guess", letter))
        (event,) = after["game"]["events"]
        event["move"] = "$move"
        assert len(after["game"]["pattern"]) == len(before["game"]["pattern"])
        edges[f"guess {letter}"] = {
            "patch": [*_changes(before, after)],
            "spends": ["hit" if event["hit"] else "miss", "any"],
            "again": _after(guessed, "guess", letter),
        }
    hits = sum("hit" in edge["spends"] for edge in edges.values())
    # The guess that ends a game changes more, and so does one that pushes the oldest event out.
    allowance = {"hit": hits - 1, "miss": before["game"]["lives"] - 1, "any": moves.EVENTS_KEPT}
    return {"moves": edges, "allowance": allowance}


def _ghost_node(update: Update, before: Json, turns: int) -> Json:
    """A puzzle's first move, or the whole of a guided round but for its late bluffs."""
    view, edges = before["game"], {}
    solver, fragment = workbench.solver(update.game.setup), view["fragment"]
    tries = [(act, "") for act in view["acts"] if act in ("challenge", "concede")]
    for slot in view["slots"]:
        texts = (fragment[: slot["at"]] + key + fragment[slot["at"] :] for key in _keys(view))
        is_early = turns < _TURNS_WITH_EVERY_LETTER
        tries += [("add", text) for text in texts if is_early or solver.is_legal(text)]
    for act, text in dict.fromkeys(tries):
        if not isinstance(edge := _after(update, act, text), Update):
            edges[f"{act} {text}"] = edge
            continue
        after = _played(edge)
        goes_on = view["guide"] and len(after["game"]["rounds"]) == 1
        node = _ghost_node(edge, after, turns + 1) if goes_on else {"moves": {}}
        edges[f"{act} {text}"] = {"patch": [*_changes(before, after)], "node": node}
    return {"moves": edges}


def _keys(view: Json) -> str:
    return view["keyboard"]["letters"]


def _changes(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[list[Any]]:
    """Each is an operation, a value and a path. Counts and lists grow, so that patches add up."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in new:
            yield from _changes(old.get(key), new[key], (*path, key))
    elif type(old) is type(new) is int:
        yield ["add", new - old, *path]
    elif type(old) is type(new) is str and len(old) == len(new) > 1:
        yield ["write", {at: char for at, char in enumerate(new) if char != old[at]}, *path]
    elif type(old) is type(new) is list and len(old) <= len(new):
        for at, each in enumerate(old):
            yield from _changes(each, new[at], (*path, at))
        if len(old) < len(new):
            yield ["append", new[len(old) :], *path]
    else:
        yield ["set", new, *path]
