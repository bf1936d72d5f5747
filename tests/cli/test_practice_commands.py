import json
import shutil
from datetime import date

import pytest
from support.running import ROOT, exit_status, in_terminal, output, record, records, refusal, run

from letterduel.records import bank
from letterduel.words.languages import LANGUAGES

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERDUEL_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


def todays_word(code="en"):
    return LANGUAGES[code].fold(bank.for_day(code, date.today()).day(date.today()).word)


def lines(*typed):
    return "".join(f"{each}\n" for each in typed)


@pytest.mark.parametrize(
    "choice",
    [
        ("--seed", 4),
        ("--date", "2027-02-06"),
        ("--date", "2026-12-05"),
        ("--seed", 1, "--language", "de"),
        ("--date", "2026-12-05", "--language", "pt-BR"),
        ("ghost-dat",),
    ],
)
def test_the_solver_agrees_with_a_puzzle(choice):
    puzzle = record("ghost", "puzzle", *choice)
    assert puzzle == record("ghost", "puzzle", *choice)
    rules = "--variant", puzzle["variant"], "--words", puzzle["words"]
    assert record("ghost", "solve", puzzle["fragment"], *rules)["winning_moves"] == [
        puzzle["answer"]
    ]


def test_the_daily_word_can_be_left_and_finished_and_starts_a_streak():
    first, *rest = dict.fromkeys(todays_word())
    assert "Par is" in output("daily", stdin=lines(first, "/quit"))
    ending = output("daily", stdin=lines(*rest, "n"))
    assert "Your streak: 1 day." in ending and "Won with 0 misses" in ending
    assert "Daily Ghost" in output("daily", stdin="")
    assert (record("record")["streak"], len(record("record")["entries"])) == (1, 1)
    assert "not out yet" in refusal("daily", "--date", "2999-01-01")


def test_a_drill_in_a_real_terminal():
    terminal = in_terminal("ghost", "drill", "j", "--plain")
    for prompt, typed in [
        ("jazz.*Ready", "y"),
        ("Add to ja:", "?"),
        ("without hints", "/define jazz"),
    ]:
        terminal.expect(prompt)
        terminal.sendline(typed)
    for prompt, typed in [("music", "z"), ("Well remembered.*hold 1 of its 6", "n")]:
        terminal.expect(prompt)
        terminal.sendline(typed)
    assert exit_status(terminal) == 0
    assert record("ghost", "drill", "j")["held"]["jazz"]


def test_a_failed_hangman_puzzle_names_its_answer():
    puzzle = bank.ENGLISH.puzzles_of("hangman")[0]
    wrong = [letter for letter in "qzxjvkwyf" if letter != puzzle.answer]
    told = output("hangman", "puzzle", puzzle.name, stdin=lines(*wrong))
    assert f"The winning letter was '{puzzle.answer}'" in told


def test_the_record_takes_in_older_games_and_is_exported_cleared_and_imported(data, tmp_path):
    (data / "games").mkdir(parents=True)
    shutil.copy(next((ROOT / "tests" / "samples").glob("*ghost*.json")), data / "games")
    output("hangman", "play", "--secret", "goose", stdin=lines("goose"))
    assert "web-footed" in output("record")
    before = record("record", "--export", tmp_path / "mine.json")["entries"]
    assert len(before) == 2
    assert "cleared" not in output("record", "--clear", stdin="\n")
    assert "cleared" in output("record", "--clear", stdin="y\n")
    assert record("record")["entries"] == []
    for _ in range(2):
        assert record("record", "--import", tmp_path / "mine.json")["entries"] == before
    assert "another kind" in refusal("record", "--import", next((data / "games").iterdir()))


def test_an_import_keeps_the_streak_and_counts_the_games_that_are_listed(tmp_path):
    output("daily", "hangman", stdin=lines(todays_word()))
    file = record("record")
    (done,) = file["entries"]
    earlier = done | {"id": "a", "began": done["began"] - 60, "is_over": False, "winners": None}
    untouched, drill = {"id": "b", "is_begun": False}, {"id": "c", "exercise": "drill-j-1"}
    file["entries"] += [earlier, earlier, earlier | untouched, done | drill]
    (tmp_path / "other.json").write_text(json.dumps(file))
    imported = run("record", "--import", tmp_path / "other.json")
    assert imported.stderr == "letterduel: added 1 game\n"
    assert "Your streak: 1 day." in imported.stdout and "Games, of 2" in imported.stdout


