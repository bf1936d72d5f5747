import re

import pytest
from support.running import output, record

from letterduel import Lexicon
from letterduel.words import bundled
from letterduel.words.definitions import define
from letterduel.words.kinds import is_coarse
from letterduel.words.languages import LANGUAGES
from letterduel.words.reading.bundled_lists import Dictionary


@pytest.mark.parametrize(
    ("word", "base", "meaning"),
    [
        ("gospel", "gospel", "truth"),
        ("Geese", "goose", "birds"),
        ("abandoned", "abandon", "forsake"),
        ("happiest", "happy", "joy"),
        ("cities", "city", "urban"),
        ("went", "go", "move"),
        (" CAFÉ ", "cafe", "restaurant"),
    ],
)
def test_words_and_their_forms(word, base, meaning):
    assert any(sense.word == base and meaning in sense.meaning for sense in define(word))


@pytest.mark.parametrize("word", ["", "zzzzq", "a.*", "\n", "(", "日本"])
def test_what_is_no_word_has_no_meaning(word):
    assert define(word) == ()


def test_an_offensive_sense_comes_only_if_asked_for():
    assert not any("offensive" in sense.meaning for sense in define("spade"))
    assert any("offensive" in sense.meaning for sense in define("spade", coarse=True))


@pytest.mark.parametrize(
    ("language", "word", "base", "part"),
    [
        ("de", "hunde", "Hund", "noun"),
        ("de-AT", "ging", "gehen", "verb"),
        ("fr", "chevaux", "cheval", "noun"),
        ("fr", "ecole", "école", "noun"),
        ("fr", "côte", "côte", "noun"),
        ("fr", "CÔTÉ", "côté", "noun"),
        ("es", "lápices", "lápiz", "noun"),
        ("it", "parlavano", "parlare", "verb"),
        ("Dutch", "liepen", "lopen", "verb"),
        ("pt-BR", "livros", "livro", "noun"),
    ],
)
def test_a_word_is_defined_in_its_own_language(language, word, base, part):
    first = define(word, language=language)[0]
    assert (first.word, first.part) == (base, part)


def test_a_language_without_a_dictionary_defines_nothing():
    assert define("water", language="pl") == define("water", language="none") == ()


@pytest.mark.slow
@pytest.mark.parametrize(("name", "code"), bundled.DICTIONARIES.items())
def test_secrets_have_a_clean_meaning(name, code):
    for word in Dictionary(name).secrets()[::40]:
        meaning = define(word, language=code)[0].meaning
        assert not is_coarse(LANGUAGES[code].fold(meaning), code), word
        assert not re.search(r"[{}|]|\[\[|</", meaning), word


@pytest.mark.slow
def test_nearly_every_everyday_word_is_there_within_4_mb():
    sample = Lexicon.load("american-everyday").words[::20]
    assert sum(map(bool, map(define, sample))) > 0.97 * len(sample)
    assert (bundled.FOLDER / "en-definitions.zip").stat().st_size < 4_000_000


@pytest.mark.slow
def test_the_command():
    assert "web-footed" in record("words", "define", "geese")["definitions"][0]
    assert record("words", "define", "zzzzq")["definitions"] == []
    assert "a form of 'goose'" in output("words", "define", "geese")
    german = record("words", "define", "Hunde", "--language", "de")
    assert "Haustier" in german["definitions"][0] and "Wiktionary" in german["note"]
