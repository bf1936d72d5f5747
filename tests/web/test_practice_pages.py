"""The daily games, puzzles, drills and the record, in Chromium."""

import json
import re
import time
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect
from support.browsing import PHONE, add, check_access, settled, sit, status, tap

from letterduel.records import bank
from letterduel.words.languages import LANGUAGES

DAY = date(2026, 3, 10)  # past, since the engine goes by the real clock


def at(page, hour, days=0, minute=0):
    moment = datetime(*DAY.timetuple()[:3], hour, minute, tzinfo=UTC) + timedelta(days)
    page.clock.set_system_time(moment)
    page.goto("/")
    return page


@pytest.fixture
def phone(visit):
    page = visit("/", **PHONE)
    page.clock.set_system_time(time.time())
    return page


def follow(page, name):
    link = page.get_by_role("link", name=name, exact=True).first
    expect(link).to_be_visible()
    settled(page)
    link.click()


def open_card(page, title):
    page.locator(".card", has_text=title).click()


def shared_from(page):
    page.evaluate("void (navigator.clipboard.writeText = async (text) => (window.copied = text))")
    page.evaluate("navigator.share = undefined")
    settled(page).locator(".ending .actions button").last.click()
    return page.evaluate("copied")


def win_the_word(page, day):
    status(page).to_contain_text("Par is")
    page.keyboard.type("".join(dict.fromkeys(bank.FIRST.day(day).word)))
    status(page).to_contain_text("You got it!")
    return expect(page.locator(".aftermath"))


def play_daily(page, days):
    open_card(page, "Daily Hangman")
    return win_the_word(page, DAY + timedelta(days))


@pytest.mark.solo
def test_a_game_across_midnight_counts_for_its_day_and_the_home_page_turns_over(phone):
    open_card(at(phone, 23, minute=58), "Daily Hangman")
    status(phone).to_contain_text("Par is")
    phone.clock.fast_forward("05:00")
    win_the_word(phone, DAY).to_contain_text("Your streak: 1 day.")
    shared = shared_from(phone)
    assert "2026-03-10" in shared and bank.FIRST.day(DAY).word not in shared
    check_access(phone)
    expect(at(phone, 23, minute=59).locator(".today")).to_contain_text("Won with 0 misses")
    phone.clock.fast_forward("02:00")
    expect(phone.locator(".today")).to_contain_text("Mar 11")
    expect(phone.locator(".today")).not_to_contain_text("Won")
    play_daily(phone, 1).to_contain_text("2 days in a row")


@pytest.mark.solo
def test_a_missed_day_ends_the_streak_and_can_still_be_played(phone, errors):
    play_daily(at(phone, 12), 0).to_contain_text("1 day")
    play_daily(at(phone, 12, days=2), 2).to_contain_text("Your streak: 1 day.")
    phone.goto("/daily")
    expect(phone.get_by_role("row")).to_have_count(15)
    check_access(phone)
    follow(phone, "Hangman, Mar 11, 2026: Play")
    win_the_word(phone, DAY + timedelta(1)).to_contain_text("does not count for your streak")
    phone.goto("/practice/daily-hangman-2999-04-01")
    expect(phone.get_by_role("alert")).to_contain_text("not out yet")
    errors.clear()


@pytest.mark.solo
def test_opening_tomorrows_link_keeps_the_streak(phone):
    play_daily(at(phone, 12), 0).to_contain_text("1 day")
    phone.goto(f"/practice/daily-hangman-{DAY + timedelta(1)}")
    status(phone).to_contain_text("Par is")
    play_daily(at(phone, 12, days=1), 1).to_contain_text("2 days in a row")


def test_an_unfinished_try_that_is_imported_keeps_the_streak(phone, visit):
    other = at(visit("/"), 9)
    open_card(other, "Daily Ghost")  # opened, but no game of the record
    status(other).to_contain_text("Just one move wins")
    open_card(at(other, 10), "Daily Hangman")
    status(other).to_contain_text("Par is")
    other.keyboard.type(next(c for c in "qzx" if c not in bank.FIRST.day(DAY).word))
    expect(other.locator(".misses")).to_be_visible()
    other.goto("/record")
    with other.expect_download() as download:
        tap(other, "Export")

    play_daily(at(phone, 12), 0).to_contain_text("1 day")
    phone.goto("/record")
    phone.get_by_label("Import a record").set_input_files(download.value.path())
    expect(phone.get_by_text("Added 1 game.")).to_be_visible()
    expect(phone.get_by_text("Your streak: 1 day.")).to_be_visible()
    expect(at(phone, 13).locator(".today")).to_contain_text("Won with 0 misses")
    open_card(phone, "Daily Hangman")
    status(phone).to_contain_text("You got it!")


