import re

import pytest
from support.running import ROOT, output, record

from letterduel import Lexicon
from letterduel.words import bundled
from letterduel.words.definitions import credit, define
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


@pytest.mark.parametrize(
    ("language", "word", "everyday"),
    [
        ("en", "jazz", "music"),
        ("en", "tigers", "cat"),
        ("en", "table", "furniture"),
        ("es", "gato", "felino"),
        ("es", "gatos", "felino"),
        ("es", "precio", "dinero"),
        ("es", "toser", "aire"),
        ("it", "filo", "cucire"),
        ("pt", "lama", "terra"),
        ("pt", "pesadelo", "sonho"),
    ],
)
def test_the_everyday_sense_comes_first(language, word, everyday):
    assert everyday in define(word, language=language)[0].meaning


def test_a_correction_keeps_the_other_senses_but_not_the_synonyms():
    assert any("rhetoric" in sense.meaning for sense in define("jazz"))
    assert not any("premio" in sense.meaning for sense in define("precio", language="es"))


def test_a_thesaurus_alone_is_not_trusted_for_synonyms():
    assert define("lignito", language="es")[0].meaning == "Palabras relacionadas: carbón"
    assert define("lezna", language="es") == ()  # it has several groups, and one is a guess


@pytest.mark.slow
@pytest.mark.parametrize("code", ["en", "es", "it", "pt"])
def test_the_corrections_are_shipped_first_and_credited(code):
    labels = ROOT / "scripts" / "dictionaries" / "labels" / f"{code}-corrections.txt"
    written = re.findall(r"^(\w+): (.+)", labels.read_text(encoding="utf-8"), re.MULTILINE)
    assert len(dict(written)) == len(written) > 100
    for word, meaning in written[::20]:
        assert define(word, language=code)[0].meaning == meaning
    assert "model" in credit(code)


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
