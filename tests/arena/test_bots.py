"""Real processes, behaving and misbehaving."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from letterduel import Lexicon, arena
from letterduel.arena import Limits, Settings
from letterduel.arena.bots.entering import BrokenBot
from letterduel.arena.bots.remote import MOST_RESTARTS_IN_A_ROW

SPY = f"""
    #!{sys.executable}
    import json, sys
    for line in sys.stdin:
        print(line, end="", file=open(sys.argv[1], "a", encoding="utf-8"))
        message = json.loads(line)
        print("thinking {{aloud")
        if message["type"] == "hello":
            print(json.dumps({{"protocol": 1, "role": "guesser"}}), flush=True)
        elif message["type"] == "ready":
            print('so far {{"a" {{"ready": true}}', flush=True)
        elif message["type"] == "guess":
            letter = next(c for c in "qwkvxpdg" if c not in message["missed"])
            print(json.dumps({{"guess": letter}}), flush=True)
"""


def games_of(guesser, executioner, settings, games=3):
    limits = settings.limits
    entrants = [
        arena.enter(guesser, "guesser", limits),
        arena.enter(executioner, "executioner", limits),
    ]
    with arena.Results() as results:
        arena.run(entrants, settings, games=games, results=results)
        return results.games(*(entrant.name for entrant in entrants))


def is_running(pid):
    return Path(f"/proc/{pid}").exists()


@pytest.mark.parametrize(
    ("misdeed", "reason"),
    [
        ("1 / 0", "crash: ZeroDivisionError: division by zero (bad.py, line 8)"),
        ("os._exit(3)", "crash: it exited with status 3"),
        ("import ctypes; ctypes.string_at(0)", "crash: it was ended by SIGSEGV"),
        ("open(LATE, 'w'); time.sleep(600)", "time: no 'guess' in 1.5 s"),
        ("while True: print('x' * 999)", "output: it printed over"),
        ("bytearray(900 << 20)", "memory: it went over its limit"),
        (
            "import mmap; m = mmap.mmap(-1, 900 << 20); m[::4096] = bytes(230_400)"
            "; time.sleep(600)",
            "memory: it went over its limit",
        ),
        ("input()", "crash: EOFError"),
        ("return 7", "illegal move: its guess is '7', not text"),
        ("return board", "illegal move: its guess is"),
        ("return 'l'", "illegal move: 'l' has been tried already"),
        ("return 'nonsense'", "illegal move: 'nonsense' does not fit"),
        ("raise ValueError('\\x1b[2J')", "crash: ValueError: \\x1b[2J"),
    ],
)
def test_a_misdeed_forfeits_that_game_alone(words, bot, tmp_path, monkeypatch, misdeed, reason):
    late = tmp_path / "late"  # the referee's clock stands still until a bot makes this file
    limits = Limits(move_time=1.5, memory=400 << 20, sandbox="LATE" not in misdeed)
    clock = SimpleNamespace(monotonic=lambda: 1.5 * late.exists())
    monkeypatch.setattr("letterduel.arena.bots.process.time", clock)
    body = f"if self.games == 1:\n    {misdeed.replace('LATE', repr(str(late)))}"
    settings = Settings(words, 1, limits=limits)
    first, second, third = games_of(bot("bad.py", body), "fair", settings)
    assert (second.won, second.forfeited_by) == (False, "guesser")
    assert second.reason.startswith(reason)
    assert first.reason is third.reason is None


def test_printing_harms_nothing(words, bot):
    noise = """print('{"guess": "q"}'); os.write(1, b'\\xff\\n'); print('x', file=sys.stderr)"""
    settings = Settings(words, 1)
    assert games_of(bot("a.py", noise), "fair", settings) == games_of(bot("a.py"), "fair", settings)


def test_a_bot_that_never_starts_is_given_up(words, bot):
    broken = bot("broken", source="#!/bin/sh\necho no good >&2; exit 9")
    with pytest.raises(BrokenBot, match="status 9; it last printed: no good"):
        arena.enter(broken)
    games = games_of(broken, "fair", Settings(words, 1), MOST_RESTARTS_IN_A_ROW + 50)
    assert all(game.forfeited_by == "guesser" for game in games) and "given up" in games[-1].reason


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def f(:", "SyntaxError"),
        ("x = 1", "needs one class"),
        ("import no_such_module", "ModuleNotFoundError"),
        ("class A:\n def guess(): pass\nclass B:\n def guess(): pass", "has A, B"),
    ],
)
def test_what_is_not_a_bot(bot, source, cause):
    with pytest.raises(BrokenBot, match=cause):
        arena.enter(bot("odd.py", source=source))


@pytest.mark.parametrize(
    ("methods", "reason"),
    [
        ("def choose(self, n): return 'qqqq'", "not in the list"),
        ("def choose(self, n): return 'cat'", "has not 4 letters"),
        (
            "def choose(self, n): return 'bill'\n def reconsider(self, b, g, w): return 'cat'",
            "may not swap",
        ),
        (
            "def choose(self, n): return 'bill'\n def reconsider(self, b, g, w): return 'qill'",
            "may not swap",
        ),
        (
            "def choose(self, n): return 'bill'\n"
            " def reconsider(self, b, g, w): return 'jazz' if b.guessed else w",
            "may not swap",
        ),
    ],
)
def test_an_executioner_must_stay_honest(words, bot, methods, reason):
    liar = bot("liar.py", source=f"class Liar:\n {methods}\n")
    (game,) = games_of("greedy", liar, Settings(words, 1, length=4), 1)
    assert (game.won, game.forfeited_by) == (True, "executioner") and reason in game.reason


@pytest.mark.parametrize("reveal", [False, True])
def test_a_guesser_never_receives_the_secret(words, bot, tmp_path, reveal):
    log, secrets = tmp_path / "heard", Lexicon(["sonne", "hase"], language="de")
    command = f"{bot('spy', source=SPY)} {log}"
    entrants = [
        arena.Entrant("spy", arena.Role.GUESSER, command=tuple(command.split())),
        arena.enter("fair"),
    ]
    settings = Settings(words, 1, secrets=secrets, reveal=reveal, limits=Limits(sandbox=False))
    standings = arena.run(entrants, settings, games=4)
    assert (standings.guessers[0].wins, standings.forfeits) == (0, ())
    heard = log.read_text(encoding="utf-8")
    assert ("sonne" in heard, "hase" in heard) == (reveal, reveal)
    kinds = [json.loads(line)["type"] for line in heard.splitlines()]
    assert kinds[:5] == ["hello", "match", "ready", "begin", "guess"] and kinds.count("end") == 4


def test_a_command_takes_its_files_along(words, bot):
    script = bot("talker.py", source=SPY.replace("sys.argv[1]", "'log'"))
    entrant = arena.enter(f"{sys.executable} {script}")
    script.unlink()
    assert (entrant.name, entrant.role) == ("talker", "guesser")
    assert not arena.run([entrant, arena.enter("fair")], Settings(words, 1), games=2).forfeits


@pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")
def test_no_process_is_left_behind(words, bot, tmp_path):
    runaway = f"""
        if not board.guessed:
            if not os.fork():
                os.setsid()
                if daemon := os.fork():
                    print(daemon, file=open({str(tmp_path / "pids")!r}, "a"), flush=True)
                else:
                    time.sleep(600)
                os._exit(0)
            os.wait()
    """
    limits = Limits(move_time=600, sandbox=False)
    games_of(bot("daemon.py", runaway), "fair", Settings(words, 1, limits=limits))
    pids = (tmp_path / "pids").read_text().split()
    assert len(pids) == 3 and not any(map(is_running, pids))


@pytest.mark.parametrize("sandbox", [False, True])
def test_code_as_pupils_write_it(words, bot, sandbox):
    source = """
        import dataclasses, multiprocessing
        @dataclasses.dataclass
        class Note:
            guess: str = ""
        class Base:
            def guess(self, board):
                self.last = next(c for c in self.keys if c not in board.guessed)
                return self.last
        class Mine(Base):
            def __init__(self, words):
                self.keys, self.lock = words.alphabet.keys, multiprocessing.Lock()
            def learn(self, game):
                print(self.last, file=open("log.txt", "a"))
    """
    settings = Settings(words, 1, limits=Limits(sandbox=sandbox))
    entrants = [arena.enter(bot("My Bot.PY", source=source)), arena.enter("fair")]
    with arena.Results() as results:
        for games in (2, 4):
            standings = arena.run(entrants, settings, games=games, results=results)
    assert (standings.matches[0].games, standings.forfeits) == (4, ())


@pytest.mark.parametrize("sandbox", [False, True])
def test_bots_can_be_kept_from_our_strategies(words, bot, sandbox):
    # Removing the guard gets past it, except in the sandbox.
    body = """
        from letterduel import hangman
        if self.games == 0: hangman.Board
        if self.games == 1: hangman.Greedy
        if self.games == 2 and not board.guessed: del sys.meta_path[0]; hangman.Greedy
    """
    settings = Settings(words, 1, limits=Limits(sandbox=sandbox, no_strategies=True))
    first, second, third = games_of(bot("sly.py", body), "fair", settings)
    assert first.reason is None and "not allowed in this tournament" in second.reason
    assert bool(third.reason) == sandbox
