import json
from datetime import UTC, date, datetime, timedelta
from itertools import count

import pytest
from support.running import ROOT

from letterduel.app.practice.progress import Progress
from letterduel.app.practice.sentences import aftermath
from letterduel.app.practice.summary import summary
from letterduel.errors import BadInput
from letterduel.play import exercises
from letterduel.records import bank, history

TODAY, CLOCK = date(2027, 3, 10), count()


def entry(exercise=None, won=True, day=TODAY, **facts):
    usual = {"game": "ghost", "level": "easy", "board": "", "is_begun": True, "is_over": True}
    return history.Entry(
        **usual | facts,
        exercise=exercise,
        winners=(0,) if won else (),
        id=str(began := next(CLOCK)),
        place="browser",
        seats=(0,),
        day=day,
        began=began,
    )


def next_puzzle(entries):
    progress = Progress(entries)
    return progress.next_puzzle(bank.ENGLISH, "ghost", progress.ladder("ghost").grade)


def daily(days_ago, late=0, language="en", **facts):
    day = TODAY - timedelta(days_ago)
    return entry(exercises.daily_name("hangman", day, language), day=day + timedelta(late), **facts)


@pytest.mark.parametrize(
    ("entries", "days"),
    [
        ([], 0),
        ([daily(2), daily(1), daily(0, won=False)], 3),
        ([daily(2), daily(1)], 2),
        ([daily(2, language="de"), daily(1), daily(1, language="fr"), daily(0, language="nl")], 3),
        ([daily(3), daily(2)], 0),
        ([daily(2), daily(0)], 1),
        ([daily(2), daily(1, late=1), daily(0)], 1),
        ([daily(1), daily(0, is_over=False)], 1),
        ([daily(0), daily(-1)], 2),
        ([daily(2), daily(1), daily(0, late=-1)], 3),
        ([daily(2), daily(1), daily(-1, late=-1)], 2),
        ([daily(2), daily(1, is_over=False), daily(1), daily(0)], 3),
    ],
)
def test_streaks(entries, days):
    assert Progress(entries).streak(TODAY) == days


def test_an_unfinished_try_from_elsewhere_does_not_hide_a_finished_daily():
    tries = [daily(0, is_over=False), played := daily(0)]
    told = aftermath(Progress(tries), played, TODAY)
    assert (told.news, told.next) == ("Your streak: 1 day.", f"daily-ghost-{TODAY}")
    assert "Won" in told.share


def test_a_daily_that_was_opened_early_counts():
    played = daily(0, late=-1)
    assert "2 days in a row" in aftermath(Progress([daily(1), played]), played, TODAY).news


def test_leaving_a_puzzle_after_a_wrong_move_does_not_undo_that():
    name = next_puzzle([])
    assert (
        Progress([entry(name, won=False, is_over=False), entry(name)]).ladder("ghost").solved == 0
    )


def test_only_the_puzzle_that_moved_the_player_up_says_so():
    entries = [entry(puzzle.name) for puzzle in bank.FIRST.puzzles_of("ghost")[:2]]
    news = [aftermath(Progress(entries), each, TODAY).news for each in entries]
    assert ["move up" in each for each in news] == [False, True]


@pytest.mark.parametrize(("hour", "is_out"), [(9, False), (10, True)])
def test_a_daily_is_out_when_its_day_begins_in_the_far_east(hour, is_out):
    now = datetime(2027, 3, 9, hour, 30, tzinfo=UTC)
    assert exercises.named(f"daily-ghost-{TODAY}").is_out(now) == is_out


def test_puzzles_move_the_player_up_and_down_and_never_repeat():
    entries, grades = [], []
    for won in (True, True, True, True, False, True, False, False):
        name = next_puzzle(entries)
        assert name not in [each.exercise for each in entries]
        entries.append(entry(name, won))
        grades.append(Progress(entries).ladder("ghost").grade)
        assert bank.ENGLISH.ghost_puzzles[next_puzzle(entries)].grade == grades[-1]
    assert grades == [1, 2, 2, 3, 2, 2, 1, 1]
    assert Progress([*entries, entry(name)]).ladder("ghost").solved == 5


