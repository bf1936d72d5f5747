"""A tape game as Ghost on a pattern, in English and in German; see docs/research/proofs.md."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from letterduel.automata.rewriting import any_of
from letterduel.geography.instance import Instance, fresh_symbols, spelled
from letterduel.theory.tape_games import TapeGame, TapeMove

# For 0, for 1, between two bits, and the end. The first three have odd lengths.
PIECES = {"english": ("pre", "non", "sub", "modern"), "german": ("tag", "nacht", "uhr", "werk")}
STUCK = "any move, for a player who has none"


def name_of(move: TapeMove) -> str:
    return f"rule {move.rule} on cell {move.cell}"


def _wrong_histories(game: TapeGame, letters: int, written: Callable[[set[int]], str]) -> str:
    """Those whose last letter breaks a rule. The letters beyond the game's moves always do."""
    moves, everything = game.moves, set(range(letters))

    def those(test: Callable[[TapeMove], bool]) -> set[int]:
        return {letter for letter, move in enumerate(moves) if test(move)}

    def not_from(state: str, cell: int) -> set[int]:
        return everything - those(lambda move: (move.rule.state, move.cell) == (state, cell))

    def misread(cell: int, value: str) -> list[str]:
        wrong = those(lambda move: move.cell == cell and move.rule.read != value)
        elsewhere = everything - those(lambda move: move.cell == cell)
        return [f"{written(elsewhere)}*{written(wrong)}"] if wrong else []

    def writing(cell: int, value: str) -> set[int]:
        return those(lambda move: (move.cell, move.rule.write) == (cell, value))

    def leading_to(state: str, cell: int) -> set[int]:
        return those(lambda move: (move.rule.next, move.cell + move.rule.step) == (state, cell))

    endings = [written(everything - those(bool))]
    for place in dict.fromkeys((rule.next, cell + rule.step) for cell, rule in moves):
        endings.append(written(leading_to(*place)) + written(not_from(*place)))
    for cell, value in dict.fromkeys((cell, rule.write) for cell, rule in moves):
        endings += [written(writing(cell, value)) + rest for rest in misread(cell, value)]
    words = [written(not_from(game.start.state, 0))]
    words += [word for cell, value in enumerate(game.tape) for word in misread(cell, value)]
    return "|\n".join([*words, f"{written(everything)}*({'|'.join(endings)})"])


def pattern(game: TapeGame) -> Instance:
    symbols = fresh_symbols(len(game.moves) + 1)
    text = _wrong_histories(game, len(symbols), lambda some: any_of(symbols[n] for n in some))
    return _instance(text, "Ghost on a pattern", game, symbols)


def in_words(game: TapeGame, language: str) -> Instance:
    """Each letter is written in binary, so that one player picks all of its bits."""
    *digits, between, stem = PIECES[language]
    bits = max(len(game.moves).bit_length(), 1)

    def written(some: Iterable[int], places: int = bits) -> str:
        """The halves that go on alike are written once."""
        halves = [{n >> 1 for n in some if n & 1 == bit} for bit in (0, 1)]
        starts = {digit: half for digit, half in zip(digits, halves, strict=True) if half}
        if halves[0] == halves[1]:
            starts = {f"({'|'.join(digits)})": halves[0]}
        rests = {
            s: between + written(half, places - 1) if places > 1 else ""
            for s, half in starts.items()
        }
        return f"({'|'.join(start + rest for start, rest in rests.items())})"

    codes = [
        between.join(digits[n >> at & 1] for at in range(bits)) for n in range(len(game.moves) + 1)
    ]
    text = f"({_wrong_histories(game, 1 << bits, written)}){stem}"
    return _instance(text, f"Ghost in {language.title()}", game, codes)


def _instance(text: str, source: str, game: TapeGame, codes: Sequence[str]) -> Instance:
    code_of = dict(zip([*map(name_of, game.moves), STUCK], codes, strict=True))
    meanings = {code: meaning for meaning, code in code_of.items()}
    return Instance(text, source, symbols=meanings, spell=partial(spelled, code_of))
