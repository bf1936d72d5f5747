"""A real German compound that the rules do not allow is told from nonsense."""

from random import Random

import pytest

from letterduel import Lexicon, ghost
from letterduel.app.games.sentences.events import sentence
from letterduel.errors import IllegalMove
from letterduel.ghost.rules.linking import altered_noun
from letterduel.play import games
from letterduel.play.computers import Computers
from letterduel.play.game import Move, Participant
from letterduel.records.states import GhostState

NOUNS = "Arbeit Zimmer Buch Regal Schule Hof Kind Garten Haus Tür Baum Sonne".split()  # noqa: SIM905
COMPOUNDS = ghost.Compounds(Lexicon(NOUNS, language="de"))


@pytest.mark.parametrize(
    ("word", "noun"),
    [
        ("arbeitszimmer", "Arbeit"),
        ("bücherregal", "Buch"),
        ("schulhof", "Schule"),
        ("kindergarten", "Kind"),
        ("sonnenbaum", "Sonne"),
        ("baumhäuser", "Haus"),
        ("haustür", None),
        ("hausxtür", None),
        ("kinder", None),
        ("kindergartentür", None),
    ],
)
def test_the_altered_noun_is_found(word, noun):
    assert altered_noun(COMPOUNDS, word) == noun


def start(bluffs):
    state = GhostState(house=ghost.HouseRules(bluffs=bluffs), start="arbeits")
    seats = [Participant("Ann"), Participant("Bo")]
    return games.start(state, seats, Computers(Random(0)), ghost.prepare(COMPOUNDS))


def test_a_ruling_names_the_noun():
    game = start(bluffs=True)
    game.act(0, Move("add", "arbeitsz"))
    game.act(1, Move("challenge"))
    told = [sentence(event, game.seats) for event in game.act(0, Move("name", "Arbeitszimmer"))]
    assert "It changes 'Arbeit'" in " ".join(told)


def test_so_does_the_refusal_of_a_letter():
    game = start(bluffs=False)
    with pytest.raises(IllegalMove, match="It changes 'Arbeit'"):
        game.act(0, Move("add", "arbeitsz"))
    with pytest.raises(IllegalMove) as refused:
        game.act(0, Move("add", "arbeitsq"))
    assert "changes" not in str(refused.value)
