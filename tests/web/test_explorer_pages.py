"""The explorer's pages in Chromium."""

import re

import pytest
from playwright.sync_api import expect
from support.browsing import PHONE, add, check_access, own, press, sit

EVERYDAY = "words=american-everyday"
FAMILIAR = "Only familiar words end a round"


def verdict(page):
    return expect(page.locator(".verdict"))


def unfold(page):
    page.locator(".in-force > summary").click()
    return page


def forgive_refusals(errors):
    errors[:] = [error for error in errors if "Failed to load resource" not in str(error)]


@pytest.mark.solo
def test_stepping_through_ghost(visit, compiled):
    page = visit(f"/explore/ghost?{EVERYDAY}&at=wh", **PHONE)
    page.get_by_role("button", name="whi", exact=True).click()
    verdict(page).to_contain_text("From 'whi'")
    expect(page.locator(".node", has_text="while")).to_be_attached()
    page.reload()
    verdict(page).to_contain_text("From 'whi'")
    page.go_back()
    verdict(page).to_contain_text("From 'wh'")
    unfold(page).get_by_label("Words", exact=True).select_option("a pattern")
    pattern = page.get_by_label("Pattern")
    expect(pattern).to_have_accessible_description(re.compile(r"a\|b and a∪b mean “a or b”"))
    pattern.fill("a*b|cc")
    pattern.press("Enter")
    expect(page.get_by_role("row", name="c wins in 2 cc")).to_be_visible()
    press(page, "For the player to move")
    expect(page.locator(".crib")).to_contain_text("cc")
    page.get_by_label("Words", exact=True).select_option("a grammar")
    page.get_by_label("Grammar").fill("S -> xT\nT -> Ty | zzz")
    page.get_by_label("Grammar").blur()
    expect(page.get_by_role("row", name="x wins in 4 xzzz")).to_be_visible()
    assert "T+-%3E+Ty" in page.url
    check_access(page)


@pytest.mark.parametrize("name", ["ghost", "hangman", "hardest"])
def test_a_link_on_an_own_list_opens_for_its_owner_and_tells_others_why_not(visit, animals, name):
    owner = own(visit("/"), animals)
    owner.goto(f"/explore/{name}?words={animals['id']}")
    expect(owner.locator("main")).to_contain_text(re.compile("cats|bear|boat|No word of this list"))
    press(owner, "Copy link")
    expect(owner.get_by_text("opens only in this browser")).to_be_visible()

    friend = visit(owner.url, **PHONE)
    expect(friend.locator(".problem")).to_contain_text("Only a list’s owner")
    verdict(friend).to_have_count(0)
    assert friend.url == owner.url
    check_access(friend)
    friend.get_by_role("link", name="Open it with our own words instead").click()
    verdict(friend).to_be_visible()


@pytest.mark.solo
def test_no_setting_of_a_link_is_silently_replaced(visit, errors):
    page = visit("/")
    for link, reason in [
        ("ghost?words=gone", "a word list that is not here"),
        ("ghost?variant=megaghost", "“Variant” to “megaghost”"),
        ("ghost?variant=spook&variant=xghost", "“Variant” to “spook”"),
        ("ghost?rule=suffix", "“suffix”"),
        ("ghost?min_length=four", "“Shortest word” to “four”"),
        ("ghost?familiar=yes", "“yes”"),
        ("ghost?compounds=7", "“Joined from” to “7”"),
        ("ghost?words=british&regex=ab", "“ab”, which does not go with"),
        ("ghost?at=zzq", "No word in our list starts with 'zzq'."),
        ("hangman?lives=99", "“Lives” to “99”"),
        ("hardest?guesser=optimal", "“optimal”"),
        ("hardest?length=4.5", "“Length” to “4.5”"),
        ("hardest?length=60", "None of these words has that many letters"),
    ]:
        page.goto(f"/explore/{link}")
        expect(page.locator(".problem")).to_contain_text(reason)
        verdict(page).to_have_count(0)
        forgive_refusals(errors)


@pytest.mark.solo
def test_a_misspelt_setting_is_named(visit):
    page = visit(f"/explore/ghost?{EVERYDAY}&varient=spook")
    expect(page.locator(".doubt")).to_contain_text("no setting “varient”")
    verdict(page).to_be_visible()


