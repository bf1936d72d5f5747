"""Editing lists, and homework on them."""

import asyncio
import io
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import product

import openpyxl
import pytest
from support.serving import Seat, Server

from letterduel.app.storage.database import Database, expire

PETS = {"a pet that purrs": "cat", "it barks": "dog"}
ROWS = [{"word": word, "clue": clue} for clue, word in PETS.items()]


class Teacher:
    def __init__(self, server, rows=ROWS, **table):
        made = server.answer(
            "POST", "/lists/tables", {"name": "Pets", "language": "en", "rows": rows, **table}
        )
        self.server, self.id, self.token = server, made["id"], made["token"]
        self.path = f"/lists/{self.id}"

    def __call__(self, method, path, body=None):
        return self.server.answer(method, path, body, self.token)

    def edit(self, **changes):
        return self("PUT", f"{self.path}/table", self("GET", f"{self.path}/table") | changes)

    def set(self, **settings):
        return "/homework/" + self("POST", f"{self.path}/homework", settings)["id"]


class Pupil:
    def __init__(self, server, path, name="Ann"):
        self.server, self.path = server, path
        self.joined = server.answer("POST", f"{path}/pupils", {"name": name})
        self.token = self.joined["token"]

    def word(self):
        sitting = self.server.answer("POST", f"{self.path}/games", token=self.token)
        return Seat(self.server, sitting, self.token)

    def play(self, missing=""):
        word = PETS[(game := self.word())["clue"]]
        return game.guess("zxqjvw" if word == missing else word)

    def work(self):
        return self.server.answer("GET", f"{self.path}/work", token=self.token)


def test_an_edit_keeps_the_link_and_spares_games_under_way(server):
    teacher = Teacher(server, [{"word": "bear"}, {"word": " "}])
    stale = teacher("GET", f"{teacher.path}/table")
    old = server.game("hangman", words=teacher.id, executioner="cheating").guess("b")
    assert teacher.edit(rows=[{"word": "Löwe"}], language="de", name="Tiere")["id"] == teacher.id
    assert old.guess("ear")["word"] == "bear"
    for new in (old.rematch(), server.game("hangman", words=teacher.id)):
        assert (new["source"], new.guess("löwe")["word"]) == ("Tiere", "Löwe")
    assert server.refusal("PUT", f"{teacher.path}/table", stale, teacher.token)[0] == 409
    wordless = {**stale, "edits": 1, "rows": [{"word": "ant"}, {"word": "", "clue": "lost"}]}
    assert "row 2" in server.refusal("PUT", f"{teacher.path}/table", wordless, teacher.token)[1]


@pytest.mark.parametrize("locale", ["en", "de", "es", "fr", "it", "nl", "pt"])
@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_download_stays_text_and_reads_back_the_same(server, kind, locale):
    cells = [
        ("sum", "=1+1"),
        ("true", '-ing, as in "going"'),
        ("=cmd", "1/2"),
        ("Bär", ""),
        ("wide", "＝SUM(A1,B2)"),
    ]
    teacher = Teacher(server, [{"word": word, "clue": clue} for word, clue in cells], language="de")
    headers = {"authorization": f"Bearer {teacher.token}", "accept-language": locale}
    file = server.http.get(f"/api/v1{teacher.path}/words.{kind}", headers=headers).content
    if kind == "xlsx":
        sheet = openpyxl.load_workbook(io.BytesIO(file)).active
        assert {cell.data_type for row in sheet for cell in row if cell.value} == {"s"}
    else:
        assert b"sum,'=1+1\n" in file and b"'=cmd,'1/2\n" in file
    again = server.answer("POST", "/lists/preview", content=file, params={"name": f"list.{kind}"})
    assert [(row["word"], row["clue"]) for row in again["rows"]] == cells


def test_only_the_current_token_owns_a_list(server):
    teacher = Teacher(server)
    path, old = teacher.set(), teacher.token
    copy = teacher("POST", f"{teacher.path}/copies")
    teacher.token = teacher("POST", f"{teacher.path}/token")["token"]
    assert (copy["name"], copy["words"], teacher("GET", path)["list"]) == (
        "Pets (copy)",
        2,
        teacher.id,
    )
    own = [f"{teacher.path}/{end}" for end in ("table", "cards", "words.csv", "homework")]
    reads = [("GET", each) for each in (*own, f"{path}/results", f"{path}/results.xlsx")]
    pupil = Pupil(server, path)
    changes = [
        ("DELETE", path),
        ("DELETE", f"{path}/pupils/{pupil.joined['id']}"),
        ("POST", f"{teacher.path}/token"),
    ]
    for token in (None, old, copy["token"], pupil.token):
        assert {server.refusal(*each, None, token)[0] for each in reads + changes} == {403}


