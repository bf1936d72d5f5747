import pytest
from support.running import exit_status, in_terminal, output, record, records, refusal, run


@pytest.fixture
def words(word_file):
    return "--words", word_file("bear", "beast", "bison", "cats")


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "game.json"


def converse(terminal, *exchanges):
    for prompt, answer in exchanges:
        terminal.expect(prompt)
        terminal.sendline(answer)


def test_people_bluff_challenge_and_accept(words):
    table = (
        "--player",
        "Ann",
        "--player",
        "Bo",
        "--player",
        "Cy",
        "--accept-words",
        "--letters-to-lose",
        1,
    )
    text = output("ghost", "play", *words, *table, stdin="d\n!\ndogs\ny\n\nx\n!\n/concede\nn\n")
    for part in (
        "Ann: Name a longer word that starts with 'd'",
        "Bo: 'dogs' is not in the list",
        "Bo challenged, but 'dogs' is a word.",
        "Cy had no word. Ann wins!",
    ):
        assert part in text


def test_computers_play_a_whole_game_alone(words):
    table = (
        "--player",
        "easy",
        "--player",
        "easy",
        "--player",
        "perfect",
        "--bluffs",
        "--letters-to-lose",
        5,
    )
    last = records("ghost", "play", *words, *table, "--seed", 1)[-1]
    assert sorted(last["letters"]) == ["Easy", "Easy 2", "Perfect"]
    assert [name for name, taken in last["letters"].items() if taken != "GHOST"] == [last["winner"]]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--player", "Ann"], "one player"),
        (["--player", "Ann", "--player", "Bo", "--level", "easy"], "seats everybody"),
        (["--player", " ", "--player", "Bo"], "name needs"),
        (["--save", "/no/such/folder/game.json"], "cannot write"),
    ],
)
def test_bad_tables(words, options, cause):
    assert cause in refusal("ghost", "play", *words, *options)


def test_safe_moves(words):
    answer = record("ghost", "solve", *words, "--players", 4)
    assert (answer["safe_moves"], answer["unsafe_moves"]) == (["c"], ["b"])
    assert "all the others together: c" in output("ghost", "solve", *words, "--players", 4)


def test_a_crib_as_text_json_and_page(words, tmp_path):
    page = tmp_path / "crib.html"
    assert "1 word" in output("ghost", "crib", *words, "--page", page)
    assert "cats" in page.read_text()
    assert record("ghost", "crib", *words)["words"] == ["cats"]
    second = record("ghost", "crib", *words, "--seat", "second")
    assert (second["wins"], second["words"], second["unanswered"]) == (False, [], ["c"])
    assert "→" in output("ghost", "crib", *words, "--variant", "superghost")


def test_a_ghost_game_is_saved_after_every_move_and_resumed(words, saved):
    table = "--player", "Ann", "--player", "Bo", "--letters-to-lose", 1
    assert f"letterduel resume {saved}" in output(
        "ghost", "play", *words, *table, "--save", saved, stdin="b\ne\n"
    )
    assert records("resume", saved, stdin="a\nr\n")[-1]["winner"] == "Ann"
    assert "is over" in refusal("resume", saved)
    mistakes = [m for m in record("review", saved)["moves"] if m["verdict"] == "mistake"]
    assert [(m["player"], m["better"], m["word"]) for m in mistakes] == [
        ("Ann", ["add", "c"], "cats"),
        ("Bo", ["add", "beas"], "beast"),
    ]
    before = saved.read_text()
    assert "Ann made 'beast'" in output("resume", saved, "--retry", 4, stdin="s\nt\n")
    assert saved.read_text() == before
    saved.write_text(before.replace("Ann", "Anne"))
    assert "edited" in refusal("review", saved)


