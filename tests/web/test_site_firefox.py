"""The static site in a second browser."""

import re

import pytest
from support.firefox import firefox
from support.hosting import Host

pytestmark = [pytest.mark.site, pytest.mark.slow]
EVERY_LETTER = "qzxjvkwyfbghmpudcleaiostnr"


@pytest.fixture(scope="module")
def visit(firefox_path, host, tmp_path_factory):
    with firefox(firefox_path, tmp_path_factory.mktemp("firefox")) as opener:
        yield opener


def test_a_game_outlasts_a_missing_engine_and_a_reload_and_goes_on_offline(visit):
    with Host() as host:
        host.has_engine = False
        tab = visit(host.url)
        tab.tap("Play Hangman")
        tab.type(EVERY_LETTER[1:] + "q")  # a last guess that hit would clear the message
        assert "could not be fetched" in tab.text(".message", "fetched")
        lives = tab.text(".lives")

        host.has_engine = True
        host.engine_may_come.clear()
        assert tab.reload().text(".lives") == lives != "6 lives"
        tab.type(EVERY_LETTER)
        tab.text(".loading")
        host.engine_may_come.set()
        assert "The word was" in (result := tab.text(".result"))

        tab.text("footer small", "Ready to play offline")
        host.is_up = False
        assert tab.reload().text(".result") == result
        tab.goto(f"{host.url}#/explore/ghost?words=british-everyday&variant=superghost&at=hous")
        assert tab.text(".verdict").startswith("From 'hous', the player to move")


def test_a_match_by_link(visit, host):
    first = visit(f"{host.url}#/ghost?role=friend&words=american-everyday")
    first.tap("Play")
    first.type("c")
    second = visit(first.text(".share input", "#/open/"))
    second.type("a")
    first.goto(second.text(".share input", "#/open/"))
    first.text(".status", "Your turn")
    assert re.sub("[^a-z]", "", first.text(".fragment").lower()) == "ca"


def test_a_game_in_a_page_of_another_origin(visit, host, tmp_path):
    frame = f'<iframe src="{host.url}#/embed?words=american-everyday&lives=2"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    with Host(tmp_path) as blog:
        game = visit(blog.url).frame()
        game.type(EVERY_LETTER)
        assert "The word was" in game.text(".result")
        assert game.run("return localStorage.length + (await indexedDB.databases()).length") == 0
