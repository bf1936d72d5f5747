"""A tape game as Ghost on a pattern or an automaton; see docs/research/proofs.md."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from letterduel.automata.rewriting import any_of
from letterduel.geography.codes import Code, bits_for
from letterduel.geography.instance import Instance, Machine, fresh_symbols, marked, spelled
from letterduel.theory.tape_games import TapeGame, TapeMove

STUCK = "any move, for a player who has none"


class _Watcher(NamedTuple):
    watches: str
    first: object
    follow: Callable[[object, TapeMove | None], object]
    """What it knows after a move, or after the spare letter; None if it objects."""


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


def coded(game: TapeGame, code: Code, source: str) -> Instance:
    bits = bits_for(letters := len(game.moves) + 1)
    text = _wrong_histories(game, 1 << bits, partial(code.any_of, bits=bits))
    codes = [code.spelled(n, bits) for n in range(letters)]
    return _instance(f"({text}){code.stem}", source, game, codes)


def _watchers(game: TapeGame) -> Iterator[_Watcher]:
    def follow_the_head(place: object, move: TapeMove | None) -> object:
        if move and (move.rule.state, move.cell) == place:
            return move.rule.next, move.cell + move.rule.step
        return None

    def follow_a_cell(cell: int, value: object, move: TapeMove | None) -> object:
        if move and move.cell == cell:
            return move.rule.write if move.rule.read == value else None
        return value

    yield _Watcher("the state and the head", game.start[:2], follow_the_head)
    for cell, value in enumerate(game.tape):
        yield _Watcher(f"cell {cell}", value, partial(follow_a_cell, cell))


def deterministic(game: TapeGame, variant: str) -> Instance:
    """A wrong move is no word. It loses to a letter put in front, which names who objects to it."""
    watchers, moves = [*_watchers(game)], [*game.moves, None]
    symbols = fresh_symbols(len(moves) + len(watchers))
    letters, names = symbols[: len(moves)], symbols[len(moves) :]
    transitions = [("start", "<", "<"), ("<", ">", "log"), ("log", ">", "end")]
    transitions += [("start", letter, "trap") for letter in [*letters, ">"]]
    transitions += [("trap", "!", "trap!"), ("trap!", "!", "end")]
    for letter in letters:
        transitions += [("log", letter, "log"), ("objection", letter, "end")]
    accept = ["end"]
    for name, (_, first, follow) in zip(names, watchers, strict=True):
        transitions += [("start", name, name), (name, "!", "trap!"), (name, "<", f"{name}<")]
        transitions.append((f"{name}<", ">", f"{name}: {first}"))
        for known in (reached := [first]):
            for letter, move in zip(letters, moves, strict=True):
                after = follow(known, move)
                reached += [after] * (after is not None and after not in reached)
                target = "objection" if after is None else f"{name}: {after}"
                transitions.append((f"{name}: {known}", letter, target))
        accept += [f"{name}<", *(f"{name}: {known}" for known in reached)]
    machine = Machine(tuple(transitions), "start", tuple(accept))
    made = _instance(machine, f"{variant.title()} on a deterministic automaton", game, letters)
    challenges = {name: f"check {each.watches}" for name, each in zip(names, watchers, strict=True)}
    spell = partial(marked, made.spell, ("<>", "", ""))
    return replace(made, variant=variant, symbols=made.symbols | challenges, spell=spell)


def _instance(words: str | Machine, source: str, game: TapeGame, codes: Sequence[str]) -> Instance:
    code_of = dict(zip([*map(name_of, game.moves), STUCK], codes, strict=True))
    meanings = {code: meaning for meaning, code in code_of.items()}
    return Instance(words, source, symbols=meanings, spell=partial(spelled, code_of))