def test_a_pupil_gets_no_word_before_playing_it(server):
    teacher = Teacher(server)
    pupil = Pupil(server, path := teacher.set(lives=3, hints=True))
    game = pupil.word()
    hints = [server.answer("GET", f"{game.path}/hint", token=pupil.token) for _ in range(2)]
    seen = json.dumps([server.answer("GET", path), pupil.joined, pupil.work(), game.game, hints])
    assert not any(secret in seen for secret in ("cat", "dog", teacher.id))
    assert (game["lives"], game["keyboard"]["letters"]) == (3, "abcdefghijklmnopqrstuvwxyz")
    assert (
        server.refusal("PUT", f"{game.path}/seats/0", {"computer": "greedy"}, pupil.token)[0] == 409
    )
    played = pupil.play()["word"]
    for method, end, body in (
        ("GET", "review", None),
        ("POST", "retry", {"move": 1}),
        ("POST", "rematch", None),
    ):
        server.refusal(method, f"{game.path}/{end}", body, pupil.token)
    assert [(each["word"], each["hints"]) for each in pupil.work()["words"]] == [(played, 1)]


def test_first_tries_and_retries_are_kept_apart(server):
    teacher = Teacher(server)
    path = teacher.set(due="2020-01-01T00:00:00Z")
    ann, other = Pupil(server, path), Pupil(server, path)
    with ThreadPoolExecutor(4) as taps:
        assert len({game["id"] for game in taps.map(lambda _: ann.word(), range(4))}) == 1
    assert [ann.play("dog")["homework"]["place"] for _ in PETS] == ["1 of 2", "2 of 2"]
    assert ann.work()["summary"] == "You found 1 of 2 words at the first try."
    assert ann.play()["homework"]["place"] == "Another go: 1 of 1"
    assert (ann.work()["stage"], other.work()["words"]) == ("done", [])
    results = teacher("GET", f"{path}/results")
    assert [each["found_at_once"] for each in results["words"]] == [1, 0]
    assert server.ask("GET", f"{path}/results.csv", token=teacher.token).text.splitlines()[1:] == [
        'Ann,2,1,1,0,Yes,found,"missed, then found"',
        "Ann (2),0,0,0,0,No,,",
    ]
    teacher.edit(rows=[*ROWS, {"word": "hen"}])
    assert ann.work()["place"] == "3 of 3"


def first_tries(teacher, path):
    results = teacher("GET", f"{path}/results")
    return {word["word"]: (word["played"], word["found_at_once"]) for word in results["words"]}


@pytest.mark.parametrize("sends_ids", [True, False])
def test_a_correction_keeps_its_results_and_a_replacement_asks(server, sends_ids):
    teacher = Teacher(server, [ROWS[0], {"word": "dgo", "clue": "it barks"}])
    ann = Pupil(server, path := teacher.set())
    for _ in ROWS:
        game = ann.word()
        game.guess("cat" if "purrs" in game["clue"] else "dgo")

    def with_second(word, **more):
        table = teacher("GET", f"{teacher.path}/table")
        table["rows"][1] |= {"word": word, **more}
        for row in table["rows"]:
            row["id"] = row["id"] if sends_ids else None
        return "PUT", f"{teacher.path}/table", table

    teacher(*with_second("dog"))
    assert first_tries(teacher, path) == {"cat": (1, 1), "dog": (1, 1)}
    assert ann.work()["stage"] == "done"
    asking = server.ask(*with_second("hound"), teacher.token)
    question = {"old_word": "dog", "new_word": "hound", "row": 1}
    assert (asking.status_code, asking.json()["replacements"]) == (409, [question])
    assert "dog" in first_tries(teacher, path)
    teacher(*with_second("hound", results="keep"))
    assert first_tries(teacher, path) == {"cat": (1, 1), "hound": (1, 1)}
    teacher(*with_second("wolf", results="discard"))
    assert first_tries(teacher, path) == {"cat": (1, 1), "wolf": (0, 0)}
    teacher(*with_second("hound"))
    assert first_tries(teacher, path) == {"cat": (1, 1), "hound": (1, 1)}


def test_homework_holds_every_word_of_its_list(server):
    rows = [{"word": "".join(letters)} for letters in product("abcdefg", repeat=3)]
    teacher = Teacher(server, [*rows[:199], {"word": "café"}, {"word": "cafe"}])
    path = teacher.set(strict_accents=True)
    assert len(first_tries(teacher, path)) == 201
    longer = teacher("GET", f"{teacher.path}/table") | {"rows": rows[:260]}
    status, why = server.refusal("PUT", f"{teacher.path}/table", longer, teacher.token)
    assert status == 422 and "homework, which takes up to 200 words" in why
    server.ask("DELETE", path, token=teacher.token)
    assert teacher.edit(rows=rows[:260])["words"] == 260


