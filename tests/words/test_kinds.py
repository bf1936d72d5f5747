import pytest

from letterduel import Lexicon
from letterduel.words.kinds import is_base_form, is_coarse, unfit_in
from letterduel.words.languages import LANGUAGES


def test_slurs_and_coarse_words_are_known_in_every_form():
    words = "shvartse shvartses niggas kikes faggots bitchiest shat motherfucking whores bitch's"
    assert [word for word in words.split() if not is_coarse(word, "en")] == []


def test_words_that_only_look_coarse_are_not():
    words = """assess class cocktail cockpit peacock heroine heroines snigger niggle shitake mishit
        spade screw butt spices scrap therapist grape titles analysis swanky sclerotic raccoon"""
    assert [word for word in words.split() if is_coarse(word, "en")] == []


def test_no_everyday_word_is_withheld(american):
    assert [*filter(american.withholds, american.common_words)] == []


def test_base_forms():
    bases = "cat news bus glass king morning seed hundred corner teacher forest water series"
    forms = "cats boxes cities walked hoping running bigger happiest mice went children blogged"
    assert [word for word in bases.split() if not is_base_form(word, "en")] == []
    assert [word for word in forms.split() if is_base_form(word, "en")] == []


def test_a_language_without_data_objects_to_nothing():
    assert not is_coarse("bastard", "tr") and is_base_form("cats", None)


def test_only_a_list_that_nobody_chose_withholds(american):
    assert american.withholds("bastard") and "bastard" in american
    assert Lexicon(american.entries).withholds("bastard")
    assert not Lexicon(["sperm", "egg"], language="en").withholds("sperm")
    asked = Lexicon.load("american-common", coarse=True)
    assert not asked.withholds("bastard") and not Lexicon.load(**asked.origin).withholds("bastard")


@pytest.mark.parametrize(
    ("code", "unfit", "harmless"),
    [
        ("en", "tortured holocaust murderers heroin", "river peace skill chocolate"),
        ("de", "Folter ermordeten Leichen", "gleiche Vögel Waffel Montag"),
        ("fr", "torturaient cadavres tuer", "rivière violons bande"),
        ("es", "violación asesinaron mataría", "río violín folleto"),
        ("it", "uccisero cadaveri stupro", "pesce regina calcolo"),
        ("nl", "martelingen vermoordde oorlogen", "geweldig muts pot"),
        ("pt", "torturaram estupro mataria", "comer aranha torneira"),
    ],
)
def test_unfit_words_are_known_in_every_form(code, unfit, harmless):
    language = LANGUAGES[code]
    words = language.fold(f"{unfit} {harmless}").split()
    barred = unfit_in(language, words) | {word for word in words if is_coarse(word, code)}
    assert barred == {*language.fold(unfit).split()}
