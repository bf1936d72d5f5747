"""The projector, as the back row sees it."""

import pytest
from playwright.sync_api import expect
from support.browsing import check_access, own, tap

LONG = {"word": "die Donaudampfschifffahrtsgesellschaft", "clue": "Sie fährt auf dem Fluss. " * 7}
PHRASE = {"word": "was du heute kannst besorgen, das verschiebe nicht auf morgen", "clue": "Tu es!"}
MEASURE = """(all) => all.map((each) => {
  const { top, bottom, left, right } = each.getBoundingClientRect();
  return { top, bottom, left, right, size: parseFloat(getComputedStyle(each).fontSize) };
})"""


def begin(page, server, rows, teams=2):
    table = {"name": "Week 1", "language": "de", "rows": rows}
    kept = server.answer("POST", "/lists/tables", table)
    own(page, kept).goto(f"/lists/{kept['id']}/projector")
    page.get_by_label("Teams").fill(str(teams))
    page.get_by_label("Team 1").fill("Die unschlagbaren Eichhörnchen")
    tap(page, "Begin")
    expect(page.locator(".clue")).to_be_visible()
    return kept


@pytest.mark.parametrize(
    ("row", "teams", "scheme"),
    [({"word": "Kuh", "clue": "muht"}, 2, "light"), (LONG, 6, "dark"), (PHRASE, 3, "light")],
)
def test_it_fills_any_wall_and_only_the_word_shrinks(visit, server, row, teams, scheme):
    page = visit("/", color_scheme=scheme)
    begin(page, server, [row], teams)
    for name in ("u", "x"):
        tap(page, name)
    expect(page.locator(".keyboard .miss")).to_have_text("x")
    for width, height in [(1024, 768), (1280, 800), (1920, 1080)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        least = {".teams b": 0.09, ".cell": 0.03, ".clue": 0.03, ".keyboard button": 0.06}
        above = 0
        for selector, share in least.items():
            boxes = page.locator(selector).evaluate_all(MEASURE)
            assert min(box["size"] for box in boxes) >= share * height, selector
            assert all(box["left"] >= 0 and box["right"] <= width for box in boxes), selector
            assert min(box["top"] for box in boxes) >= above, selector
            above = max(box["bottom"] for box in boxes)
        assert page.evaluate("document.documentElement.scrollHeight") == height
    check_access(page)
    page.keyboard.press("ArrowRight")  # which a key that was clicked does not take for its own
    expect(page.locator(".news")).to_contain_text("Eichhörnchen wins!")
    check_access(page)


@pytest.mark.solo
def test_it_follows_edits_and_keeps_the_scores(visit, server):
    page = visit("/")
    clues = {"Drache": "speit Feuer", "Falter": "flattert", "Wombat": "gräbt"}
    kept = begin(page, server, [{"word": word, "clue": clue} for word, clue in clues.items()])
    words = {clue: word for word, clue in clues.items()}
    played = words.pop(page.locator(".clue").inner_text())
    page.keyboard.type(played.lower())
    page.keyboard.press("ArrowRight")
    expect(page.locator("h1")).to_have_text("2 of 3")
    shown = words.pop(page.locator(".clue").inner_text())
    page.keyboard.press(shown[0].lower())
    expect(page.locator(".teams b")).to_have_text(["4", "3"])

    other, path = page.context.new_page(), f"/lists/{kept['id']}"
    other.goto(page.url.partition(path)[0] + f"{path}/edit")
    for number, word in enumerate(clues, 1):
        if word == shown:
            other.get_by_label(f"Word {number}").fill(f"{shown}s")
            other.get_by_label(f"Clue {number}").fill(f"{clues[shown]}!")
        else:
            tap(other, f"Remove row {number}")
    for number, word in [(4, "Igel"), (5, "Wolf")]:
        tap(other, "Add a row")
        other.get_by_label(f"Word {number}").fill(word)
    tap(other, "Save")
    expect(other.locator(".heading")).to_contain_text("3 words")
    other.close()

    expect(page.locator(".clue")).to_have_text(f"{clues[shown]}!")
    expect(page.locator(".cell")).to_have_text([shown[0], *[""] * 6])
    expect(page.locator(".teams b")).to_have_text(["4", "3"])
    page.reload()
    rest = set()
    for place in (2, 3, 4):
        expect(page.locator("h1")).to_have_text(f"{place} of 4")
        page.keyboard.press("ArrowDown")
        expect(page.locator(".news")).to_contain_text("The word was")
        rest.add("".join(page.locator(".cell").all_inner_texts()))
        page.keyboard.press("ArrowRight")
    assert rest == {f"{shown}s", "Igel", "Wolf"}
