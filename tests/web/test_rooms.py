"""Rooms that people leave: who is host, who is told, and who is remembered."""

import pytest
from playwright.sync_api import expect
from support.browsing import PHONE, add, answer, check_access, sit, status, tap
from support.serving import Server

ANN_AND_A_FRIEND = [{"name": "Ann"}, {"open": True}]


@pytest.fixture
def room(server, animals):
    ann = server.game("ghost", words=animals["id"], players=ANN_AND_A_FRIEND, letters_to_lose=2)
    return ann, ann.join(1, "Bo")


def spell(word, *seats):
    for length in range(1, len(word) + 1):
        seats[(length - 1) % len(seats)].look().move("add", word[:length])


def forgive_lost_connections(errors):
    errors[:] = [e for e in errors if "ERR_CONNECTION" not in e and "Failed to load" not in e]


def test_a_seat_is_reopened_only_after_a_long_wait_and_only_by_a_player(tmp_path):
    with Server(tmp_path) as server:
        host = server.game("ghost", regex="abc", players=[{"open": True}, {"open": True}])
        first, second = host.join(0), host.join(1)
        assert server.refusal("DELETE", f"{host.path}/seats/0", token=host.token)[0] == 403
        server.let_the_clocks_run_out()
        assert server.refusal("DELETE", f"{host.path}/seats/1", token=host.token)[0] == 403
        assert server.refusal("DELETE", f"{host.path}/seats/0", token="a watcher")[0] == 403
        assert not server.answer("DELETE", f"{host.path}/seats/0", token=second.token)["is_host"]
        assert first.refused("add", "a")[0] == 403
        assert server.answer("GET", host.path, token=first.token)["lost_seat"] == 0


def test_when_the_host_leaves_the_guest_finishes_and_has_a_rematch(visit, room):
    ann, bo = (sit(visit("/", **PHONE), seat) for seat in room)
    for page, letter in zip((ann, bo, ann, bo), "cats", strict=True):
        add(page, letter)
    tap(ann, "Next round")
    tap(ann, "Leave your seat")
    tap(bo, "Next round")
    bo.get_by_label("Or a computer").select_option("perfect")
    tap(bo, "Seat it")
    expect(bo.locator(".scoreboard")).to_contain_text("in place of Ann")
    guest = room[1]
    while not guest.look()["result"]:
        if guest["turn"] == 1:
            hint = guest.server.answer("GET", f"{guest.path}/hint", token=guest.token)["hint"]
            guest.move("add", hint.split("'")[1])
    tap(bo, "See how it ended")
    tap(bo, "Play again")
    status(bo).to_contain_text("Your turn")
    expect(bo.locator(".scoreboard")).not_to_contain_text("in place of")


def test_a_silent_host_loses_the_role_is_told_and_can_come_back(visit, errors, tmp_path):
    with Server(tmp_path) as server:
        seat = server.game("ghost", regex="abcdef", players=ANN_AND_A_FRIEND)
        ann, bo = (sit(visit("/", server.url), each) for each in (seat, seat.join(1, "Bo")))
        reopen = bo.get_by_role("button", name="Reopen Ann's seat")
        expect(reopen).to_have_count(0)
        server.let_the_clocks_run_out()
        for page in (ann, bo):
            page.reload()
        status(ann).to_contain_text("may now give your seat away")
        tap(bo, "Reopen Ann's seat")
        expect(ann.get_by_role("alert").filter(has_text="your seat was reopened")).to_be_visible()
        status(ann).not_to_contain_text("Your turn")
        check_access(ann)
        tap(bo, "Seat it")
        status(bo).to_contain_text("Your turn")
        ann.reload()
        answer(ann, "Your name", "Ann")
        expect(bo.locator(".scoreboard")).not_to_contain_text("Computer")
        add(bo, "b")
        status(ann).to_contain_text("Your turn")
        expect(ann.locator(".transcript li").first).to_contain_text("Computer")
        for page in (ann, bo):
            page.close()
    forgive_lost_connections(errors)


