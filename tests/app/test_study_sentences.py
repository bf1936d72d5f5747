"""What the guide, the explorer, a crib and a cheat say is held against brute force."""

from collections import Counter
from random import Random

from support.claims import assert_true
from support.ghost_reference import VARIANTS, Reference

from letterduel import Budget, Lexicon, ghost, hangman
from letterduel.app.explore import cribs, ghost_sentences
from letterduel.app.games.sentences import events, guide
from letterduel.ghost.coaching.guiding import lesson
from letterduel.ghost.solvers.results import best_first
from letterduel.play.computers import Computers
from letterduel.play.events import Swapped
from letterduel.play.game import YOU, Move, Participant
from letterduel.play.ghost import Ghost
from letterduel.play.hangman import Hangman
from letterduel.records.states import GhostState, HangmanState


def some_words(rng, count=6, lengths=(3, 6)):
    return sorted({"".join(rng.choices("abcd", k=rng.randint(*lengths))) for _ in range(count)})


def guide_claims(listed, rules, fragment):
    moves = rules.moves(fragment)

    def is_good(letter, word):
        keeps_a_win = rules.plies(fragment) % 2 or fragment + letter in rules.winning_moves(
            fragment
        )
        return keeps_a_win and word in listed and word.startswith(fragment + letter)

    def is_stuck(word):
        return word in moves and rules.words.issuperset(moves)

    return {
        r"You spell a real word together, .*|Whoever finishes it loses.": lambda: len(fragment) < 2,
        r"'(\w+)' is a word, but is too short to count.": lambda w: w == fragment and w in listed,
        r"Careful: do not finish '(\w+)'.": lambda word: word in moves and word in rules.words,
        r"Try '(\w)', on the way to '(\w+)'.": is_good,
        r"You are stuck: every honest letter finishes a word, such as '(\w+)'.": is_stuck,
    }


def test_the_guide():
    rng, seen = Random(1), Counter()
    for _ in range(80):
        listed = some_words(rng, 9, (2, 6))
        rules = Reference([word for word in listed if len(word) > 2], "ghost")
        solver = ghost.prepare(listed, min_length=3)
        game = Ghost(GhostState(), [*map(Participant, "AB")], Computers(rng), solver)
        while len(game.match.rounds) == 1:
            claims = guide_claims(listed, rules, fragment := game.match.view.fragment)
            assert_true(guide.sentences(solver, lesson(game.match, Budget())), claims, seen)
            game.act(game.turn, Move("add", rng.choice(rules.moves(fragment))))
    assert seen.keys() == claims.keys()


def explorer_claims(rules, fragment):
    plies = rules.plies(fragment)

    def is_best(move, is_won):
        is_on_the_line = move in rules.moves(fragment) and rules.plies(move) == plies - 1
        return is_on_the_line and is_won == (plies % 2 == 0)

    return {
        r"From .*, the (?:first player|player to move) wins.": lambda: plies % 2 == 0,
        r"From .*, the (?:first player|player to move) loses.": lambda: plies % 2 == 1,
        r"Best play lasts (\d+) more letters?.": lambda count: int(count) == plies,
        r"'(\w+)' wins soonest.": lambda move: is_best(move, True),
        r"'(\w+)' holds out longest.": lambda move: is_best(move, False),
    }


def test_the_explorer():
    rng, seen = Random(2), Counter()
    for variant in VARIANTS * 12:
        listed, fragment = some_words(rng), ""
        solver = ghost.prepare(listed, variant=variant, min_length=3)
        rules = Reference(listed, variant)
        while (found := solver.solve(fragment, moves="all")).moves:
            claims = explorer_claims(rules, fragment)
            assert_true(ghost_sentences.verdict(solver, found), claims, seen)
            assert_true(ghost_sentences.best_move(best_first(found.moves)[0], True), claims, seen)
            fragment = rng.choice(found.moves).fragment
    assert seen.keys() == claims.keys()


def spelling_wins(words, rules, fragment):
    """For the player to move, who always adds the next letter of one of the words."""
    ours = {word[: len(fragment) + 1] for word in words if word.startswith(fragment)}
    return bool(ours) and all(
        move not in rules.words
        and all(r in rules.words or spelling_wins(words, rules, r) for r in rules.moves(move))
        for move in ours
    )


def test_a_crib():
    rng, titles = Random(3), set()
    for seat in ("first", "second") * 40:
        listed = some_words(rng, 4)
        solver, rules = ghost.prepare(listed, min_length=3), Reference(listed, "ghost")
        sheet = cribs.sheet(solver, ghost.crib(solver, seat))
        titles.add(sheet.title.partition(".")[0])
        can_win = (rules.plies("") % 2 == 0) == (seat == "first")
        assert sheet.title.startswith(f"How the {seat} player wins.") == can_win
        assert (f"It takes {len(sheet.words)} word" in sheet.title) == can_win
        faced = [""] if seat == "first" else rules.moves("")
        for fragment in faced:
            is_won = spelling_wins([*sheet.words, *sheet.partial_words], rules, fragment)
            assert is_won == (fragment not in sheet.unanswered) == (rules.plies(fragment) % 2 == 0)
    assert len(titles) == 4


def swap_claims(listed, board, letter, old, new):
    def left(word):
        return sum(map(board.after(letter, word).fits, listed))

    was_hit, is_hit = letter in old, letter in new
    return {
        r"This moved the letter.": lambda: was_hit and is_hit,
        r"This turned a hit into a miss.": lambda: was_hit and not is_hit,
        r"This gave you a letter.": lambda: is_hit and not was_hit,
        r"This kept a miss.": lambda: not (was_hit or is_hit),
        r"It left (\d+) words? instead of (\d+).": lambda now, before: (
            (int(now), int(before)) == (left(new), left(old))
        ),
    }


def test_a_change_of_word():
    rng, seen = Random(4), Counter()
    for name in ("cheating", "helpful") * 40:
        listed = some_words(rng, 25, (3, 3))
        words, state = Lexicon(listed), HangmanState(executioner=name)
        game = Hangman(state, [YOU], Computers(rng), words)
        old = game.state.secret
        for letter in rng.sample("abcd", 4):
            if (board := game.board).status is not hangman.Status.PLAYING:
                break
            happened = game.act(0, Move("guess", letter))
            new = game.saved().held_words[-1]
            for swap in (each for each in happened if isinstance(each, Swapped)):
                claims = swap_claims(listed, board, letter, old, new)
                assert_true(events.effect(swap), claims, seen)
            old = new
    assert len(seen) >= 4
