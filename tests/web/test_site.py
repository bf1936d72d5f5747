"""What only the static site does. The tests that are marked `solo` run on it too."""

import json
import re
import runpy
import shutil
import sys
import time
from functools import partial

import pytest
import zstandard
from playwright.sync_api import expect
from support.browsing import PHONE, answer, check_access, press, settled, sit, status, tap
from support.hosting import IN_THE_PAGE, SITE, Host
from support.running import ROOT

from letterduel.base.spreadsheets import as_file

pytestmark = pytest.mark.site
SAMPLES = ROOT / "tests" / "samples"
API = IN_THE_PAGE.format("shared/api.js")
WORDS = {"Hund": "perro", "Katze": "gato"}
KEEPS = """async (name) => {
  const answer = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await answer(indexedDB.open("letterduel"));
  const blocks = await answer(database.transaction("blocks").objectStore("blocks").getAll());
  return (await new Blob([...blocks, JSON.stringify(localStorage)]).text()).includes(name);
}"""
HARD_SOLVE = "/explore/ghost?compounds=2-&variant=spook"


def keep(teacher, text):
    teacher.get_by_label("Or paste the words").fill(text)
    tap(teacher, "Keep this list")
    expect(teacher.get_by_text("kept only in this browser")).to_be_visible()


def lives(page):
    return expect(page.locator(".lives"))


def test_homework_travels_in_its_link_and_ends_in_a_summary(visit, host):
    teacher = visit("/lists")
    keep(teacher, "palabra;pista\nperro;Hund\ngato;Katze")
    teacher.get_by_label("Lives").first.fill("2")
    tap(teacher, "Set the homework")
    for said in ("can decode them", "needs a server", "make serve"):
        expect(teacher.locator("main")).to_contain_text(said)
    check_access(teacher, is_sites_own=True)
    link = teacher.get_by_label("Send this link to your class").input_value()
    assert link.startswith(f"{host.url}#/open/") and len(link) < 300

    pupil = visit(link, **PHONE)
    answer(pupil, "Your name", "<b>Ana")
    for place in ("1 of 2", "2 of 2"):
        expect(pupil.locator(".heading")).to_contain_text(place)
        word = WORDS[pupil.locator(".clue").inner_text()]
        pupil.keyboard.type("pero" if word == "perro" else "zx")
        status(pupil).to_contain_text(f"The word was {word}")
        if place == "1 of 2":
            pupil.goto(link)
            tap(pupil, "I am <b>Ana")
        tap(pupil, "Go on: 2 of 2" if place == "1 of 2" else "See how you did")
    summary = "<b>Ana · .*\nYou found 1 of 2 words at the first try.\nperro: found\ngato: missed"
    expect(pupil.get_by_label("Your result")).to_have_value(re.compile(summary))
    check_access(pupil, is_sites_own=True)
    assert not any("open" in path for path, _ in host.sent)

    pupil.goto(link[:-9])
    expect(pupil.get_by_role("alert")).to_contain_text("cut short or damaged")
    for sample in SAMPLES.glob("links-v*.json"):
        for name, shown in json.loads(sample.read_text()).items():
            pupil.goto(f"/open/{name}")
            expect(pupil.locator("h1")).to_have_text(shown)


def test_a_pupils_work_is_dated_corrected_set_anew_and_forgotten(visit, server):
    page = visit("/")
    table = {"name": "Pets", "rows": [{"word": "dgo"}]}
    made = server.answer("POST", "/lists/tables", table)
    own = partial(server.answer, token=made["token"])
    weeks = [own("POST", f"/lists/{made['id']}/homework", {})["id"] for _ in range(2)]

    def open_link(week):
        page.goto("/open/" + own("GET", f"/parcels/homework/{weeks[week]}"))
        expect(page.get_by_label("Your name")).to_be_visible()

    open_link(0)
    answer(page, "Your name", "Zebedee")
    status(page).to_contain_text("Guess a letter")
    page.keyboard.type("dgo")
    tap(page, "See how you did")
    summary = page.get_by_label("Your result").input_value()
    open_link(1)
    expect(page.get_by_role("button", name="I am Zebedee")).to_have_count(0)

    own("PUT", f"/lists/{made['id']}/table", table | {"rows": [{"word": "dog"}]})
    page.clock.set_system_time(time.time() + 3 * 24 * 60 * 60)
    open_link(0)
    tap(page, "I am Zebedee")
    expect(page.get_by_label("Your result")).to_have_value(summary.replace("dgo", "dog"))

    assert page.evaluate(KEEPS, "Zebedee")
    page.on("dialog", lambda dialog: dialog.accept())
    tap(page, "Forget me on this device")
    expect(page.get_by_label("Your name")).to_be_visible()
    assert not page.evaluate(KEEPS, "Zebedee")


