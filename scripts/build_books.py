"""Makes the opening books of the default list. Run it whenever that list changes.

python scripts/build_books.py OBJECTIVE [LENGTH ...] [--seconds N]

In place of an objective, `letters` proves the wins after each first letter. Make `wins` first.
"""

import argparse
import json
import math
import time
from dataclasses import replace
from fractions import Fraction

from letterduel import Lexicon, hangman
from letterduel.base.budget import Meter
from letterduel.hangman import Board, Objective
from letterduel.hangman.rules.board import DEFAULT_LIVES
from letterduel.hangman.rules.candidates import Candidates, best_first, index_of
from letterduel.hangman.solvers import books
from letterduel.hangman.solvers.books import Page, Position
from letterduel.hangman.solvers.equilibrium import EquilibriumTask
from letterduel.hangman.solvers.problem import BoardProblem
from letterduel.hangman.solvers.results import SearchResult
from letterduel.hangman.solvers.solving import Workload
from letterduel.hangman.solvers.strategies.files import Plan, Strategy
from letterduel.hangman.solvers.strategies.tree import Tree
from letterduel.hangman.solvers.threads import Allowance

MOST_MIXED_MOVES, STEPS_AFTER_TRIMMING = 115_000, 4_000
# Beyond either of these, a position would keep a player waiting.
MOST_WORK_IN_PLAY, MOST_WORDS_IN_PLAY = 400_000, 400
FEW_WORDS = 20
WORDS = Lexicon.load()

Book = tuple[SearchResult, dict[Position, Page]]


def problem_of(words: Candidates) -> BoardProblem:
    return BoardProblem(Board(words.group.pattern), [*words], WORDS.alphabet)


def solved(words: Candidates, objective: Objective) -> tuple[SearchResult, float]:
    """With the work that it took."""
    allowance = Allowance(Meter(), work=2**62)
    workload = Workload([problem_of(words)], objective, allowance, cache=False)
    workload.run()
    return workload.result(0), 2**62 - allowance.work_left


def pages_of(tree: Tree, everything: Candidates) -> dict[Position, Page]:
    pages: dict[Position, Page] = {}
    most_root = 2**16 - 1 if len(tree) < 10_000 else 255  # a large book has no room for more

    def copy(state: int, position: Position) -> None:
        most = max(choice["odds"] for choice in tree[state])
        pages[position] = page = {}
        for choice in sorted(tree[state], key=lambda choice: -choice["odds"]):
            if root := round(most_root * math.sqrt(choice["odds"] / most)):
                page[choice["guess"]] = root
                for answer, to in books.after(position, choice["guess"]):
                    if answer in choice["then"] and to not in pages:
                        copy(choice["then"][answer], to)

    if tree:
        copy(0, (everything, DEFAULT_LIVES))
    return pages


def most_wins(everything: Candidates, seconds: float) -> Book:
    result, _ = solved(everything, Objective.WINS)
    return result, pages_of(result.tree(), everything)


def worst_case(everything: Candidates, seconds: float) -> Book:
    """The best letter wherever it is slow to find, or greedy would miss too often."""
    pages: dict[Position, Page] = {}

    def greedy_letter(words: Candidates) -> str:
        letters = best_first(words.letter_counts(frozenset()))
        return next(letter for letter in letters if len(words.families(letter)) > 1)

    def greedy_fails(words: Candidates, misses: int) -> bool:
        if misses < 0 or len(words) <= misses + 1:
            return misses < 0
        families = words.families(greedy_letter(words)).items()
        return any(greedy_fails(family, misses - (not places)) for places, family in families)

    def is_needed(words: Candidates, misses: int) -> bool:
        fails = greedy_fails(words, misses)
        if len(words) <= FEW_WORDS and not fails:
            return False
        result, work = solved(words, Objective.WORST_CASE)
        letter = tree[0][0]["guess"] if (tree := result.tree()) else greedy_letter(words)
        below = [
            is_needed(family, misses - (answer == "miss"))
            for answer, (family, _) in books.after((words, 0), letter)
        ]
        if fails or any(below) or work > MOST_WORK_IN_PLAY or len(words) > MOST_WORDS_IN_PLAY:
            pages[words, 0] = {letter: 1}
        return (words, 0) in pages

    result, _ = solved(everything, Objective.WORST_CASE)
    is_needed(everything, int(result.upper))
    return result, pages


def equilibrium(everything: Candidates, seconds: float) -> Book:
    task = EquilibriumTask(problem_of(everything), Allowance(Meter()))
    end = time.process_time() + seconds
    while not task.is_finished and time.process_time() < end:
        task.advance()
    if not task.is_finished:
        task.regret.adopt(task.graph, task.meter)
        least_flow = 1e-4
        while True:
            task.mix_strategies(STEPS_AFTER_TRIMMING // 20)
            if task.regret.game.move_count <= MOST_MIXED_MOVES:
                break
            task.regret.narrow(task.graph, least_flow := least_flow * 1.4, task.meter)
        task.result = replace(task.result, lower=0)
        for _ in range(4):
            task.regret.restart_averages()
            task.mix_strategies(STEPS_AFTER_TRIMMING // 4)
    return task.result, pages_of(task.result.tree(), everything)


def chance_as_written(everything: Candidates) -> Fraction:
    """The odds were rounded, so the claim is what a replay finds."""
    start = Board(everything.group.pattern)
    book = books.opening_book(WORDS, start, Objective.EQUILIBRIUM)
    plan = Plan(start, [*everything], None, [*book.tree()], 0, ())
    strategy = Strategy("equilibrium", DEFAULT_LIVES, WORDS.name, "en", (plan,))
    return Fraction(math.floor(hangman.replay(strategy)[0].value * 10**6), 10**6)


def write_first_letters(everything: Candidates) -> None:
    start = Board(everything.group.pattern)
    for old in books.FOLDER.glob(f"letters-{len(start.pattern)}-*"):
        old.unlink()
    wins = {each.letter: each.wins for each in hangman.letter_chances(WORDS, start, jobs=1)}
    path = books.first_letters_path(everything)
    path.write_text(json.dumps(wins) + "\n")
    print(f"{path.name}: {len(wins)} letters, {time.process_time():.0f} s so far", flush=True)


def write_book(everything: Candidates, objective: Objective, seconds: float) -> None:
    result, pages = MAKERS[objective](everything, seconds)
    for old in books.FOLDER.glob(f"{objective}-{len(everything.group.pattern)}-*"):
        old.unlink()
    path = books.write(everything, objective, result, pages)
    if objective is Objective.EQUILIBRIUM and result.lower < 1:
        result = replace(result, lower=chance_as_written(everything))
        books.write(everything, objective, result, pages)
    bounds = f"{float(result.lower):g} to {float(result.upper):g}"
    print(f"{path.name}: {bounds}, {len(pages):,} positions, {path.stat().st_size:,} bytes")


MAKERS = {"wins": most_wins, "worst-case": worst_case, "equilibrium": equilibrium}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("objective", choices=[*MAKERS, "letters"])
    parser.add_argument("lengths", type=int, nargs="*")
    parser.add_argument("--seconds", type=float, default=100, help="of CPU, for an equilibrium")
    options = parser.parse_args()
    books.FOLDER.mkdir(exist_ok=True)
    for length in options.lengths or WORDS.sizes:
        everything = index_of(WORDS).candidates(Board("_" * length))
        if len(everything) <= MOST_WORDS_IN_PLAY and length > 10:
            continue
        if options.objective == "letters":
            write_first_letters(everything)
        else:
            write_book(everything, Objective(options.objective), options.seconds)
