"""Games that fill the terminal, as a person sees them there."""

import os
import shlex
import signal
from types import SimpleNamespace

import pexpect
import pytest
from support.emulator import (
    BACKSPACE,
    DOWN,
    ENTER,
    ESCAPE,
    LEFT,
    PAGE_DOWN,
    RIGHT,
    UP,
    Emulator,
    pasted,
)
from support.running import COMMAND, record, records

from letterduel.cli.hangman.board_picture import word_tiles

pytestmark = pytest.mark.usefixtures("own_data")
TWO_PEOPLE = "--player", "Ann", "--player", "Bo"


def hangman(secret, *options, **window):
    return Emulator.of("hangman", "play", "--secret", secret, *options, **window)


def in_a_shell(*arguments):
    environment = {**os.environ, "TERM": "xterm"}
    return Emulator(pexpect.spawn("bash", [*arguments], env=environment, encoding="utf-8"))


def test_hangman_takes_a_key_a_move_and_ends_on_one_page(word_file):
    words = word_file("bill", "fill", "hill", "half")
    game = Emulator.of("hangman", "play", "--words", words, "--seed", 1).sees("_ _ _ _", "x y z")
    game.press("z").sees("There is no 'z'", "x y ·", "♥ ♥ ♥ ♥ ♥ ·")
    game.press("z").sees("already", "♥ ♥ ♥ ♥ ♥ ·")
    game.press("?").sees("Try 'l'")
    assert game.text.count("Hangman") == 1 and game.is_taken_over
    game.press("ilbfha").sees("You got it!", "Beside best play: ", "you 1, computer 0", "•")
    game.sees("[ Play again ] Review Quit").press(RIGHT, ENTER).sees("These chances assume")
    game.press(ESCAPE).sees("You got it!", "[ Play again ]")
    game.press(ENTER).sees("_ _ _ _", "♥ ♥ ♥ ♥ ♥ ♥").press(ESCAPE)
    assert game.ends() == 0 and "You got it! The word was" in game.text


def test_keys_typed_before_the_start_count_and_a_loss_shows_the_word():
    game = hangman("Hund", "--language", "de", "--lives", 2).press("uxyrq")
    game.sees("H u n d", "Out of lives", "Haustier", "[ Done ]")
    game.press("/", "\x15katze", ENTER).sees("Dictionary", "Felidae", "[ Back ]")
    assert game.press(ENTER, ENTER).ends() == 0


@pytest.mark.parametrize(
    ("secret", "language", "keys"),
    [
        ("Größe", "de", "GRÖßE"),
        ("año", "es", "an\u0303o"),
        ("ёжик", "ru", "ежик"),
        ("한국", "ko", "한구"),
        ("ねこ", "ja", "ネこ"),
        ("ice cream", "en", pasted("ice\ncream\n") + ENTER),
        ("cat", "en", f"{ENTER}cax{BACKSPACE}t{ENTER}"),
        ("cat", "en", f"\x1bz{UP}1 c{pasted('a')}t"),
    ],
)
def test_any_letter_and_pasted_text_cost_no_life(secret, language, keys):
    game = hangman(secret, "--language", language, "--lives", 1).sees("Esc").press(keys)
    assert game.sees("You got it!", "[ Done ]").press(ENTER).ends() == 0


def test_a_vowel_sign_keeps_its_tile():
    """Not through the emulator, which stops drawing at such a sign."""
    tiles = word_tiles(SimpleNamespace(cells="कि-_", guesses=()))
    assert [tile.is_boxed for tile in tiles] == [True, True, False, True]


def test_a_clue_stays_and_a_friend_types_unseen(tmp_path):
    (words := tmp_path / "zoo.csv").write_text("word,clue\notter,floats on its back\n")
    game = Emulator.of("hangman", "play", "--words", words).sees("# clue")
    game.press("#t").sees("_ t t _ _", "Clue: floats on its back").press("\x04").ends()
    game = Emulator.of("hangman", "play", "--friend").sees("will not show")
    game.press("zebra").read(0.3)
    game.press(ENTER).sees("_ _ _ _ _").press(ESCAPE).ends()
    assert "zebra" not in game.written


@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0), (ESCAPE, 0)])
def test_leaving_gives_the_terminal_back_and_keeps_the_game(key, status):
    game = hangman("banana").press("a").sees("_ a _ a _ a")
    assert game.press(key).ends() == status and "Saved. To go on" in game.text
    assert records("resume")[0]["pattern"] == "_a_a_a"


def test_being_killed_gives_the_terminal_back():
    game = hangman("banana").sees("Esc")
    game.child.kill(signal.SIGTERM)
    assert game.ends() is None and game.child.signalstatus == signal.SIGTERM


def test_ctrl_z_steps_aside_until_fg():
    command = shlex.join([*COMMAND, "hangman", "play", "--secret", "banana"])
    game = in_a_shell("-mc", f"{command}; echo aside; read; fg")
    game.press("a").sees("_ a _ a _ a").press("\x1a").sees("aside")
    assert not game.is_taken_over and game.child.getecho()
    game.press(ENTER).sees("Esc").press("n").sees("_ a n a n a")
    assert game.press(ESCAPE).ends() == 0


def test_a_piped_list_leaves_the_keys_and_its_warnings_outlast_the_screen():
    listed = f"printf 'ox\\n{'a' * 70}\\n'"
    game = in_a_shell("-c", f"{listed} | {shlex.join(COMMAND)} hangman play --words -")
    game.sees("_ _", "skipped 1 entry").press("ox").sees("[ Play again ]").press(ESCAPE)
    assert game.ends() == 0 and "skipped 1 entry" in game.text


