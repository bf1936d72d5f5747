"""A newcomer on a phone: learning Ghost, tapping twice, reloading and turning the phone."""

import re

import pytest
from playwright.sync_api import expect
from support.browsing import (
    PHONE,
    SIDEWAYS,
    add,
    check_access,
    guess_word,
    press,
    settled,
    sit,
    status,
)

from letterduel.words.kinds import is_coarse

TWO_PEOPLE = [{"name": "Ann"}, {"name": "Bo"}]
HEAD = {"shape": "____", "players": [{"computer": "greedy"}]}


@pytest.fixture
def phone(visit):
    return visit("/", has_touch=True, **PHONE)


def tap_twice(page, name):
    """The second tap lands on whatever has come to lie there."""
    settled(page)
    box = page.get_by_role("button", name=name, exact=True).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    page.touchscreen.tap(x, y)
    expect(page.locator("#announcer")).not_to_be_empty()
    page.touchscreen.tap(x, y)
    page.clock.resume()
    settled(page)


def is_in_view(page, selector):
    expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)


@pytest.mark.solo
def test_the_first_game_of_ghost_is_guided_and_the_next_is_not(phone, compiled):
    press(phone, "Play Ghost")
    expect(phone.locator(".guide")).to_contain_text("Whoever finishes it loses")
    check_access(phone)
    while not settled(phone).locator(".result").count():
        lesson = phone.locator(".guide").inner_text()
        if letter := re.search(r"Try '(.)'", lesson):
            press(phone, letter[1])
        elif word := re.search(r"'(\w+)' would do", lesson):
            phone.get_by_label("Your word").fill(word[1])
            press(phone, "Name it")
        else:
            press(phone, "Challenge")
        expect(phone.locator(".status")).not_to_contain_text(lesson)
    status(phone).to_contain_text(re.compile("The computer (made|had no word|challenged)"))
    expect(phone.locator(".guide")).to_contain_text("5 letters, G-H-O-S-T, loses the game")
    phone.goto("/")
    press(phone, "Play Ghost")
    status(phone).to_contain_text("Your turn")
    expect(phone.locator(".guide")).to_have_count(0)
    for rule in ("start of a real word", "under 4 letters", "familiar", "challenge", "all 5"):
        expect(phone.locator("details[open]")).to_contain_text(rule)
    assert not re.search("standard rule|words of american", phone.locator("main").inner_text())


@pytest.mark.solo
def test_a_double_tap_plays_one_turn(phone, server, animals):
    seat = server.game("ghost", words=animals["id"], players=TWO_PEOPLE, bluffs=True)
    tap_twice(sit(phone, seat), "b")
    assert seat.look()["fragment"] == "b"


@pytest.mark.solo
def test_a_double_tap_answers_one_question(phone, server, animals):
    seat = server.game("hangman", words=animals["id"], **HEAD)
    tap_twice(sit(phone, seat), "There is no a")
    assert len(seat.look()["guesses"]) == 1


@pytest.mark.solo
def test_a_double_tap_or_an_enter_does_not_skip_the_ending(phone, server, animals):
    seat = server.game("ghost", words=animals["id"], players=TWO_PEOPLE, start="bea")
    tap_twice(sit(phone, seat), "r")
    phone.keyboard.press("Enter")
    status(phone).to_contain_text("Ann made 'bear'")

    seat = server.game("hangman", words=animals["id"], lives=1)
    sit(phone, seat).keyboard.press("z")
    status(phone).to_contain_text("Out of lives")
    settled(phone).keyboard.press("Enter")
    assert seat.look()["next"] is None


def test_a_double_tap_starts_one_game(phone):
    started = []
    phone.on("request", lambda sent: sent.method == "POST" and started.append(sent.url))
    phone.get_by_role("button", name="Play Hangman").dblclick(delay=60)
    status(phone).to_contain_text("Guess a letter")
    assert len(started) == 1


@pytest.mark.solo
def test_a_result_survives_a_reload_and_a_review(phone, server, animals):
    seat = server.game("ghost", words=animals["id"], players=TWO_PEOPLE, start="bea")
    add(sit(phone, seat), "r")
    status(phone).to_contain_text("Ann made 'bear'")
    phone.reload()
    phone.get_by_role("link", name="Review").click()
    press(phone, "Better: s")
    expect(phone.locator(".remark")).to_contain_text("'beas' wins")
    check_access(phone)
    phone.go_back()
    status(phone).to_contain_text("Ann made 'bear'")
    press(phone, "Next round")
    phone.reload()
    status(phone).to_contain_text("Ann: Add a letter")


