from random import Random

import pytest
from hypothesis import given, strategies as st

from letterduel import Lexicon, ghost, hangman
from letterduel.errors import IllegalMove
from letterduel.words.folding import is_letter
from letterduel.words.languages import language_named
from letterduel.words.notation import Notation


@pytest.mark.parametrize(
    ("language", "written", "board", "readings"),
    [
        ("de", "der Hund, -e", "der Hund", []),
        ("de", "der Hund -e", "der Hund", []),
        ("de", "der Hund (-e)", "der Hund", []),
        ("de", "Hund, der, -e", "Hund", ["der Hund", "Hunde"]),
        ("de", "der Apfel, ¨-", "der Apfel", []),
        ("de", "Haus, -¨er", "Haus", ["Häuser"]),
        ("de", 'Baum, "-e', "Baum", ["Bäume"]),
        ("de", "der Lehrer, –", "der Lehrer", []),
        ("de", "der Tag, -(e)s, -e", "der Tag", []),
        ("de", "die Lehrerin, -nen", "die Lehrerin", ["die Lehrerinnen"]),
        ("de", "das Haus, die Häuser", "das Haus", ["die Häuser"]),
        ("de", "der/die Lehrer/-in", "der Lehrer", ["die Lehrerin"]),
        ("de", "Lehrer*in", "Lehrer", ["Lehrerin"]),
        ("de", "der Arzt/die Ärztin", "der Arzt", ["die Ärztin"]),
        ("de", "der Arzt, ¨-e / die Ärztin, -nen", "der Arzt", ["die Ärztin"]),
        ("de", "gehen, ging, ist gegangen", "gehen", ["ging"]),
        ("de", "warten auf + Akk.", "warten auf", []),
        ("de", "ab|heben", "abheben", []),
        ("de", "sich an/ziehen", "sich anziehen", []),
        ("de", "ein/einen", "ein", ["einen"]),
        ("de", "an/aus", "an", ["aus"]),
        ("es", "el lápiz, los lápices pl.", "el lápiz", ["los lápices"]),
        (None, "fur, -is m./f.", "fur", ["furis"]),
        ("es", "actor(a)", "actor", ["actora"]),
        ("es", "amigo(a)", "amigo", ["amiga"]),
        ("es", "bueno/a", "bueno", ["buena"]),
        ("es", "inglés, -esa", "inglés", ["inglesa"]),
        ("es", "el/la estudiante", "el estudiante", ["la estudiante"]),
        ("es", "el / la profesor/a", "el profesor", ["la profesora"]),
        ("es", "¡Bienvenido/a!", "¡Bienvenido!", ["¡Bienvenida!"]),
        ("es", "¿Cómo está(s)?", "¿Cómo está?", ["¿Cómo estás?"]),
        ("fr", "chat (m)", "chat", []),
        ("fr", "chat, n.m.", "chat", []),
        ("fr", "chat m.", "chat", []),
        ("fr", "heureux, -euse", "heureux", ["heureuse"]),
        ("fr", "acteur/trice", "acteur", ["actrice"]),
        ("fr", "un/e ami/e", "un ami", ["une amie"]),
        ("fr", "un(e) ami(e)", "un ami", ["une amie"]),
        ("en", "(to) take (a photo)", "take", ["to take", "to take a photo"]),
        ("en", "buy, bought, bought", "buy", ["bought"]),
        ("fr", "l'ami/l'amie", "l'ami", ["l'amie"]),
        ("en", "(to) run", "run", ["to run"]),
        ("en", "to take (a photo)", "to take", ["to take a photo"]),
        ("en", "colour/color", "colour", ["color"]),
        ("en", "colo(u)r", "color", ["colour"]),
        ("en", "to be/get tired", "to be tired", ["to get tired"]),
        ("en", "ice lolly / popsicle", "ice lolly", ["popsicle"]),
        ("en", "lorry/pickup truck", "lorry", ["pickup truck"]),
        ("en", "colour/color chart", "colour chart", ["color chart"]),
        ("en", "take/have a bath", "take a bath", ["have a bath"]),
        ("en", "he/she/it", "he", ["she", "it"]),
        ("en", "go, went, gone", "go", ["went"]),
        ("en", "dog [dɒɡ]", "dog", []),
        ("ja", "猫（ねこ）", "猫", ["ねこ"]),
        ("ru", "красивый, -ая", "красивый", ["красивая"]),
        (None, "die Tür, -en", "die Tür", []),
    ],
)
def test_notation_is_off_the_board_and_any_reading_wins(language, written, board, readings):
    for guess in (board, written, *readings):
        game = hangman.Game(hangman.Fair(Lexicon([written], language=language), Random()))
        assert game.guess(guess), guess
        assert (game.pattern, game.word, game.status) == (board, written, "won")