def test_the_button_to_reopen_a_seat_comes_when_it_would_work(visit, room):
    bo = visit("/")
    bo.clock.install()
    reopen = sit(bo, room[1]).get_by_role("button", name="Reopen Ann's seat")
    bo.clock.fast_forward(100_000)
    expect(reopen).to_have_count(0)
    bo.clock.fast_forward(21_000)
    expect(reopen).to_be_visible()


def test_a_player_who_reads_the_result_is_told_of_their_turn_and_given_time(visit, room):
    bo = sit(visit("/", **PHONE), room[1])
    assert room[0]["patience"] == 120
    spell("cats", *room)
    status(bo).to_contain_text("Bo made 'cats'. Bo loses the round, and takes the letter G.")
    status(bo).to_contain_text("it is your turn")
    assert room[0].look()["patience"] == 150


def test_a_watcher_hears_that_the_game_is_deleted(visit, server):
    words = server.upload("otter\n", language="en")
    seat = server.game("hangman", words=words["id"])
    player, watcher = sit(visit("/"), seat), visit(seat.path)
    status(watcher).to_contain_text("watching")
    assert server.ask("DELETE", f"/lists/{words['id']}", token=words["token"]).is_success
    for page in (player, watcher):
        expect(page.get_by_text("This game has been deleted")).to_be_visible()
    expect(player.get_by_role("button", name="Hint")).to_have_count(0)


def test_history_keeps_who_did_what(server, room):
    ann, bo = room
    spell("cats", ann, bo)
    server.answer("PUT", f"{bo.path}/seats/1", {"computer": "perfect"}, bo.token)
    first, second = ann.look()["rounds"]
    assert (first["cause"], ann["seats"][1]["was"]) == ("Bo made 'cats'.", "Bo")
    assert [step["name"] for step in first["steps"]] == ["Ann", "Bo", "Ann", "Bo"]
    assert {step["name"] for step in second["steps"]} <= {"Computer"}
    (reviewed,) = ann.review(round=1)["rounds"]
    assert [move["name"] for move in reviewed["moves"]] == ["Ann", "Bo", "Ann", "Bo"]


def test_a_draw_is_put_to_the_others(visit, server):
    seat = server.game("ghost", regex="a*b", players=ANN_AND_A_FRIEND)
    ann, bo = (sit(visit("/", **PHONE), each) for each in (seat, seat.join(1, "Bo")))
    add(ann, "a")
    tap(bo, "Agree a draw")
    status(ann).to_contain_text("Bo offers a draw. Do you agree?")
    tap(ann, "No")
    status(bo).to_contain_text("Ann wants no draw")
    expect(bo.get_by_role("button", name="Agree a draw")).to_have_count(0)
    add(bo, "a")
    tap(ann, "Agree a draw")
    tap(bo, "Yes")
    status(ann).to_contain_text("The round is drawn.")


def test_no_draw_is_offered_where_somebody_is_lost(server):
    seat = server.game("ghost", regex="xa*b|yyyy", players=[{}, {}])
    assert "draw" not in seat.move("add", "y")["acts"]


def test_play_again_after_back_starts_the_game_that_was_asked_for(visit, server):
    seat = server.game("hangman", shape="_", lives=1, players=[{"computer": "greedy"}])
    page = sit(visit("/"), seat.move("answer"))
    for length in (4, 6):
        answer(page, "How many letters?", length)
        expect(page.locator(".stage button.cell")).to_have_count(length)
        page.go_back()


def test_play_again_never_leads_to_a_game_that_is_over(server, animals):
    first = server.game("hangman", words=animals["id"], lives=1).guess("z")
    second = first.rematch()
    assert first.rematch()["id"] == second["id"]
    second.guess("z")
    assert (first.rematch()["result"], first.rematch()["score"]) == (None, [0, 2])
