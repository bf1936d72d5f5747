"""The static site when an address is passed on, a file is missing, or two tabs are open."""

import pytest
from playwright.sync_api import expect
from support.browsing import add, answer, press, settled, sit, status, tap
from support.hosting import Host

pytestmark = pytest.mark.site


def test_the_address_bar_leads_another_browser_to_the_same_words(visit):
    first, second = visit("/lists"), visit("/")
    first.get_by_label("Or paste the words").fill("cat;meows")
    tap(first, "Keep this list")
    expect(first.get_by_text("A link for free play")).to_be_visible()
    second.goto(first.url)
    expect(second.locator(".heading")).to_contain_text("1 word")
    expect(second.get_by_role("link", name="Edit")).to_have_count(0)

    tap(first, "Set the homework")
    first.goto(first.get_by_label("Send this link to your class").input_value())
    answer(first, "Your name", "Ana")
    status(first).to_contain_text("Guess a letter")
    first.reload()
    status(first).to_contain_text("Guess a letter")
    second.goto(first.url)
    expect(second.get_by_label("Your name")).to_be_visible()

    first.goto("/practice/daily-ghost")
    board = first.locator(".fragment").text_content()
    second.goto(first.url)
    expect(second.locator(".fragment")).to_have_text(board)

    first.goto("/")
    press(first, "Play Hangman")
    status(first).to_contain_text("Guess a letter")
    second.goto(first.url)
    expect(second.locator("main")).to_contain_text("stay in the browser that made them")


def test_a_missing_script_is_explained(visit, errors):
    with Host() as host:
        page = visit(host.url, host.url)
        expect(page.get_by_role("button", name="Play Hangman")).to_be_visible()
        host.is_up = False
        page.get_by_role("link", name="Lists").click()
        expect(page.get_by_role("alert")).to_contain_text("could not be fetched; go online")
        host.is_up = True
        press(page, "Load the page again")
        expect(page.get_by_label("Or paste the words")).to_be_visible()

        page.route("**/static/main.js", lambda route: route.abort())
        page.reload()
        expect(page.get_by_text("If nothing more appears")).to_be_visible()
    errors[:] = [error for error in errors if "net::ERR" not in str(error)]


def test_two_tabs_do_not_quarrel_over_the_computers_move(visit, server):
    first = visit("/")
    players = [{}, {"computer": "easy"}, {"computer": "easy"}]
    game = server.game("ghost", players=players, words="american-everyday", min_length=7)
    second = sit(first, game).context.new_page()
    second.goto(first.url)
    status(second).to_contain_text("Your turn")
    watch = """() => { window.alarms = []; new MutationObserver(() => {
      const text = document.querySelector(".screen > .problem").textContent;
      if (text) alarms.push(text);
    }).observe(document.body, { subtree: true, childList: true, characterData: true }); }"""
    for page in (first, second):
        page.evaluate(watch)
    add(settled(first), "c")
    for page in (first, second):
        page.wait_for_function("() => document.querySelector('.fragment').textContent.length > 2")
        status(page).to_contain_text("Your turn")
    assert [page.evaluate("alarms") for page in (first, second)] == [[], []]