@pytest.mark.parametrize(
    "written",
    [
        *("Hello, world", "Yes, please", "Easy come, easy go", "bye, bye", "veni, vidi, vici"),
        *("ready, steady, go", "Ende gut, alles gut", "Oui, merci.", "No, no", "Come in, please"),
        *("and/or", "km/h", "m/s", "1/2 cup", "open 24/7", "AC/DC", "I/O", "w/o", "n/a"),
        *("x-ray", "Mr. Bean", "vitamin C", "C++", "(brackets)", "a (b", "col·lecció"),
        *("http://example.org/page", "pre- and post-war", "wait - what"),
    ],
)
@pytest.mark.parametrize("language", ["en", "de", None])
def test_a_phrase_keeps_its_own_punctuation(written, language):
    assert Notation(written, language_named(language)).board == written


PIECES = [*"()[]/,-–¨.* aeÉßœ1ʻև猫", ", ", " / ", "der ", "la", "l'", "Hund", "in", "m.", "km"]
PIECES += ["auf|", "gehen"]
ENTRIES = st.lists(st.sampled_from(PIECES), max_size=12).map(
    lambda pieces: " ".join("".join(pieces).split())
)
LANGUAGES = st.sampled_from([None, "de", "fr", "en", "hy", "zh"]).map(language_named)


@given(ENTRIES.filter(lambda text: any(c.isalpha() and c != "ʻ" for c in text)), LANGUAGES)
def test_any_entry_has_a_board_that_reads_as_itself(written, language):
    entry = Notation(written, language)
    left = iter(filter(is_letter, written))
    assert all(letter in left for letter in filter(is_letter, entry.board))
    assert entry.blanks[entry.start] == "_"
    assert Notation(entry.word, language).word == entry.word
    assert entry.is_read_as(entry.word)
    assert Notation(written, language.literal).readings == (written,)


def test_a_cheat_swaps_between_boards_and_a_reading_is_a_guess_at_its_board():
    words = Lexicon(["grey/gray", "prey (n.)", "trey"], language="en")
    game = hangman.Game(hangman.Cheating(words, Random(1)))
    assert set(words) == {"grey", "prey", "trey"}
    assert (game.guess("gray"), game.board.wrong_words) == (False, ("grey",))
    assert (game.guess("t"), game.guess("prey"), game.word) == (False, True, "prey (n.)")


def test_an_article_is_part_of_the_word():
    game = hangman.Game(hangman.Fair(Lexicon(["el/la estudiante"], language="es"), Random()))
    for guess in ("el", "estudiante"):
        with pytest.raises(IllegalMove):
            game.guess(guess)


def test_entries_with_one_board_keep_their_own_clues():
    words = Lexicon(["bank (money)", "bank (river)"], clues=["for saving", "for fishing"])
    game = hangman.Game(hangman.Fair(words, Random()), secret="bank (river)")
    assert (len(words), game.clue) == (1, "for fishing")


def test_ghost_still_skips_an_entry_with_notation():
    assert ghost.solve(Lexicon(["actor(a)", "bear"]), "").outcome == "win"
    assert ghost.solve(Lexicon(["acts(a)", "bear"]), "").winning_moves == ("b",)


@pytest.mark.parametrize(
    ("language", "written", "guesses"),
    [
        ("en", "well–known", ["well-known"]),
        ("en", "well-known", ["well—known"]),
        ("zh", "Nǐ hǎo", "nihao"),
        ("zh", "nǚ", "nü"),
        (None, "Hawaiʻi", "hawi"),
        ("hy", "արև", ["ԱՐԵՎ"]),
        ("hy", "արև", ["արև".upper()]),
    ],
)
def test_signs_and_tones_cost_nothing(language, written, guesses):
    game = hangman.Game(hangman.Fair(Lexicon([written], language=language), Random()))
    assert all(map(game.guess, guesses))
    assert game.status == "won"


def test_tones_count_with_strict_accents():
    assert len(Lexicon(["mā", "mǎ"], language="zh", strict_accents=True)) == 2
