"""A screen is patched to match its state, and what the user was doing in it goes on."""

from playwright.sync_api import expect
from support.hosting import IN_THE_PAGE

SCREEN = f"""async () => {{
  const {{ h, drawWith, redraw }} = await {IN_THE_PAGE.format("shared/dom.js")};
  const state = {{ notes: [], rows: [1, 2, 3], text: "" }};
  window.change = (changes) => (Object.assign(state, changes), redraw());
  const oninput = ({{ target }}) => (state.text = target.value);
  drawWith(() => h("main", {{}},
    state.notes.map((note) => h("p", {{}}, note)),
    h("input", {{ value: state.text, oninput }}),
    h("details", {{}}, h("summary", {{}}, "More")),
    h("div", {{ class: "scroller", tabindex: 0 }}, h("pre", {{}}, "wide ".repeat(500))),
    h("ul", {{}}, state.rows.map((key) => h("li", {{ key }}, h("button", {{}}, key))))));
}}"""


def test_focus_caret_scroll_and_folds_outlast_a_redraw(visit):
    page = visit("/")
    expect(page.locator("h1")).to_be_visible()
    page.evaluate(SCREEN)
    page.get_by_text("More").click()
    page.locator(".scroller").evaluate("element => (element.scrollLeft = 120)")
    page.locator("input").press_sequentially("ct")
    page.keyboard.press("ArrowLeft")
    page.evaluate("change({ notes: ['<b>one</b>', 'two'] })")
    page.keyboard.press("a")
    expect(page.locator("input")).to_have_value("cat")
    expect(page.locator("p")).to_have_text(["<b>one</b>", "two"])
    expect(page.locator("details[open]")).to_have_count(1)
    assert page.locator(".scroller").evaluate("element => element.scrollLeft") == 120

    page.get_by_role("button", name="2").focus()
    page.evaluate("change({ rows: [0, 2, 3] })")
    expect(page.get_by_role("button", name="2")).to_be_focused()
    page.evaluate("change({ rows: [0, 3] })")
    expect(page.locator("ul")).to_be_focused()