def test_the_latest_game_is_found(words, tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERDUEL_DATA", str(tmp_path / "data"))
    assert "no unfinished game" in refusal("resume")
    records("hangman", "play", *words, stdin="b\n")
    output("hangman", "play", *words, "--no-save", stdin="b\n")
    assert "no game" in refusal("review")
    output("hangman", "play", *words, "--secret", "bear", stdin="b\nx\n")
    assert records("resume", stdin="bear\n")[-1] == {
        "pattern": "bear",
        "missed": ["x"],
        "lives_left": 5,
        "status": "won",
        "word": "bear",
    }
    assert [move["guess"] for move in record("review")["moves"]] == ["b", "x", "bear"]


def test_a_word_in_the_head_is_resumed(words, saved):
    records(
        "hangman",
        "play",
        *words,
        "--guesser",
        "greedy",
        "--length",
        4,
        "--save",
        saved,
        stdin="2\n",
    )
    assert records("resume", saved, stdin="1\n4\n3\n")[-1]["pattern"] == "cats"


def test_a_game_goes_on_when_it_cannot_be_saved(words, saved, monkeypatch):
    saved.touch()
    monkeypatch.setenv("LETTERDUEL_DATA", str(saved))
    done = run("hangman", "play", *words, "--secret", "bear", stdin="b\ne\nbear\n")
    assert "You got it" in done.stdout and done.stderr.count("not being saved") == 1


def test_a_game_is_saved_though_the_record_cannot_be(words, saved, tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERDUEL_DATA", str(tmp_path))
    (tmp_path / "record").touch()
    done = run("hangman", "play", *words, "--secret", "bear", "--save", saved, stdin="b\ne\n")
    assert done.stderr.count("saved, but not noted") == 1 and "not being saved" not in done.stderr
    assert records("resume", saved)[0]["pattern"] == "be__"


def test_review_and_retry_after_a_ghost_round(word_file):
    terminal = in_terminal("--plain", "ghost", "play", "bea", "--words", word_file("bear", "beast"))
    converse(terminal, ("Add to bea:", "r"), ("r to review", "r"))
    terminal.expect("'bear' threw the win away.*'beas' wins.*'beast'")
    converse(terminal, ("Retry", "y"), ("Add to bea:", "s"), ("made 'beast'.*practice.*Next", "n"))
    assert exit_status(terminal) == 0


def test_review_and_retry_after_hangman(word_file):
    words = word_file("bill", "fill", "hill", "half")
    game = "--words", words, "--secret", "fill", "--lives", 1
    terminal = in_terminal("hangman", "play", *game, "--plain")
    converse(terminal, ("Guess:", "b"), ("Review the game", "y"))
    terminal.expect("'l' was better than 'b'.*50.*25")
    converse(terminal, ("Retry", "y"), ("drawn anew.*Guess:", "l"), ("Yes.*Guess:", "/quit"))
    assert exit_status(terminal) == 0


@pytest.mark.parametrize(
    "command",
    [
        ["hangman", "solve", "--export"],
        ["hangman", "play", "--save"],
        ["ghost", "crib", "--page"],
        ["ghost", "solve", "--draw"],
        ["arena", "run", "--results"],
    ],
)
def test_an_output_never_replaces_an_input(words, command):
    before = words[1].read_text()
    assert "also read" in refusal(*command, words[1], *words)
    assert words[1].read_text() == before


def test_an_unfinished_game_is_kept_with_its_theme(words, saved, tmp_path):
    play = "hangman", "play", *words, "--secret", "bear", "--theme", "classroom", "--save", saved
    output(*play, stdin="x\n")
    before = saved.read_text()
    assert "unfinished game" in refusal(*play)
    other = tmp_path / "other.txt"
    other.write_text("bear\nboar\n")
    assert "( )" in output("resume", saved, "--words", other, stdin="b\n")
    assert saved.read_text() == before


def test_a_draw_is_no_way_out_but_ends_endless_computers(words):
    assert "not drawn" in output(
        "ghost", "play", *words, "--player", "A", "--player", "B", stdin="/draw\n"
    )
    table = "--player", "perfect", "--player", "perfect"
    states = records("ghost", "play", "--regex", "a*b", *table)
    assert states[-1]["status"] == "drawn" and len(states) < 100


def test_a_cheat_shows_its_swaps_and_a_review_every_guess(word_file, saved):
    words = "--words", word_file("bill", "fill", "hill", "half")
    play = "hangman", "play", *words, "--executioner", "cheating", "--seed", 1, "--save", saved
    told = output(*play, stdin="b\nf\n/swaps\nh\ni\nl\n")
    assert "On 'f' it dropped 'fill'" in told and "It held: fill > hill" in told
    rows = [line.split()[:4] for line in output("review", saved, "--all").splitlines()]
    assert ["____", "3", "f", "✗"] in rows and ["hi__", "1", "l", "✓"] in rows


def test_a_crib_that_runs_out_of_time_claims_nothing(words):
    found = record("ghost", "crib", *words, "--time-limit", 0)
    assert (found["wins"], found["stopped"]) == (None, "the time limit ran out")
