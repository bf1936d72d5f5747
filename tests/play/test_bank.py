"""The daily games and puzzles are valid, and stay as they were released."""

import re
from datetime import date, timedelta
from functools import cache, lru_cache
from hashlib import sha256
from itertools import chain
from random import Random

import pytest
from msgspec import structs
from support.running import ROOT

from letterduel import Lexicon, ghost, hangman
from letterduel.errors import BadInput
from letterduel.ghost.rules.ruleset import Rules
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.hangman.rules.board import places_of
from letterduel.play import exercises, games
from letterduel.play.computers import Computers
from letterduel.play.game import YOU, Move, Participant
from letterduel.records import bank as banks
from letterduel.records.bank import BANKS, ENGLISH, FIRST
from letterduel.records.states import GhostState
from letterduel.words import bundled
from letterduel.words.definitions import define

# scripts/build_bank.py prints these.
CHECKSUMS = {
    "first.json": "4ca5d56e4120f452",
    "en.json.gz": "b1808c1b9a8ee32c",
    "de.json.gz": "41a22407e30782cb",
    "fr.json.gz": "cca2c5777292f649",
    "es.json.gz": "df8f42eaf0745501",
    "it.json.gz": "7f154934419cb3c8",
    "nl.json.gz": "aa98bc775ec556c6",
    "pt.json.gz": "7e9d7b24efbf3c6e",
}
load = lru_cache(2)(Lexicon.load)  # all of them would take gigabytes


def each_of(*some):
    return pytest.mark.parametrize("bank", some, ids=lambda bank: bank.file.name.split(".")[0])


every_bank, new_banks = each_of(FIRST, *BANKS.values()), each_of(*BANKS.values())


def days_from(first, count):
    return [first + timedelta(days) for days in range(count)]


@lru_cache(2)
def solver_of(words, variant):
    return ghost.prepare(load(words), variant=variant)


def start(name):
    exercise = exercises.named(name)
    is_hangman = exercise.game == "hangman"
    words = load(exercise.words) if is_hangman else solver_of(exercise.words, exercise.game)
    seats = [Participant(computer=level) if level else YOU for level in exercise.computers]
    return games.start(exercise.state, seats, Computers(Random(0)), words)


@every_bank
def test_no_release_changes_a_day_or_a_link(bank):
    assert sha256(bank.text().replace(b"\r", b"")).hexdigest()[:16] == CHECKSUMS[bank.file.name]


def test_english_days_change_banks_on_the_fourth_of_january():
    before, after = (exercises.named(f"daily-hangman-2027-01-0{day}") for day in (1, 4))
    assert (before.state.secret, before.par, before.words) == ("across", 2, "american@1")
    assert exercises.named("daily-ghost-2027-01-03").words == "american-standard@1"
    assert (after.bank, after.words) == (ENGLISH, "american@2")


@pytest.mark.parametrize("game", exercises.DAILY_GAMES)
def test_a_later_day_that_an_earlier_release_dealt_is_judged_as_it_was_played(game):
    word, par, puzzle = FIRST.day(date(2027, 2, 2))
    state = exercises.named(f"daily-{game}-2027-02-02").state
    assert exercises.of_game(state).bank is ENGLISH
    old = {"secret": word} if game == "hangman" else {"start": puzzle.fragment}
    played = exercises.of_game(structs.replace(state, **old))
    assert played.words.endswith("@1")
    assert played.par == par if game == "hangman" else played.answer == puzzle.answer


@new_banks
@pytest.mark.parametrize("first", [date(2025, 7, 1), date(2026, 12, 1), date(2030, 2, 3)])
def test_nothing_comes_twice_in_two_years(bank, first):
    days = [*map(bank.day, days_from(first, 731))]
    assert len({day.word for day in days}) == len({day.puzzle for day in days}) == len(days)


@new_banks
def test_every_name_suits_a_link_and_leads_to_its_own_exercise(bank):
    drills = [exercises.drill_name(bank, opening, 1) for opening in bank.cribs]
    for name in [*bank.ghost_puzzles, *bank.hangman_puzzles, *drills]:
        assert re.fullmatch("[a-z0-9_-]+", name) and exercises.named(name).bank is bank
    for game in [*VARIANTS, "hangman"]:
        assert {puzzle.grade for puzzle in bank.puzzles_of(game)} == {*banks.GRADES}


def test_the_pages_know_each_language_that_has_a_dictionary():
    script = (ROOT / "src/letterduel/web/static/games/first-game.js").read_text(encoding="utf-8")
    assert dict(re.findall(r'^  (\w+): "(\w+)",$', script, re.MULTILINE)) == bundled.BY_LANGUAGE


@pytest.mark.slow
@new_banks
def test_every_word_is_one_for_a_class(bank):
    words = load(bank.ghost_words)
    secrets = {*map(words.spelling, words.secrets)}
    days = [*map(bank.day, days_from(bank.first_day, 5 * 366))]
    assert all(day.word in secrets and 0 <= day.par < 6 for day in days)
    assert all(define(day.word, language=bank.language) for day in Random(0).sample(days, 50))
    shown = [puzzle.word for puzzle in bank.ghost_puzzles.values()]
    shown = [*map(words.alphabet.fold, chain(shown, *bank.cribs.values()))]
    assert all(word in words for word in shown) and not words.unfit(shown)


