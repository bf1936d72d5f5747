"""The tables of docs/solved.md. This takes about half an hour."""

from itertools import islice

from benchmarks.measure import enable_list, table
from letterduel import Budget, Lexicon, hangman
from letterduel.cli.hangman.solution import span

EQUILIBRIUM_SECONDS, MISSES_SECONDS = 45, 60
MEMORY = 2 << 30


def by_length(words: Lexicon, objective: str, seconds: float | None) -> dict[int, hangman.Bounds]:
    solution = hangman.solve(words, objective, budget=Budget(seconds, MEMORY), cache=False)
    return {row.length: row for row in solution.lengths}


def tables(words: Lexicon) -> None:
    greedy = hangman.evaluate(words, "greedy")
    worst, wins = by_length(words, "worst-case", None), by_length(words, "wins", None)
    misses, budget = by_length(words, "misses", MISSES_SECONDS), Budget(EQUILIBRIUM_SECONDS, MEMORY)
    rows, picks = [], []
    for length, counts in greedy.histograms.items():
        (mixed,) = hangman.solve(
            words, "equilibrium", length=length, budget=budget, cache=False
        ).lengths
        greedy_misses = sum(n * count for n, count in counts.items())
        rows.append(
            [
                length,
                f"{counts.total():,}",
                f"{span(hangman.Objective.WORST_CASE, worst[length])} ({max(counts)})",
                f"{span(hangman.Objective.WINS, wins[length])} ({greedy.wins_with(6, length):,})",
                f"{span(hangman.Objective.MISSES, misses[length])} ({greedy_misses:,})",
                span(hangman.Objective.EQUILIBRIUM, mixed),
            ]
        )
        if mixed.mix:
            likeliest = (f"{word} {share:.1%}" for word, share in islice(mixed.mix.items(), 6))
            picks.append([length, f"{len(mixed.mix):,}", ", ".join(likeliest)])
    total = sum(row.lower for row in wins.values())
    table(
        f"{words.name}: {total:,} of {greedy.words:,} can be won, and greedy wins {greedy.wins:,}",
        ["Length", "Words", "Worst case", "Wins", "Total misses", "Equilibrium"],
        rows,
    )
    table("The executioner's mix", ["Length", "Words in it", "Likeliest"], picks)


def main() -> None:
    tables(Lexicon.load(enable_list()))
    tables(Lexicon.load())
