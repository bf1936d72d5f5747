"""Every event and refusal becomes whole sentences, and all of them come from the catalogue."""

import re
from typing import get_args
from unittest.mock import Mock

import pytest
from support.made_up_language import in_brackets, write_catalogue
from support.random_play import KINDS, playthrough

from letterduel.errors import Refusal
from letterduel.ghost import Ending
from letterduel.ghost.rules.refusals import Reason as GhostReason
from letterduel.hangman.rules.refusals import Reason as HangmanReason
from letterduel.messages import (
    catalogues,
    events,
    ghost_coaching,
    hangman_coaching,
    refusals,
    rules,
)
from letterduel.messages.names import labels
from letterduel.messages.translation import speaking
from letterduel.play.events import Added, Event, Finish, GameEnded, RoundEnded
from letterduel.play.game import YOU, Participant
from letterduel.play.ghost import Ghost
from letterduel.play.hangman import Hangman
from letterduel.play.refusals import Reason as TableReason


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
            told = [refusals.sentence(happened.args[0])]
        else:
            kinds_seen.update(map(type, happened))
            told = [events.sentence(e, game.seats) for e in happened if not isinstance(e, Added)]
        if isinstance(game, Ghost) and game.outcome:
            mistakes = [remark for remark in game.review(None, None) if remark.better]
            told += [
                text for each in mistakes for text in ghost_coaching.mistake(game.solver, each)
            ]
            told += rules.how_to_play(game.match)
        elif isinstance(game, Ghost):
            told += [ghost_coaching.hint(game.solver, game.hint())]
            told += [rules.prompt(game.solver.rules, game.match.view)]
        elif isinstance(game, Hangman) and not game.outcome:
            told += [hangman_coaching.hint(game.hint())]
        assert [text for text in told if not is_translated(text)] == []
    assert kinds_seen == set(get_args(Event))


@pytest.mark.usefixtures("in_the_made_up_language")
@pytest.mark.parametrize("reason", [*GhostReason, *HangmanReason, *TableReason], ids=str)
def test_every_refusal_has_a_sentence(reason):
    is_about_words = reason.name in ("NO_WORD_FITS", "DOES_NOT_FIT", "NO_LONGER")
    refusal = Refusal(reason, "{x}", "e", 4, "mine", "prefix" if is_about_words else "xghost")
    assert is_translated(refusals.sentence(refusal))


@pytest.mark.usefixtures("in_the_made_up_language")
def test_the_catalogue_chooses_the_plural_form():
    assert [rules.shortest_word(length)[1] for length in (1, 2, 5, 21)] == [*"0120"]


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
    assert hangman_coaching.prospects(Mock(is_against_a_cheat=False), remark).endswith(sentence)