@pytest.mark.slow
@every_bank
def test_a_sample_of_days_can_be_played(bank):
    days = days_from(bank.first_day - timedelta(700), 730)
    for when in Random(0).sample(
        days if bank is not ENGLISH else days_from(bank.first_day, 730), 20
    ):
        word, _, puzzle = bank.day(when)
        game = start(exercises.daily_name("hangman", when, bank.language))
        assert game.board.pattern == "_" * len(word)
        game.act(0, Move("guess", word))
        assert game.outcome.is_win and game.facts.words == (word,)
        game = start(exercises.daily_name("ghost", when, bank.language))
        assert game.solver.solve(game.match.view.fragment).winning_moves == (puzzle.answer,)


@pytest.mark.slow
@every_bank
def test_par_is_what_the_optimal_guesser_needs(bank, compiled):
    words = load(bank.hangman_words)
    guesser = hangman.GUESSERS["optimal"](words)
    guesser.prepare(hangman.Board("_" * 8))
    for word, par, _ in map(bank.day, days_from(bank.first_day, 60)):
        if len(word) == 8:
            assert hangman.trace(words, word, guesser)[-1].board.misses == par


@pytest.mark.slow
@every_bank
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_sample_has_exactly_one_winning_move_by_brute_force(bank, variant):
    rules, can_reverse = Rules(variant, "standard", 4), variant == "superduperghost"
    for puzzle in Random(0).sample(bank.puzzles_of(variant), 10 if variant == "ghost" else 2):

        @cache
        def wins_by_making(move, words):
            fitting = [word for word in words if rules.fits(move, word)]
            is_quiet = fitting and all(len(word) > len(move) for word in fitting)
            backwards = [word for word in words if move[::-1] in word and can_reverse]
            words = tuple(sorted({*fitting, *backwards}))
            return is_quiet and not any(
                wins_by_making(reply, words) for reply in after(move, words)
            )

        def after(fragment, words):
            letters = sorted({*"".join(words)})
            return sorted({m for c in letters for m in rules.moves.additions(fragment, c)})

        words = tuple(w for w in load(bank.ghost_words) if len(w) > 3 and could_fit(puzzle, w))
        winning = [move for move in after(puzzle.fragment, words) if wins_by_making(move, words)]
        assert winning == [puzzle.answer]
        assert puzzle.word in load(bank.hangman_words)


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
@every_bank
def test_in_hangman_one_letter_wins_by_brute_force_and_it_is_not_the_obvious_one(bank):
    for puzzle in Random(0).sample(bank.puzzles_of("hangman"), 10):
        game = start(puzzle.name)
        advice = hangman.hint(game.words, game.board)
        words, counts = advice.candidates, dict(advice.letters)
        assert (game.board.pattern, game.board.lives_left) == (puzzle.pattern, puzzle.lives_left)
        assert [c for c in counts if is_sure_to_win(words, c, puzzle.lives_left)] == [puzzle.answer]
        assert counts[puzzle.answer] < max(counts.values())
        assert bank is FIRST or not game.words.unfit([*words])


@pytest.mark.slow
@every_bank
def test_the_obvious_letter_loses_against_the_best_defence(bank):
    for puzzle in Random(1).sample(bank.puzzles_of("hangman"), 5):
        game = start(puzzle.name)
        while game.outcome is None:
            game.act(0, Move("guess", hangman.hint(game.words, game.board).guess))
        assert not game.outcome.is_win


@pytest.mark.slow
@every_bank
def test_each_line_of_a_drill_ends_on_its_word_and_the_crib_beats_perfect(bank):
    for opening, written in bank.cribs.items():
        words = [*map(load(bank.ghost_words).alphabet.fold, written)]
        for line, word in [*enumerate(words, 1), *[(None, None)] * 3]:
            game = start(exercises.drill_name(bank, opening, line))
            while game.outcome is None:
                if game.computer_to_move:
                    game.move_computer()
                else:
                    fragment = game.match.view.fragment
                    aim = next(each for each in [word or "", *words] if each.startswith(fragment))
                    game.act(1, Move("add", aim[: len(fragment) + 1]))
            assert game.outcome.is_win and word in (None, game.match.view.fragment)
            assert line is None or game.exercise.keeps_to_crib(word)


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled.BY_LANGUAGE.values())
def test_the_guide_opens_towards_a_secret_and_leads_through_the_first_round(name):
    solver = ghost.prepare(load(f"{name}-standard"), familiar=True)
    state = GhostState(house=ghost.HouseRules(bluffs=True), is_guided=True)
    for seed in range(3):
        seats = [YOU, Participant(computer="beginner")]
        game = games.start(state, seats, Computers(Random(seed)), solver)
        first = solver.fold(game.lesson().hint.word)
        assert first in solver.words.secrets and solver.breadth(first[0]) > 100
        while len(game.match.rounds) == 1:
            if game.computer_to_move:
                game.move_computer()
            else:
                action = game.lesson().hint.action
                game.act(0, Move(action.act.value, action.text))
        assert game.lesson() is None or game.lesson().hint is None


@pytest.mark.parametrize(
    "name",
    [
        "",
        "ghost-",
        "drill-q",
        "drill-j-0",
        "drill-j-01",
        "daily-ghost-20270101",
        "daily-x-1",
        "daily-x-2027-01-01",
        "en-daily-ghost-2027-01-05",
        "pl-daily-ghost-2027-01-05",
        "de-",
        "de",
    ],
)
def test_an_unknown_name_is_refused(name):
    with pytest.raises(BadInput):
        exercises.named(name)
