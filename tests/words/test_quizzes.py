"""A quiz's right answers are the words, and its questions their clues."""

import pytest

from letterduel.errors import BadInput

CLUES = {"otter": "Who swims?", "heron": "Who wades?", "vole": "Who digs?"}
ROWS = "Who swims?,otter,ant,bee,{}\nWho wades?,cat,heron,dog,{}\nWho digs?,eel,fox,vole,{}\n"
OPTIONS = ",".join(f"Answer {n} - max 75 characters" for n in "123")


def clues_of(words):
    return dict(zip(words.entries, words.entry_clues, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "Question,Option 1,Option 2,Option 3,Correct Answer\n" + ROWS.format(1, 2, 3),
        "question,option_a,option_b,option_c,answer\n" + ROWS.format(*"abc"),
        "question,choice1,choice2,choice3,answer\n" + ROWS.format(0, 1, 2),
        "Question,Answer 3,Answer 2,Answer 1,Correct\n" + ROWS.format(3.0, 2.0, 1.0),
        "Frage,A,B,C,Lösung\n" + ROWS.format(*"ABC"),
        "Question,A,B,C,Answer\n" + ROWS.format(*CLUES),
        f"Quiz template\nFill in the rows below\n\nQuestion - max 120 characters,{OPTIONS},"
        "Correct answer(s) - choose at least one\n" + ROWS.format('"1,3"', 2, 3),
        "Question #,Question Text,Answer 1,Answer 2,Time Limit (sec),Correct Answer(s)\n"
        "1,Who swims?,otter,ant,20,1\n2,Who wades?,cat,heron,20,2\n"
        "3,Who digs?,vole,eel,20,1\n4,,,,,",
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\n"
        "Who swims?,otter,ant,bee\nWho wades?,heron,cat,dog\nWho digs?,vole,eel,fox",
        "Who swims?\nA. otter\nB. ant\nANSWER: A\n\nWho wades?\nA) cat\nB) heron\nANSWER: B\n"
        "Who digs?\nA. eel\nB. vole\nANSWER: B\n",
        "$CATEGORY: Animals\n\n// question: 1\n::One::[html]<p>Who swims?</p>{\n\t~ant#No.\n"
        "\t=<p>otter</p>#Yes.\n}\n\nWho wades? {=heron =egret}\n\n"
        "::A\\:B:: Who digs?{~eel ~%100%vole}",
        "Q: Who swims?\nA: otter\n\nQ2: Who\nwades?\nA2: heron\nQuestion: Who digs?\nAnswer: vole",
        "Match them. {\n=otter -> Who swims?\n=heron -> Who wades?\n=vole -> Who digs?\n}",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_right_answers_are_the_words(load, text, line_end):
    assert clues_of(load(text.replace("\n", line_end))) == CLUES


def test_a_gap_stays_in_its_sentence_and_a_question_with_no_word_is_reported(load):
    words = load("An {~ant =otter} swims\\: fast.\n\nVoles dig.{T}\n\nHow many legs?{#=4:0}")
    assert clues_of(words) == {"otter": "An ___ swims: fast."}
    assert words.dropped["with an empty word cell"] == ("Voles dig.", "How many legs?")


def test_a_key_that_names_no_answer_is_reported(load):
    words = load("Question,A,B,C,Answer\n" + ROWS.format(*"AEC"))
    assert (words.entries, len(words.dropped["with an empty word cell"])) == (("otter", "vole"), 1)


def test_another_column_can_still_be_chosen(load):
    text = "Question,A,B,C,Answer\n" + ROWS.format(*"ABC")
    assert load(text, column=2, clue_column=1).entries == ("otter", "cat", "eel")


@pytest.mark.parametrize("key", ['"B"', "1"])
def test_the_answers_to_choose_from_are_not_one_word(load, key):
    item = '{"question": "Who %s?", "options": ["ant", "%s"], "answer": %s}'
    with pytest.raises(BadInput, match="numbers or letters"):
        load(f"[{item % ('swims', 'otter', key)}, {item % ('digs', 'vole', key)}]")


@pytest.mark.parametrize(
    "text",
    [
        "otter\t{heron=n} [n -S]\nheron\twades",
        "otter,a {=} b\nheron,c",
        "Word,Example 1,Example 2,Correct\notter,a b,c d,1\nheron,e f,g h,2",
    ],
)
def test_what_only_resembles_a_quiz(load, text):
    assert load(text, clue_column="2").entries == ("otter", "heron")


@pytest.mark.parametrize("top", ["", "Question,Answer\n"])
def test_a_quiz_never_plays_its_questions_for_want_of_words(load, top):
    quiz = top + "How many legs has an ant?,6\nHow many has a bird?,2\n"
    with pytest.raises(BadInput, match="answers are numbers"):
        load(quiz)
    words = load(quiz + "Who digs?,vole")
    assert (words.entries, words.clue("vole")) == (("vole",), "Who digs?")
