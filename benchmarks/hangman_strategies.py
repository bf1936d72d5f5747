"""Hangman: evaluating a whole list, single hints beside a peer, and the spelling guesser."""

import statistics
import sys
import time
import zlib
from bisect import bisect
from collections.abc import Callable
from itertools import pairwise
from random import Random

from benchmarks.measure import LETTERDUEL, enable_list, measure, table
from letterduel import Lexicon, hangman
from letterduel.hangman import Board

POSITIONS = 1_000
TEST_WORDS = 2_000
BANDS = (0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1)
Forecasts = list[tuple[float, bool]]


def boards_from_games(words: Lexicon) -> list[Board]:
    """Every board of greedy's games on random words."""
    boards: list[Board] = []
    for word in Random(0).sample(words.words, POSITIONS):
        boards += [Board("_" * len(word)), *(s.board for s in hangman.trace(words, word)[:-1])]
        if len(boards) >= POSITIONS:
            break
    return boards[:POSITIONS]


def hints() -> None:
    try:
        import hangman_solver as peer
    except ImportError:
        print("\nHints beside a peer: pip install hangman-solver-rs")
        return
    english = peer.Language.En
    words = Lexicon(word for n in range(1, 40) for word in peer.read_words_with_length(english, n))
    boards = boards_from_games(words)

    def ours(board: Board) -> int:
        return hangman.hint(words, board.pattern, missed=board.missed).count

    def theirs(board: Board) -> int:
        return peer.solve(board.pattern, list(board.missed), english, 0).matching_words_count

    def row(name: str, count: Callable[[Board], int]) -> list[object]:
        seconds = []
        for board in boards * 5:
            start = time.perf_counter()
            count(board)
            seconds.append(time.perf_counter() - start)
        return [
            name,
            *(f"{1000 * f(seconds):.3f} ms" for f in (statistics.fmean, statistics.median)),
        ]

    if list(map(ours, boards)) != list(map(theirs, boards)):
        sys.exit("the peer counts other candidates")
    rows = [row("letterduel", ours), row("hangman-solver-rs", theirs)]
    table(f"A hint, on {len(words):,} words", ["", "Mean", "Median"], rows)


def crc(text: str) -> int:
    return zlib.crc32(text.encode())


def spelling_row(name: str, key: Callable[[str], str], forecasts: Forecasts) -> list[object]:
    words = sorted(set(enable_list().read_text().split()))
    known = Lexicon([word for word in words if crc(key(word)) % 10])
    secrets = sorted((word for word in words if not crc(key(word)) % 10), key=crc)[:TEST_WORDS]
    guesser, start = hangman.Spelling(known), time.perf_counter()
    guesser.guess(Board("__"))
    trained, wins = time.perf_counter(), 0
    for secret in secrets:
        board = Board("_" * len(secret))
        while board.status == "playing":
            forecasts += [(p, c in secret) for c, p in guesser.probabilities(board).items()]
            board = board.after(guesser.guess(board), secret)
        wins += board.status == "won"
    a_game = 1000 * (time.perf_counter() - trained) / len(secrets)
    return [name, f"{wins / len(secrets):.1%}", f"{a_game:.1f} ms", f"{trained - start:.1f} s"]


def calibration(forecasts: Forecasts) -> list[str]:
    """For each band, the mean probability and the share that came true; then the mean gap."""
    cells, gap = [], 0.0
    for band in range(len(BANDS) - 1):
        within = [each for each in forecasts if bisect(BANDS[1:-1], each[0]) == band]
        said, seen = map(statistics.fmean, zip(*within, strict=True))
        cells.append(f"{said:.1%}, {seen:.1%}")
        gap += abs(said - seen) * len(within) / len(forecasts)
    return [*cells, f"{100 * gap:.1f} points"]


def main() -> None:
    command = [*LETTERDUEL, "hangman", "evaluate", "--words", enable_list(), "--json"]
    print(f"\n`hangman evaluate --guesser greedy` on ENABLE: {measure(command, 7)}")
    hints()
    splits = {"random": lambda word: word, "by first five letters": lambda word: word[:5]}
    forecasts = {name: Forecasts() for name in splits}
    table(
        "The spelling guesser on words that it has not seen",
        ["Split", "Won with 6 lives", "A game", "Training"],
        (spelling_row(name, key, forecasts[name]) for name, key in splits.items()),
    )
    labels = [*(f"{low:.0%} to {high:.0%}" for low, high in pairwise(BANDS)), "Mean gap"]
    table(
        "Its probabilities: as stated, and as they came true",
        ["Stated", *splits],
        zip(labels, *map(calibration, forecasts.values()), strict=True),
    )