def test_an_iphone_plays_without_wasm_gc_and_is_asked_to_keep_lists(visit, server):
    page = visit(
        "/", user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Safari/604"
    )
    page.evaluate("void (navigator.storage.persist = async () => (window.isAsked = true))")
    assert server.game("hangman").guess("e")["guesses"] and not page.evaluate("window.isAsked")
    server.upload("cat")
    assert page.evaluate("window.isAsked")
    (glue,) = SITE.glob("build-*/runtime/glue.*")
    assert b"trampolineModule=getWasmTrampolineModule()" in zstandard.decompress(glue.read_bytes())
    known_to_iis = {".bin", ".css", ".html", ".js", ".json", ".png", ".svg", ".txt"}
    assert {file.suffix for file in SITE.rglob("*.*")} <= known_to_iis


def test_a_set_word_travels_in_a_link_and_a_long_list_in_a_file(visit, american):
    setter = visit("/friends")
    expect(setter.locator("main")).to_contain_text("several devices needs a server")
    setter.get_by_label("Word or phrase").fill("pão")
    tap(setter, "Make the link")
    friend = visit(setter.get_by_label("Send this link").input_value())
    answer(friend, "Your name", "Bo")
    for key in "pao":
        tap(friend, key)
    status(friend).to_contain_text("You got it! The word was pão.")

    setter.goto("/lists")
    keep(setter, "\n".join(american.words[::300]))
    with setter.expect_download() as saving:
        press(setter, "Download the file")
    friend.goto("/lists")
    friend.get_by_label("Upload a file").set_input_files(saving.value.path())
    expect(friend.locator(".heading")).to_contain_text("823 words")
    expect(friend.get_by_role("link", name="Edit")).to_have_count(0)
    tap(friend, "Guess the word")
    status(friend).to_contain_text("Guess a letter")


def test_files_read_as_on_a_server(visit, server, real_server, tmp_path):
    page = visit("/lists")
    (book := tmp_path / "a.xlsx").write_bytes(as_file("xlsx", [("Wort", "Tipp"), *WORDS.items()]))
    files = [file for file in SAMPLES.glob("*.*") if not re.search(r"-v\d", file.name)]
    assert {".apkg", ".docx", ".kvtml", ".xml"} <= {file.suffix for file in files}
    for file in [book, *sorted(files)]:
        page.goto("/")
        page.goto("/lists")
        page.get_by_label("Upload a file").set_input_files(file)
        options = {"content": file.read_bytes(), "params": {"name": file.name}}
        reply = real_server.ask("POST", "/lists/preview", **options)
        title = re.compile("word" if reply.is_success else "Which of these")
        expect(page.locator("section h2")).to_have_text(title)
        rows = reply.json().get("rows", []) if reply.is_success else []
        shown = page.locator("[data-row]").evaluate_all("all => all.map(each => each.value)")
        assert shown == [row["word"] for row in rows], file.name

    keep(page, "=1+1a")
    with page.expect_download() as saving:
        press(page, "Download for Excel")
    assert (
        real_server.answer("POST", "/lists/preview", content=saving.value.path().read_bytes())[
            "rows"
        ][0]["word"]
        == "=1+1a"
    )


