"""Whole games in Chromium. Every page must leave the console clean."""

import re
import signal

import pytest
from playwright.sync_api import expect
from support.browsing import PHONE, add, answer, check_access, guess_word, settled, sit, status, tap
from support.running import ROOT
from support.serving import Server

MARKUP = '<img src=x onerror="alert(1)">'


def open_review(page):
    link = page.get_by_role("link", name="Review")
    expect(link).to_be_visible()
    settled(page)
    link.click()


@pytest.mark.solo
def test_one_click_starts_hangman_and_it_can_be_reviewed(visit, compiled):
    page = visit("/")
    expect(page.locator(".card").first).to_be_visible()
    check_access(page)
    tap(page, "Play Hangman")
    status(page).to_contain_text("Guess a letter")
    check_access(page)
    page.keyboard.type("qzxjvkwyfbghmpudcl" + "eaiostnr")
    status(page).to_contain_text("The word was")
    check_access(page)
    open_review(page)
    expect(page.locator(".chances")).to_be_visible()
    check_access(page)
    tap(page, "Try this move again")
    expect(page.locator(".heading")).to_contain_text("Practice")


def test_a_set_word_by_keyboard_alone_and_by_ear(visit):
    setter = visit("/friends", color_scheme="dark")
    setter.get_by_label("Word or phrase").fill("cat")
    setter.get_by_label("Clue").fill(MARKUP)
    check_access(setter)
    tap(setter, "Make the link")
    link = setter.get_by_label("Send this link").input_value()
    assert "cat" not in link

    friend, received = visit("/"), []
    friend.on("response", lambda reply: "/api/" in reply.url and received.append(reply))
    friend.goto(link)
    friend.get_by_label("Your name").press_sequentially("<b>Bo</b>\n")
    expect(friend.locator(".clue")).to_have_text(MARKUP)
    friend.keyboard.type("ctz")
    expect(friend.locator("#announcer")).to_have_text("z, no. c, blank, t; 5 lives.")
    expect(friend.get_by_role("img", name="c, blank, t")).to_be_visible()
    assert "cat" not in re.findall(r"\w+", friend.content() + received[-1].text())
    for key in ("Tab", "Tab", "Tab", "ArrowDown", "Enter"):  # past the tools, and from q to a
        settled(friend).keyboard.press(key)
    status(friend).to_contain_text("You got it!")
    expect(friend.locator(".result")).to_be_focused()
    expect(setter.get_by_role("row", name="<b>Bo</b> found it")).to_be_visible()
    check_access(setter)


@pytest.mark.solo
def test_22_letters_fit_one_line_of_a_phone(visit, server):
    page = visit("/", color_scheme="dark", has_touch=True, **PHONE)
    sit(page, server.puzzle_game("counterrevolutionaries", theme="classroom", language="en"))
    for letter in "eoq":
        settled(page).get_by_role("button", name=letter, exact=True).tap()
    expect(page.locator(".balloon.popped")).to_have_count(1)
    boxes = [cell.bounding_box() for cell in page.locator(".stage .cell").all()]
    assert (len(boxes), len({box["y"] for box in boxes})) == (22, 1)
    assert 0 <= boxes[0]["x"] < boxes[-1]["x"] + boxes[-1]["width"] <= 360
    check_access(page)


@pytest.mark.solo
def test_the_panel_shows_the_cheating(visit, server):
    page, words = visit("/"), server.upload("bill\nfill\nhill\nkill\n")["id"]
    sit(page, server.game("hangman", words=words, executioner="cheating"))
    page.keyboard.type("bfh")
    expect(page.locator(".lives")).to_have_text("3 lives")
    guess_word(page, "kill")
    status(page).to_contain_text("You got it!")
    settled(page).locator(".ending").get_by_text("How it cheated").click()
    expect(page.locator(".cheating")).to_contain_text(re.compile("hit into a miss|never had to"))
    check_access(page)
    tap(page, "Play again")
    expect(page.locator(".tally")).to_contain_text("1 of 1 won")


@pytest.mark.solo
def test_the_computer_guesses_a_word_in_your_head(visit):
    page = visit("/hangman?role=head&words=american-everyday&lives=26", **PHONE)
    tap(page, "5 letters")
    expect(page.get_by_role("button", name="Play")).to_be_in_viewport(ratio=1)
    check_access(page)
    tap(page, "Play")
    expect(page.locator(".asked")).to_be_visible()
    check_access(page)
    while page.locator(".asked").count():
        letter = page.locator(".asked").inner_text()
        for place in (at for at, char in enumerate("house", 1) if char == letter):
            tap(page, f"Place {place}")
        settled(page).locator("#answer").click()
        expect(page.locator(f".result, .asked:not(:text-is('{letter}'))")).to_be_visible()
    status(page).to_contain_text("The computer got it. Your word was house.")


