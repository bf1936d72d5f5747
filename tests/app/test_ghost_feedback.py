"""What hints, reviews, puzzles and drills say of Ghost is held against brute force."""

from collections import Counter
from datetime import date
from functools import cache
from random import Random

import pytest
from support.claims import assert_true
from support.ghost_reference import VARIANTS, Reference, fits

from letterduel import Budget, Lexicon, ghost
from letterduel.app.games.sentences import exercises as notes, hints
from letterduel.app.practice.progress import Progress
from letterduel.app.review import ghost_sentences as coach
from letterduel.play import exercises
from letterduel.play.computers import Computers
from letterduel.play.game import YOU, Move, Participant
from letterduel.play.ghost import Ghost
from letterduel.records import bank, history
from letterduel.records.states import GhostState


def claims_at(listed, variant, fragment, players):
    rules = Reference(listed, variant)

    def is_word(letters):
        return letters in rules.words

    def leads_to(letters, word):
        return word in listed and fits(variant, "standard", letters, word)

    @cache
    def is_safe(letters, wait):
        """For whoever moves after `wait` more letters."""
        if is_word(letters):
            return wait != players - 1
        after = (is_safe(move, (wait - 1) % players) for move in rules.moves(letters))
        return all(after) if wait else any(after)

    def wins(move):
        return move in rules.moves(fragment) and is_safe(move, players - 1)

    def ends_on(move, word):
        is_on_the_way = leads_to(move, word) or leads_to(move[::-1], word)  # it may be reversed
        return is_on_the_way and len(word) == len(move) + rules.plies(move)

    def is_lost():
        return not any(map(wins, rules.moves(fragment)))

    named = []

    def noted(check):
        return lambda move: named.append(move) or check(move)

    def is_bluff(*_):
        return not any(leads_to(fragment, word) for word in listed)

    return {
        r"'(\w+)' (?:wins|is safe, whatever the others do|would have been safe).": noted(wins),
        r"Every move loses; '(\w+)' holds out longest.": noted(
            lambda move: is_lost() and rules.plies(move) + 1 == rules.plies(fragment)
        ),
        r"No move is safe if the others work together.": is_lost,
        r"You could try '(\w+)'.": lambda move: move in rules.moves(fragment),
        r"Best play from there ends on '(\w+)'.": lambda word: ends_on(named[-1], word),
        r"'(\w+)' wins: best play ends on '(\w+)'.": lambda m, word: wins(m) and ends_on(m, word),
        r"Think of '(\w+)'.": lambda word: leads_to(named[-1], word),
        r"'(\w+)' (?:threw the win away|was not safe).": lambda move: not wins(move),
        r"Challenging '(\w+)' was a mistake.": lambda _: not is_bluff(),
        r"Saying “I have no word” was a mistake.": lambda: not is_bluff(),
        r"Challenge!|A challenge wins.|Say that you have no word.|No word in .*": is_bluff,
        r"Name '(\w+)'.|'(\w+)' would have done.": lambda a, b: leads_to(fragment, a or b),
    }


def any_move(rng, solver, view):
    if view.phase is ghost.Phase.NAMING:
        word = solver.defence(view.fragment)
        return Move("name", word) if word and rng.random() < 0.5 else Move("concede")
    honest = solver.moves(view.fragment) if solver.is_legal(view.fragment) else []
    if honest and rng.random() < 0.85:
        return Move("add", rng.choice(honest))
    if view.fragment and rng.random() < 0.6:
        return Move("challenge")
    return Move("add", view.fragment + rng.choice(solver.letters))


def test_every_sentence_of_a_hint_and_a_review_is_true():
    rng, seen = Random(7), Counter()
    for variant in VARIANTS * 24:
        listed = sorted({"".join(rng.choices("abcd", k=rng.randint(3, 6))) for _ in range(6)})
        solver, players = (
            ghost.prepare(listed, variant=variant, min_length=3),
            rng.choice([2, 2, 3]),
        )
        state = GhostState(house=ghost.HouseRules(bluffs=True))
        game = Ghost(state, [*map(Participant, "ABC"[:players])], Computers(rng), solver)
        while len(game.match.rounds) == 1:
            view = game.match.view
            claims = claims_at(listed, variant, view.fragment, players)
            assert_true(hints.in_ghost(solver, game.hint()), claims, seen)
            game.act(game.turn, any_move(rng, solver, view))
        remarks, loser = game.review(0, Budget()), game.match.rounds[0].loser
        for remark in remarks:
            claims = claims_at(listed, variant, remark.step.view.fragment, players)
            if remark.better:
                assert_true(" ".join(coach.mistake(solver, remark)), claims, seen)
            elif remark.verdict == "lost":
                assert_true("No move is safe if the others work together.", claims, seen)
            elif remark.step.action.act == "add":
                assert_true(f"'{solver.read(remark.step.action.text)}' wins.", claims, seen)
        has_slipped = any(remark.better for remark in remarks if remark.step.seat == loser)
        assert (coach.overall(remarks, loser) is None) == has_slipped
    assert seen.keys() == claims.keys()


