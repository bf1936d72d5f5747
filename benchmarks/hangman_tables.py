"""The tables of docs/research/strategies.md. This takes about an hour and a half."""

from itertools import islice

from benchmarks.measure import enable_list, table
from letterduel import Budget, Lexicon, hangman
from letterduel.base.budget import USUAL_MEMORY, USUAL_SECONDS
from letterduel.cli.hangman.solution import span

Objective = hangman.Objective


def solved(words: Lexicon, objective: Objective, length: int) -> hangman.Bounds:
    """A fixed strategy is replayed by the referee."""
    is_mixed = objective is Objective.EQUILIBRIUM
    budget = Budget(USUAL_SECONDS if is_mixed else None, USUAL_MEMORY)
    solution = hangman.solve(words, objective, length=length, budget=budget, cache=False)
    assert is_mixed or not any(each.fault for each in hangman.replay(solution.strategy(), words))
    return solution.lengths[0]


def tables(words: Lexicon) -> None:
    greedy, rows, picks, total = hangman.evaluate(words, "greedy"), [], [], 0
    objectives = Objective.WORST_CASE, Objective.WINS, Objective.MISSES, Objective.EQUILIBRIUM
    for length, counts in greedy.histograms.items():
        worst, wins, misses, mixed = (solved(words, each, length) for each in objectives)
        total += wins.lower
        greedy_misses = sum(n * count for n, count in counts.items())
        rows.append(
            [
                length,
                f"{counts.total():,}",
                f"{span(Objective.WORST_CASE, worst)} ({max(counts)})",
                f"{span(Objective.WINS, wins)} ({greedy.wins_with(6, length):,})",
                f"{span(Objective.MISSES, misses)} ({greedy_misses:,})",
                span(Objective.EQUILIBRIUM, mixed),
            ]
        )
        if mixed.mix:
            likeliest = (f"{word} {share:.1%}" for word, share in islice(mixed.mix.items(), 6))
            picks.append([length, f"{len(mixed.mix):,}", ", ".join(likeliest)])
    table(
        f"{words.name}: {total:,} of {greedy.words:,} can be won, and greedy wins {greedy.wins:,}",
        ["Length", "Words", "Worst case", "Wins", "Total misses", "Equilibrium"],
        rows,
    )
    table("The executioner's mix", ["Length", "Words in it", "Likeliest"], picks)


def main() -> None:
    tables(Lexicon.load(enable_list()))
    tables(Lexicon.load())
