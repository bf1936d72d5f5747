"""Rewrite docs/images/web.png: four pages side by side. Needs the dev extra and Chromium."""

import base64
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from support.serving import Seat, Server  # noqa: E402

HEIGHT = 700
_KEEP_TOKEN = (
    "([id, token]) => import('/static/shared/memory.js')"
    ".then(m => m.remember('games', id, {token}))"
)


def page_of(browser: Browser, server: Server, theme: str, seat: Seat | None) -> Page:
    page = browser.new_page(
        base_url=server.url,
        viewport={"width": 370, "height": HEIGHT},
        color_scheme=theme,
        device_scale_factor=2,
        reduced_motion="reduce",
    )
    if seat:
        page.goto("/")
        page.evaluate(_KEEP_TOKEN, [seat["id"], seat.token])
        page.goto(seat.path)
    return page


def pages(browser: Browser, server: Server) -> list[Page]:
    home = page_of(browser, server, "light", None)
    home.goto("/")
    home.locator(".cards").wait_for()

    hangman = page_of(browser, server, "light", server.puzzle_game("lantern").guess("esaon"))
    hangman.locator(".keyboard").wait_for()

    deals = (server.game("hangman", length=5, base_forms=True) for _ in range(200))
    played = (seat.guess("eaiotnsrludpmhcgb") for seat in deals)
    lost = next(seat for seat in played if seat["pattern"].count("_") == 2)
    server.answer("GET", f"{lost.path}/review?longer=true", token=lost.token)  # to prove it
    review = page_of(browser, server, "light", lost)
    review.goto(f"{lost.path}/review")
    review.locator(".chances").wait_for()
    review.keyboard.press("b")

    players = [{}, {}, {"computer": "hard"}]
    table = server.game("ghost", variant="xghost", bluffs=True, players=players)
    table.move("add", "z").move("challenge").move("concede")
    ghost = page_of(browser, server, "dark", table.move("add", "h").move("add", "gh"))
    ghost.locator(".keyboard").wait_for()
    return [home, hangman, review, ghost]


with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as driver:
    browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
    shots = [base64.b64encode(page.screenshot()).decode() for page in pages(browser, server)]
    sheet = browser.new_page(viewport={"width": 1_600, "height": 800}, device_scale_factor=1.25)
    frame = f"height: {HEIGHT}px; border: 1px solid #7c88a3; border-radius: 10px"
    images = "".join(f'<img style="{frame}" src="data:image/png;base64,{s}">' for s in shots)
    sheet.set_content(f'<div style="display: inline-flex; gap: 18px">{images}</div>')
    sheet.locator("div").screenshot(path=ROOT / "docs/images/web.png", omit_background=True)