def test_the_address_of_a_finished_daily_leads_others_to_a_game_of_their_own(phone, visit):
    play_daily(at(phone, 12), 0)
    address, word = phone.url, bank.FIRST.day(DAY).word
    follow(phone, "Review")
    expect(phone.locator(".chances")).to_be_visible()
    for link in (address, phone.url):
        other = visit(link)
        status(other).to_contain_text("Guess a letter")
        assert other.url != address and word not in other.locator(".stage").inner_text()


def test_a_damaged_game_in_the_browsers_record_is_reported(phone):
    phone.evaluate("localStorage['letterduel.1.record.abc'] = '{'")
    phone.goto("/record")
    expect(phone.get_by_text("1 game in this browser is damaged")).to_be_visible()


@pytest.mark.solo
def test_the_day_is_the_players_own_and_a_traveller_keeps_the_streak(visit):
    east = visit("/", timezone_id="Pacific/Auckland")
    play_daily(at(east, 12, days=-1), 0).to_contain_text("1 day")
    play_daily(at(east, 12), 1).to_contain_text("2 days in a row")
    west = visit("/", timezone_id="Pacific/Honolulu", storage_state=east.context.storage_state())
    today = expect(at(west, 13).locator(".today"))
    today.to_contain_text("Mar 10")
    today.to_contain_text("2 days in a row")
    west.reload()
    today.to_contain_text("2 days in a row")
    play_daily(at(west, 13, days=2), 2).to_contain_text("3 days in a row")


@pytest.mark.solo
def test_a_puzzle_has_a_link_and_only_the_first_try_counts(phone):
    puzzle = next(
        p for p in bank.FIRST.puzzles_of("ghost") if p.grade == 1 and p.word[:-1] == p.answer
    )
    phone.goto(f"/practice/{puzzle.name}")
    status(phone).to_contain_text("Just one move wins")
    phone.get_by_text("Link to this puzzle").click()
    link = phone.get_by_label("Anyone with this link").input_value()
    assert link.endswith(f"/practice/{puzzle.name}")
    check_access(phone)
    for news in ("You have solved 1", "Only your first try counts"):
        add(phone, puzzle.answer[-1])
        status(phone).to_contain_text("Solved!")
        expect(phone.locator(".aftermath")).to_contain_text(news)
        tap(phone, "Try again")


@pytest.mark.solo
def test_a_drill_shows_how_much_is_held(phone):
    opening, words = next(iter(bank.ENGLISH.cribs.items()))
    phone.goto("/practice")
    phone.get_by_text(f"Win Ghost with {opening.upper()}").click()
    check_access(phone)
    follow(phone, "Drill it")
    for at in range(2, len(words[0]), 2):
        expect(phone.locator(".fragment")).to_have_attribute("aria-label", ", ".join(words[0][:at]))
        add(phone, words[0][at])
    expect(phone.locator(".aftermath")).to_contain_text(f"You hold 1 of its {len(words)} words")
    follow(phone, "Next")
    expect(phone.locator(".fragment")).to_have_attribute("aria-label", ", ".join(words[1][:2]))
    phone.goto("/practice")
    expect(phone.locator(".drill").first).to_contain_text("You hold 1 of its")


@pytest.mark.solo
def test_a_day_in_another_language_keeps_the_streak_and_is_shared_as_it_is(phone, visit):
    play_daily(at(phone, 12), 0).to_contain_text("1 day")
    at(phone, 12, days=1).goto("/daily")
    phone.get_by_label("Words", exact=True).select_option("French")
    expect(phone.locator(".days a").first).to_have_attribute("href", re.compile("fr-daily"))
    follow(phone, "Hangman, Mar 11, 2026: Play")
    status(phone).to_contain_text("Par is")
    word = LANGUAGES["fr"].fold(bank.BANKS["fr"].day(DAY + timedelta(1)).word)
    phone.keyboard.type("".join(dict.fromkeys(word)))
    expect(phone.locator(".aftermath")).to_contain_text("2 days in a row")
    shared = shared_from(phone)
    assert "French" in shared and shared.endswith("/practice/fr-daily-hangman-2026-03-11")
    friend = visit(shared.split()[-1], locale="de-DE")
    expect(friend.locator(".heading")).to_contain_text("Französisch")


