"""A pupil's way back to their homework, and a teacher's to its results."""

import pytest
from playwright.sync_api import expect
from support.browsing import PHONE, answer, tap
from support.hosting import IN_THE_PAGE

UNFINISHED = f"{IN_THE_PAGE.format('homework/pupils.js')}.then(m => m.unfinishedHomework())"


def set_homework(server, words="cat\nact", **settings):
    kept = server.upload(words, language="en")
    return kept, server.answer("POST", f"/lists/{kept['id']}/homework", settings, kept["token"])


@pytest.mark.solo
def test_the_browser_remembers_homework_until_it_is_finished(visit, server):
    page = visit("/", **PHONE)
    _, homework = set_homework(server, title="Week 1", due="2999-01-04T12:00:00Z")
    path = f"/homework/{homework['id']}"
    page.goto(path)
    answer(page, "Your name", "Ana")
    for place, then in [("1 of 2", "Next word"), ("2 of 2", "See how you did")]:
        expect(page.locator("main")).to_contain_text(place)
        (found,) = page.evaluate(UNFINISHED)
        assert (found["title"], found["href"]) == ("Week 1", path)
        assert found["about"] == f"Ana · {place} · Due on Friday, January 4"
        page.keyboard.type("cat")
        tap(page, then)
    expect(page.locator("main")).to_contain_text("That is all of them.")
    assert page.evaluate(UNFINISHED) == []