def test_every_computer_player_and_dictionary(visit, server):
    page = visit("/")
    offer, small = server.answer("GET", "/catalog"), "american-everyday"
    for each in offer["executioners"]:
        game = server.game("hangman", words=small, executioner=each["name"], length=9)
        assert len(game.guess("e")["guesses"]) == 1, each
    for each in offer["guessers"]:
        players = [{"computer": each["name"]}]
        assert server.game("hangman", words=small, shape="_" * 9, players=players).look()["asked"]
    for level, variant in zip(offer["levels"], offer["variants"], strict=True):
        players = [{"computer": level["name"]}, {}]
        game = server.game("ghost", words=small, variant=variant["name"], players=players)
        assert len(game["fragment"]) == 1, level
    for language, words in offer["dictionaries"].items():
        assert server.game("hangman", words=f"{words}-everyday")["keyboard"]["language"] == language
    assert len(page.workers) == 1


def test_two_tabs_share_a_game_and_lose_nothing(visit, server):
    first = visit("/")
    game = server.puzzle_game("zebra")
    second = sit(first, game).context.new_page()
    second.goto(first.url)
    for page, key, left in [(second, "q", 5), (first, "x", 4), (second, "j", 3)]:
        lives(page).to_be_visible()
        page.keyboard.press(key)
        for each in (first, second):
            lives(each).to_have_text(f"{left} lives")

    start = f"""() => void (window.made = {API}.then(({{ call }}) => Promise.all(
      [..."abcdefghij"].map((secret) => call("POST /puzzles", {{ body: {{ secret }} }})))))"""
    for page in (first, second):
        page.evaluate(start)
    made = [each for page in (first, second) for each in page.evaluate("made")]
    first.keyboard.press("v")
    first.reload()
    lives(first).to_have_text(re.compile("[23] lives"))
    secrets = [
        server.answer("GET", f"/puzzles/{p['id']}", token=p["token"])["secret"] for p in made
    ]
    assert "".join(secrets) == "abcdefghij" * 2


def test_a_search_is_stopped_and_a_dead_worker_replaced(visit, server, errors):
    page = visit("/")
    game = server.puzzle_game("zebra").guess("q")
    (worker,) = page.workers
    page.evaluate(  # far longer than this test would wait
        f"""() => {API}.then(({{ call }}) => {{
          const body = {{ compounds: "2-", variant: "spook", time_limit: 20 }};
          call("POST /explore/ghost", {{ body }}).then(() => (window.isAnswered = true));
        }})"""
    )
    page.goto(HARD_SOLVE)
    press(page, "Stop")
    expect(page.get_by_text("Stopped.")).to_be_visible()
    lives(sit(page, game)).to_have_text("5 lives")
    assert not page.evaluate("window.isAnswered") and page.workers == [worker]

    for death, key, left in [("close()", "x", 4), ("null.crash", "j", 3)]:
        page.workers[-1].evaluate(f"void setTimeout(() => {death})")
        page.keyboard.press(key)
        lives(page).to_have_text(f"{left} lives")
        page.wait_for_function("() => !document.querySelector('.loading')")
    assert worker not in page.workers
    errors[:] = [error for error in errors if not re.search("crash|ERR_FILE_NOT", str(error))]


def test_a_full_store_says_so_and_changes_nothing(visit, server, host):
    page = visit("/")
    devtools, origin = page.context.new_cdp_session(page), host.url.removesuffix("/some/where/")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 400_000})
    game = server.puzzle_game("zebra").guess("q")
    words = "\n".join(f"w{hash(str(n))}" for n in range(80_000))
    with pytest.raises(Exception, match="no room left for letterduel, so nothing changed"):
        server.upload(words)
    # Space is freed, as it advises: Chromium may go on counting a write that it has refused.
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    sit(page, game).keyboard.press("x")
    lives(page).to_have_text("4 lives")

    page.goto("/")
    page.evaluate("""() => { for (let size = 1 << 23; size; size >>= 1)
      try { localStorage[size] = "x".repeat(size) } catch {} }""")
    press(page, "Play Hangman")
    expect(page.get_by_role("alert")).to_contain_text("no room left")


