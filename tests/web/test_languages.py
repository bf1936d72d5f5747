"""Other alphabets, in Chromium."""

import pytest
from playwright.sync_api import expect
from support.browsing import PHONE, answer, check_access, settled, sit, status, tap


@pytest.mark.solo
def test_a_word_is_won_from_the_keys(visit, server):
    page = visit("/", **PHONE)
    for code, secret, keys in [
        ("he", "שָׁלוֹם", "שלומ"),
        ("ar", "أرنب", "ارنب"),
        ("ko", "학교", "ㅎㅏㄱㅛ"),
        ("vi", "người", "ngươi"),
    ]:
        sit(page, server.puzzle_game(secret, language=code))
        first, *_, last = (cell.bounding_box()["x"] for cell in page.locator(".stage .cell").all())
        assert (first > last) == (code in ("he", "ar"))
        check_access(page)
        for key in keys:
            tap(page, key)
        status(page).to_contain_text(f"You got it! The word was {secret}.")


@pytest.mark.solo
def test_ghost_runs_from_right_to_left(visit, server):
    page, words = visit("/"), server.upload("שלום\nשלוש", language="he")["id"]
    sit(page, server.game("ghost", words=words, players=[{}, {}], start="של"))
    first, second, slot = (cell.bounding_box()["x"] for cell in page.locator(".stage .cell").all())
    assert first > second > slot


@pytest.mark.solo
def test_text_from_an_input_method(visit, server):
    page = sit(visit("/"), server.puzzle_game("朋友", language="zh"))
    expect(page.locator(".keyboard button")).to_have_count(0)
    settled(page).get_by_label("A letter, or the whole word").focus()
    composing = {"text": "peng", "selectionStart": 4, "selectionEnd": 4}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", composing)
    page.keyboard.insert_text("朋")
    page.keyboard.press("Enter")
    expect(page.locator(".stage .letters")).to_have_attribute("aria-label", "朋, blank")


@pytest.mark.solo
def test_a_pasted_list_gets_the_language_of_its_words(visit):
    page = visit("/lists")
    page.get_by_label("Or paste the words").fill("città\ngatto\ncane\nlibertà")
    expect(page.get_by_label("Language", exact=True)).to_have_value("it")


def test_a_set_word_gets_its_likely_language_and_accents_can_count(visit):
    page = visit("/friends")
    page.get_by_label("Word or phrase").fill("pão")
    page.get_by_label("Accents count").check()
    expect(page.get_by_label("Language", exact=True)).to_have_value("pt")
    tap(page, "Make the link")
    page.goto(page.get_by_label("Send this link").input_value())
    page.evaluate("localStorage.clear()")
    page.reload()
    answer(page, "Your name", "Bo")
    for key in "aã":
        tap(page, key)
    expect(page.locator(".stage .letters")).to_have_attribute("aria-label", "blank, ã, blank")
    expect(page.locator(".lives")).to_have_text("5 lives")


@pytest.mark.solo
def test_german_ghost_has_thousands_of_nouns(visit, compiled):
    page = visit("/more")
    tap(page, "German Ghost")
    expect(page.get_by_text("the 3,000 commonest German nouns")).to_be_visible()
