"""Whatever keeps a page waiting shows, runs once, and can be stopped if that loses nothing."""

from playwright.sync_api import expect
from support.browsing import PHONE, check_access, own, press, settled, sit


def hold(page, address):
    """The requests get no answer until the test lets them go on."""
    held = []
    page.route(address, lambda route: held.append(route))
    return held


def sign(page):
    return expect(page.locator("[aria-live] > .working"))


def test_an_upload_and_a_download_are_stopped_with_nothing_lost(visit):
    page = visit("/lists", **PHONE)
    hold(page, "**/lists/preview*")
    page.get_by_label("Or paste the words").fill("otter\nbadger\n")
    sign(page).to_be_in_viewport(ratio=1)
    check_access(page)
    press(page, "Stop")
    expect(page.locator("#outcome")).to_have_text("Stopped.")
    page.unroute_all()
    press(page, "Try again")
    press(page, "Keep this list")
    held = hold(page, "**/words.xlsx")
    page.get_by_role("button", name="Download for Excel").dblclick()
    sign(page).to_contain_text("Making the file")
    press(page, "Stop")
    sign(page).to_have_count(0)
    assert len(held) == 1
    page.unroute_all()
    with page.expect_download():
        press(page, "Download for Excel")


def test_a_hint_is_asked_once_and_only_a_search_can_be_stopped(visit, server):
    page = settled(sit(visit("/"), server.puzzle_game("zebra")))
    hints, moves = hold(page, "**/hint"), hold(page, "**/moves")
    page.get_by_role("button", name="Hint").dblclick()
    press(page, "Stop")
    expect(page.locator(".message")).to_have_text("Stopped.")
    page.keyboard.press("q")
    sign(page).to_have_text("One moment…")
    moves[0].continue_()
    sign(page).to_have_count(0)
    assert len(hints) == 1


def test_a_page_that_is_slow_to_open_says_so(visit, animals):
    page = own(visit("/"), animals)
    hold(page, "**/cards*")
    page.goto(f"/lists/{animals['id']}/worksheet")
    press(page, "Stop")
    page.unroute_all()
    press(page, "Load the page again")
    expect(page.get_by_role("button", name="Shuffle")).to_be_visible()
