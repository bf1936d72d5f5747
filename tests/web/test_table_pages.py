"""What a game feels like: its screen, its pace and its end."""

import re

import pytest
from playwright.sync_api import expect
from support.browsing import PHONE, add, check_access, press, settled, sit, status, tap

from letterduel.records import bank

SMALLEST = {"viewport": {"width": 320, "height": 568}}
PERFECT = [{}, {"computer": "perfect"}]
LIVELY = {"reduced_motion": "no-preference"}
COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { window.notes++; start.apply(this, when); };"""


def stop_the_clock(page):
    page.clock.install()
    page.reload()
    expect(page.locator(".slot.chosen")).to_be_visible()
    settled(page).clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)


def spells(page, letters):
    expect(page.locator(".fragment")).to_have_attribute("aria-label", ", ".join(letters))


def test_on_the_smallest_phone_nothing_covers_the_board_or_falls_off(visit, server):
    page = visit("/", locale="de", **SMALLEST)
    room = [{}, {"open": True}, {"computer": "easy"}]
    for seat in (
        server.game("hangman", length=12).guess("ez"),  # a longer word has narrower cells
        server.puzzle_game("사과나무", language="ko", clue="a tree"),
        server.game("ghost", variant="xghost", start="internat", players=room, bluffs=True),
        server.game("ghost", variant="spook", start="aeinrsz", players=[{}, {}]),
    ):
        expect(sit(page, seat).locator(".keyboard")).to_be_in_viewport(ratio=0.99)
        said, hand, word = (page.locator(s).bounding_box() for s in (".status", ".hand", ".word"))
        assert said["y"] + said["height"] <= hand["y"]
        assert word["x"] >= 0 and word["x"] + word["width"] <= 320
        assert min(cell.bounding_box()["width"] for cell in page.locator(".cell").all()) >= 24
        assert page.locator("header").bounding_box()["height"] < 50
    check_access(page)


@pytest.mark.parametrize("size", [SMALLEST, {"viewport": {"width": 390, "height": 844}}])
def test_a_hint_moves_neither_the_letters_nor_the_page(visit, server, animals, size):
    page = visit("/", **size)
    for setup in ({"game": "ghost", "start": "bea", "players": PERFECT}, {"game": "hangman"}):
        sit(page, server.game(words=animals["id"], **setup))
        before = page.locator(".word").bounding_box()["y"]
        tap(page, "Hint")
        expect(page.locator(".message")).to_contain_text("'")
        assert page.locator(".word").bounding_box()["y"] == pytest.approx(before, abs=4)
        assert page.evaluate("scrollY") == 0


def test_a_newcomer_is_told_the_rule_and_the_marks_and_that_a_round_is_won(visit, server, animals):
    page = visit("/", **SMALLEST)
    setup = {"words": animals["id"], "players": PERFECT}
    sit(page, server.game("ghost", variant="superghost", start="ea", **setup))
    status(page).to_contain_text("Tap a red mark")
    tap(page, "At the start")
    status(page).not_to_contain_text("Tap a red mark")
    for letter, said in [("s", "The round is yours! The computer made"), ("r", "You made 'bear'.")]:
        sit(page, server.game("ghost", start="bea", **setup))
        is_new = letter == "s"
        expect(page.get_by_text("do not be the one to finish it")).to_have_count(int(is_new))
        add(page, letter)
        status(page).to_contain_text(said)
        expect(page.locator(".result .win")).to_have_count(int(is_new))
    check_access(page)


def test_a_clue_is_not_followed_by_another_meaning(visit, server):
    page = sit(visit("/"), server.puzzle_game("bank", language="en", clue="money is kept there"))
    page.keyboard.type("bank")
    expect(page.get_by_text("What does “bank” mean?")).to_be_visible()
    expect(page.locator(".meaning")).to_have_count(0)


def test_the_computers_letter_waits_for_a_beat_and_a_key_does_not(visit, server):
    words = server.upload("abcdef\n", language="en")["id"]
    page = sit(visit("/", **LIVELY), server.game("ghost", words=words, players=PERFECT))
    stop_the_clock(page)
    page.keyboard.press("a")
    status(page).to_contain_text("The computer is thinking")
    spells(page, "a")
    page.clock.run_for(700)
    spells(page, "ab")
    page.keyboard.press("c")
    spells(page, "abc")
    page.keyboard.press("e")
    spells(page, "abcde")
    expect(page.locator(".ending")).to_have_count(0)
    page.clock.run_for(700)
    status(page).to_contain_text("The computer made 'abcdef'.")


def test_the_ruling_that_puts_you_out_stays_while_the_others_play_on(visit, server, animals):
    setup = {"words": animals["id"], "letters_to_lose": 1, "start": "bea"}
    seat = server.game("ghost", players=[*PERFECT, PERFECT[1]], **setup)
    page = sit(visit("/"), seat)
    stop_the_clock(page)
    page.keyboard.press("r")
    expect(page.get_by_role("button", name="See how it ended")).to_be_visible()
    page.clock.run_for(60_000)
    status(page).to_contain_text("You made 'bear'. You lose the round, and are out.")
    press(page, "See how it ended")
    status(page).to_contain_text("wins.")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_win_is_celebrated_unless_motion_is_reduced(visit, server, motion):
    page = sit(visit("/", reduced_motion=motion), server.puzzle_game("ox", language="en"))
    page.evaluate(
        """() => { const animate = Element.prototype.animate; window.moved = new Set();
        Element.prototype.animate = function (...how) {
          moved.add(this.className || this.parentNode.className);
          return animate.apply(this, how) } }"""
    )
    page.keyboard.type("zox")
    status(page).to_contain_text("You got it!")
    moved = ["stage", "confetti"] if motion == "no-preference" else []
    assert page.evaluate("[...moved]") == moved
    expect(page.locator(".confetti")).to_have_count(0)


def test_sound_is_off_at_first_and_stays_on_once_chosen(visit, server):
    page = visit("/")
    page.add_init_script(COUNT_NOTES)
    sit(page, server.puzzle_game("zebra")).keyboard.press("q")
    expect(page.locator(".lives")).to_have_text("5 lives")
    assert page.evaluate("notes") == 0
    tap(page, "Sound")
    page.reload()
    expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "true")
    tap(page, "x")
    expect(page.locator(".lives")).to_have_text("4 lives")
    assert page.evaluate("notes") > 0


@pytest.mark.parametrize("has_touch", [True, False])
def test_the_end_is_one_sheet_that_shares_no_letter(visit, server, has_touch):
    page = visit("/", has_touch=has_touch, permissions=["clipboard-read"], **SMALLEST)
    page.add_init_script("navigator.share = async ({ text }) => void (window.sent = text)")
    words = server.upload("goose\n", language="en")["id"]
    sit(page, server.game("hangman", words=words).guess("zgos")).keyboard.press("e")
    for text in ("The word was goose.", "web-footed", "4 of 5 moves matched the best play."):
        expect(page.locator(".ending")).to_contain_text(text)
    expect(page.locator(".ending")).to_be_in_viewport(ratio=0.99)
    check_access(page)
    tap(page, "Share")
    expect(page.get_by_role("button", name="Share" if has_touch else "Copied")).to_be_visible()
    shared = page.evaluate("window.sent ?? navigator.clipboard.readText()")
    assert "🟥🟦🟦🟦🟦 Won" in shared and "goose" not in shared
    page.goto("/record")
    expect(page.locator(".games li")).to_contain_text("goose")
    expect(page.locator(".figures")).to_contain_text("Wins100%")
    expect(page.get_by_role("row", name="1 1", exact=True)).to_be_visible()
    expect(page.get_by_role("img", name="You played on 1 day")).to_be_visible()
    expect(page.locator(".charts")).to_contain_text("80% of your moves")
    check_access(page)


@pytest.mark.solo
@pytest.mark.parametrize("game", ["ghost", "hangman"])
def test_a_puzzle_that_is_given_up_shows_its_answer(visit, game):
    puzzle = bank.ENGLISH.puzzles_of(game)[0]
    page = visit(f"/practice/{puzzle.name}", **PHONE)
    page.once("dialog", lambda dialog: dialog.accept())
    tap(page, "Give up")
    status(page).to_contain_text(re.compile(f"You gave up.*'{puzzle.answer}'"))
    page.reload()
    expect(page.get_by_role("link", name="Next puzzle")).to_be_visible()
    check_access(page)
    if game == "ghost":  # a cheat that is given up on has settled on no word
        page.goto("/record")
        expect(page.locator(".games li b")).to_have_text(puzzle.word)


@pytest.mark.solo
def test_an_earlier_answer_is_corrected_and_the_later_ones_stand(visit, server):
    page = visit("/", **PHONE)
    seat = server.game("hangman", shape="_____", players=[{"computer": "common"}])
    first, second = seat["asked"], seat.move("answer")["asked"]
    tap(sit(page, seat.move("answer", places=[0])), f"Correct the answer for {first}")
    tap(page, "Place 5")
    check_access(page)
    tap(page, "That is all")
    expect(page.locator(".lives")).to_have_text("6 lives")
    assert seat.look()["pattern"] == f"{second}___{first}"


def test_the_home_page_knows_whose_turn_it_is_and_drops_a_game_that_was_left(visit, animals):
    ann = visit(f"/lists/{animals['id']}")
    tap(ann, "Play Ghost")
    ann.get_by_label("Who plays").select_option("room")
    ann.get_by_label("Seat 1: name").fill("Ann")
    tap(ann, "Play")
    add(ann, "b")
    bo = visit(ann.url)
    tap(bo, "Take a seat")
    ann.goto("/ghost?role=room")
    expect(ann.get_by_label("Seat 1: name")).to_have_value("Ann")
    add(bo, "e")
    spells(bo, "be")
    ann.goto("/")
    expect(ann.locator(".unfinished")).to_contain_text("beYour turn")
    check_access(ann)
    tap(bo, "Leave your seat")
    expect(bo.get_by_role("button", name="Take a seat")).to_be_visible()
    bo.goto("/")
    press(ann, "Put aside: Ghost")
    for page in (ann, bo):
        expect(page.locator(".card")).to_have_count(2)
        expect(page.locator(".unfinished")).to_have_count(0)
