import pytest

from letterduel.words.clues import without_word
from letterduel.words.languages import language_named


@pytest.mark.parametrize(
    ("language", "word", "clue", "shown"),
    [
        ("en", "cafe", "A café, or CAFÉS", "A ___, or ___S"),
        (None, "café", "A cafe\u0301 or cafe", "A ___ or ___"),
        ("en", "ice cream", "Ice-cream or icecream", "___ or ___"),
        ("en", "icecream", "An ice-cream van", "An ___ van"),
        ("de", "Straße", "STRASSE 1", "___ 1"),
        ("de", "die Tür", "TUER, Tür, Türkei", "___, ___, Türkei"),
        ("fr", "l'œuf", "un oeuf dur", "un ___ dur"),
        ("es", "el pájaro", "Vogel (pájaro)", "Vogel (___)"),
        ("tr", "ılık", "ILIK su", "___ su"),
        ("en", "note", "no tea", "no tea"),
        ("en", "ant", "An ant, not a plant", "An ___, not a plant"),
        ("de", "der Hund, -e", "Der Hund bellt.", "___ bellt."),
        ("de", "sich freuen", "Wir freuen uns.", "Wir ___ uns."),
        ("en", "colour/color", "Color, or colour", "___, or ___"),
        ("es", "bueno/a", "Es buena.", "Es ___."),
        ("zh", "苹果", "我喜欢吃苹果。", "我喜欢吃___。"),
        ("en", "cat", "我的cat很好", "我的___很好"),
        ("ja", "ねこ", "ネコがすき", "___がすき"),
        ("th", "แมว", "ฉันชอบแมวมาก", "ฉันชอบ___มาก"),
        ("ko", "개", "개가 고객을 봐요", "___가 고객을 봐요"),
        ("es", "el hotel", "hotel", "hotel"),
        ("de", "der Hund", "🐶 Hund", "🐶 ___"),
    ],
)
def test_a_clue_hides_its_word_however_it_is_written(language, word, clue, shown):
    assert without_word(clue, word, language_named(language)) == shown
