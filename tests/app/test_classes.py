from random import Random

import pytest

from letterduel import Lexicon
from letterduel.app.homework.marks import SetWord, Try, marks, standing
from letterduel.app.lists.lesson import ClassLesson
from letterduel.errors import IllegalMove
from letterduel.hangman import Status
from letterduel.play.game import Move


@pytest.mark.parametrize("seed", range(30))
def test_each_go_is_the_words_that_the_one_before_it_missed(seed):
    rng, tries = Random(seed), []
    words = left = [f"word{letter}" for letter in "abcdef"[: rng.randint(1, 6)]]
    go, words = 1, [SetWord(word, (word,)) for word in words]
    while left:
        for place in range(1, len(left) + 1):
            now = standing(marks(words, tries), str(seed))
            stage = "summary" if go > 1 and place == 1 else "playing"
            assert now[:4] == (stage, go, place, len(left))
            begun = standing(
                marks(words, [*tries, Try(now.mark.row, go, Status.PLAYING)]), str(seed)
            )
            assert (*begun[:4], begun.mark.row) == ("playing", *now[1:4], now.mark.row)
            tries.append(Try(now.mark.row, go, rng.choice([Status.WON, Status.LOST])))
        assert sorted(each.row for each in tries if each.go == go) == left
        left = sorted(each.row for each in tries if (each.go, each.status) == (go, Status.LOST))
        go += 1
    assert standing(marks(words, tries), str(seed)).stage == "done"


def test_teams_take_turns_and_score_for_blanks():
    moves = [Move("guess", text) for text in ("a", "x", "n", "banana")]
    lesson = ClassLesson(Lexicon(["Banana", "kiwi", "fig"]), 2, 6, moves)
    assert (lesson.scores, lesson.is_word_over) == ([5, 1], True)
    with pytest.raises(IllegalMove):
        lesson.act(Move("guess", "e"))
    for act in ("next", "next", "reveal"):
        lesson.act(Move(act))
    assert (lesson.number, lesson.is_word_over, lesson.is_finished) == (2, True, False)
    lesson.act(Move("next"))
    assert (lesson.is_finished, lesson.leaders) == (True, [0])
