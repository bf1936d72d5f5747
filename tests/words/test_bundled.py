import pytest

from letterduel import Lexicon
from letterduel.errors import WordListError
from letterduel.records import bank
from letterduel.words import bundled
from letterduel.words.entries import MAX_WORD_LETTERS
from letterduel.words.kinds import coarse_in, is_base_form, unfit_in
from letterduel.words.languages import LANGUAGES
from letterduel.words.reading.bundled_lists import Dictionary


def test_each_dialect_has_its_own_spellings(american):
    british = Lexicon.load("british-common")
    assert "color" in american.common_words and "colour" not in american.common_words
    assert "colour" in british and "color" not in british


def test_tiers_nest_from_everyday_to_tournament_size(american):
    tiers = [
        Lexicon.load(f"american-{tier}") for tier in ("everyday", "common", "standard", "large")
    ]
    for smaller, larger in zip(tiers, [*tiers[1:], american], strict=True):
        assert set(smaller) < set(larger)
    assert set(tiers[0]) == set(american.common_words)
    assert len(american) > 200_000


def test_only_plain_words_are_listed(american):
    assert american.alphabet.letters == "abcdefghijklmnopqrstuvwxyz"
    assert not american.phrases
    for unwanted in ["london", "xxv", "iii", "lx", "etc", "khz", "cs", "q", "kike", "darkies"]:
        assert unwanted not in american
    for wanted in ["mix", "a", "crwth", "cafe", "spices", "snigger", "zyzzyva"]:
        assert wanted in american


def test_coarse_words_count_but_are_never_common(american):
    assert "bastard" in american
    assert not {"bastard", "rape", "cumming"} & set(american.common_words)


def test_a_bundled_list_keeps_its_language():
    with pytest.raises(WordListError, match="is English"):
        Lexicon.load("british", language="de")


def entries(name):
    return Dictionary(name).entries()


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled.DICTIONARIES)
def test_no_word_is_too_long_for_the_kernels(name):
    """A bundled list is not checked as it is read."""
    assert max(map(len, Lexicon.load(name))) <= MAX_WORD_LETTERS


@pytest.mark.parametrize(
    ("name", "familiar", "unfamiliar"),
    [
        ("american", "apps selfie unmuted emojis", "hoc nauseam shes"),
        ("german", "Sonne Igel Radiergummi gingen den", "Berlin usw Amazon Nürnberger"),
        ("french", "sans trente chevaux gomme irons", "etc jacques elections"),
        ("spanish", "lápices fui estuche levantarse", "gonzález etc madrid"),
        ("italian", "pesce uova occhiali andiamo", "giovanni ecc milano"),
        ("dutch", "muts kinderen zwom potlood", "rotterdam enz willem"),
        ("portuguese", "comer pães ônibus autocarro", "lisboa etc joão"),
    ],
)
def test_the_familiar_tier_has_plain_words_and_no_names(name, familiar, unfamiliar):
    words = {*entries(f"{name}-standard")}
    assert {*familiar.split()} - words == set()
    assert {*unfamiliar.split()} & words == set()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("german", "schlummertest Zaunkönigen"),
        ("french", "chantassions grignoterions"),
        ("spanish", "cantaseis tropezaríamos"),
        ("italian", "cantereste sbadigliassimo"),
        ("dutch", "huppelden winterkoninkjes"),
        ("portuguese", "cantaríeis bocejássemos"),
    ],
)
def test_rare_forms_are_accepted_and_every_tier_is_sorted(name, forms):
    tiers = [text.split("\n") for text in Dictionary(name).tiers.values()]
    assert all(tier == sorted(tier) and "".join(tier).isalpha() for tier in tiers)
    assert {*forms.split()} - {*entries(name)} == set()


def test_what_is_no_word_is_spelled_without_the_table_of_rare_spellings(monkeypatch):
    """With that table, a game in German outgrows the static site's engine."""
    words = Lexicon.load("american")
    monkeypatch.setattr(type(words), "_respelled", property(lambda _: pytest.fail("it was made")))
    assert words.spelling("qxark") == "qxark"


@pytest.mark.slow
@pytest.mark.parametrize(("name", "code"), bundled.DICTIONARIES.items())
def test_secrets_are_familiar_fit_base_forms(name, code):
    secrets, language = Dictionary(name).secrets(), LANGUAGES[code]
    assert len({*map(language.fold, secrets)}) == len(secrets) > 3_000
    assert {*secrets} <= {*entries(f"{name}-standard")}
    assert {*range(3, 14)} <= {*map(len, secrets)}
    assert not unfit_in(language, secrets) | coarse_in(language, secrets)
    assert all(is_base_form(language.fold(word), code) for word in secrets)


@pytest.mark.parametrize("code", [code for code in bundled.BY_LANGUAGE if code != "en"])
def test_a_language_takes_at_most_two_and_a_half_megabytes(code):
    files = [
        *bundled.FOLDER.glob(f"{code}-*"),
        *bundled.FOLDER.glob(f"{bundled.BY_LANGUAGE[code]}*"),
        *bank.FOLDER.glob(f"{code}.*"),
    ]
    assert sum(path.stat().st_size for path in files) < 2_500_000


def test_the_german_nouns_are_common_nouns():
    nouns = {*Lexicon.load("german-common-nouns").entries}
    assert len(nouns) == 3_000 and {"Schule", "Mutter", "Liebe"} <= nouns
    assert not {"Amazon", "Nürnberger", "Aachener", "Abz"} & nouns
