"""A game inside a page of another origin."""

import json
import re

import pytest
from playwright.sync_api import expect
from support.browsing import check_access, remember, tap
from support.hosting import Host

NARROW = {"viewport": {"width": 320, "height": 700}}
BLOG = '<!doctype html><meta charset="utf-8"><body style="margin:0"><input aria-label="Comment">'


@pytest.fixture
def blog(tmp_path):
    """Puts a line of HTML into a page, and gives its address."""
    (folder := tmp_path / "blog").mkdir()
    with Host(folder) as host:

        def publish(line):
            name = f"{len([*folder.iterdir()])}.html"  # or the browser's cache has the last post
            (folder / name).write_text(BLOG + line, encoding="utf-8")
            return host.url.replace("127.0.0.1", "localhost") + name

        yield publish


@pytest.fixture(scope="module")
def strict_browser(browser, chromium_path, tmp_path_factory):
    """It lets no page keep anything."""
    profile = tmp_path_factory.mktemp("profile")
    blocking = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (profile / "Default").mkdir()
    (profile / "Default" / "Preferences").write_text(json.dumps(blocking))
    options = {"executable_path": chromium_path, "reduced_motion": "reduce", **NARROW}
    with browser.browser_type.launch_persistent_context(profile, **options) as context:
        yield context


def line_on(page):
    page.get_by_text("Put it in your own page").first.click()
    return page.get_by_label("Paste this line").first.input_value()


def framed(context, url):
    page = context.new_page()
    page.goto(url)
    game = page.frame_locator("iframe")
    expect(game.locator(".status")).to_be_visible()
    return page, game


def fits(page):
    check = """(hand) => hand.getBoundingClientRect().bottom <= innerHeight
      && document.documentElement.scrollWidth <= innerWidth"""
    return page.frame_locator("iframe").locator(".hand").evaluate(check)


@pytest.mark.solo
def test_a_word_takes_keys_only_when_focused_and_needs_no_storage(visit, blog, strict_browser):
    setter = visit("/friends")
    setter.get_by_label("Word or phrase").fill("zebra")
    tap(setter, "Make the link")
    line = line_on(setter)
    assert "zebra" not in line and "\n" not in line

    page, game = framed(strict_browser, blog(line))
    page.keyboard.type("q")
    page.get_by_label("Comment").press_sequentially("xj")
    expect(game.locator(".lives")).to_have_text("6 lives")
    assert fits(page)
    expect(game.locator("body.settling")).to_have_count(0)
    game.get_by_role("button", name="z", exact=True).click()
    page.keyboard.type("eqbra")
    expect(game.locator(".status")).to_contain_text("The word was zebra")
    expect(game.locator("body.settling")).to_have_count(0)
    game.get_by_role("link", name="Review").click()
    expect(game.get_by_role("button", name=re.compile("^q, "))).to_be_visible()
    assert page.evaluate("history.length") <= 2
    page.close()


@pytest.mark.solo
def test_a_list_the_cheat_and_a_position(visit, blog):
    teacher = visit("/lists")
    teacher.get_by_label("Or paste the words").fill("cat;meows")
    tap(teacher, "Keep this list")
    lines = {line_on(teacher): "meows"}
    teacher.goto("/hangman?executioner=greedy&lives=9")
    lines[line_on(teacher)] = "9 lives"
    teacher.goto("/ghost?variant=superghost&start=hous&words=american-everyday")
    lines[line_on(teacher)] = "hous"
    check_access(teacher)
    for line, shown in lines.items():
        page, game = framed(teacher.context, blog(line))
        expect(game.locator("main")).to_contain_text(shown)
        assert fits(page)
        page.close()


def test_only_that_page_may_be_framed_and_it_reaches_nothing(visit, server, blog):
    for path in ("/", "/lists", "/games/x", "/embed/", "/%65mbed", "/static/index.html"):
        assert "frame-ancestors 'none'" in server.http.get(path).headers["content-security-policy"]
    assert "frame-ancestors" not in server.http.get("/embed").headers["content-security-policy"]

    page, kept = visit("/"), server.upload("cat")
    remember(page, "lists", kept["id"], {"token": kept["token"]})
    before, tokens = page.evaluate("JSON.stringify(localStorage)"), []
    page.on("request", lambda request: tokens.append(request.headers.get("authorization", "")))
    page.goto(f"/embed?words={kept['id']}")
    expect(page.locator(".status")).to_be_visible()
    check_access(page)
    assert not any(kept["token"] in token for token in tokens)
    assert page.evaluate("JSON.stringify(localStorage)") == before
