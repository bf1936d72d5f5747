"""A review, as positions to step through and to play on from."""

import re

import pytest
from playwright.sync_api import expect
from support.browsing import PHONE, check_access, settled, sit, status, tap
from support.serving import Seat

from letterduel.records import bank

ILLS = "bill\nfill\nhill\nhalf\n"
PERFECT = [{}, {"computer": "perfect"}]


def outline(replay):
    return [("".join(p["cells"]), p["chance"], p["verdict"]) for p in replay["positions"]]


def lost_on_b(server):
    """With one life, l wins half of the games and b a quarter."""
    words = server.upload(ILLS, language="en")["id"]
    games = (server.game("hangman", words=words, lives=1).guess("b") for _ in range(60))
    return next(game for game in games if game["word"] == "fill")


def test_hangmans_positions_tell_skill_from_luck(server):
    seat = lost_on_b(server)
    (replay,) = (review := seat.review())["replays"]
    assert outline(replay) == [("____", 0.5, None), ("____", 0, "mistake")]
    guess = replay["positions"][replay["turning_point"]]
    better = guess["better"]
    assert (guess["chosen"], better["chosen"], "".join(better["cells"])) == (0.25, 0.5, "__ll")
    assert review["closeness"] | {"text": ""} == {"best": 0, "judged": 1, "text": ""}
    again = Seat(server, server.answer("POST", f"{seat.path}/retry", better["retry"]))
    assert (again["pattern"], again["lives_left"]) == ("__ll", 1)


def test_ghosts_chances_are_those_of_whoever_asks(server, animals):
    ann = server.game("ghost", words=animals["id"], start="be", players=[{}, {"open": True}])
    bo = ann.join(1)
    ann.look().move("add", "bea")
    bo.look().move("add", "bear")
    for seat, chances, is_judged in ((ann, [0, 0, 1], False), (bo, [1, 1, 0], True)):
        review = server.answer("GET", f"{seat.path}/review", token=seat.token)
        expected = zip(["be", "bea", "bear"], chances, [None, "lost", "mistake"], strict=True)
        assert outline(review["replays"][0]) == [*expected]
        assert bool(review["closeness"]) == is_judged  # where all moves lose, none is the best


def test_a_puzzles_review_begins_where_its_player_did(server):
    puzzle = bank.ENGLISH.puzzles_of("hangman")[0]
    seat = Seat(server, server.answer("POST", f"/exercises/{puzzle.name}/games"))
    preset = len(seat["guesses"])
    seat.guess(
        c for c in "zqxjkvwyfbghmp" if c not in puzzle.missed + puzzle.pattern + puzzle.answer
    )
    review = server.answer("GET", f"{seat.path}/review", token=seat.token)
    own = [guess["text"] for guess in seat["guesses"][preset:]]
    assert [(m["move"], m["guess"]) for m in review["moves"]] == [*enumerate(own, preset + 1)]
    start, first, *_ = review["replays"][0]["positions"]
    assert ("".join(start["cells"]), first["better"]["played"]) == (puzzle.pattern, puzzle.answer)


def test_a_word_that_no_list_has_is_replayed_with_no_talk_of_chances(visit, server):
    page = visit(f"{server.puzzle_game('Aunt Zo', lives=1, language='en').guess('q').path}/review")
    expect(page.locator(".remark")).to_contain_text("no guess is judged")
    expect(page.locator("main")).not_to_contain_text(re.compile("chances|play on"))
    expect(page.locator(".heading")).to_contain_text("Someone")


def test_a_replay_is_stepped_by_keys_and_swipes(visit, server):
    page = visit(f"{lost_on_b(server).path}/review", has_touch=True, **PHONE)
    expect(page.locator(".remark")).to_contain_text("A mistake: b")
    expect(page.locator(".controls")).to_be_in_viewport(ratio=0.99)
    check_access(page)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".legend")).to_contain_text("50%")
    for event, x in (("pointerdown", 250), ("pointerup", 100)):
        page.locator(".stage").dispatch_event(event, {"clientX": x, "pointerType": "touch"})
    expect(page.locator(".legend b")).to_have_text("25% → 0%")
    tap(page, "Better: l")
    expect(page.get_by_role("img", name="blank, blank, l, l")).to_be_visible()
    tap(page, "Play on from here")
    status(page).to_contain_text("Guess a letter")
    expect(page.get_by_role("img", name="blank, blank, l, l")).to_be_visible()


@pytest.mark.solo
def test_ghost_is_played_on_from_the_better_move(visit, server, animals):
    page = visit("/", color_scheme="dark")
    seat = server.game("ghost", words=animals["id"], start="bea", players=PERFECT)
    sit(page, seat.move("add", "bear")).goto(f"{seat.path}/review")
    expect(page.locator(".remark")).to_contain_text("'bear' threw the win away.")
    settled(page).keyboard.press("b")
    expect(page.locator(".fragment")).to_have_attribute("aria-label", "b, e, a, s")
    expect(page.locator(".legend b")).to_have_text("Winning")
    expect(page.locator(".chances .branch")).to_have_attribute("d", "M0.5 0L1.5 0")
    check_access(page)
    tap(page, "Play on from here")
    status(page).to_contain_text("The computer made 'beast'.")


def test_a_round_that_ends_before_its_page_opens_is_still_shown(visit, server, animals):
    seat = server.game("ghost", words=animals["id"], start="bea", players=PERFECT)
    page = visit(f"{seat.move('add', 'bear').path}/review")

    def after_the_computers_move(route):
        response = route.fetch()
        again = Seat(server, response.json())
        while len(again.look()["rounds"]) < 2:
            pass
        route.fulfill(response=response)

    page.route("**/retry", after_the_computers_move)
    tap(page, "Better: s")
    tap(page, "Play on from here")
    status(page).to_contain_text("The computer made 'beast'.")


def test_a_review_that_ran_out_of_time_can_think_longer(visit, server):
    page, path = visit("/"), lost_on_b(server).path

    def cut_short(route):
        route.fulfill(json=route.fetch().json() | {"proven": False})

    page.route(re.compile(r"/api/.*/review(?!.*longer)"), cut_short)
    page.goto(f"{path}/review")
    tap(page, "Think longer")
    expect(page.locator(".thinking, .unproven")).to_have_count(0)
    expect(page.locator(".chances")).to_be_visible()
