"""The path from a move to its view, with no server and no database."""

import subprocess
import sys

GAME_IN_MEMORY = """
import asyncio, collections, sys
sys.modules.update(sqlite3=None, pydantic=None, fastapi=None, starlette=None)

from letterduel.app.encoding import encode
from letterduel.app.games import routes
from letterduel.app.games.requests import NewHangman, NewMove
from letterduel.app.games.rooms import Rooms
from letterduel.app.routing import Call

class Shelf(dict):
    async def add(self, game):
        self[game.id] = game
    save = add

class InPlace:
    async def run(self, job, *arguments):
        return job(*arguments)

async def play():
    pools = collections.defaultdict(InPlace)
    rooms = Rooms(shelf := Shelf(), pools)
    new = await routes.start_game(NewHangman(), Call(None, None, pools, None, None, None), rooms)
    call = Call(new.token, None, pools, None, None, None)
    print(encode(await routes.make_move(*shelf, NewMove(0, "guess", "e"), call, rooms)).decode())

asyncio.run(play())
"""


def test_a_move_needs_neither_sqlite_nor_pydantic():
    answer = subprocess.check_output([sys.executable, "-c", GAME_IN_MEMORY], text=True)
    assert '"move_number":1' in answer and '"kind":"guessed"' in answer