def test_two_browsers_play_a_room_to_its_end(visit, animals):
    ann = visit(f"/lists/{animals['id']}")
    tap(ann, "Play Ghost")
    ann.get_by_label("Who plays").select_option("room")
    ann.get_by_label("Seat 1: name").fill("Ann")
    ann.get_by_text("House rules").click()
    ann.get_by_label("Play until").select_option("3")
    check_access(ann)
    tap(ann, "Play")
    bo = visit(ann.get_by_label("Send this link").input_value(), **PHONE)
    check_access(ann)
    bo.get_by_label("Your name").fill("Bo")
    tap(bo, "Take a seat")
    expect(ann.locator(".scoreboard")).to_contain_text("Bo")

    for page, letter in zip((ann, bo, ann, bo), "cats", strict=True):
        add(page, letter)
    status(ann).to_contain_text("Bo made 'cats'.")
    for page in (ann, bo):
        tap(page, "Next round")
    add(bo, "z")
    tap(ann, "Challenge")
    bo.reload()
    expect(bo.get_by_label("Your word")).to_be_visible()
    check_access(bo)
    tap(bo, "I have no word")
    for page in (ann, bo):
        tap(page, "Next round")
    for page, letter in zip((bo, ann), "bi", strict=True):
        add(page, letter)
    tap(bo, "Challenge")
    answer(ann, "Your word", "bison")
    status(bo).to_have_text("Ann wins! Bo challenged, but 'bison' is a word.")
    expect(ann.get_by_role("img", name="has G, H, O")).to_be_visible()

    tap(ann, "Play again")
    expect(bo.get_by_role("button", name="Join the next game")).to_be_visible()
    add(ann, "b")
    bo.goto(ann.url)  # the link alone finds the seat
    status(bo).to_contain_text("Your turn")


@pytest.mark.solo
def test_each_variant_places_a_letter(visit, server, animals):
    page = visit("/", **PHONE)
    for variant, controls, letter, fragment in [
        ("superghost", ["At the start"], "b", "b, e, a"),
        ("superduperghost", ["Reverse"], "b", "a, e, b"),
        ("xghost", ["Between e and a"], "x", "e, x, a"),
        ("spook", [], "b", "a, b, e"),
    ]:
        setup = {"words": animals["id"], "start": "ea", "players": [{}, {}], "bluffs": True}
        sit(page, server.game("ghost", variant=variant, **setup))
        for name in [*controls, letter]:
            tap(page, name)
        expect(page.locator(".fragment")).to_have_attribute("aria-label", fragment)
        check_access(page)


@pytest.mark.solo
def test_a_lost_round_is_retried_against_the_computer(visit, server, animals):
    players = [{}, {"computer": "perfect"}]
    page = sit(visit("/"), server.game("ghost", words=animals["id"], start="bea", players=players))
    add(page, "r")
    open_review(page)
    expect(page.locator(".remark")).to_contain_text("threw the win away")
    check_access(page)
    tap(page, "Try this move again")
    add(page, "s")
    status(page).to_contain_text("The computer made 'beast'.")


@pytest.mark.solo
def test_a_teacher_shares_a_spreadsheet(visit):
    teacher = visit("/lists")
    teacher.get_by_label("Upload a file").set_input_files(ROOT / "tests/samples/excel_de.csv")
    expect(teacher.get_by_label("Language", exact=True)).to_have_value("de")
    teacher.get_by_text("More settings").click()
    teacher.get_by_label("Column", exact=True).select_option("2")
    expect(teacher.get_by_label("Word 1")).to_have_value("Tier")
    expect(teacher.locator(".facts")).to_contain_text("Wordscolumn 2 (Tipp)")
    teacher.get_by_label("Column", exact=True).select_option("1")
    expect(teacher.locator(".facts")).to_contain_text("Wordscolumn 1 (Wort)")
    teacher.get_by_label("Name").fill(MARKUP)
    check_access(teacher)
    tap(teacher, "Keep this list")
    teacher.get_by_label("Lives").last.fill("9")
    teacher.get_by_text("Show as a QR code").last.click()
    teacher.wait_for_function("() => document.querySelector('.qr[src]')?.naturalWidth > 0")
    check_access(teacher)

    pupil = visit(teacher.get_by_label("Whoever has this link").input_value(), **PHONE)
    expect(pupil.get_by_role("heading", level=1)).to_have_text(MARKUP)
    tap(pupil, "Guess the word")
    expect(pupil.locator(".balloon")).to_have_count(9)
    clue = pupil.locator(".clue").inner_text()
    for letter in {"Tier": "bär", "unten; am Bein": "fuß", "flüssig": "öl"}[clue]:
        tap(pupil, letter)
    status(pupil).to_contain_text("You got it!")


def test_a_move_made_while_the_server_is_dead_arrives_once(visit, errors, tmp_path):
    with Server(tmp_path) as server:
        page = sit(visit("/", server.url), server.puzzle_game("zebra").guess("e"))
        server.stop(signal.SIGKILL)
        page.keyboard.type("qz")
        expect(page.get_by_role("alert").first).to_contain_text(re.compile("again|Reconnecting"))
        server.start()
        expect(page.locator("#announcer")).to_contain_text("z, e, blank, blank, blank; 5 lives")
        page.keyboard.type("bra")
        status(page).to_contain_text("You got it!")
        page.close()
    errors[:] = [error for error in errors if "net::ERR_CONNECTION" not in str(error)]