def test_the_board_follows_the_window():
    game = hangman("internationalisation").press("nx").sees("┌", "There is no 'x'")
    game.resize(40, 15).sees("_ n _ _ _ n _ _ _ _ n", "♥ · x", "q w e", "Esc quit")
    assert "┌" not in game.text
    game.resize(5, 2).press("t\t").read(0.3)
    game.resize(40, 8).sees("How to play", "PgDn for more")
    game.press(PAGE_DOWN).sees("missed 6 times").press(ENTER)
    game.resize(120, 30).sees("┌", "_ n t _ _ n _ t")
    assert game.press(ESCAPE).ends() == 0


def test_think_of_a_word_marks_places_and_corrects_an_earlier_answer(word_file):
    words = word_file("cat", "act", "abs", "bad")
    game = Emulator.of("hangman", "play", "--guesser", "--words", words).sees("How many letters")
    game.press("3", ENTER).sees("Where is 'a'?").press("1", ENTER).sees("a _ _", "Where is 'b'?")
    game.press(ENTER).sees("Where is 'c'?").press(UP, UP).sees("Correct the places of 'a'")
    game.press(" ", RIGHT, " ", ENTER).sees("_ a _", "a · c d", "Where is 'c'?")
    game.press("1", ENTER, BACKSPACE, "c", ENTER, "3", ENTER)
    game.sees("Your word is cat", "1 miss in 4 guesses", "[ Play again ]")
    assert game.press(ESCAPE).ends() == 0


@pytest.mark.parametrize(
    ("variant", "keys", "board"),
    [
        ("ghost", "pl", "p l _"),
        ("superghost", f"a{LEFT}l", "l a _"),
        ("superduperghost", f"a{RIGHT}{LEFT}l{UP}", "a l _"),
        ("superduperghost", f"n{ENTER}an{ENTER}{UP}", "n a _"),
        ("xghost", f"pt{LEFT}a{LEFT}{LEFT}", "p _ a t"),
        ("spook", "tpa", "a p t _"),
    ],
)
def test_arrows_choose_the_place_in_ghost(word_file, variant, keys, board):
    table = "--variant", variant, "--words", word_file("planet"), *TWO_PEOPLE
    game = Emulator.of("ghost", "play", *table).sees("Ann, your turn")
    assert game.press(keys).sees(board).press(ESCAPE).ends() == 0


def test_a_challenge_and_a_ruling_that_stays(word_file):
    table = "--words", word_file("bear"), *TWO_PEOPLE, "--accept-words", "--letters-to-lose", 2
    game = Emulator.of("ghost", "play", *table).press("b").sees("Bo, your turn", "! challenge")
    game.press("x!").sees("Bo: Name a longer word").press("!abc")
    game.sees("Bo had no word", "Bo G ·", "[ Next round ]").read(0.7)
    game.sees("Bo had no word").press(ENTER).sees("round 2", "Bo, your turn")
    game.press("b!bird", ENTER).sees("Ann: 'bird' is not in the list").press(RIGHT, ENTER)
    game.sees("Ann wins!", "Beside best play", "[ Play again ]")
    assert game.press(ESCAPE).ends() == 0


def test_the_computer_answers_and_a_mistake_is_retried(word_file):
    game = Emulator.of("ghost", "play", "b", "--words", word_file("bear", "beast", "bis"))
    game.press("z").sees("No word").press("e").sees("is thinking").sees("computer added 'a'")
    game.press("r").sees("You made 'bear'", "take the letter G").press(RIGHT, ENTER)
    game.sees("threw the win away", "[ Retry from the mistake ]").press(ENTER, "s")
    game.sees("That was practice").press(ENTER).sees("You made 'bear'", "[ Next round ]")
    assert game.press(ESCAPE).ends() == 0


def test_a_symbol_of_a_pattern_is_played_and_not_obeyed():
    game = Emulator.of("ghost", "play", "--regex", r"\?!/a", *TWO_PEOPLE).sees("Esc")
    assert game.press("?!/").sees("? ! / _").press(ESCAPE).ends() == 0


def test_a_puzzle_is_given_up_with_one_key():
    puzzle = record("hangman", "puzzle", "--seed", 1)
    game = Emulator.of("hangman", "puzzle", puzzle["name"], size=(40, 15)).sees("- give up")
    game.press("-").sees(f"The winning letter was '{puzzle['answer']}'", "[ Next puzzle ]")
    assert game.press(ESCAPE).ends() == 0


def test_the_menu_is_short_and_knows_what_has_been_played():
    menu = Emulator.of().sees("▸ 1 Daily Hangman Not played yet", "5 More…")
    menu.press(DOWN, ENTER).sees("Just one move wins").press("-").sees("You gave up", "Menu")
    menu.press(ESCAPE).sees("▸ 2 Daily Ghost ✓ Not solved")
    menu.press("3e").sees("'e'").press(ESCAPE).sees("3 Go on Hangman")
    menu.press("6", UP, ENTER).sees("Your streak: 1 day").press(ENTER).sees("▸ Your record")
    menu.press(LEFT, "3").sees("? hint").press("e").sees("already").press(ESCAPE).sees("More…")
    assert menu.press("q").ends() == 0
    assert "Not solved" in menu.text and "Saved. To go on" in menu.text


def test_ctrl_c_stops_a_computer_that_is_thinking():
    table = "--regex", "(a|b)*a(a|b){40}", "--first", "computer", "--time-limit", 100
    game = Emulator.of("ghost", "play", *table).sees("Thinking: ")
    assert game.press("\x03").ends() == 130
