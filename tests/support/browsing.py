"""Using the pages as a person does."""

import os

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.hosting import IN_THE_PAGE

PHONE = {"viewport": {"width": 360, "height": 640}}
SIDEWAYS = {"viewport": {"width": 640, "height": 360}}
expect.set_options(timeout=int(os.environ.get("LETTERDUEL_TEST_PATIENCE", 30)) * 1000)


def check_access(page, is_sites_own=False):
    """The audit is slow, so on the static site it is kept for what a server does not show."""
    is_audited = is_sites_own or "#/" not in page.url
    violations = Axe().run(page).response["violations"] if is_audited else []
    serious = [each for each in violations if each["impact"] in ("serious", "critical")]
    assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def remember(page, *entry):
    script = f"entry => {IN_THE_PAGE.format('shared/memory.js')}.then(m => m.remember(...entry))"
    page.evaluate(script, [*entry])


def own(page, kept):
    """Make a list that was uploaded through the API this browser's own."""
    remember(page, "lists", kept["id"], {key: kept[key] for key in ("token", "name", "words")})
    return page


def sit(page, seat):
    """Open a game that was made through the API, with its token."""
    remember(page, "games", seat["id"], {"token": seat.token})
    page.goto(seat.path)
    expect(page.locator(".status")).to_be_visible()
    return page


def status(page):
    return expect(page.locator(".status"))


def add(page, letter):
    expect(page.locator(".slot.chosen")).to_be_visible()
    page.keyboard.press(letter)


def settled(page):
    """After a change the page ignores taps for a moment."""
    expect(page.locator("body.settling")).to_have_count(0)
    return page


def tap(page, name):
    """Press a button as a person does, who has first seen it appear."""
    expect(page.get_by_role("button", name=name, exact=True)).to_be_visible()
    press(settled(page), name)


def guess_word(page, word):
    tap(page, "Whole word")
    answer(page, "The whole word", word)


def answer(page, label, text):
    """Fill in a field that has been seen to appear, and press Enter."""
    expect(page.get_by_label(label)).to_be_visible()
    settled(page).get_by_label(label).press_sequentially(f"{text}\n")
