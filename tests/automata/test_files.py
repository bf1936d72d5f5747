import json

import pytest
from support.running import ROOT

from letterduel import Automaton
from letterduel.errors import BadInput

SAMPLE = (ROOT / "tests" / "samples" / "automaton-v1.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_version_1_opens_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "a").write_text(SAMPLE, encoding=encoding, newline="\r\n")
    words = Automaton.load(tmp_path / "a")
    assert [w in words for w in ("tag!", "tagää!", "tag", "ta!")] == [True, True, False, False]


def test_several_start_states():
    words = Automaton.from_transitions([(0, "a", 2), (1, "b", 2)], start=[0, 1], accept=[2])
    assert "a" in words and "b" in words and words.symbols == "ab"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "version 2.*newer"),
        ({"format": "other"}, "another kind of file"),
        ({"start": None}, 'needs "start"'),
        ({"accept": ["typo"]}, "state 'typo'"),
        ({"accept": []}, "empty language"),
        ({"transitions": {}}, 'needs "transitions"'),
        ({"transitions": [[0, "a", 1], [0, 5, 1]]}, "transition 2"),
    ],
)
def test_faults_are_named(tmp_path, change, message):
    (tmp_path / "a").write_text(json.dumps(json.loads(SAMPLE) | change))
    with pytest.raises(BadInput, match=message):
        Automaton.load(tmp_path / "a")


def test_a_cut_off_file(tmp_path):
    (tmp_path / "a").write_text(SAMPLE[:90], encoding="utf-8")
    with pytest.raises(BadInput, match="cut short"):
        Automaton.load(tmp_path / "a")
