"""A request that cannot be bound is refused alike by the server and the static site."""

import asyncio

import pytest

from letterduel.app import limits
from letterduel.app.binding import ROUTERS, Application, Incoming
from letterduel.app.storage.database import Database


@pytest.mark.parametrize(
    ("method", "path", "body", "line"),
    [
        ("POST", "/games", {"game": "hangman", "lives": 0}, "lives: expected int >= 1"),
        ("POST", "/games", {"game": "chess"}, "game: invalid value 'chess'"),
        (
            "POST",
            "/games",
            {"game": "ghost", "live": 3},
            "body: object contains unknown field live",
        ),
        (
            "POST",
            "/games",
            {"game": "ghost", "rule": "prefix\n"},
            "rule: there is no rule 'prefix\\n'; choose from standard, prefix",
        ),
        ("POST", "/puzzles", {}, "body: object missing required field secret"),
        ("POST", "/record", {}, "today: expected date, got null"),
        ("GET", "/games/x/review?round=one", None, "round: expected int | null, got str"),
        ("POST", "/lists/preview?bare=perhaps", None, "bare: expected bool, got str"),
    ],
)
def test_the_field_and_its_fault_are_named(server, method, path, body, line):
    assert server.refusal(method, path, body) == (422, line)


@pytest.mark.parametrize("frequency", ["nan", "inf"])
def test_a_frequency_is_a_finite_number(server, frequency):
    table = {"name": "Animals", "rows": [{"word": "otter", "frequency": frequency}]}
    assert server.refusal("POST", "/lists/tables", table)[1].startswith("rows[0].frequency: ")


def test_a_wrong_method_is_told_the_right_ones(server):
    answer = server.ask("PUT", "/puzzles/x")
    assert (answer.status_code, answer.headers["allow"]) == (405, "GET, DELETE")
    assert server.refusal("GET", "/nowhere")[0] == 404


def test_a_list_is_not_kept_for_somebody_who_has_stopped_waiting(tmp_path):
    class AtOnce:
        async def run(self, job, *arguments, is_abandoned):
            return job(*arguments)

    async def has_left():
        return True

    store = Database(tmp_path)
    application = Application(store, {limits.STUDYING: AtOnce()}, ROUTERS)
    request = Incoming("POST", "/lists", "", "", b"otter\nbadger\n", "", has_left)
    assert asyncio.run(application.answer(request)).status == 429
    assert store.db.execute("SELECT * FROM lists").fetchall() == []
    store.close()
