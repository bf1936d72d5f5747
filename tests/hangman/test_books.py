"""The opening books of the default list."""

from dataclasses import replace
from random import Random

import pytest
from support.running import output, record, refusal

from letterduel import Lexicon, hangman
from letterduel.hangman import Board, Objective
from letterduel.hangman.solvers import books
from letterduel.hangman.solvers.chances import best_letter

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
    files = [*books.FOLDER.glob("*.zip")]
    assert len([*filter(None, found)]) == len(files) > 40
    assert sum(file.stat().st_size for file in files) <= 3_000_000


@pytest.mark.parametrize(("objective", "values"), [("wins", WINS), ("worst-case", WORST_CASES)])
def test_the_referee_confirms_their_values(american, objective, values):
    strategy = books.as_strategy(american, Objective(objective))
    assert [plan.claim for plan in strategy.plans[1:11]] == values
    short = hangman.replay(replace(strategy, plans=strategy.plans[1:4]))
    assert [(result.value, result.fault) for result in short] == [(n, None) for n in values[:3]]


def test_each_book_for_wins_has_its_first_letters(american):
    best = {}
    for length in american.sizes:
        start = Board("_" * length)
        if book := books.opening_book(american, start, Objective.WINS):
            wins = books.proven_wins(american, start)
            assert wins.keys() == set("".join(american.of_size(length)))
            assert [*wins.values()] == sorted(wins.values(), reverse=True)
            assert max(wins.values()) == book.lower
            best[length] = next(iter(wins))
    assert len(best) == len([*books.FOLDER.glob("*.json")]) and best[7] == "e"


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize("length", [2, 3, 11])
def test_a_search_confirms_the_first_letters(american, length):
    reordered, start = Lexicon(american.of_size(length)[::-1]), Board("_" * length)
    assert not books.proven_wins(reordered, start)
    searched = hangman.letter_chances(reordered, start)
    assert {each.letter: each.wins for each in searched} == books.proven_wins(american, start)


@pytest.mark.usefixtures("compiled")
def test_the_best_letter_is_known_only_where_the_books_play_leads(american):
    reordered, rng, known = Lexicon(american.of_size(3)[::-1]), Random(0), 0
    for secret in rng.sample(american.of_size(3), 15):
        board = Board("___")
        while board.status == "playing":
            letter = best_letter(american, board).letter if rng.random() < 0.8 else None
            letter = letter or rng.choice(sorted({*american.alphabet.letters} - board.guessed))
            board = board.after(letter, secret)
            for letter, wins in books.proven_wins(american, board).items():
                (searched,) = hangman.letter_chances(reordered, board, letters=letter)
                assert wins == searched.wins == best_letter(reordered, board).wins
                known += 1
    assert known > 15


def test_hints_are_proven_from_them_with_no_time_to_search():
    hint = "hangman", "hint", "_______", "--chances", "--time-limit", 0
    opening = record(*hint)
    assert (opening["guess"], opening["letters"][0]["wins"]) == ("e", WINS[5])
    assert opening["proven"] and all(each["proven"] for each in opening["letters"])
    later = record(*hint, "--missed", "e")
    assert later["proven"] and not later["letters"][-1]["proven"]
    assert not record(*hint, "--lives", 5)["proven"]


def test_solve_answers_from_them_and_says_so(tmp_path):
    solve = "hangman", "solve", "--length", 2
    assert "opening books" in output(*solve, "--export", tmp_path / "two.json")
    assert "does what it claims" in output("hangman", "replay", tmp_path / "two.json")
    (row,) = record(*solve, "--afresh")["lengths"]
    assert (row["lower"], row["upper"], row["from_book"]) == (WINS[0], WINS[0], False)
    for other in (["--lives", 5], ["--weighted"], ["--missed", "a"]):
        assert not record(*solve, *other)["lengths"][0]["from_book"]
    whole = record("hangman", "solve")
    assert whole["proven"] and whole["lower"] == 233_456


def test_none_is_for_the_list_of_the_benchmarks(enable):
    for start in (Board("_" * length) for length in enable.sizes):
        assert not books.proven_wins(enable, start)
        assert not any(books.opening_book(enable, start, objective) for objective in Objective)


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