@pytest.mark.solo
def test_a_fresh_visit_is_on_familiar_words_and_an_old_link_on_all(visit, compiled):
    page = visit("/explore/ghost", **PHONE)
    expect(page.get_by_label(FAMILIAR)).to_be_checked()
    expect(page.locator(".advice")).to_contain_text("wins with common words")
    assert not re.search("american|standard rule|plies|[Ff]ragment", page.inner_text("main"))
    page.get_by_label("Letters so far").press_sequentially("aband\n")
    verdict(page).to_contain_text("From 'aband'")
    verdict(visit(page.url)).to_contain_text("From 'aband'")
    unfold(page).get_by_label(FAMILIAR).uncheck()
    verdict(page).to_contain_text("'aband' is a word")
    page.go_back()
    verdict(page).to_contain_text("From 'aband'")

    old = visit("/explore/ghost?variant=ghost&words=american&rule=standard&at=aband")
    verdict(old).to_contain_text("'aband' is a word")
    expect(old.get_by_role("button", name="Play from here")).to_be_hidden()


@pytest.mark.solo
def test_a_double_tap_takes_one_step(visit):
    page = visit(f"/explore/ghost?{EVERYDAY}&at=wh")
    page.get_by_role("button", name="whi", exact=True).evaluate("b => { b.click(); b.click() }")
    verdict(page).to_contain_text("From 'whi'")
    press(page, "← Back")
    verdict(page).to_contain_text("From 'wh',")


@pytest.mark.solo
def test_the_crib_uses_common_words(visit, compiled):
    page = visit("/")
    for words in ["familiar=true&at=f", "words=american&at=go"]:
        page.goto(f"/explore/ghost?{words}")
        press(page, "For the player to move")
        expect(page.locator(".crib")).to_contain_text(re.compile("flash|govern"))


@pytest.mark.solo
@pytest.mark.parametrize("is_plain_http", [False, True])
def test_copy_link_gives_the_same_position(visit, is_plain_http):
    page = visit("/explore/hangman", **PHONE)
    if is_plain_http:
        page.evaluate("delete Navigator.prototype.clipboard")
    page.get_by_label("The word so far").fill("c_l_r")
    press(page, "Find the best guess")
    verdict(page).to_contain_text("The best guess is 'o'.")
    press(page, "Copy link")
    expect(page.get_by_role("button", name="Copied")).to_be_in_viewport()
    check_access(page)
    page.get_by_label("Letters that missed").press("Control+v")
    pasted = page.get_by_label("Letters that missed").input_value()
    assert pasted == page.url
    verdict(visit(pasted)).to_contain_text("The best guess is 'o'.")


@pytest.mark.solo
def test_a_review_opens_the_explorer_under_the_rules_of_its_game(visit, server):
    rules = {"words": "british", "familiar": True, "min_length": 5, "start": "ghos"}
    page = sit(visit("/"), server.game("ghost", players=[{}, {}], **rules))
    add(page, "t")
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".chances")).to_be_visible()
    page.keyboard.press("Home")
    page.get_by_role("link", name="Explore this position").last.click()
    verdict(page).to_contain_text("From 'ghos'")
    expect(page.locator("main")).to_contain_text(
        "Words of under 5 letters do not count. Words: British English, familiar words."
    )


@pytest.mark.solo
def test_a_board_is_read_as_people_write_it(visit, compiled):
    page = visit("/", **PHONE)
    for typed in ["c _ l _ r", "c-l-r", "c.l.r"]:
        page.goto(f"/explore/hangman?pattern=___&missed=ea&{EVERYDAY}")
        verdict(page).to_contain_text("of 135 words")  # the link has been put in the form
        page.get_by_label("The word so far").fill(typed)
        page.keyboard.press("Enter")
        verdict(page).to_have_text("The best guess is 'o'. Play on well, and you are sure to win.")
        verdict(page).to_be_in_viewport()
        expect(page.get_by_role("row", name="o 100% 100.0%")).to_be_visible()


