"""A teacher and a class, in real browsers."""

import re
import signal

import pytest
from playwright.sync_api import expect
from support.browsing import PHONE, answer, check_access, press, settled, status, tap
from support.serving import Server

WORDS = {"Hund": "perro", "Katze": "gato", "Kind": "niño"}
PASTE = "palabra;pista\nperro;Hund\ngatto;Katze\nniño;Kind"
# A headless Chromium has no voices.
A_SPANISH_VOICE = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => ["en-US", "es-MX", "es_ES", "et-EE"]
  .map((lang) => ({ lang, localService: true, default: false }));
speechSynthesis.speak = (speech) => said.push([speech.text, speech.lang]);
"""


def keep(teacher, text=PASTE):
    teacher.get_by_label("Or paste the words").fill(text)
    tap(teacher, "Keep this list")
    expect(teacher.get_by_role("link", name="Edit")).to_be_visible()
    return teacher


def play_word(pupil, place, missing=""):
    expect(pupil.locator(".heading")).to_contain_text(place)
    word = WORDS[pupil.locator(".clue").inner_text()]
    pupil.keyboard.type("zxq" if word == missing else "".join({*word} - {"ñ"}))
    if "ñ" in word:
        tap(pupil, "ñ")
    status(pupil).to_contain_text(f"The word was {word}")
    return word


def go_on(pupil):
    with pupil.expect_navigation():
        settled(pupil).locator("button.primary").click()


def test_homework_from_a_paste_to_its_results_across_a_restart(visit, errors, tmp_path):
    with Server(tmp_path) as server:
        teacher = keep(visit("/lists", server.url))
        check_access(teacher)
        teacher.get_by_role("link", name="Edit").click()
        teacher.get_by_label("Word 2").fill("gato")
        check_access(teacher)
        tap(teacher, "Save")
        teacher.get_by_text("Show my owner’s link").click()
        owners_link = teacher.get_by_label("Keep it somewhere safe").input_value()
        teacher.get_by_label("Lives").first.fill("3")
        teacher.get_by_label("Due on").fill("2999-01-04")
        tap(teacher, "Set the homework")
        link = teacher.get_by_label("Send this link to your class").input_value()

        phone, tablet = visit(link, server.url, **PHONE), visit(link, server.url)
        expect(phone.locator(".heading")).to_contain_text("Due on Friday, January 4")
        check_access(phone)
        for pupil in (phone, tablet):
            answer(pupil, "Your name", "Ana")
            play_word(pupil, "1 of 3", missing="gato" if pupil is phone else "")
            go_on(pupil)
        expect(phone.locator(".balloon")).to_have_count(3)
        assert not re.search("(?i)hangman|gallows|execution", phone.locator("body").text_content())
        check_access(phone)
        settled(tablet).get_by_role("link", name="Stop for now").click()
        tap(tablet, "Let someone else play")
        answer(tablet, "Your name", "<b>Ben")
        expect(tablet.locator(".heading")).to_contain_text("1 of 3")
        expect(teacher.locator(".results tbody th")).to_have_text(["Ana", "Ana (2)", "<b>Ben"])

        server.stop(signal.SIGKILL)
        server.start()
        for place in ("2 of 3", "3 of 3"):
            play_word(phone, place, missing="gato")
            go_on(phone)
        expect(phone.locator("main")).to_contain_text("You found 2 of 3 words at the first try.")
        check_access(phone)
        go_on(phone)
        assert play_word(phone, "Another go: 1 of 1") == "gato"
        go_on(phone)
        expect(phone.locator("main")).to_contain_text("That is all of them.")
        assert "Ben" not in phone.content()
        tablet.goto(link)
        tap(tablet, "I am Ana (2)")
        tap(tablet, "Go on: 2 of 3")
        play_word(tablet, "2 of 3")

        at_home = visit(owners_link, server.url)
        at_home.locator(".ruled").get_by_role("link", name="My words").click()
        expect(at_home.locator("main")).to_contain_text("1 of 3 pupils have finished.")
        expect(at_home.locator(".results tbody tr").first).to_contain_text("AnaFinished21")
        expect(
            at_home.get_by_role("group", name="The words that the class").locator("td").first
        ).to_have_text("gato")
        check_access(at_home)
        at_home.on("dialog", lambda dialog: dialog.accept())
        press(at_home, "Remove <b>Ben")
        expect(teacher.locator(".results tbody th")).to_have_text(["Ana", "Ana (2)"])
        with at_home.expect_download() as saving:
            press(at_home, "Download as CSV")
        assert 'Ana,3,2,1,0,No,found,"missed, then found",found' in saving.value.path().read_text()
        press(at_home, "Delete this homework")
        expect(at_home.get_by_role("button", name="Set the homework")).to_be_visible()
        phone.reload()
        expect(phone.get_by_role("alert")).to_contain_text("There is no such homework")
        for page in (teacher, tablet):
            page.close()
    errors[:] = [error for error in errors if not re.search("net::ERR_|404", str(error))]


@pytest.mark.solo
def test_a_double_click_removes_one_row_and_can_be_undone(visit):
    page = keep(visit("/lists", **PHONE))
    page.get_by_role("link", name="Edit").click()
    page.get_by_label("Remove row 1").dblclick()
    expect(page.locator("del")).to_have_text(["perro"])
    check_access(page)
    press(page, "Remove row 2")
    press(page, "Bring back row 1")
    tap(page, "Save")
    expect(page.locator(".heading")).to_contain_text("2 words")
    expect(page.locator(".excerpt")).to_contain_text(re.compile("perro.*niño"))


def test_the_teacher_is_asked_about_a_replaced_word(visit, errors):
    teacher = keep(visit("/lists"), "palabra;pista\nperro;Hund")
    teacher.get_by_label("Show the clue").first.uncheck()
    teacher.get_by_label("Allow hints").first.check()
    tap(teacher, "Set the homework")
    pupil = visit(teacher.get_by_label("Send this link to your class").input_value())
    answer(pupil, "Your name", "Ana")
    tap(pupil, "Clue")
    play_word(pupil, "1 of 1")
    teacher.get_by_role("link", name="Back to the list").click()
    teacher.get_by_role("link", name="Edit").click()
    teacher.get_by_label("Word 1").fill("can")
    tap(teacher, "Save")
    expect(teacher.locator(".note")).to_contain_text("Pupils may have played “perro”")
    check_access(teacher)
    tap(teacher, "Yes: keep their results")
    teacher.locator(".ruled").get_by_role("link").click()
    expect(teacher.locator(".results")).to_contain_text(re.compile(r"can.*Finished.*✓\*"))
    errors[:] = [error for error in errors if "409" not in str(error)]


def test_an_upload_keeps_what_is_on_the_screen(visit, tmp_path):
    teacher, file = visit("/lists"), tmp_path / "week.txt"
    for text in ("wrnog", "right"):
        file.write_text(f"{text}\nother\n")
        with teacher.expect_file_chooser() as chooser:
            teacher.get_by_label("Upload a file").click()
        chooser.value.set_files(file)
        expect(teacher.get_by_label("Word 1")).to_have_value(text)
    file.write_text("changed again\n")
    teacher.get_by_label("Word 2").press("Enter")
    teacher.keyboard.type("third")
    tap(teacher, "Keep this list")
    expect(teacher.locator(".excerpt")).to_contain_text("right other third")

    teacher.goto("/lists")
    teacher.get_by_label("Or paste the words").fill("old")
    expect(teacher.get_by_label("Word 1")).to_have_value("old")
    teacher.get_by_label("Or paste the words").fill("new")
    press(teacher, "Keep this list")
    expect(teacher.locator(".excerpt")).to_contain_text("new")

    teacher.get_by_label("Lives").last.fill("9")
    link = teacher.get_by_label("Whoever has this link").input_value()
    teacher.get_by_label("Lives").last.fill("30")
    expect(teacher.get_by_label("Whoever has this link")).to_be_hidden()
    pupil = visit(link.replace("lives=9", "lives=30"))
    expect(pupil.get_by_role("button", name="Guess the word")).to_be_visible()
    pupil.goto(link.partition("?")[0])
    tap(pupil, "Guess the word")
    expect(pupil.locator(".balloon")).to_have_count(26)


@pytest.mark.solo
def test_the_projector_fills_the_screen_and_runs_from_the_keyboard(visit):
    page = keep(visit("/lists", viewport={"width": 1920, "height": 1080}), PASTE.replace("tt", "t"))
    page.context.add_init_script(A_SPANISH_VOICE)
    page.get_by_role("link", name="Projector").click()
    page.get_by_label("Team 1").fill("Reds")
    check_access(page)
    tap(page, "Begin")
    word, teams = WORDS[page.locator(".clue").inner_text()], page.locator(".teams li")
    page.keyboard.type("zo")
    expect(teams).to_have_text(["Reds0", "Team 21"])
    sizes = page.locator(".cell, .clue, .miss, .lives").evaluate_all(
        "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    )
    assert min(sizes) >= 54 and page.evaluate("document.documentElement.scrollHeight") == 1080
    check_access(page)
    page.reload()
    expect(page.locator(".keyboard .miss")).to_have_text("z")
    expect(page.locator(".keyboard .hit")).to_have_text("o")
    page.keyboard.press("Enter")
    page.keyboard.insert_text(word)
    page.keyboard.press("Enter")
    expect(teams.first).to_have_text(f"Reds{len(word) - 1}")
    tap(page, f"Hear it: {word}")
    assert page.evaluate("said") == [[word, "es-ES"]]
    for key, shown in [
        ("ArrowRight", "2 of 3"),
        ("ArrowRight", "3 of 3"),
        ("Backspace", "2 of 3"),
        ("ArrowDown", "The word was"),
        ("ArrowRight", "3 of 3"),
        ("ArrowRight", "Reds wins!"),
    ]:
        page.keyboard.press(key)
        expect(page.locator("main")).to_contain_text(shown)


@pytest.mark.solo
def test_the_worksheet_shows_its_answers_only_on_the_key(visit):
    page = keep(visit("/lists"), "palabra;pista\nperro;El PERRO ladra\nniño;")
    page.get_by_role("link", name="Worksheet").click()
    sheet, key = page.locator(".worksheet").first, page.locator(".answer-key")
    expect(sheet.locator(".cell")).to_have_count(9)
    assert "El ___ ladra" in sheet.inner_text() and "n i ñ o" not in sheet.inner_text()
    assert sorted(key.locator("li").all_inner_texts()) == ["niño", "perro"]
    check_access(page)
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 2


def test_a_second_tap_while_the_next_word_loads_does_not_reach_the_footer(visit, server):
    teacher = keep(visit("/lists"), PASTE.replace("gatto", "gato"))
    tap(teacher, "Set the homework")
    pupil = visit(teacher.get_by_label("Send this link to your class").input_value(), **PHONE)
    answer(pupil, "Your name", "Ana")
    play_word(pupil, "1 of 3")
    pupil.route("**/api/v1/games/*", lambda route: None)  # it is never answered
    go_on(pupil)
    expect(pupil.locator("main")).to_be_empty()
    pupil.locator("#theme").click(force=True)
    expect(pupil.locator("html")).to_have_attribute("data-theme", "light")


def test_notation_is_off_the_board_in_homework_and_on_the_worksheet(visit):
    teacher = keep(visit("/lists"), "Wort\tTipp\nder Hund, -e\tDer Hund bellt.")
    worksheet = teacher.get_by_role("link", name="Worksheet").get_attribute("href")
    tap(teacher, "Set the homework")
    pupil = visit(teacher.get_by_label("Send this link to your class").input_value())
    answer(pupil, "Your name", "Ana")
    expect(pupil.locator(".clue")).to_have_text("___ bellt.")
    pupil.keyboard.type("derhun")
    status(pupil).to_contain_text("The word was der Hund, -e")
    assert "".join(pupil.locator(".cell").all_inner_texts()).lower() == "derhund"

    teacher.goto(worksheet)
    sheet = teacher.locator(".worksheet").first
    teacher.get_by_label("Give the first letter").check()
    expect(sheet.locator(".cell")).to_have_text(["", "", "", "H", "", "", ""])
    teacher.get_by_label("Give the letters, mixed up").check()
    expect(sheet.locator(".cell")).to_have_text([*"derH", "", "", ""])
    assert sorted(sheet.locator(".jumble").inner_text().lower().split()) == sorted("hund")
    expect(teacher.locator(".answer-key li")).to_have_text("der Hund, -e")


def test_an_unclear_file_is_settled_by_pointing(visit, errors):
    teacher = visit("/lists", **PHONE)
    teacher.get_by_label("Or paste the words").fill(
        "鳥\tniao3\tbird\n魚\tyu2\tfish\n馬\tma3\thorse"
    )
    expect(teacher.get_by_role("heading", name="Which are the clues?")).to_be_visible()
    check_access(teacher)
    teacher.get_by_role("button", name="bird · fish · horse").press("Enter")
    expect(teacher.get_by_label("Clue 1")).to_have_value("bird")
    tap(teacher, "Words: column 2")
    expect(teacher.get_by_label("Word 1")).to_have_value("niao3")
    check_access(teacher)
    tap(teacher, "Keep this list")
    expect(teacher.get_by_role("link", name="Edit")).to_be_visible()
    errors[:] = [error for error in errors if "422" not in str(error)]


def test_the_question_about_a_file_comes_into_view_on_a_small_phone(visit, errors):
    teacher = visit("/lists", viewport={"width": 320, "height": 568})
    rows = "鳥\tniao3\tbird\n魚\tyu2\tfish\n".encode()
    file = {"name": "animals.txt", "mimeType": "text/plain", "buffer": rows}
    teacher.get_by_label("Upload a file").set_input_files(file)
    expect(teacher.get_by_role("button", name="bird · fish")).to_be_in_viewport(ratio=1)
    expect(teacher.get_by_role("heading", name="Which are the clues?")).to_be_in_viewport()
    errors[:] = [error for error in errors if "422" not in str(error)]


def test_lists_side_by_side_and_lone_lines_are_settled_with_a_tap(visit, errors):
    teacher = visit("/lists", **PHONE)
    teacher.get_by_label("Or paste the words").fill("ant,Ameise,cat,Katze\nbee,Biene,dog,Hund")
    teacher.get_by_role("button", name="column 1,3").click()
    expect(teacher.get_by_label("Clue 3")).to_have_value("Katze")
    teacher.reload()
    teacher.get_by_label("Or paste the words").fill("ant\tit is small\nand busy\nbee\tit hums")
    teacher.get_by_role("button", name="Part of the clue above").click()
    expect(teacher.get_by_label("Clue 1")).to_have_value("it is small and busy")
    tap(teacher, "Keep this list")
    expect(teacher.get_by_role("link", name="Edit")).to_be_visible()
    errors[:] = [error for error in errors if "422" not in str(error)]


def test_keeping_an_edited_table_keeps_its_language(visit):
    teacher = visit("/lists")
    teacher.get_by_label("Or paste the words").fill(PASTE)
    teacher.get_by_label("Word 2").fill("gato")
    with teacher.expect_event("dialog") as asked:
        teacher.get_by_label("Or paste the words").fill("other")
    asked.value.dismiss()
    expect(teacher.get_by_label("Language", exact=True)).to_have_value("es")
    expect(teacher.get_by_label("Word 2")).to_have_value("gato")
