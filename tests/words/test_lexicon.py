import unicodedata

import pytest
from hypothesis import given, strategies as st

from letterduel import Lexicon
from letterduel.errors import BadInput, WordListError
from letterduel.words.entries import distinct_characters
from letterduel.words.familiarity import familiarity
from letterduel.words.languages import LANGUAGES, NO_LANGUAGE
from letterduel.words.reading.headings import ColumnRole


@pytest.mark.parametrize(
    ("language", "written", "folded"),
    [
        ("en", "Naïve Smørrebrød", "naive smorrebrod"),
        ("fr", "Œuf à l’été", "oeuf a l'ete"),
        ("de", "ÄÖÜß ẞ Café", "äöüß ß cafe"),
        ("es", "CAÑÓN pingüino", "cañon pinguino"),
        ("tr", "IŞIK İÇİN kâğıt", "ışık için kağıt"),
        ("ru", "Ёжик Йод за́мок", "ежик йод замок"),
        ("de-AT", "Öl", "öl"),
        (None, "Éß İ ΟΔΟΣ οδος", "éß i οδοσ οδοσ"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_folding(language, written, folded, form):
    words = Lexicon([unicodedata.normalize(form, written)], language=language)
    assert words.words == (folded,)
    assert words.spelling(folded) == written


@given(st.text(max_size=12), st.sampled_from([NO_LANGUAGE, *LANGUAGES.values()]))
def test_a_spelling_lines_up_with_its_folded_word(text, language):
    try:
        words = Lexicon([text], language=language.code)
    except WordListError:
        return
    assert len(language.letter_by_letter(words.entries[0])) == len(words.words[0])
    assert words.words[0] in words


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_file_entry_is_consistent(code):
    language = LANGUAGES[code]
    assert set(language.headings) <= {role.name.lower() for role in ColumnRole}
    assert set(language.vowels + language.keyboard.replace(" ", "")) <= set(language.letters)


@given(st.text(), st.integers(1, 3000))
def test_distinct_characters(text, padding):
    text = "ab" * padding + text
    assert distinct_characters(text) == set(text)


def test_words_are_distinct_commonest_first_then_alphabetical():
    words = Lexicon(["d", "B", "c", "a", "b"], frequencies=[1, 9, 1, 1, 2])
    assert (words.words, words.frequency("b"), words.spelling("b")) == (tuple("bacd"), 9, "B")


def test_common_words_are_the_commoner_half_with_ties():
    assert Lexicon([*"abcdef"], frequencies=[6, 5, 4, 4, 2, 1]).common_words == tuple("abcd")
    assert Lexicon([*"abc"]).common_words == tuple("abc")


def test_entries_are_tidied():
    words = Lexicon([" ice \u00a0 cream\t", "", "\ufeffsoft\u00adware", "hot_dog", "two\nlines"])
    assert words.entries == ("ice cream", "software", "hot dog", "two lines")


def test_unplayable_entries_are_dropped_with_the_reason():
    words = Lexicon(["a" * 64, "a" * 65, "1984", "bell\a"])
    assert words.words == ("a" * 64,)
    assert words.alphabet.letters == "a"
    assert words.dropped == {
        "longer than 64 letters": ("a" * 65,),
        "without a letter": ("1984",),
        "with control characters": ("bell\a",),
    }


def test_keys_do_not_give_a_short_list_away():
    assert Lexicon(["bär"]).alphabet.keys == "abcdefghijklmnopqrstuvwxyzä"
    assert len(Lexicon(["дом"], language="ru").alphabet.keys) == 32


@pytest.mark.parametrize(
    ("entries", "language", "message"),
    [
        ([], None, "has no words"),
        (["12", "--"], None, "2 without a letter"),
        (["word"], "klingon", "no language 'klingon'"),
    ],
)
def test_refusals(entries, language, message):
    with pytest.raises(BadInput, match=message):
        Lexicon(entries, language=language)


@pytest.mark.parametrize("language", [None, "en", "tr", "de"])
def test_folding_twice_changes_nothing(language):
    fold = Lexicon(["a"], language=language).alphabet.fold
    for text in ("İ\u0301", "I\u0301", "J\u030c", "ẞ"):
        assert fold(fold(text)) == fold(text)


def test_an_english_dictionary_borrows_our_frequencies_even_with_strict_accents(american):
    words = Lexicon([*american.words[:5_000], "qat"], language="en", strict_accents=True)
    assert familiarity(words).ranked(["qat", "about"]) == ["about", "qat"]
