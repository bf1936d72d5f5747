"""Uploading, editing and printing a list, in Chromium."""

import openpyxl
import pytest
from playwright.sync_api import expect
from support.browsing import PHONE, check_access, own, press, tap

PASTE = """(cell, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def cells(page):
    return page.locator(".word-table input").evaluate_all("all => all.map(each => each.value)")


def test_cancelling_changes_nothing_and_a_chosen_language_stays(visit, tmp_path):
    page, file = visit("/lists", **PHONE), tmp_path / "week.txt"
    file.write_text("niño\nperro\n")
    page.get_by_label("Upload a file").set_input_files(file)
    language = page.get_by_label("Language", exact=True)
    expect(language).to_have_value("es")
    page.get_by_label("Word 2").fill("gato")
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_label("Bare words").click()
    expect(language).to_have_value("es")
    language.select_option("pt")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_label("Bare words").click()
    expect(page.get_by_label("Word 2")).to_have_value("perro")
    expect(language).to_have_value("pt")
    with page.expect_file_chooser() as chooser:
        page.get_by_label("Upload a file").click()
    chooser.value.set_files([])
    expect(page.locator("main")).to_contain_text("week.txt")
    expect(page.get_by_role("button", name="Keep this list")).to_be_in_viewport()
    check_access(page)


def test_a_sheet_is_chosen_by_a_tap(visit, errors, tmp_path):
    book, file = openpyxl.Workbook(), tmp_path / "units.xlsx"
    book.remove(book.active)
    for title, words in {"Unit 1": ["cat", "dog", "owl"], "Unit 2": ["red", "blue"]}.items():
        sheet = book.create_sheet(title)
        for word in words:
            sheet.append([word])
    book.save(file)
    page = visit("/lists")
    page.get_by_label("Upload a file").set_input_files(file)
    page.get_by_role("button", name="Unit 2").click()
    expect(page.get_by_label("Word 1")).to_have_value("red")
    page.get_by_label("Sheet", exact=True).select_option("Unit 1")
    expect(page.get_by_label("Word 1")).to_have_value("cat")
    errors[:] = [error for error in errors if "422" not in str(error)]


def test_an_answer_outlasts_an_edit_but_not_another_list(visit, errors):
    page, first = visit("/lists"), "dog-Hund\ncat-Katze\nbird-Vogel\nfish-Fisch\n"
    box = page.get_by_label("Or paste the words")
    box.fill(first)
    page.get_by_role("button", name="Separator -").click()
    box.fill(f"{first}owl-Eule")
    expect(page.get_by_label("Clue 5")).to_have_value("Eule")
    box.fill("red; rot\nblue; blau")
    expect(page.get_by_label("Clue 1")).to_have_value("rot")
    errors[:] = [error for error in errors if "422" not in str(error)]


def test_pasted_rows_become_rows(visit, server):
    kept = server.upload("cat\ndog\n", language="en")
    page = own(visit("/", **PHONE), kept)
    page.goto(f"/lists/{kept['id']}/edit")
    page.get_by_label("Word 1").evaluate(PASTE, 'owl\t"says ""hoo""\r\nat night"\r\nfox\tred\r\n')
    owl = ["owl", 'says "hoo" at night']
    assert cells(page) == ["cat", "", *owl, "fox", "red", "dog", ""]
    page.get_by_label("Clue 3").evaluate(PASTE, "sly\nbarks\n")
    assert cells(page) == ["cat", "", *owl, "fox", "sly", "dog", "barks"]
    check_access(page)
    press(page, "Undo the paste")
    press(page, "Add a row")
    page.get_by_label("Word 5").evaluate(PASTE, "hen; clucks\n\ncow; moos")
    assert cells(page)[4:] == ["fox", "red", "dog", "", "hen", "clucks", "cow", "moos"]
    tap(page, "Save")
    expect(page.locator(".heading")).to_contain_text("6 words")


@pytest.mark.solo
def test_a_worksheet_is_the_same_until_it_is_shuffled(visit, server, american):
    page = visit("/")
    kept = server.upload("\n".join(american.words[::500]), language="en")  # more than are sent

    def printed():
        expect(page.locator(".answer-key li").first).to_be_visible()
        return page.locator(".worksheet").all_inner_texts()

    own(page, kept).goto(f"/lists/{kept['id']}/worksheet")
    first = printed()
    page.get_by_label("Give the first letter").check()
    press(page, "Shuffle")
    expect(page.locator(".answer-key")).to_contain_text("Version 2")
    second = printed()
    assert second[1].splitlines()[-30:] != first[1].splitlines()[-30:]
    page.reload()
    assert printed() == second
    page.goto("/")
    page.goto(f"/lists/{kept['id']}/worksheet")
    assert printed() == first


def test_an_arabic_worksheet_runs_from_right_to_left(visit, server):
    kept = server.upload("كلب\tdog\nقطة\tcat\n", language="ar", column="1", clue_column="2")
    page = own(visit("/"), kept)
    page.goto(f"/lists/{kept['id']}/worksheet")
    page.get_by_label("Give the first letter").check()
    middle = page.viewport_size["width"] / 2
    for selector in ("li bdi", ".cell"):
        assert all(each.bounding_box()["x"] > middle for each in page.locator(selector).all())
    first, second = page.locator(".cell").all()[:2]
    assert first.inner_text() in "كق" and first.bounding_box()["x"] > second.bounding_box()["x"]
    check_access(page)


def test_a_list_that_was_not_found_for_a_while_is_still_its_owners(visit, server, errors):
    kept = server.upload("cat\ndog\n", language="en")
    page, path = own(visit("/"), kept), f"/lists/{kept['id']}"
    listed = page.locator(f"a[href='{path}']")
    page.route(f"**/api/v1{path}", lambda route: route.fulfill(status=404))
    page.goto(path)
    expect(page.locator("main")).to_contain_text("The server failed")
    page.goto("/lists")
    expect(page.get_by_label("Upload a file")).to_be_attached()
    expect(listed).to_have_count(0)
    page.unroute_all()
    page.reload()
    listed.click()
    expect(page.locator(f"a[href='{path}/edit']")).to_be_visible()
    errors[:] = [error for error in errors if "404" not in str(error)]