@pytest.mark.solo
def test_a_board_with_no_guess_says_why(visit):
    page = visit("/")
    for board, said in [
        ("pattern=qq_", "No word of this list fits"),
        ("pattern=cat", "no blanks left"),
        ("pattern=_a_&missed=xz&lives=2", "the game is over"),
    ]:
        page.goto(f"/explore/hangman?{board}&{EVERYDAY}")
        verdict(page).to_contain_text(said)
        expect(page.get_by_role("table")).to_have_count(0)


@pytest.mark.solo
def test_the_chart_is_readable_on_a_phone_and_at_one_length(visit, server, compiled):
    page = visit(f"/explore/hardest?{EVERYDAY}", **PHONE)
    expect(page.locator(".chart")).to_have_count(2)
    check_access(page)
    press(page, "4 letters")
    expect(page.locator(".chart")).to_have_count(1)
    question = {"words": "american-everyday", "length": 4}
    cells = sorted(
        (cell["misses"], cell["words"])
        for cell in server.answer("POST", "/explore/hardest", question)["chart"]
    )
    rows = [row.split()[:3] for row in page.locator(".chart tbody tr").all_inner_texts()]
    assert rows == [[f"{n}", f"{words}", "found" if n < 6 else "lost"] for n, words in cells]
    boxes = [bar.bounding_box() for bar in page.locator(".measure").all()]
    assert max(box["width"] for box in boxes) > 100
    assert max(box["x"] + box["width"] for box in boxes) <= 360
    page.go_back()
    expect(page.locator(".chart")).to_have_count(2)


@pytest.mark.parametrize(
    ("name", "label", "typed", "said"),
    [
        ("ghost", "Letters so far", "gho", "From 'gho'"),
        ("hangman", "The word so far", "c_l_r", "The best guess is 'o'."),
        ("hardest", "Lives", "2", "With 2 lives"),
    ],
)
def test_the_verdict_is_in_sight_and_a_link_is_to_what_was_typed(visit, name, label, typed, said):
    page = visit(f"/explore/{name}?{EVERYDAY}", viewport={"width": 320, "height": 568})
    verdict(page).to_be_in_viewport(ratio=1)
    press(unfold(page), "Copy link")
    page.get_by_label(label).fill(typed)
    expect(page.get_by_label("This link opens")).to_have_count(0)
    press(page, "Copy link")
    verdict(page).to_contain_text(said)
    check_access(page)
    copied = page.get_by_label("This link opens").input_value()
    verdict(visit(copied)).to_contain_text(said)


@pytest.mark.solo
@pytest.mark.parametrize(
    "question", ["ghost?compounds=2-&variant=spook", "hangman?words=british&pattern=______"]
)
def test_stop_is_in_sight_and_keeps_the_answer_so_far(visit, errors, question, compiled):
    page = visit(f"/explore/{question}", **PHONE)
    rows = page.locator(".answer tbody tr", has_text=re.compile("not known|at least"))
    stop = page.get_by_role("button", name="Stop")
    for _ in range(2):
        rows.last.scroll_into_view_if_needed()
        expect(stop).to_be_in_viewport(ratio=1)
        stop.click()
        expect(page.get_by_text("Stopped.")).to_be_visible()
        assert rows.count() > 10
        verdict(page).to_contain_text(re.compile("result is unknown|found so far"))
        press(page, "Think longer")
    stop.click()
    check_access(page)
    errors[:] = [error for error in errors if "ERR_FILE_NOT" not in str(error)]


def test_advice_that_is_not_the_obvious_one_says_why(visit, compiled):
    page = visit("/explore/hangman")
    verdict(page).to_contain_text("The best guess is 'r'.")
    expect(page.locator(".advice")).to_contain_text("'s' is likelier to hit now, but 'r' wins more")
    page.goto("/explore/hangman?words=american-standard&pattern=__a__")
    verdict(page).to_contain_text("The best guess is 's'.")
    expect(page.locator(".advice")).not_to_contain_text("likelier")
    page.goto("/explore/ghost")
    expect(page.locator(".advice")).to_have_text(re.compile("'h' wins with com.*'j' wins soonest"))
    expect(page.locator(".move").first).to_have_text("h")
