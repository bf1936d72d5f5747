import json

import pytest
from support.running import ROOT

from letterduel import Lexicon, hangman
from letterduel.errors import BadInput

WORDS = Lexicon(["bill", "fill", "hill", "half", "halt", "bolt", "Öl", "ja", "a-b"], language="de")


@pytest.fixture
def edited(tmp_path):
    def edit(objective, change):
        path = tmp_path / "strategy.json"
        hangman.solve(WORDS, objective, lives=1, length=4).strategy().save(path)
        record = json.loads(path.read_text())
        change(record, record["plans"][0])
        path.write_text(json.dumps(record))
        return hangman.replay(hangman.Strategy.load(path))[0]

    return edit


@pytest.mark.parametrize("objective", list(hangman.Objective))
def test_a_saved_strategy_holds(tmp_path, objective):
    hangman.solve(WORDS, objective, lives=1).strategy().save(tmp_path / "s.json")
    results = hangman.replay(hangman.Strategy.load(tmp_path / "s.json"), WORDS)
    assert [result.pattern for result in results] == ["_-_", "__", "____"]
    assert all(r.fault is None and r.value == pytest.approx(r.claim) for r in results)


def test_version_1_opens():
    strategy = hangman.Strategy.load(ROOT / "tests" / "samples" / "strategy-v1.json")
    assert [(r.value, r.fault) for r in hangman.replay(strategy)] == [(2, None)]


@pytest.mark.parametrize(
    ("objective", "change", "fault"),
    [
        ("wins", lambda _, plan: plan["lost"].pop(), "is lost"),
        ("wins", lambda _, plan: plan.update(lost=plan["words"]), "is not lost"),
        ("wins", lambda _, plan: plan.update(claim="6"), "add up"),
        ("worst-case", lambda _, plan: plan.update(claim="0"), "misses more"),
        ("misses", lambda _, plan: plan.update(claim="1"), "misses more"),
        ("equilibrium", lambda _, plan: plan.update(claim="9/10"), "less often"),
        ("equilibrium", lambda _, plan: plan.update(states=[]), "less often"),
    ],
)
def test_a_false_claim_is_found(edited, objective, change, fault):
    assert fault in edited(objective, change).fault


def test_another_list_is_noticed():
    strategy = hangman.solve(WORDS, length=4).strategy()
    assert "other words" in hangman.replay(strategy, Lexicon(["bill", "fill"]))[0].fault


def loop(_, plan):
    choice = {"guess": "l", "odds": 1, "then": {"3 4": 1}}
    plan["states"] = [[choice], [choice]]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda record, _: record.update(version=2), "newer letterduel"),
        (lambda record, _: record.update(format="x"), "another kind"),
        (lambda record, _: record.update(lives=0), "heading"),
        (lambda record, _: record.update(language="xx"), "language"),
        (lambda _, plan: plan.update(states=[[]]), "plan 1"),
        (lambda _, plan: plan.update(claim="1/0"), "plan 1"),
        (lambda _, plan: plan.update(weights=[1]), "plan 1"),
        (lambda _, plan: plan["words"].append("toolong"), "do not all fit"),
        (loop, "tried already"),
    ],
)
@pytest.mark.parametrize("objective", ["wins", "equilibrium"])
def test_a_damaged_file_is_refused(edited, objective, change, cause):
    with pytest.raises(BadInput, match=cause):
        edited(objective, change)


def test_a_strategy_that_holds_notation_whole_still_replays():
    entries = ["der Hund, -e", "die Katze, -n", "colour/color", "actor(a)", "well–known"]
    words = Lexicon([*entries, "der Mund, -e", "bear"], language="de")
    strategy = hangman.Strategy.load(ROOT / "tests" / "samples" / "strategy-v1-notation.json")
    results = hangman.replay(strategy, words)
    assert sum(each.words for each in results) == 7 and not any(each.fault for each in results)
