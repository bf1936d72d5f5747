"""What reviews, puzzles and hints say of Hangman is held against brute force."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from support import hangman_reference as reference
from support.claims import assert_true

from letterduel import Budget, Lexicon
from letterduel.app.games.sentences import exercises as notes, hints
from letterduel.app.review import hangman_sentences as coach
from letterduel.hangman.coaching.reviews import costliest, examples
from letterduel.hangman.rules.board import places_of
from letterduel.play import exercises
from letterduel.play.computers import Computers
from letterduel.play.game import YOU, Move, Participant
from letterduel.play.hangman import Hangman
from letterduel.play.think_of_a_word import THINKER, ThinkOfAWord
from letterduel.records import bank
from letterduel.records.states import HangmanState, ThinkState


def start(words, rng=None, **state):
    return Hangman(HangmanState(**state), [YOU], Computers(rng or Random(0)), words)


def guessed(game, guesses):
    for guess in guesses:
        game.act(0, Move("guess", guess))
    return game


def any_guess(rng, board, listed):
    """A letter, a word that fits, or one that fits but is not listed."""
    letters = sorted({*"".join(listed), "z"} - board.guessed)
    made_up = board.pattern.replace("_", "y")
    return rng.choice([*letters, *[*filter(board.fits, [made_up, *listed])][:2]])


def chance(listed, board, guess, opponent):
    """Of winning with the best letters after this guess."""
    return chance_among(tuple(filter(board.fits, listed)), board.lives_left, guess, opponent)


def chance_among(words, lives, guess, opponent):
    families = {}
    for word in words:
        shown = [char == guess for char in word] if len(guess) == 1 else [word == guess]
        families.setdefault(tuple(shown), []).append(word)
    chances = {
        shown: best_among(tuple(rest), lives - (not any(shown)), opponent)
        for shown, rest in families.items()
    }
    if opponent == "fair":
        return sum(len(families[shown]) * each for shown, each in chances.items()) / len(words)
    merits = {shown: (len(rest), -sum(shown)) for shown, rest in families.items()}
    liked = [shown for shown in merits if merits[shown] == max(merits.values())]
    return min(map(chances.get, liked if opponent == "cheating" and len(guess) == 1 else chances))


@cache
def best_among(words, lives, opponent):
    if not lives or len(words) == 1:
        return float(lives > 0)
    telling = (c for c in {*"".join(words)} if len({(*places_of(c, w),) for w in words}) > 1)
    return max(chance_among(words, lives, letter, opponent) for letter in telling)


def best(listed, board, opponent):
    return best_among(tuple(filter(board.fits, listed)), board.lives_left, opponent)


def is_wasted(listed, board, guess):
    return not any(guess in word for word in listed if board.fits(word))


def claims_of_a_review(listed, game, opponent, remark):
    board, moves = remark.board, [*zip(game.boards, game.guesses, strict=False)]

    def of(guess):
        return chance(listed, board, guess, opponent)

    def is_about(guess, wins):
        return abs(100 * of(guess) - int(wins)) < 1

    costs = [best(listed, at, opponent) - chance(listed, at, g, opponent) for at, g in moves]
    wasted = ", ".join(f"'{guess}'" for at, guess in moves if is_wasted(listed, at, guess))
    is_flawless, is_won = max(costs) < 0.005 and not wasted, game.boards[-1].status == "won"
    return {
        r"'(\w+)' wasted a life: .* every word that fitted.": lambda g: is_wasted(listed, board, g),
        r"You had a life to spare for '(\w+)'.": lambda g: of(g) == 1 and not remark.hit,
        r"If you play on well, '(\w+)' is sure to win.": lambda g: (
            of(g) == 1 and (remark.hit or g != remark.guess)
        ),
        r"If you play on well, '(\w+)' wins about (\d+) games? in 100.": is_about,
        r"If .*, '(\w+)' wins about (\d+) games? in 100, and '(\w+)' wins (\d+).": (
            lambda b, more, g, fewer: is_about(b, more) and is_about(g, fewer)
        ),
        r"Played well, '(\w+)' is sure to win, but '(\w+)' wins about (\d+) games? in 100.": (
            lambda b, g, wins: of(b) == 1 and is_about(g, wins)
        ),
        r"After '(\w+)' there was still a way to win.": lambda g: of(g) == 1,
        r"With '(\w+)' there was a way to win.": lambda b: of(b) == 1,
        r"After '(\w+)' there was no way to win.": lambda g: of(g) == 0,
        r"After '(\w+)' no letters were sure to win.": lambda g: of(g) == 0,
        r"At guess (\d+), '(\w+)' was better than '(\w+)'.": (
            lambda n, b, g: game.guesses[int(n) - 1] == g and of(b) > of(g)
        ),
        r"Among the words that fitted, '(\w)' is in '(.*)', for example.": (
            lambda b, words: all(board.fits(word) and b in word for word in words.split("', '"))
        ),
        r"The word was found, and every guess was a good one.": lambda: is_won and is_flawless,
        r"That was bad luck: every guess was a good one.": lambda: not is_won and is_flawless,
        r"The word was found, but there was a safer way.": lambda: is_won and max(costs) > 0,
        r"Another guess would have given a better chance.": lambda: max(costs) > 0,
        r".* could only miss, and so wasted .*: (.*).": lambda guesses: guesses == wasted,
        r"This cheat could have been beaten.": lambda: max(costs) == 1,
        r"It was not your fault: .*": lambda: best(listed, game.boards[0], opponent) == 0,
    }


def test_every_sentence_of_a_review_is_true():
    rng, seen = Random(3), Counter()
    for opponent in ("fair", "cheating", "perfect") * 70:
        words = Lexicon(listed := reference.random_words(rng, 12))
        game = start(words, rng, executioner=opponent, lives=rng.randint(1, 4))
        while game.outcome is None:
            guessed(game, [any_guess(rng, game.board, listed)])
        remarks = (saved := game.finished()).review()
        for remark in remarks:
            told = [coach.prospects(saved, remark), coach.summary(saved, remarks)]
            if remark is costliest(remarks):
                told += coach.lesson(saved, remark), coach.examples(remark, examples(words, remark))
            claims = claims_of_a_review(listed, saved, opponent, remark)
            assert_true(" ".join(told), claims, seen)
            assert remark.is_wasted == is_wasted(listed, remark.board, remark.guess)
            assert remark.candidates == sum(map(remark.board.fits, listed))
    assert seen.keys() == claims.keys()


def test_a_review_that_ran_out_of_time_asserts_nothing(american, compiled):
    saved = guessed(start(american, secret="jazz"), "qxvwkf").finished()
    remarks = saved.review(budget=Budget(seconds=0))
    assert "no time to prove" in coach.summary(saved, remarks)
    lesson = coach.lesson(saved, costliest(remarks))
    assert "looks better" in lesson and "may be higher" in lesson


def assert_hint_is_true(game, fitting, likely, seen):
    def holds(letter, words, having, count):
        return (sum(letter in word for word in words), len(words)) == (having, count)

    def among(which):
        return likely if which else fitting

    claims = {
        r"Try '(\w)': only one (likely )?word fits.": lambda c, which: holds(c, among(which), 1, 1),
        r"Try '(\w)': it is in every (likely )?word that fits.": (
            lambda c, which: all(c in word for word in among(which))
        ),
        r"Try '(\w)': it is in ([\d,]+) of the ([\d,]+) (likely )?words that fit.": (
            lambda c, having, count, which: holds(
                c, among(which), *(int(number.replace(",", "")) for number in (having, count))
            )
        ),
    }
    assert_true(hints.in_hangman(game.hint()), claims, seen)


@pytest.mark.parametrize("secret", ["jazz", "mother", "quilt"])
def test_a_hint_does_not_pass_the_likely_words_off_as_all(american, secret):
    game, seen = start(american, secret=secret, lives=26), Counter()
    fitting, common = american.of_size(len(secret)), {*american.decent(american.common_words)}
    while game.outcome is None:
        fitting = [*filter(game.board.fits, fitting)]
        assert_hint_is_true(game, fitting, [word for word in fitting if word in common], seen)
        guessed(game, game.hint().letter)


def test_every_hint_on_a_short_list_is_true():
    rng, seen = Random(4), Counter()
    for opponent in ("fair", "cheating", "helpful") * 10:
        listed = reference.random_words(rng, 12)
        game = start(Lexicon(listed), rng, executioner=opponent)
        while game.outcome is None:
            assert_hint_is_true(game, [*filter(game.board.fits, listed)], [], seen)
            guessed(game, [any_guess(rng, game.board, listed)])
    assert len(seen) == 3


def test_a_hint_that_promises_a_win_at_suicide_hangman_keeps_its_promise():
    rng, words, promises = Random(2), Lexicon.load("american-everyday"), set()
    for blunders in (0, 1, 2) * 3:
        game = start(words, rng, executioner="suicide")
        guessed(game, rng.sample("etaoinsr", blunders))
        told = []
        while game.outcome is None:
            told.append(hints.in_hangman(tip := game.hint()))
            guessed(game, tip.letter)
            assert "no word left" not in told[-1] or tip.letter in game.board.missed
        promises.add(is_promised := any("too late" not in each for each in told))
        assert game.outcome.is_win == is_promised
    assert True in promises


def claims_of_a_puzzle(listed, first_board, moves, game):
    def wins(guess):
        return chance(listed, first_board, guess, "perfect") == 1

    def count(letter):
        return sum(letter in word for word in listed)

    winners = [*filter(wins, {*"".join(listed)} - first_board.guessed)]
    return {
        r"These words fit: (.*).": lambda words: (
            words.split(", ") == [*filter(game.board.fits, listed)]
        ),
        r".* just one letter is sure to win.": lambda: not moves and len(winners) == 1,
        r"Your first letter was the one!|Now finish it.": lambda: moves[:1] == winners,
        r"Your first letter lets the computer win.|Play on to see how.": lambda: not wins(moves[0]),
        r"Your first letter was right, but .*": lambda: wins(moves[0]) and not game.outcome.is_win,
        r"Solved!": lambda: game.outcome.is_win and wins(moves[0]),
        r"The winning letter was '(\w)'.": lambda letter: [letter] == winners,
        r"It is in fewer words than '(\w)', .*": lambda c: (
            c == moves[0] and count(winners[0]) < count(c)
        ),
        r"Whatever the computer answered, .*": lambda: bool(winners),
    }


def test_every_sentence_of_a_puzzle_is_true():
    rng, seen, words = Random(1), Counter(), Lexicon.load(bank.FIRST.hangman_words)
    for puzzle in rng.sample(bank.FIRST.puzzles_of("hangman"), 40):
        game = Hangman(exercises.named(puzzle.name).state, [YOU], Computers(rng), words)
        board, moves = game.board, []
        listed = tuple(sorted(filter(board.fits, words.of_size(len(puzzle.word)))))
        claims = claims_of_a_puzzle(listed, board, moves, game)
        while True:
            assert_true(notes.note(game), claims, seen)
            if game.outcome:
                break
            letters = sorted({*"".join(filter(game.board.fits, listed))} - game.board.guessed)
            good = max(letters, key=lambda letter: chance(listed, game.board, letter, "perfect"))
            moves.append(good if rng.random() < 0.6 else any_guess(rng, game.board, listed))
            guessed(game, moves[-1:])
    assert seen.keys() == claims.keys()


@pytest.mark.parametrize(
    ("shape", "revealed", "is_win"),
    [
        ("___", None, True),
        ("___", "Dog", True),
        ("___", "dxx", False),
        ("_____", None, False),
        ("___ ___", None, True),
        ("___ ___", "dog dog", True),
        ("___ ___", "dog dxx", False),
    ],
)
def test_think_of_a_word_counts_only_if_the_list_could_have_the_word(shape, revealed, is_win):
    words, seats = Lexicon(["bat", "cab", "dog", "jam"]), [Participant(computer="greedy"), YOU]
    game = ThinkOfAWord(ThinkState(shape=shape, lives=1), seats, Computers(Random(0)), words)
    game.move_computer()
    game.act(THINKER, Move("answer"))
    if revealed:
        game.act(THINKER, Move("reveal", revealed))
    assert game.facts.is_over and game.facts.winners == ((THINKER,) if is_win else None)
    assert game.score == (is_win, is_win)
    assert game.facts.words == ((revealed.lower(),) if revealed and is_win else ())