@pytest.mark.parametrize(("locale", "code"), [("de-AT", "de"), ("pl-PL", "en")])
def test_the_pages_offer_the_visitors_language_or_else_english(visit, locale, code):
    page = at(visit("/", locale=locale), 12)
    page.locator(".card").first.click()
    expect(page.locator(".keyboard")).to_be_visible()
    word = bank.for_day(code, DAY).day(DAY).word
    for letter in dict.fromkeys(LANGUAGES[code].fold(word)):
        settled(page).locator(".keyboard button").get_by_text(letter, exact=True).click()
    expect(page.locator(".aftermath .pips")).to_be_visible()
    assert "🟦" in shared_from(page)
    expect(at(page, 13).locator(".card").first).to_contain_text("0")
    page.goto("/practice")
    expect(page.locator(f"a[href*='/practice/{code}-hangman-']")).to_be_visible()
    expect(page.locator(".drill ul").first).to_have_attribute("lang", code)
    check_access(page)


@pytest.mark.solo
def test_untouched_games_never_push_a_half_played_one_off(phone, server, animals):
    sit(phone, server.game("hangman", words=animals["id"]).guess("z"))
    for _ in range(6):
        sit(phone, server.game("ghost", words=animals["id"]))
    phone.goto("/")
    expect(phone.locator(".unfinished b")).to_have_text(["Hangman"])


def test_the_record_suggests_a_level_and_moves_to_another_browser(phone, visit, server, errors):
    words = server.upload("goose\n", language="en")["id"]
    for _ in range(3):
        sit(phone, server.game("hangman", words=words).guess("gose"))
    expect(phone.locator(".aftermath")).to_contain_text("Try Hard!")
    sit(phone, server.game("hangman", words=words).guess("g"))
    phone.evaluate(  # as the first release left it
        "for (const key in localStorage) if (key.includes('.record.')) delete localStorage[key]"
    )
    phone.goto("/record")
    expect(phone.get_by_role("row", name="Hangman · Normal 3 of 3")).to_be_visible()
    phone.locator(".words-met").get_by_text("goose").click()
    expect(phone.locator(".definition")).to_contain_text("web-footed")
    check_access(phone)
    with phone.expect_download() as download:
        tap(phone, "Export")
    phone.on("dialog", lambda dialog: dialog.accept())
    tap(phone, "Clear")
    expect(phone.get_by_text("None yet.")).to_be_visible()

    other = visit("/record")
    file = other.get_by_label("Import a record")
    file.set_input_files({"name": "x.json", "mimeType": "text/plain", "buffer": b"{"})
    expect(other.locator(".problem")).to_contain_text("cut short")
    errors.clear()
    for news in ("Added 4 games.", "Added 0 games."):
        file.set_input_files(download.value.path())
        expect(other.get_by_text(news)).to_be_visible()
    expect(other.get_by_role("link", name="Review")).to_have_count(3)
    other.goto("/")
    other.locator(".unfinished a").click()
    status(other).to_contain_text("Guess a letter")


@pytest.mark.site
def test_a_game_that_stayed_in_another_browser_is_not_offered(visit):
    facts = {"game": "hangman", "level": "fair", "board": "_e_", "is_begun": True, "is_over": False}
    place = {"id": "a" * 32, "place": "browser", "day": "2026-12-01", "began": 1, "seats": [0]}
    entry = {**facts, **place, "winners": None, "token": "b" * 32}
    record = json.dumps({"format": "letterduel-record", "version": 1, "entries": [entry]})
    page = visit("/record")
    file = {"name": "record.json", "mimeType": "text/plain", "buffer": record.encode()}
    page.get_by_label("Import a record").set_input_files(file)
    expect(page.get_by_text("Added 1 game.")).to_be_visible()
    page.goto("/")
    expect(page.locator(".today")).to_be_visible()
    expect(page.locator(".unfinished")).to_have_count(0)