@pytest.mark.solo
@pytest.mark.parametrize("game", ["ghost", "hangman"])
def test_sideways_the_keys_and_a_hint_are_in_view(visit, server, animals, game):
    page = sit(visit("/", **SIDEWAYS), server.game(game, words=animals["id"]))
    for part in (".keyboard", ".stage", ".status"):
        is_in_view(page, part)
    check_access(page)
    page.mouse.wheel(0, 2000)
    press(page, "Hint")
    expect(page.locator(".message")).to_contain_text("'")
    is_in_view(page, ".message")


@pytest.mark.solo
def test_a_long_word_stays_on_one_line(phone, server):
    games = [
        server.game("hangman", **HEAD | {"shape": "_" * 20}),
        server.puzzle_game("Donaudampfschifffahrtskapitän", language="de"),
        server.game("ghost", variant="xghost", start="internationaliz"),
    ]
    for seat in games:
        boxes = [cell.bounding_box() for cell in sit(phone, seat).locator(".stage .cell").all()]
        assert len(boxes) >= 20 and len({round(box["y"]) for box in boxes}) == 1
        check_access(phone)


@pytest.mark.solo
def test_think_of_a_word_states_its_aim_its_length_and_its_score(phone):
    phone.goto("/hangman?role=head")
    expect(phone.locator(".heading")).to_contain_text("You win if the computer cannot find it")
    for typed, told in [("0", "for “garden”, type 6"), ("cat", "type 6"), ("99", "too long")]:
        phone.get_by_label("How many letters?").fill(typed)
        press(phone, "Play")
        expect(phone.get_by_role("alert")).to_contain_text(told)
    phone.get_by_label("Lives").fill("1")
    phone.get_by_label("How many letters?").fill("3")
    press(phone, "Play")
    phone.get_by_role("button", name="There is no").click()
    phone.get_by_label("How many letters?").fill("4")
    press(phone, "Play again")
    expect(phone.locator(".tally")).to_contain_text("You 1, the computer 0")


@pytest.mark.solo
def test_the_set_up_offers_few_opponents_and_the_rest_under_more(phone):
    phone.goto("/hangman")
    expect(phone.get_by_label("Opponent").locator("option")).to_have_count(6)
    expect(phone.get_by_label("Which one")).to_be_hidden()
    phone.get_by_label("Opponent").select_option("More…")
    phone.get_by_label("Which one").select_option("Helpful")
    press(phone, "Play")
    expect(phone.get_by_role("heading", name="Helpful Hangman")).to_be_visible()
    phone.goto("/hangman")
    expect(phone.get_by_label("Which one")).to_have_value("helpful")


@pytest.mark.solo
def test_a_word_is_looked_up_where_it_ends_a_game_and_in_the_review(phone, server, animals):
    sit(phone, server.game("ghost", words=animals["id"], start="bea", players=TWO_PEOPLE))
    add(phone, "r")
    expect(phone.locator(".meaning")).to_be_visible()
    settled(phone).locator(".meaning summary").first.tap()
    expect(phone.locator(".definition")).to_contain_text("WordNet")
    check_access(phone)
    phone.get_by_role("link", name="Review").tap()
    press(phone, "Better: s")
    phone.get_by_text("What does “beast” mean?").tap()
    expect(phone.locator(".remark")).to_contain_text("a living organism")


@pytest.mark.solo
def test_the_explorer_shows_no_slur(phone, compiled):
    phone.goto("/explore/ghost?words=american&at=sh")
    expect(phone.get_by_text("only to rude words")).to_be_visible()
    assert not is_coarse(phone.inner_text("main").lower(), "en")


@pytest.mark.solo
def test_the_helpful_executioner_takes_no_obscenity(phone, server):
    sit(phone, server.game("hangman", executioner="helpful", theme="classroom", length=4))
    guess_word(phone, "shit")
    expect(phone.locator(".lives")).to_have_text("5 lives")


@pytest.mark.solo
def test_suicide_says_how_it_is_won_and_refuses_what_cannot_be(phone, errors):
    phone.locator("header").get_by_role("link", name="More ways to play").click()
    expect(phone.locator(".ways").first).to_be_visible()
    check_access(phone)
    press(phone, "Suicide Hangman")
    status(phone).to_contain_text("Miss 6 more times to win. You lose with 2 more letters")
    expect(phone.locator("details[open]")).to_contain_text("is upside down")
    phone.goto("/hangman?executioner=suicide&lives=26")
    press(phone, "Play")
    expect(phone.locator(".problem")).to_contain_text("Choose fewer lives")
    errors.clear()


@pytest.mark.solo
def test_a_review_is_for_the_cheat_that_was_played(phone, server):
    words = server.upload("bill\nfill\nhill\nkill\n", language="en")["id"]
    seat = server.game("hangman", words=words, executioner="cheating", lives=3).guess("bfh")
    phone.goto(f"{seat.path}/review")
    expect(phone.locator("main")).to_contain_text("no letters could beat this cheat")
    assert "in 100" not in phone.inner_text("main")