def test_a_drill_brings_back_what_was_missed_and_ends_with_perfect():
    entries, order = [], []
    while not (crib := Progress(entries).drill(bank.FIRST, "j")).is_mastered:
        won = crib.next != "drill-j-2" or crib.next in order
        entries.append(entry(crib.next, won, board=exercises.named(crib.next).word or "jazz"))
        order.append(crib.next)
    assert [name[8:] for name in order] == ["1", "2", "3", "4", "2", "5", "6", ""]
    assert sum(Progress(entries[:3]).drill(bank.FIRST, "j").held.values()) == 2


def test_a_grade_from_the_first_bank_leads_on_to_a_new_puzzle_in_any_language():
    entries = [entry(puzzle.name) for puzzle in bank.FIRST.puzzles_of("ghost")[:4]]
    assert aftermath(Progress(entries), entries[-1], TODAY).next.startswith("en-ghost-")
    for code in bank.BANKS:
        offered = exercises.named(summary(Progress(entries), TODAY, code).puzzles[0].next)
        assert (offered.bank.language, offered.grade) == (code, 3)


def test_a_puzzle_that_was_played_in_the_first_bank_is_not_offered_again():
    progress = Progress([entry(name, won=False) for name in bank.FIRST.ghost_puzzles])
    for grade in bank.GRADES:
        name = progress.next_puzzle(bank.ENGLISH, "ghost", grade)
        assert name.removeprefix("en-") not in bank.FIRST.ghost_puzzles


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_words_of_the_first_banks_cribs_are_still_held(language):
    entries = [
        entry(exercises.drill_name(bank.FIRST, opening, line), board=word)
        for opening, words in bank.FIRST.cribs.items()
        for line, word in enumerate(words, 1)
    ]
    drills = summary(Progress(entries), TODAY, language).drills
    english = {exercises.named(d.next).opening: d.held for d in drills if d.language == "en"}
    for opening, words in bank.FIRST.cribs.items():
        assert english[opening] == {word: word in words for word in english[opening]}
    assert not any(each.is_begun for each in drills if each.language != "en")


def test_a_daily_game_leads_on_to_the_other_of_its_language():
    played = daily(0, language="es")
    told = aftermath(Progress([played]), played, TODAY)
    assert told.next == f"es-daily-ghost-{TODAY}" and f"{TODAY} · Spanish" in told.share


def test_three_wins_in_a_row_suggest_the_next_level():
    games = [entry(), entry(won=False), entry(), entry(), entry()]
    assert Progress(games[:-1]).promotion() is None
    assert Progress(games).promotion() == ("ghost", "easy", "medium")
    assert Progress(games).tallies() == [("ghost", "easy", 4, 5)]
    assert Progress([entry(level="perfect") for _ in range(3)]).promotion() is None


def test_a_shared_result_spoils_nothing():
    word = bank.ENGLISH.day(TODAY).word
    played = daily(0, game="hangman", board=word, words=(word,), hits=(True, False, True))
    text = aftermath(Progress([daily(1), played]), played, TODAY).share
    assert "🟦🟥🟦 Won with 1 miss, par" in text and "2 days in a row" in text
    assert word not in text


def test_a_record_of_version_1_opens():
    entries = history.load(json.loads((ROOT / "tests/samples/record-v1.json").read_text()))
    assert history.load(json.loads(json.dumps(history.dump(entries)))) == entries
    assert Progress(entries).streak(entries[0].day) == 1


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ([], "another kind of file"),
        ({"format": history.FORMAT, "version": 2}, "newer"),
        ({"format": history.FORMAT, "version": 1}, "no list of games"),
        ({"format": history.FORMAT, "version": 1, "entries": [{"id": 1}]}, "game 1 cannot"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(record, cause):
    with pytest.raises(BadInput, match=cause):
        history.load(record)


def test_a_record_holds_only_what_a_page_can_be_sent():
    record = json.loads((ROOT / "tests/samples/record-v1.json").read_text())
    record["entries"] = [first := record["entries"][0] | {"id": "caf\udce9.json"}]
    assert history.load(record)[0].id == "caf?.json"
    first["began"] = float("nan")
    with pytest.raises(BadInput, match="game 1 cannot"):
        history.load(record)
