"""The daily games and puzzles are valid, and stay as they were released."""

from datetime import date, timedelta
from functools import cache
from hashlib import sha256
from random import Random

import pytest

from letterduel import Lexicon, ghost, hangman
from letterduel.errors import BadInput
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.hangman.rules.board import places_of
from letterduel.play import exercises, games
from letterduel.play.computers import Computers
from letterduel.play.game import YOU, Move, Participant
from letterduel.records import bank
from letterduel.words.kinds import is_base_form, is_coarse

THREE_YEARS = [date(2026, 12, 1) + timedelta(days) for days in range(3 * 366 + 60)]
load = cache(Lexicon.load)


@cache
def solver_of(variant):
    return ghost.prepare(load(bank.GHOST_WORDS), variant=variant)


def start(name):
    exercise = exercises.named(name)
    words = load(exercise.words) if exercise.game == "hangman" else solver_of(exercise.game)
    seats = [Participant(computer=level) if level else YOU for level in exercise.computers]
    return games.start(exercise.state, seats, Computers(Random(0)), words)


def test_no_release_changes_a_day_or_a_link():
    assert sha256(bank.FILE.read_bytes().replace(b"\r", b"")).hexdigest()[:16] == "4ca5d56e4120f452"
    assert bank.day(date(2027, 1, 1))[:2] == ("across", 2)


@pytest.mark.slow
def test_every_daily_game_of_three_years_exists_and_is_valid():
    days = [*map(bank.day, THREE_YEARS)]
    assert len({day.word for day in days}) == len(days)
    assert len({day.puzzle for day in days[:366]}) == 366
    for when, (word, par, puzzle) in zip(THREE_YEARS, days, strict=True):
        assert word in load("american-everyday") and 0 <= par < 6
        assert is_base_form(word, "en") and not is_coarse(word, "en")
        assert start(f"daily-hangman-{when}").board.pattern == "_" * len(word)
        game = start(f"daily-ghost-{when}")
        assert game.solver.solve(game.match.view.fragment).winning_moves == (puzzle.answer,)


@pytest.mark.slow
def test_par_is_what_the_optimal_guesser_needs(compiled):
    words = load(bank.HANGMAN_WORDS)
    guesser = hangman.GUESSERS["optimal"](words)
    guesser.prepare(hangman.Board("_" * 8))
    for word, par, _ in [day for day in map(bank.day, THREE_YEARS[:60]) if len(day.word) == 8]:
        assert hangman.trace(words, word, guesser)[-1].board.misses == par


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_sample_has_exactly_one_winning_move_by_brute_force(variant):
    rules = solver_of(variant).rules
    for puzzle in Random(0).sample(bank.puzzles_of(variant), 20 if variant == "ghost" else 3):

        @cache
        def wins_by_making(move, words):
            words = tuple(word for word in words if rules.fits(move, word))
            is_quiet = words and all(len(word) > len(move) for word in words)
            return is_quiet and not any(
                wins_by_making(reply, words) for reply in after(move, words)
            )

        def after(fragment, words):
            letters = sorted({*"".join(words)})
            return sorted({m for c in letters for m in rules.moves.additions(fragment, c)})

        words = tuple(w for w in load(bank.GHOST_WORDS) if len(w) > 3 and could_fit(puzzle, w))
        winning = [move for move in after(puzzle.fragment, words) if wins_by_making(move, words)]
        assert winning == [puzzle.answer]
        assert puzzle.word in load("american-common")


def could_fit(puzzle, word):
    return all(letter in word for letter in puzzle.fragment)


def is_sure_to_win(words, letter, lives):
    families = {}
    for word in words:
        families.setdefault(tuple(places_of(letter, word)), []).append(word)
    return len(families) > 1 and all(
        (left := lives - (not places))
        and (len(rest) == 1 or any(is_sure_to_win(rest, c, left) for c in {*"".join(rest)}))
        for places, rest in families.items()
    )


@pytest.mark.slow
def test_in_hangman_one_letter_wins_by_brute_force_and_it_is_not_the_obvious_one():
    for puzzle in Random(0).sample(bank.puzzles_of("hangman"), 40):
        game = start(puzzle.name)
        advice = hangman.hint(game.words, game.board)
        words, counts = advice.candidates, dict(advice.letters)
        assert (game.board.pattern, game.board.lives_left) == (puzzle.pattern, puzzle.lives_left)
        assert [c for c in counts if is_sure_to_win(words, c, puzzle.lives_left)] == [puzzle.answer]
        assert counts[puzzle.answer] < max(counts.values())


@pytest.mark.slow
def test_the_obvious_letter_loses_against_the_best_defence():
    for puzzle in Random(1).sample(bank.puzzles_of("hangman"), 15):
        game = start(puzzle.name)
        while game.outcome is None:
            game.act(0, Move("guess", hangman.hint(game.words, game.board).guess))
        assert not game.outcome.is_win


@pytest.mark.parametrize("opening", "jhmr")
def test_each_line_of_a_drill_ends_on_its_word_and_the_crib_beats_perfect(opening):
    words = bank.cribs()[opening]
    for line, word in [*enumerate(words, 1), *[(None, None)] * 10]:
        game = start(exercises.drill_name(opening, line))
        while game.outcome is None:
            if game.computer_to_move:
                game.move_computer()
            else:
                fragment = game.match.view.fragment
                aim = next(each for each in [word or "", *words] if each.startswith(fragment))
                game.act(1, Move("add", aim[: len(fragment) + 1]))
        assert game.outcome.is_win and word in (None, game.match.view.fragment)


@pytest.mark.parametrize(
    "name",
    ["", "ghost-", "drill-q", "drill-j-0", "drill-j-01", "daily-ghost-20270101", "daily-x-1"],
)
def test_an_unknown_name_is_refused(name):
    with pytest.raises(BadInput):
        exercises.named(name)
