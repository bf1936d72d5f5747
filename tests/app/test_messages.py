"""Every event and refusal becomes whole sentences, and all of them come from the catalogue."""

import pickle
import re
from dataclasses import replace
from typing import get_args
from unittest.mock import Mock

import pytest
from support.made_up_language import in_brackets, write_catalogue
from support.random_play import KINDS, playthrough

from letterduel.app.games.sentences import events, hints
from letterduel.app.review import ghost_sentences, hangman_sentences
from letterduel.base.message import Refusal
from letterduel.errors import IllegalMove
from letterduel.ghost import Ending
from letterduel.ghost.rules.instructions import shortest_word
from letterduel.hangman import Remark as HangmanRemark
from letterduel.messages import catalogues, rules
from letterduel.messages.names import labels
from letterduel.messages.settings import for_the_pages
from letterduel.messages.translation import in_sentences, speaking, translated
from letterduel.play.events import Added, Event, Finish, GameEnded, RoundEnded
from letterduel.play.game import YOU, Participant
from letterduel.play.ghost import Ghost
from letterduel.play.hangman import Hangman


@pytest.fixture(scope="module")
def made_up_language(tmp_path_factory):
    """It puts each message in brackets, and has three plural forms."""
    write_catalogue(folder := tmp_path_factory.mktemp("data"), in_brackets)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogues, "_files", lambda: {"ru": folder / "locales" / "ru.po"})
        catalogues.translations("ru")  # it is read once


@pytest.fixture
def in_the_made_up_language(made_up_language):
    with speaking("ru"):
        yield


def is_translated(text):
    """Whole sentences side by side, with at most a name inside one."""
    return re.fullmatch(r"(⟦([^⟦⟧]|⟦[^⟦⟧.]*⟧)*[.!?]”?⟧ ?)+", text)


@pytest.mark.usefixtures("in_the_made_up_language")
def test_all_that_happens_in_games_is_told_from_the_catalogue():
    kinds_seen = set()
    for game, happened in (
        step for k in KINDS for seed in range(40) for step in playthrough(k, seed)
    ):
        if isinstance(happened, Exception):
            told = [in_sentences(happened.args[0])]
        else:
            kinds_seen.update(map(type, happened))
            told = [events.sentence(e, game.seats) for e in happened if not isinstance(e, Added)]
        if isinstance(game, Ghost) and game.outcome:
            mistakes = [remark for remark in game.review(None, None) if remark.better]
            told += [
                text for each in mistakes for text in ghost_sentences.mistake(game.solver, each)
            ]
            told += rules.how_to_play(game.match)
        elif isinstance(game, Ghost):
            told += [hints.in_ghost(game.solver, game.hint())]
            told += [rules.prompt(game.solver.rules, game.match.view)]
        elif isinstance(game, Hangman) and not game.outcome:
            told += [hints.in_hangman(game.hint())]
        assert [text for text in told if not is_translated(text)] == []
    assert kinds_seen == set(get_args(Event))


def test_a_refusal_from_a_worker_is_english_until_a_page_shows_it():
    refusal = Refusal("{move} is too short.", move="'{x}'", then=shortest_word(4))
    error = pickle.loads(pickle.dumps(IllegalMove(refusal)))
    with speaking("de"):
        assert str(error) == "'{x}' is too short. Words of under 4 letters do not count"
        assert for_the_pages(error).endswith(". Wörter mit weniger als 4 Buchstaben zählen nicht")


@pytest.mark.usefixtures("in_the_made_up_language")
def test_the_catalogue_chooses_the_plural_form():
    assert [translated(shortest_word(length))[1] for length in (1, 2, 5, 21)] == [*"0120"]


def test_a_name_is_only_a_name():
    seats = [Participant("Computer"), Participant("You"), Participant(computer="easy"), YOU]
    assert labels(seats) == ["Computer", "You", "Computer 2", "You 2"]
    ends = (RoundEnded(Ending.WORD, seat, "bear", (), None) for seat in (0, 2, 3))
    assert [events.sentence(end, seats) for end in ends] == [
        "Computer made 'bear'.",
        "The computer made 'bear'.",
        "You made 'bear'.",
    ]
    assert events.sentence(GameEnded(Finish.LAST_ONE_LEFT, (1,), True, 4), seats) == "You wins!"


@pytest.mark.parametrize(
    ("best_chance", "sentence"),
    [
        (1, "'e' is sure to win, but 'q' wins about 40 games in 100."),
        (0.999, "'e' wins about 99 games in 100, and 'q' wins 40."),
    ],
)
def test_only_a_certain_win_is_called_sure(best_chance, sentence):
    remark = Mock(guess="q", best_guess="e", chance=0.4, best_chance=best_chance)
    assert hangman_sentences.prospects(Mock(is_against_a_cheat=False), remark).endswith(sentence)


def test_only_a_proven_loss_is_called_hopeless():
    remark = HangmanRemark(0, Mock(), "q", False, 1, 0, "e", best_chance=1, luck=0, proven=True)
    game = Mock(is_against_a_cheat=False)
    assert hangman_sentences.prospects(game, remark) == (
        "After 'q' there was no way to win. If you play on well, 'e' is sure to win."
    )
    assert "no way" not in hangman_sentences.prospects(game, replace(remark, proven=False))
