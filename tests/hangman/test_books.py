"""The opening books of the default list."""

from dataclasses import replace
from random import Random

import pytest
from support.running import output, refusal

from letterduel import Lexicon, hangman
from letterduel.hangman import Board, Objective
from letterduel.hangman.solvers import books

pytestmark = pytest.mark.slow
WINS = [43, 344, 2_077, 7_374, 16_874, 28_169, 36_967, 36_396, 31_637, 24_722]
WORST_CASES = [14, 17, 17, 16, 12, 11, 8, 7, 5, 6]


def test_they_are_small_and_all_for_todays_list(american):
    objectives = Objective.WINS, Objective.WORST_CASE, Objective.EQUILIBRIUM
    found = [
        books.opening_book(american, Board("_" * length), objective)
        for objective in objectives
        for length in american.sizes
    ]
    files = [*books.FOLDER.iterdir()]
    assert len([*filter(None, found)]) == len(files) > 40
    assert sum(file.stat().st_size for file in files) <= 3_000_000


@pytest.mark.parametrize(("objective", "values"), [("wins", WINS), ("worst-case", WORST_CASES)])
def test_the_referee_confirms_their_values(american, objective, values):
    strategy = books.as_strategy(american, Objective(objective))
    assert [plan.claim for plan in strategy.plans[1:11]] == values
    short = hangman.replay(replace(strategy, plans=strategy.plans[1:4]))
    assert [(result.value, result.fault) for result in short] == [(n, None) for n in values[:3]]


def test_the_command_replays_one():
    assert "does what it claims" in output(
        "hangman", "replay", "--book", "equilibrium", "--length", 2
    )
    assert "no wins book" in refusal(
        "hangman", "replay", "--book", "wins", "--words", "british-common", "--length", 4
    )
    assert "FILE" in refusal("hangman", "replay")


def test_other_words_or_lives_get_no_book(american):
    four = [word for word in american.words if len(word) == 4]
    for words, has_one in ((four, True), (four[1:], False)):
        ranked = Lexicon(words, frequencies=range(len(words), 0, -1))
        assert bool(books.opening_book(ranked, Board("____"), Objective.WINS)) == has_one
    assert not books.opening_book(american, Board("____", lives=5), Objective.WINS)


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize("name", ["optimal", "minimax"])
def test_every_guess_is_proven(american, name):
    guesser, rng = hangman.GUESSERS[name](american), Random(0)
    guesser.is_repeatable = True
    for length in [*range(2, 18)] * 4:
        game = hangman.Game(hangman.Fair(american, rng), length=length)
        while game.status == "playing":
            game.guess(guesser.guess(game.board))
            assert guesser.proven, game.board


def test_the_equilibrium_players_follow_their_books(american):
    book = books.opening_book(american, Board("____"), Objective.EQUILIBRIUM)
    assert 0.21 < book.lower <= book.upper < 0.214
    guesser = hangman.GUESSERS["equilibrium"](american, Random(0))
    executioner = hangman.EXECUTIONERS["equilibrium"](american, Random(0))
    openings = {choice["guess"] for choice in book.tree()[0]}
    assert {guesser.guess(Board("____")) for _ in range(20)} <= openings
    assert {executioner.choose(4) for _ in range(20)} <= book.mix.keys()


def test_optimal_guesses_the_same_when_it_is_set_to_repeat(american):
    plain, repeatable = (hangman.GUESSERS["optimal"](american) for _ in range(2))
    repeatable.is_repeatable = True
    for word in american.of_size(7)[::1500]:
        board = Board("_" * len(word))
        while board.status == "playing":
            guess = plain.guess(board)
            assert guess == repeatable.guess(board)
            board = board.after(guess, word)
