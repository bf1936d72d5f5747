"""The keys that release 0.1.0 left in a browser, with the database of its server."""

import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect
from support.browsing import settled
from support.running import ROOT
from support.serving import Server

SAMPLES = ROOT / "tests" / "samples"
KEYS = json.loads((SAMPLES / "browser-keys-v1.json").read_text())


@pytest.fixture
def server(tmp_path):
    fresh = "".join(f"UPDATE {table} SET used = 1e10;" for table in ("games", "lists", "puzzles"))
    with closing(sqlite3.connect(tmp_path / "web.sqlite")) as database:
        database.executescript((SAMPLES / "web-v1-browser.sql").read_text() + fresh)
    with Server(tmp_path) as running:
        yield running


def page_of(kind):
    (id,) = (key.split(".")[-1] for key in KEYS if f".{kind}." in key)
    return f"/{kind}/{id}"


def test_its_seats_lists_words_and_preferences_are_kept(visit):
    page = visit("/")
    page.evaluate("keys => Object.assign(localStorage, keys) && null", KEYS)
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.locator(f"a[href='{page_of('games')}']").click()
    expect(page.locator(".lives")).to_have_text("7 lives")
    settled(page).keyboard.press("x")
    expect(page.locator(".lives")).to_have_text("6 lives")

    page.goto("/hangman")
    expect(page.get_by_label("Lives")).to_have_value("8")
    page.goto(page_of("lists"))
    expect(page.get_by_role("link", name="Edit", exact=True)).to_be_visible()
    expect(page.get_by_label("Lives").last).to_have_value("9")
    page.goto(page_of("puzzles"))
    expect(page.locator("main")).to_contain_text("zebra")
