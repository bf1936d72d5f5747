"""The pages in other languages. In a made-up one, any Latin word has bypassed the catalogue."""

import re

import pytest
from playwright.sync_api import expect
from support.browsing import PHONE, check_access, settled, sit
from support.made_up_language import in_cyrillic, write_catalogue
from support.serving import Server

# Players' and lists' own words are marked with their language, or as not to be translated.
TEXTS = """() => {
  const isOurs = (element) =>
    element.closest("[lang], [translate=no], noscript, textarea") === document.documentElement;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [document.title];
  while (walker.nextNode())
    if (isOurs(walker.currentNode.parentElement)) texts.push(walker.currentNode.data);
  for (const element of [...document.body.querySelectorAll("*")].filter(isOurs))
    for (const name of ["aria-label", "placeholder", "title", "alt", "label"])
      texts.push(element.getAttribute(name) ?? "");
  return texts;
}"""
PAGES = {
    "/": ".features",
    "/more": ".ways",
    "/hangman": "form",
    "/ghost": "form",
    "/friends": "form",
    "/daily": "table",
    "/practice": ".drill",
    "/practice/daily-hangman": ".keyboard",
    "/practice/daily-ghost": ".guide",
    "/record": "[type=file]",
    "/explore/ghost?regex=да|дети": ".graph",
    "/explore/hangman": ".answers",
    "/explore/hardest?length=3&common=true": ".chart",
    "/lists/0": "[role=alert]",
    "/nowhere": "[role=alert]",
}


def test_no_text_bypasses_the_catalogue(visit, errors, tmp_path):
    write_catalogue(tmp_path, in_cyrillic)
    with Server(tmp_path) as server:
        page, bypassing = visit("/lists", server.url, locale="ru-RU"), set()

        def read(path, sign):
            if path:
                page.goto(path)
            expect(page.locator(sign).first).to_be_attached()
            texts = (re.sub("'[^' ]*'|letterduel", "", text) for text in page.evaluate(TEXTS))
            bypassing.update(text for text in texts if re.search("[A-Za-z]{2}", text))

        def go(label):
            settled(page).get_by_text(in_cyrillic(label), exact=True).last.click()

        page.locator("textarea").fill("кот,раз\nдети,два\n12,три\nКот,пять")
        read(None, ".doubt")
        go("Keep this list")
        read(None, ".excerpt")
        words = page.url
        for path, sign in {
            "edit": ".word-table",
            "worksheet": ".worksheet",
            "projector": "form",
        }.items():
            read(f"{words}/{path}", sign)
        go("Begin")
        read(None, ".teams")
        page.goto(words)
        go("Set the homework")
        read(None, "main.wide")
        results = page.url
        read(results.removesuffix("/results"), "form")
        page.locator("[name=name]").fill("Аня")
        go("Begin")
        read(None, ".keyboard")
        for key in "яюэъщш":
            settled(page).get_by_role("button", name=key, exact=True).click()
        read(None, ".result")
        go("Stop for now")
        read(None, "table")
        read(results, "td.mark")

        for path, sign in PAGES.items():
            read(path, sign)
        words = server.upload("кот\nкит\nдети\nдело\n", language="ru", title="Слова")["id"]
        players = [{}, {"computer": "perfect"}]
        for game in (
            server.game("hangman", words=words, executioner="cheating").guess("оеяюэъщши"),
            server.game("ghost", words=words, start="дел", players=players, letters_to_lose=1).move(
                "add", "дело"
            ),
        ):
            sit(page, game)
            read(None, ".result")
            read(f"{game.path}/review", ".chances")
        for game in (
            server.game("hangman", words=words, shape="___", players=[{"computer": "greedy"}]),
            server.game("ghost", words=words, variant="xghost", players=[{}, {"open": True}]),
        ):
            sit(page, game)
            read(None, ".status")
        read(f"/puzzles/{server.answer('POST', '/puzzles', {'secret': 'кот'})['id']}", "form")
        page.close()
    assert sorted(bypassing) == []
    errors[:] = [error for error in errors if "404" not in str(error)]


@pytest.mark.solo
def test_the_pages_follow_the_browser_and_can_be_switched(visit, errors, server):
    page = visit("/", locale="de-AT", **PHONE)
    sit(page, server.game("hangman", words=server.upload("niño\n", language="es")["id"]))
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator(".letters")).to_have_attribute("lang", "es")
    page.keyboard.type("zz")
    expect(page.locator(".message")).to_have_text("'z' wurde schon versucht.")
    check_access(page)
    page.get_by_label("Sprache der Seiten").select_option("fr")
    expect(page.locator(".lives")).to_have_text("5 vies")
    expect(page.locator("h1")).to_have_text("Pendu")
    errors[:] = [error for error in errors if "422" not in str(error)]


@pytest.mark.solo
def test_a_first_game_is_in_the_language_of_the_pages(visit):
    page = visit("/ghost", locale="es-MX", **PHONE)
    expect(page.locator("[name=words]")).to_have_value("spanish")
    page.goto("/explore/hangman")
    expect(page.locator("[name=words]")).to_have_value("spanish-standard")
    page.goto("/")
    page.locator(".feature button").first.click()
    expect(page.locator(".keyboard")).to_contain_text("ñ")
    page.goto("/practice/daily-hangman")
    expect(page.locator(".keyboard")).to_contain_text("ñ")
    page.goto("/practice/daily-hangman-2026-12-01")
    expect(page.locator(".heading")).to_contain_text("inglés", ignore_case=True)


@pytest.mark.parametrize("locale", ["de", "es", "it", "nl", "pt"])
def test_the_header_is_one_line_that_fits(visit, server, locale):
    page = sit(visit("/", locale=locale), server.game("hangman", theme="classroom"))
    for width in (320, 840, 1280):
        page.set_viewport_size({"width": width, "height": 600})
        assert page.locator("header").evaluate("top => top.scrollWidth <= top.clientWidth")