def test_a_damaged_record_file_is_restored_or_else_reported(data):
    output("hangman", "play", "--secret", "goose", stdin=lines("goose"))
    (file,) = (data / "record").glob("*.json")
    file.write_text("{")
    done = run("record")
    assert "is restored" in done.stderr and "Games, of 1" in done.stdout
    assert run("record").stderr == ""
    file.write_bytes(b"")
    shutil.rmtree(data / "games")
    (warning,) = run("daily").stderr.splitlines()
    assert "lacks a game" in warning and file.name in warning


@pytest.mark.parametrize(
    "damage",
    [lambda text: text[:50], lambda text: "", lambda text: text.replace("false", "true", 1)],
)
def test_resume_says_that_the_latest_game_is_damaged(data, damage):
    for secret in ("goose", "duck"):
        output("hangman", "play", "--secret", secret, stdin=lines("o"))
    older, latest = sorted((data / "games").iterdir(), key=lambda path: path.stat().st_mtime_ns)
    latest.write_text(damage(latest.read_text()))
    done = run("resume", "--json")
    assert latest.name in done.stderr and json.loads(done.stdout)["pattern"] == "_oo__"
    older.unlink()
    assert latest.name in refusal("resume")


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("hangman play --secret goose", {"pattern": "_____"}),
        ("hangman play --guesser greedy --length 4", {"pattern": "____"}),
        ("ghost play bea", {"fragment": "bea"}),
    ],
)
def test_a_named_file_is_written_before_the_first_move(command, shown, tmp_path, word_file):
    saved, words = tmp_path / "game.json", word_file("bear", "beast", "goose")
    assert "To go on" in output(*command.split(), "--words", words, "--save", saved)
    assert shown.items() <= records("resume", saved)[0].items()
    assert "Games, of" not in output("record")


def test_the_record_keeps_a_game_whose_file_is_used_again(tmp_path):
    play = ["hangman", "play", "--save", tmp_path / "game.json", "--secret"]
    output(*play, "goose", stdin=lines("goose"))
    output(*play, "bear", stdin=lines("bear"))
    assert len(record("record")["entries"]) == 2


@pytest.mark.parametrize(("word", "is_won"), [("dogs", True), ("dxxx", False)])
def test_think_of_a_word_is_won_only_with_a_real_word(word, is_won, word_file):
    game = "--guesser", "greedy", "--length", 4, "--lives", 1
    words = word_file("bear", "boat", "cats", "dogs")
    told = output("hangman", "play", *game, "--words", words, stdin=lines("n", word))
    assert ("You win!" in told, "does not count" in told) == (is_won, not is_won)
    assert f"you {int(is_won)}, computer 0" in told
    shown = output("record")
    assert ("Wins" in shown, word in shown) == (is_won, is_won)


def test_a_day_in_json_gives_nothing_away():
    day = record("daily", "--date", "2026-12-01")
    assert day["hangman"]["pattern"] == "_" * len(bank.FIRST.day(date(2026, 12, 1)).word)
    assert day["ghost"] == {"variant": "ghost", "fragment": "unfai", "words": "american-standard@1"}
    day = record("daily", "--date", "2026-12-01", "--language", "es")
    assert (day["hangman"]["words"], day["ghost"]["words"]) == ("spanish", "spanish-standard")


def test_a_day_in_two_languages_is_one_day_of_the_streak():
    for code in ("de", "fr"):
        told = output("daily", "--language", code, stdin=lines(todays_word(code), "n"))
        assert "Your streak: 1 day." in told and f"· {LANGUAGES[code].name}" in told
    assert "fr-daily-ghost" in output("daily", "--language", "fr", stdin="")


@pytest.mark.parametrize("command", ["daily", "ghost puzzle", "hangman puzzle", "ghost drill"])
def test_a_language_without_a_bank_is_refused_with_those_that_have_one(command):
    assert "in Polish; give --language en, de" in refusal(*command.split(), "--language", "pl")


@pytest.mark.parametrize("choice", [("--language", "nl"), ("--words", "dutch-common")])
def test_the_menu_offers_the_language_of_its_list(choice):
    assert "nl-daily-hangman" in output("play", *choice, stdin=lines("12"))


def test_a_drill_is_in_the_language_asked_for_and_an_earlier_opening_still_opens():
    crib = record("ghost", "drill", "--language", "it")
    assert [*crib["held"]] == bank.BANKS["it"].cribs[crib["opening"]]
    assert all(record("ghost", "drill", opening)["held"] for opening in bank.FIRST.cribs)
