"""A pupil's way back to their homework, and a teacher's to its results."""

import pytest
from playwright.sync_api import expect
from support.browsing import PHONE, answer, check_access, own, settled, tap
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
    page.goto("/lists")
    settled(page).get_by_role("link", name="Week 1").click()
    tap(page, "I am Ana")
    expect(page.locator(".word-marks .won")).to_have_count(2)
    check_access(page)


def test_homework_leads_to_the_pupils_other_homework_unless_it_is_deleted(visit, server, errors):
    page = visit("/", **PHONE)
    weeks = [set_homework(server, title=f"Week {number}") for number in (1, 2)]
    for _, homework in weeks:
        page.goto(f"/homework/{homework['id']}")
        answer(page, "Your name", "Ana")
        page.wait_for_url("**/games/*")
    page.go_back()
    expect(page.get_by_role("heading", name="Your other homework")).to_be_visible()
    kept, homework = weeks[0]
    server.ask("DELETE", f"/homework/{homework['id']}", token=kept["token"])
    settled(page).get_by_role("link", name="Week 1").click()
    expect(page.get_by_role("alert")).to_contain_text("no such homework")
    assert [each["title"] for each in page.evaluate(UNFINISHED)] == ["Week 2"]
    errors[:] = [error for error in errors if "404" not in str(error)]


def test_an_owner_sees_the_results_of_homework_that_was_set_in_another_browser(visit, server):
    kept, homework = set_homework(server)
    page = own(own(visit("/", **PHONE), kept), server.upload("other"))
    for number in range(30):
        server.answer("POST", f"/homework/{homework['id']}/pupils", {"name": f"Pupil {number}"})
    page.goto(f"/homework/{homework['id']}")
    settled(page).get_by_role("link", name="See their results").click()
    expect(page.locator("main")).to_contain_text("0 of 30 pupils have finished.")
    check_access(page)

    page.get_by_role("rowheader", name="Pupil 29").scroll_into_view_if_needed()
    page.get_by_role("button", name="Remove Pupil 29").focus()
    for name, role in [("act", "columnheader"), ("Pupil 29", "rowheader")]:
        expect(page.get_by_role(role, name=name, exact=True)).to_be_in_viewport(ratio=0.9)

    stranger = own(visit("/"), server.upload("another"))
    stranger.goto(page.url)
    expect(stranger.get_by_role("alert")).to_contain_text("Only the teacher")


def test_a_name_that_is_taken_gets_a_number_that_a_spreadsheet_shows_as_it_is(server):
    kept, homework = set_homework(server)
    path = f"/homework/{homework['id']}"
    for name in ["Jan", "Jan", "JAN", "Zoé", "zoe\u0301", "=1+1", "=1+1", "Jan 2"]:
        server.answer("POST", f"{path}/pupils", {"name": name})
    file = server.ask("GET", f"{path}/results.csv", token=kept["token"]).text
    assert [line.partition(",")[0] for line in file.splitlines()[1:]] == [
        *("Jan", "Jan (2)", "JAN (3)", "Zoé", "zoe\u0301 (2)"),
        *("'=1+1", "'=1+1 (2)", "'Jan 2"),  # two formulas and a date
    ]
