"""Every alphabet, and the dictionaries beyond English."""

import re
from pathlib import Path
from random import Random

import pytest
from support.running import cases, run

from letterduel import Lexicon, ghost, hangman, records
from letterduel.base.budget import Budget
from letterduel.errors import BadInput
from letterduel.ghost.coaching.hints import hint
from letterduel.hangman.rules.referee import as_word_list
from letterduel.words.kinds import is_coarse
from letterduel.words.languages import LANGUAGES, language_named, likely_language
from letterduel.words.recognising import language_of

KVTML = Path("/usr/share/apps/kvtml")


def game_on(secret, code, is_strict=False):
    words = as_word_list(secret, language_named(code, is_strict).code)
    return hangman.Game(hangman.Fair(words, Random()))


@pytest.mark.parametrize("case", cases("hangman-languages"), ids=lambda case: case["secret"])
def test_known_games(case):
    game = game_on(case["secret"], case["language"], "options" in case)
    for guess in case["guesses"]:
        game.guess(guess)
    assert (game.pattern, game.board.lives_left, game.status) == (
        case["pattern"],
        case["lives_left"],
        case["status"],
    )


@pytest.mark.parametrize(
    ("code", "secret", "guesses", "cells"),
    [
        ("he", "שָׁלוֹם", "שמ", ["שָׁ", "_", "_", "ם"]),
        ("vi", "người", "ơu", ["_", "_", "_", "ờ", "_"]),
        ("vi", "ấm", "â", ["ấ", "_"]),
        ("ko", "닭", "ㄺ", ["_", "_", "ㄺ"]),
        ("hi", "किताब", "कि", ["क", "ि", "_", "_", "_"]),
        ("th", "น้ำ", "น", ["น้", "_"]),
        ("ja", "学コう", "校こ", ["_", "コ", "_"]),
        ("el", "οδός", "σ", ["_", "_", "_", "ς"]),
    ],
)
def test_what_takes_a_blank(code, secret, guesses, cells):
    game = game_on(secret, code)
    for guess in guesses:
        game.guess(guess)
    assert game.cells == cells


def test_there_are_over_sixty_and_strictness_changes_only_accents():
    assert len(LANGUAGES) > 60
    for language in LANGUAGES.values():
        assert language.fold(language.letters) == language.letters
        assert language.strict.fold(language.strict.letters) == language.strict.letters
    assert language_named("fr", True).fold("Œuf À") == "oeuf à"
    assert language_named("he", True).fold("שָׁלוֹם") == "שלומ"


def test_the_likely_language():
    rows = (
        "de:üß es:ñé sv:åä pl:ął pt:ãç uk:їж ru:жы el:λώ vi:ờ ko:학 ja:学ぶ zh:学 he:שם ar:أب fa:پی"
    )
    known = dict(row.split(":") for row in rows.split())
    assert {likely_language(letters).code: letters for letters in known.values()} == known


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ("l'école,le bébé,la santé,le chat,une maison", "fr"),
        ("città,gatto,cane,libertà", "it"),
        ("de hond,België,het huis,de fiets", "nl"),
        ("água,rua,cachorro,janela", "pt"),
        ("café,house,window,kitchen,garden", "en"),
        ("får,häst,katt,hund,mus,elefant", "sv"),  # German has two of these, but no å
        ("gatto,cane", None),
    ],
)
def test_a_lists_words_tell_its_language_where_its_letters_fit_several(entries, code):
    assert language_of(Lexicon(entries.split(","))) is LANGUAGES.get(code)


def test_the_keys_never_give_a_short_list_away():
    assert len(Lexicon(["λόγος", "νερό"]).alphabet.shown_keys) > 24
    assert Lexicon(["苹果", "朋友"], language="zh").alphabet.shown_keys == ""
    assert "学" not in Lexicon(["学校", "ねこ"], language="ja").alphabet.shown_keys


def test_any_number_of_letters_can_be_played_but_not_solved():
    words = Lexicon([chr(0x4E00 + n) + chr(0x5E00 + n) for n in range(130)], language="zh")
    for name in ("fair", "hard", "cheating", "helpful"):
        game = hangman.Game(hangman.EXECUTIONERS[name](words, Random(0)), lives=130)
        while game.status is hangman.Status.PLAYING:
            game.guess(hangman.hint(words, game.board).guess)
        assert game.status is hangman.Status.WON
    assert hangman.evaluate(words).total_misses == sum(range(130))
    for solve in (ghost.solve, hangman.solve):
        with pytest.raises(BadInput, match="260 different letters"):
            solve(words, **{"min_length": 2} if solve is ghost.solve else {})


@pytest.mark.slow
def test_a_lone_secret_says_how_to_keep_its_letters():
    assert "--language sv" in run("hangman", "play", "--secret", "båt").stderr
    assert run("hangman", "play", "--secret", "café").stderr == ""


def test_a_strict_game_is_stored_as_one(tmp_path):
    words = Lexicon(["él"], language="es", strict_accents=True)
    game = hangman.Game(dealer := hangman.Fair(words, Random()))
    game.guess("e")
    records.save(records.SavedHangman.of(game, dealer), tmp_path / "game")
    assert records.load(tmp_path / "game").boards[-1].missed == "e"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "known", "unknown", "coarse"),
    [
        ("german", "Haus Straße schön gehen", "Peter Berlin schoen", "Scheiße"),
        ("french", "maison cœur été manger", "John coeurr", "merde"),
        ("spanish", "casa niño corazón comer", "John the", "mierda"),
    ],
)
def test_a_built_in_dictionary(name, known, unknown, coarse):
    words = Lexicon.load(name)
    fold = words.alphabet.fold
    assert set(words.alphabet.letters) <= set(words.alphabet.language.letters)
    assert {*map(fold, known.split())} <= {*words.common_words}
    assert not any(word in words for word in unknown.split())
    assert words.withholds(fold(coarse))
    assert Lexicon.load(f"{name}-common", strict_accents=True).withholds(coarse.lower())
    solver = ghost.prepare(words, familiar=True)
    for level in ("beginner", "hard", "perfect"):
        match, player = (
            ghost.Match(solver, letters_to_lose=1),
            ghost.computer(level, solver, Random(0)),
        )
        assert hint(solver, match.view, Budget()).is_by_common_words
        while match.winner is None:
            match.act(player.act(match.view))


@pytest.mark.slow
@pytest.mark.parametrize(("code", "word"), [("de", "ficken"), ("sv", "fuck"), ("uk", "сука")])
def test_a_list_from_running_text_draws_no_coarse_word(code, word):
    words = Lexicon.load(f"wordfreq:{code}:20000")
    assert word in words and word not in hangman.Fair(words, Random()).pool(None)
    assert is_coarse(word, code) or is_coarse(word, "en")


@pytest.mark.slow
@pytest.mark.skipif(not KVTML.exists(), reason="needs Debian's kdeedu-kvtml-data")
def test_every_file_of_khangman_reads_and_can_be_won_from_the_keys():
    for path in KVTML.glob("*/*.kvtml"):
        code = "sr-Latn" if "latin" in path.parent.name else re.split("[_@]", path.parent.name)[0]
        for words in (Lexicon.load(path), Lexicon.load(path, language=code)):
            assert not words.dropped.get("with a character lost to a wrong encoding")
            game = hangman.Game(hangman.Fair(words, Random(0)), lives=200)
            for key in game.shown_keys:
                if game.status is hangman.Status.PLAYING:
                    game.guess(key)
            assert game.status is hangman.Status.WON, path