def test_a_hidden_clue_is_sent_only_when_taken_and_counts_as_a_hint(server):
    teacher = Teacher(server, ROWS[:1])
    pupil = Pupil(server, teacher.set(clue=False, hints=True))
    game = pupil.word()
    assert game["offers_clue"] and "purrs" not in json.dumps(game.game)
    assert server.refusal("POST", f"{game.path}/clue")[0] == 403
    for _ in range(2):
        server.answer("POST", f"{game.path}/clue", token=pupil.token)
    assert (game.look()["clue"], game["offers_clue"]) == ("a pet that purrs", False)
    game.guess("cat")
    assert pupil.work()["words"][0]["hints"] == 1

    strict = Pupil(server, teacher.set(clue=False))
    assert server.refusal("POST", f"{strict.word().path}/clue", token=strict.token)[0] == 403


def test_what_is_deleted_or_has_expired_is_gone_from_the_file(tmp_path):
    with Server(tmp_path) as server:
        teacher = Teacher(server)
        paths = teacher.set(), teacher.set()
        names = ["Removed", "Expired", "Kept"]
        removed, _, _ = pupils = [Pupil(server, paths[0], name) for name in names]
        games = [each.play() for each in [*pupils, Pupil(server, paths[1], "Deleted")]]
        server.ask("DELETE", f"{paths[0]}/pupils/{removed.joined['id']}", token=teacher.token)
        server.ask("DELETE", paths[1], token=teacher.token)
        assert [server.ask("GET", game.path).status_code for game in games] == [404, 200, 200, 404]
        assert server.refusal("GET", f"{paths[0]}/work", token=removed.token)[0] == 403
        for name in ("unplayed", "current"):
            teacher.edit(name=name)
    with closing(sqlite3.connect(tmp_path / "web.sqlite")) as database, database:
        database.execute("UPDATE pupils SET used = 0 WHERE name = 'Expired'")
        database.execute("UPDATE games SET used = 0")
    store = Database(tmp_path)
    asyncio.run(expire(store))
    counts = [
        store.db.execute(f"SELECT count(*) FROM {t}").fetchone()[0]
        for t in ("games", "tries", "editions")
    ]
    store.close()
    data = store.path.read_bytes()
    assert counts == [1, 1, 2]
    assert [name for name in [*names, "Deleted"] if name.encode() in data] == ["Kept"]


def test_each_watcher_of_a_room_reads_their_own_language(server, animals):
    seat = server.game("ghost", words=animals["id"], start="bea", players=[{}, {}])
    with server.socket(seat["id"], additional_headers={"accept-language": "es"}) as socket:
        assert json.loads(socket.recv(30))["prompt"] == "Añade una letra al final."
        assert seat.move("add", "bear")["rounds"][0]["cause"] == "Player 1 made 'bear'."
        assert json.loads(socket.recv(30))["rounds"][0]["cause"] == "Jugador 1 ha formado 'bear'."


def test_changed_settings_spare_the_word_that_is_being_played(server):
    teacher = Teacher(server)
    pupil = Pupil(server, path := teacher.set(lives=6))
    assert pupil.word()["lives"] == 6
    assert server.refusal("PUT", path, {"lives": 9}, pupil.token)[0] == 403
    assert teacher("PUT", path, {"lives": 9})["settings"]["lives"] == 9
    assert (pupil.play()["lives"], pupil.word()["lives"]) == (6, 9)


def test_cards_keep_the_order_and_hide_a_word_in_its_clue(server):
    teacher = Teacher(server, [{"word": "yo-yo"}, {"word": "cat", "clue": "a cat purrs"}])
    toy, cat = teacher("GET", f"{teacher.path}/cards")
    assert "".join(toy["blanks"]) == "__-__"
    assert "purrs" in cat["clue"] and "cat" not in cat["clue"]


@pytest.mark.parametrize(
    ("moves", "news"),
    [
        ("c", "1 point for Red."),
        ("c z", "'z' is not right."),
        ("reveal", "The word was cat."),
        ("z cat next next", "Team 2 wins!"),
        ("c a next next", "A draw between Red and Team 2."),
    ],
)
def test_a_lesson_tells_its_news(server, moves, news):
    made = [
        {"act": move} if move in ("reveal", "next") else {"act": "guess", "text": move}
        for move in moves.split()
    ]
    lesson = {"rows": ROWS, "language": "en", "teams": ["Red", ""], "moves": made}
    assert server.answer("POST", "/lists/lesson", lesson)["news"] == news
