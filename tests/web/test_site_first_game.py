"""The games that the static site begins from recordings, and the engine's taking them over."""

import json
import random
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect
from support.browsing import add, press, settled, status, tap
from support.hosting import IN_THE_PAGE, Host

from letterduel.play.exercises import DAILY_GAMES, daily_name
from letterduel.words import bundled

pytestmark = pytest.mark.site
EVERY_LETTER = "qzxjvkwyfbghmpudcleaiostnr"
EARLY = "Object.keys(localStorage).filter((key) => key.includes('.early.'))"
# Null if no recording has the answer, and it would have to wait for the engine.
ASK = f"""async ([route, body, token, isEarly]) => {{
  const {{ call }} = await {IN_THE_PAGE.format("shared/api.js")};
  const signal = isEarly ? AbortSignal.timeout(route.endsWith("/moves") ? 300 : 20000) : undefined;
  const answer = call(route, {{ body: body ?? undefined, token, signal }})
    .catch((error) => error.status ? {{ refused: [error.status, error.message] }} : null);
  const late = new Promise((resolve) => signal?.addEventListener("abort", () => resolve(null)));
  return Promise.race([answer, late]);
}}"""


@pytest.fixture
def slow_host(host):
    with Host() as own:
        own.engine_may_come.clear()
        yield own


def guessed(page):
    return expect(page.locator(".keyboard :is(.hit, .miss)"))


def taken_over(page):
    page.wait_for_function(f"() => !{EARLY}.length")


def first_game(visit, host):
    page = visit(host.url, host.url)
    press(page, "Play Hangman")
    expect(page.locator(".lives")).to_have_text("6 lives")
    page.keyboard.type("qz")
    guessed(page).to_have_count(2)
    return page


def test_the_engine_takes_over_unseen_in_the_middle_of_a_game(visit, slow_host):
    page = first_game(visit, slow_host)
    expect(page.locator(".loading")).to_have_count(0)
    slow_host.engine_may_come.set()
    taken_over(page)
    page.keyboard.press("x")
    guessed(page).to_have_count(3)
    page.keyboard.type(EVERY_LETTER)
    status(page).to_contain_text("The word was")
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("button", name=re.compile("^q, "))).to_be_visible()
    pieces = {path for path, _ in slow_host.sent if "definitions" in path}
    assert len(pieces) < 8


def test_a_reload_loses_nothing_and_a_hint_waits_with_progress(visit, slow_host):
    page = first_game(visit, slow_host)
    page.reload()
    guessed(page).to_have_count(2)
    page.keyboard.press("x")
    guessed(page).to_have_count(3)
    tap(page, "Hint")
    expect(page.locator(".loading")).to_contain_text("Getting the game ready")
    slow_host.engine_may_come.set()
    expect(page.locator(".message")).to_contain_text("'")
    page.reload()
    guessed(page).to_have_count(3)


def test_an_engine_that_never_arrives_costs_no_move(visit, slow_host, errors):
    slow_host.has_engine = False
    slow_host.engine_may_come.set()
    page = first_game(visit, slow_host)
    tap(page, "Hint")
    expect(page.locator(".message")).to_contain_text("could not be fetched")
    page.keyboard.press("x")
    guessed(page).to_have_count(3)
    slow_host.has_engine = True
    page.keyboard.type(EVERY_LETTER)
    status(page).to_contain_text("The word was")
    errors[:] = [error for error in errors if "404" not in str(error)]


def test_the_guided_ghost_answers_at_once(visit, slow_host):
    page = visit(slow_host.url, slow_host.url)
    press(page, "Play Ghost")
    add(settled(page), "c")
    expect(page.locator(".fragment")).to_have_text(re.compile(r"^\W*c\W*[a-z]", re.I))
    slow_host.engine_may_come.set()
    taken_over(page)
    tap(page, "Hint")
    expect(page.locator(".message")).to_have_text(re.compile("'c"))


def starts(page, code):
    setups = page.evaluate(f"{IN_THE_PAGE.format('games/first-game.js')}.then((all) => all)")
    today = datetime.now(UTC).date()
    yield from (("POST /games", setups[name]) for name in ("HANGMAN", "GUIDED_GHOST"))
    for game in DAILY_GAMES:
        yield f"POST /exercises/{daily_name(game, today, code)}/games", None


def test_each_language_starts_every_game_within_its_allowance_of_bytes(visit, slow_host):
    for code in bundled.BY_LANGUAGE:
        slow_host.sent.clear()
        page = visit(slow_host.url, slow_host.url, locale=code)
        for route, setup in starts(page, code):
            game = page.evaluate(ASK, [route, setup, None, True])["game"]
            assert game["keyboard"]["language"] == code
        assert sum(size for _, size in slow_host.sent) < 300_000, code


def test_visitors_get_different_words_and_none_twice(visit, slow_host):
    def secrets(count):
        page = visit(slow_host.url, slow_host.url)
        for _ in range(count):
            page.evaluate(ASK, [*next(starts(page, "en")), None, True])
        kept = page.evaluate(f"{EARLY}.map((key) => JSON.parse(localStorage[key]))")
        return frozenset(each["played"]["state"]["secret"] for each in kept)

    assert len(secrets(25)) == 25
    assert len({secrets(1) for _ in range(4)}) > 1


def random_move(game, rng):
    letter = rng.choice("eeaaiinrst" + "".join(game["keyboard"]["letters"]))
    if game["game"] == "hangman":
        return {"number": game["move_number"], "act": "guess", "text": letter}
    if not game["slots"]:
        return {"number": game["move_number"], "act": "concede"}
    at, fragment = rng.choice(game["slots"])["at"], game["fragment"]
    text = fragment[:at] + letter + fragment[at:]
    return {"number": game["move_number"], "act": "add", "text": text}


@pytest.mark.slow
@pytest.mark.parametrize("code", ["en", "de"])
def test_every_kind_of_recording_is_what_the_engine_says(visit, slow_host, code):
    page, rng, games = visit(slow_host.url, slow_host.url, locale=code), random.Random(1), []

    def ask(route, body=None, token=None, is_early=False):
        return page.evaluate(ASK, [route, body, token, is_early])

    for route, setup in [*starts(page, code)] * 3:
        yours = ask(route, setup, is_early=True)
        game, token, answers = yours["game"], yours["token"], []
        opening = json.loads(page.evaluate(f"localStorage['letterduel.site.1.early.{game['id']}']"))
        while game["turn"] == 0 and len(answers) < 20:
            move = random_move(game, rng)
            if not (answer := ask(f"POST /games/{game['id']}/moves", move, token, True)):
                break
            answers.append((move, answer))
            game = answer.get("game", game)
        assert game["move_number"] > opening["played"]["game"]["move_number"], route
        games.append((opening, answers, game))

    slow_host.engine_may_come.set()
    taken_over(page)
    for number, (opening, answers, game) in enumerate(games):
        token = opening["token"]
        assert ask(f"GET /games/{game['id']}", token=token)["game"] == game | {"events": []}
        if game["game"] == "ghost":
            continue  # its computer may choose another reply
        twin = f"{number:032x}"
        body = {"setup": opening["setup"], "state": opening["played"]["state"]}
        body |= {key: opening["played"]["game"][key] for key in ("move_number", "revision")}
        ask(f"PUT /recorded/{twin}", body, token)
        for move, recorded in answers:
            live = ask(f"POST /games/{twin}/moves", move, token)
            live = json.loads(json.dumps(live).replace(twin, game["id"]))
            assert live | {"waited": 0} == recorded | {"waited": 0}
