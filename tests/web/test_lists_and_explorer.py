import gzip
import io

import openpyxl
import pytest
from support.running import ROOT

from letterduel import Lexicon, ghost, hangman
from letterduel.app import limits

SAMPLES = ["count_first.txt", "definitions.txt", "excel_de.csv", "notepad.txt", "packed.txt.gz"]


def preview(server, data, **options):
    return server.answer("POST", "/lists/preview", content=data, params=options)


@pytest.mark.parametrize("name", SAMPLES)
def test_an_upload_reads_as_the_file_does(server, name):
    path = ROOT / "tests" / "samples" / name
    entries = preview(server, path.read_bytes(), name=name)["entries"]
    assert [entry["word"] for entry in entries] == [*dict.fromkeys(Lexicon.load(path).entries)]


def test_a_workbook_is_corrected_and_played(server):
    book = openpyxl.Workbook()
    book.active.append(["Notizen"])
    for row in (["Englisch", "Deutsch"], ["bear", "Bär"]):
        (book["Tiere"] if "Tiere" in book else book.create_sheet("Tiere")).append(row)
    book.save(data := io.BytesIO())
    reading = preview(server, data.getvalue(), sheet="Tiere", column="2")
    assert (reading["sheets"], reading["likely_language"]) == (["Sheet", "Tiere"], "de")
    assert reading["columns"] == ["1 (Englisch)", "2 (Deutsch)"]
    options = {"sheet": "Tiere", "language": "de", "title": "Woche 1"}
    kept = server.answer("POST", "/lists", content=data.getvalue(), params=options)
    seat = server.game("hangman", words=kept["id"], clue=True)
    assert (seat["source"], seat["clue"], seat.guess("bär")["word"]) == ("Woche 1", "bear", "Bär")


def test_a_class_can_play_a_list_but_not_read_or_delete_it(server):
    kept = server.upload("walrus\nwombat\n")
    path, seat = f"/lists/{kept['id']}", server.game("hangman", words=kept["id"])
    assert "walrus" not in server.ask("GET", path).text
    assert "walrus" in server.ask("GET", path, token=kept["token"]).text
    for question in ("ghost", "ghost/graph", "ghost/crib", "hardest"):
        assert server.refusal("POST", f"/explore/{question}", {"words": kept["id"]})[0] == 403
    assert server.refusal("DELETE", path, token=seat.token)[0] == 403
    assert server.ask("DELETE", path, token=kept["token"]).status_code == 204
    assert seat.refused("guess", "a")[0] == 404
    assert server.refusal("POST", "/games", {"game": "hangman", "words": kept["id"]})[0] == 404


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        (b"", 422, "is empty"),
        (b"%PDF-1.7", 422, "is a PDF"),
        (b"Wort;Wort\nHund;Katze\n", 422, "choose one with the setting “Column”"),
        (gzip.compress(b"a" * (limits.UNPACKED_BYTES + 1)), 422, "limit of 30 MB when unpacked"),
        (b"a\n" * (limits.LIST_ENTRIES + 1), 422, "over 500,000 entries"),
        (b"a" * (limits.UPLOAD_BYTES + 1), 413, "over the limit of 10 MB"),
    ],
    ids=["empty", "pdf", "two columns", "packed", "entries", "bytes"],
)
def test_a_bad_upload_names_its_cause(server, data, status, cause):
    refused = server.refusal("POST", "/lists", content=data)
    assert refused[0] == status
    assert cause in refused[1]


def test_no_request_names_a_file(server, word_file):
    path = word_file("walrus")
    link = server.folder / "w.txt"
    link.write_text("walrus\n")
    for words in (str(path)[-40:], "README.md", "w.txt", "../README.md", "-", "wordfreq:en"):
        assert server.refusal("POST", "/games", {"game": "ghost", "words": words})[0] == 404
        assert server.refusal("POST", "/explore/hardest", {"words": words})[0] == 404
    assert preview(server, b"bear", name=str(link)[-100:])["words"] == 1
    for address in ("/static/%2e%2e/app.py", "/static/..%2fapp.py", "/web.sqlite"):
        assert server.http.get(address).status_code == 404