def test_a_forbidden_store_says_so(chromium_path, browser, host, tmp_path):
    blocking = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocking))
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=chromium_path
    ) as context:
        page = context.new_page()
        page.goto(host.url)
        press(page, "Play Hangman")
        expect(page.get_by_role("alert")).to_contain_text("lets the site keep nothing")


def test_unsaved_words_are_not_lost_by_leaving(visit, server):
    page, asked = visit("/lists"), []
    page.get_by_label("Or paste the words").fill("cat")
    page.get_by_label("Word 1").fill("cats")
    page.on(
        "dialog",
        lambda dialog: (asked.append(1), dialog.accept() if asked[1:] else dialog.dismiss()),
    )
    page.get_by_role("link", name="Ghost").click()
    expect(page).to_have_url(re.compile("/lists$"))
    expect(page.get_by_label("Word 1")).to_have_value("cats")
    page.get_by_role("link", name="Ghost").click()
    expect(page.locator("h1")).to_have_text("Ghost")


def test_it_installs_works_offline_and_updates_without_mixing_builds(
    visit, errors, tmp_path, monkeypatch
):
    old, new = (shutil.copytree(SITE, tmp_path / name) for name in ("old", "new"))
    (files,) = new.glob("build-*")
    front = files / "static" / "index.html"
    front.write_text(front.read_text().replace('lang="en"', 'lang="en" id="new"'))
    monkeypatch.setattr(sys, "path", [str(ROOT / "scripts"), *sys.path])
    runpy.run_path(ROOT / "scripts" / "build_site.py")["publish"](files)
    builds = "caches.keys().then(names => names.length)"

    with Host(old) as host:
        page = visit(host.url, host.url, service_workers="allow")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert not manifest["errors"] and manifest["manifest"]["display"] == "kStandalone"
        host.is_up = False
        page.goto(f"{host.url}index.html#/hangman?words=british-everyday&lives=9")
        tap(page, "Play")
        lives(page).to_have_text("9 lives")

        host.folder, host.is_up = new, True
        page.evaluate("""async () => {
          (await navigator.serviceWorker.ready).update();
          await new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
        }""")
        host.is_up = False
        other = page.context.new_page()
        other.goto(page.url)
        lives(other).to_have_text("9 lives")
        assert other.locator("#new").count() == 1 and page.locator("#new").count() == 0
        press(settled(page), "Hint")
        expect(page.locator(".message")).to_contain_text("'")
        page.evaluate("location.hash = '/explore/hardest?words=american-everyday&length=3'")
        expect(page.locator(".chart")).to_be_visible()
        assert page.evaluate(builds) == 2
        page.close()
        other.reload()
        lives(other).to_have_text("9 lives")
        assert other.evaluate(builds) == 1
    errors[:] = [error for error in errors if "net::ERR" not in str(error)]


def test_only_the_words_in_use_are_fetched_and_kept(visit):
    def fetched():
        return {found[1] for path, _ in host.sent if (found := re.search(r"/words/(\w+)/", path))}

    with Host() as host:
        page = visit(host.url, host.url, service_workers="allow", locale="de")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.locator(".feature button").first.click()
        expect(page.locator(".lives")).to_have_text("6 Leben")
        assert fetched() == {"de"}
        page.goto(f"{host.url}#/hangman?words=dutch&lives=9")
        tap(page, "Spielen")
        expect(page.locator(".lives")).to_have_text("9 Leben")
        assert fetched() == {"de", "nl"}


def test_a_part_that_cannot_be_fetched_is_named_and_tried_again(visit, server, errors):
    with Host() as host:
        page = visit(f"{host.url}#/hangman?words=spanish-everyday", host.url)
        expect(page.get_by_label("Lives")).to_be_visible()
        page.wait_for_load_state("networkidle")
        host.is_up = False
        press(page, "Play")
        expect(page.get_by_role("alert")).to_contain_text("could not be fetched")
        host.is_up = True
        press(page, "Play")
        lives(page).to_have_text("6 lives")
    errors[:] = [error for error in errors if "net::ERR" not in str(error)]
