"""Two friends who play over days: by links on the static site, or in a slow room on a server."""

import base64
import json
import re
import zlib

import pytest
from playwright.sync_api import expect
from support.browsing import PHONE, add, answer, check_access, settled, sit, status, tap
from support.serving import Server

SEND = "Send this link to your friend"


def fragment(page):
    return expect(page.locator(".fragment"))


def sent_after(page, letter):
    add(settled(page), letter)
    status(page).to_contain_text("Send your move")
    return page.get_by_label(SEND).input_value()


def altered(link, **changes):
    start, _, text = link.rpartition("/")
    parcel = json.loads(zlib.decompress(base64.urlsafe_b64decode(f"{text[:-1]}==")))
    parcel["match"] |= changes
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(parcel).encode()))
    return f"{start}/{packed.decode().rstrip('=')}z"


@pytest.mark.site
def test_a_match_of_ghost_by_link(visit):
    ana = visit("/ghost?role=friend&words=american-everyday&letters_to_lose=1", **PHONE)
    ana.get_by_label("Your name").fill("<b>Ana")
    tap(ana, "Play")
    first = sent_after(ana, "h")
    check_access(ana, is_sites_own=True)
    assert len(first) < 600

    bo = visit(first)
    expect(bo.locator("main")).to_contain_text("<b>Ana")
    second = sent_after(bo, "o")
    ana.goto(first)
    expect(ana.get_by_text("the link that you sent")).to_be_visible()
    ana.goto(second)
    fragment(ana).to_have_text("ho")
    ana.goto("/")
    ana.get_by_role("link", name=re.compile("Your turn")).click()
    third = sent_after(ana, "m")

    for link, said in [
        (third[:-12], "cut short or damaged"),
        (altered(third, moves=[["add", "h"], ["add", "ha"], ["add", "ham"]]), "does not follow"),
        (altered(third, moves=[["add", "h"], ["add", "ho"], ["add", "xyz"]]), "has been altered"),
    ]:
        bo.goto(link)
        expect(bo.locator("main")).to_contain_text(said)
    bo.goto(third)
    fragment(bo).to_have_text("hom")
    bo.goto(first)
    expect(bo.get_by_text("an old one")).to_be_visible()
    fragment(bo).to_have_text("hom")

    add(settled(bo), "e")
    expect(bo.locator(".result")).to_be_visible()
    ana.goto(bo.get_by_label(SEND).input_value())
    status(ana).to_contain_text("Ana wins")


@pytest.mark.site
def test_a_rounds_ruling_is_shown_beside_the_link_to_send(visit):
    ana = visit("/ghost?role=friend&words=american-everyday&start=ho", **PHONE)
    tap(ana, "Play")
    challenge = altered(
        sent_after(ana, "u"), moves=[["add", "hou"], ["challenge", ""]], number=2, sender=1
    )
    ana.goto(challenge)
    answer(ana, "Your word", "house")
    expect(ana.get_by_role("button", name="Send your move")).to_be_in_viewport()
    status(ana).to_contain_text("The round is yours!")
    tap(ana, "Next round")
    status(ana).to_contain_text("Send your move")


@pytest.mark.site
def test_a_friends_result_opens_as_a_replay(visit):
    setter = visit("/friends")
    setter.get_by_label("Word or phrase").fill("zebra")
    tap(setter, "Make the link")
    link = setter.get_by_label("Send this link").input_value()
    own_page = setter.url

    friend = visit(link, permissions=["clipboard-read", "clipboard-write"])
    answer(friend, "Your name", "Bo")
    status(friend).to_contain_text("Guess a letter")
    friend.keyboard.type("eqzbra")
    tap(friend, "Send your result")
    expect(friend.get_by_role("button", name="Copied")).to_be_visible()
    result = friend.evaluate("navigator.clipboard.readText()")
    assert "zebra" not in result

    setter.goto(result.split()[-1])
    expect(setter.get_by_role("button", name=re.compile("^q, "))).to_be_visible()
    setter.goto(own_page)
    expect(setter.get_by_role("row", name=re.compile("Bo"))).to_contain_text("5")


def test_a_slow_room_keeps_its_seats_and_home_shows_the_turn(visit, tmp_path):
    with Server(tmp_path) as server:
        players = [{"name": "Ana"}, {"open": True}]
        ana = server.game("ghost", players=players, slow=True)
        bo = ana.join(1, "Bo")
        assert ana["patience"] == 14 * 24 * 3600
        page = sit(visit(server.url, server.url), bo)
        page.goto("/")
        expect(page.get_by_role("link", name=re.compile("Ghost.*Your turn"))).to_have_count(0)
        ana.look().move("add", "c")
        page.reload()
        expect(page.get_by_role("link", name=re.compile("Your turn"))).to_be_visible()
        page.close()

        server.let_the_clocks_run_out(seconds=3 * 24 * 3600)
        assert "two weeks" in server.refusal("DELETE", f"{ana.path}/seats/1", token=ana.token)[1]
        server.let_the_clocks_run_out(seconds=15 * 24 * 3600)
        assert server.answer("DELETE", f"{ana.path}/seats/1", token=ana.token)
