import os
import signal
from pathlib import Path

import pytest
from hypothesis import settings
from support import kernels
from support.running import ROOT

# A shell's background job ignores these, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
if os.name == "posix":
    signal.signal(signal.SIGQUIT, signal.SIG_DFL)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")

# A test is slow if it is marked so, uses one of these fixtures, or is in one of these modules.
SLOW_FIXTURES = {"browser", "word_lst"}
SLOW_MODULES = {
    "test_arena_commands",
    "test_bots",
    "test_damaged_files",
    "test_dictionaries",
    "test_hangman_solve_commands",
    "test_hard_conditions",
    "test_installation",
    "test_screen",
    "test_server",
    "test_terminal",
}


def pytest_addoption(parser):
    parser.addoption("--installed", action="store_true", help="test letterduel as it is imported")


def pytest_configure(config):
    # Before any test imports letterduel: a stale binary would shadow an edited kernel.
    if not (config.getoption("--installed") or hasattr(config, "workerinput")):
        try:
            kernels.refresh(ROOT)
        except RuntimeError as error:
            pytest.exit(str(error), returncode=1)


def pytest_itemcollected(item):
    if item.path.stem in SLOW_MODULES or SLOW_FIXTURES.intersection(item.fixturenames):
        item.add_marker(pytest.mark.slow)


def has_binaries():
    from letterduel.cli.compiler_warning import kernels_are_compiled

    return kernels_are_compiled()


def pytest_report_header():
    return f"kernels: {'compiled' if has_binaries() else 'interpreted'}"


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LETTERDUEL_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("LETTERDUEL_DATA", str(tmp_path_factory.mktemp("data")))
        if not has_binaries():
            from letterduel.cli.compiler_warning import warn_once_if_slow
            from letterduel.cli.terminal import Terminal

            warn_once_if_slow(Terminal())
        yield


@pytest.fixture(scope="session")
def is_compiled():
    return has_binaries()


@pytest.fixture(scope="session")
def compiled():
    if not has_binaries():
        pytest.skip("too slow without a C compiler")


@pytest.fixture(scope="session")
def word_lst(compiled):
    if not os.environ.get("LETTERDUEL_WORD_LST"):
        pytest.skip("set LETTERDUEL_WORD_LST to the path of the ENABLE list, WORD.LST")
    return Path(os.environ["LETTERDUEL_WORD_LST"])


@pytest.fixture(scope="session")
def enable(word_lst):
    from letterduel import Lexicon

    return Lexicon.load(word_lst)


@pytest.fixture(scope="session")
def american():
    from letterduel import Lexicon

    return Lexicon.load()


@pytest.fixture
def word_file(tmp_path):
    def write(*words):
        path = tmp_path / "words.txt"
        path.write_text("".join(f"{word}\n" for word in words), encoding="utf-8")
        return path

    return write


@pytest.fixture
def own_data(tmp_path, monkeypatch):
    """No other test's games are in the record."""
    monkeypatch.setenv("LETTERDUEL_DATA", str(tmp_path / "data"))