def test_the_explorer_agrees_with_the_library(server, compiled):
    name = "american-everyday"
    words, question = Lexicon.load(name), {"words": name, "variant": "superghost", "fragment": "ar"}
    found = server.answer("POST", "/explore/ghost", {**question, "time_limit": 20})
    solution = ghost.solve(words, "ar", variant="superghost", moves="all")
    assert {(m["fragment"], m["outcome"], m["plies"]) for m in found["moves"]} == {
        (move.fragment, move.outcome, move.plies) for move in solution.moves
    }
    hardest, result = (
        server.answer("POST", "/explore/hardest", {"words": name}),
        hangman.evaluate(words),
    )
    assert (hardest["wins"], hardest["hardest"][0]["word"]) == (
        result.wins,
        result.hardest(1)[0].word,
    )
    assert sum(cell["words"] for cell in hardest["chart"]) == len(words)


def test_a_board_its_letters_and_their_answers(server):
    kept = server.upload("bill\nfill\nhill\nhalf\n")
    question = {"words": kept["id"], "pattern": "____", "lives": 1, "chances": True}
    best = server.answer("POST", "/explore/hangman", question, kept["token"])["letters"][0]
    assert (best["letter"], best["chance"], best["proven"]) == ("l", 0.5, True)
    assert [(each["pattern"], each["words"]) for each in best["answers"]] == [
        ("__ll", 3),
        ("__l_", 1),
    ]


def test_graphs_and_cribs(server, animals):
    graph = server.answer("POST", "/explore/ghost/graph", {"regex": "a*b"})
    assert {(edge["tail"], edge["head"]) for edge in graph["edges"]} == {("", ""), ("", "b")}
    large = server.answer("POST", "/explore/ghost/graph", {"words": "american-everyday"})
    assert large["positions"] == []
    crib = server.answer("POST", "/explore/ghost/crib", {"words": animals["id"]}, animals["token"])
    assert crib["groups"] == [{"start": "ca", "words": ["cats"]}]


def test_a_search_that_is_cut_short_says_so(server):
    question = {"regex": "(ab|ba|cc)+d", "variant": "xghost", "time_limit": 0}
    found = server.answer("POST", "/explore/ghost", question)
    assert (found["outcome"], found["stopped"]) == ("unknown", "the time limit ran out")


def test_a_word_is_defined_and_a_link_is_drawn(server):
    assert "'goose'" in server.answer("GET", "/words/geese")["meanings"][0]["label"]
    german = server.answer("GET", "/words/Hunde", params={"language": "de"})
    assert german["senses"][0]["word"] == "Hund" and "Haustier" in german["definitions"][0]
    picture = server.ask("GET", "/qr", params={"link": "http://localhost/daily"})
    assert picture.headers["content-type"] == "image/svg+xml" and "<svg" in picture.text


@pytest.mark.parametrize(
    ("board", "advice"),
    [
        ({"pattern": "bear"}, "no blanks left"),
        ({"pattern": "____", "missed": "z", "lives": 1}, "use up every life"),
        ({"pattern": "zz__"}, "No word of this list fits"),
    ],
)
def test_the_explorer_says_why_there_is_no_guess(server, animals, board, advice):
    question = {"words": animals["id"], **board}
    assert advice in server.answer("POST", "/explore/hangman", question, animals["token"])["advice"]


def test_the_explorer_advises_a_common_word_and_knows_a_finished_one(server):
    def explored(fragment):
        return server.answer("POST", "/explore/ghost", {"fragment": fragment, "time_limit": 20})

    assert "wins with common words" in explored("unfai")["advice"]
    assert "'bear' is a word" in explored("bear")["verdict"]