@pytest.fixture(scope="module")
def standard():
    return ghost.prepare(Lexicon.load(bank.FIRST.ghost_words))


def start(name, solver, rng):
    exercise = exercises.named(name)
    seats = [Participant(computer=level) if level else YOU for level in exercise.computers]
    return Ghost(exercise.state, seats, Computers(rng), solver)


def played_out(game, choose):
    """Stops before each of the player's moves, and at the end."""
    while game.outcome is None:
        if game.computer_to_move:
            game.move_computer()
        else:
            yield
            game.act(game.turn, Move("add", choose(game.match.view.fragment)))
    yield


def mostly_winning(solver, rng):
    def choose(fragment):
        winning = solver.solve(fragment).winning_moves
        return rng.choice(winning if winning and rng.random() < 0.7 else solver.moves(fragment))

    return choose


def test_a_hint_by_common_words_wins_when_it_says_so(standard):
    rng, outlooks = Random(3), set()
    for word in rng.sample(standard.words.common_words, 60):
        if len(word) < 4 or not word.isalpha():
            continue
        game = Ghost(GhostState(start=word[:2]), [YOU, Participant("B")], Computers(rng), standard)
        told = hints.in_ghost(standard, advice := game.hint())
        outlooks.add(is_win := " wins." in told)
        assert not is_win or advice.action.text in standard.solve(word[:2]).winning_moves
        assert advice.word.startswith(advice.action.text) and f"'{advice.word}'" in told
    assert outlooks == {True, False}


def claims_of_a_puzzle(game, solver):
    winners = solver.solve(game.state.start).winning_moves

    def is_right():
        return game.state.moves[0][1] in winners

    return {
        r"Just one move wins: .*": lambda: len(winners) == 1 and not game.state.moves,
        r"That is the one!|Now play it out.": is_right,
        r"That lets the computer win.|Play on to see how.": lambda: not is_right(),
        r"Solved!": lambda: game.outcome.is_win and is_right(),
        r"Your first move was right, but .*": lambda: is_right() and not game.outcome.is_win,
        r"The winning move was '(\w+)', heading for '(\w+)'.": (
            lambda move, word: (move,) == winners and word.startswith(move) and solver.is_word(word)
        ),
    }


def test_every_sentence_of_a_puzzle_is_true(standard):
    rng, seen = Random(1), Counter()
    for puzzle in rng.sample(bank.FIRST.puzzles_of("ghost"), 150):
        game = start(puzzle.name, standard, rng)
        claims = claims_of_a_puzzle(game, standard)
        for _ in played_out(game, mostly_winning(standard, rng)):
            assert_true(notes.note(game), claims, seen)
    assert seen.keys() == claims.keys()


def test_a_drill_credits_only_the_word_that_was_played(standard):
    rng, seen = Random(2), Counter()
    for opening, words in [*bank.FIRST.cribs.items()] * 3:
        for line, word in [*enumerate(words, 1), (None, None)]:
            game = start(exercises.drill_name(bank.FIRST, opening, line), standard, rng)
            [*played_out(game, mostly_winning(standard, rng))]
            end, is_win = game.match.view.fragment, game.outcome.is_win
            is_by_crib = is_win and (end == word if word else end in words)
            place = {"id": "", "place": "browser", "seats": (1,), "day": date.min, "began": 0}
            crib = Progress([history.Entry(**vars(game.facts), **place)]).drill(bank.FIRST, opening)
            assert [each for each in words if crib.held[each]] == [word] * bool(word and is_by_crib)
            assert_true(
                notes.note(game),
                claims := claims_of_a_drill(standard, words, end, is_win, is_by_crib),
                seen,
            )
    assert seen.keys() == claims.keys()


def claims_of_a_drill(solver, words, end, is_win, is_by_crib):
    def is_where_it_was_left(fragment, move, word):
        is_other_move = end.startswith(fragment) and not end.startswith(move)
        is_sound = move in solver.solve(fragment).winning_moves
        return is_other_move and is_sound and word in words and word.startswith(move)

    return {
        r"Well remembered!|You beat Perfect from memory!": lambda: is_by_crib,
        r"You won, but not by the crib.": lambda: is_win and not is_by_crib,
        r"After '(\w+)', play '(\w+)': it heads for '(\w+)'.": is_where_it_was_left,
    }
