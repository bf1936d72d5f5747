"""How a saved game names the words that it was played with, and finds them again."""

from __future__ import annotations

from collections.abc import Iterator
from hashlib import sha256
from itertools import islice
from typing import Any

from letterduel.automata.automaton import Automaton, nfa_of, transitions_of
from letterduel.automata.grammar import Grammar
from letterduel.errors import BadInput, UnclearWordList, WordListError
from letterduel.ghost.rules.compounds import Compounds
from letterduel.hangman.rules.referee import TypedSecret
from letterduel.words import Lexicon, bundled
from letterduel.words.caching import cached_per_list
from letterduel.words.languages import NONE, language_named
from letterduel.words.lexicon import WholeDictionary, arguments_of

Words = Lexicon | Automaton | Grammar | Compounds
_MOST_ENTRIES_COPIED = 1_000
_MOST_READINGS = 50


def describe(words: Words) -> dict[str, Any]:
    if isinstance(words, Lexicon):
        return _described_list(words)
    if isinstance(words, Compounds):
        return {**_described_list(words.words), "compounds": [words.least, words.most]}
    if isinstance(words, Grammar):
        return {"name": words.name, "grammar": words.text}
    if words.origin:
        return {"name": words.name, "pattern": words.origin[0], "alphabet": words.origin[1]}
    transitions, accept = [*map(list, transitions_of(words))], sorted(nfa_of(words).accepting)
    return {"name": words.name, "transitions": transitions, "accept": accept}


@cached_per_list
def _described_list(words: Lexicon) -> dict[str, Any]:
    """A short list is copied, so that the file can be passed on; so is one that has no file."""
    source = words.origin["source"] if words.origin else ""
    is_told_by_its_name = isinstance(words, WholeDictionary) and bundled.edition_of(source) > 1
    content = source if is_told_by_its_name else "\n".join(words.entries)
    described = {
        "name": words.name,
        "language": words.alphabet.language.code,
        "fingerprint": sha256(content.encode()).hexdigest()[:16],
    }
    if is_told_by_its_name or (words.origin and len(words.entries) > _MOST_ENTRIES_COPIED):
        return {**described, "load": words.origin}
    return {**described, **arguments_of(words), "typed": isinstance(words, TypedSecret)}


def restore(described: dict[str, Any], replacement: Lexicon | None) -> tuple[Words, str | None]:
    """The words, and a warning if they have changed since. Raises BadInput."""
    if "fingerprint" not in described:
        if replacement is not None:
            raise BadInput(f"the game is on {described['name']}, not on a list; leave the list out")
        return _language(described), None
    words = _list(described) if replacement is None else replacement
    is_same = _described_list(words)["fingerprint"] == described["fingerprint"]
    is_same |= described.get("typed", False)  # such a game had no list
    warning = None if is_same else f"{words.name} is not quite the list that the game was played on"
    compounds = described.get("compounds")
    return Compounds(words, *compounds) if compounds else words, warning


def _list(described: dict[str, Any]) -> Lexicon:
    if "entries" in described:
        extras = {key: described[key] for key in ("language", "name", "clues", "frequencies")}
        extras["withheld"] = described.get("withheld", ())
        return (TypedSecret if described.get("typed") else Lexicon)(described["entries"], **extras)
    try:
        load = described["load"]
        source, *excluded = map(_first_unless_named, [load["source"], *load["exclude"]])
        load = load | {"source": source, "exclude": excluded}
        # A later release may know the language of a list that had none.
        return _as_played(load | {"language": described["language"] or NONE}, described)
    except WordListError as error:
        raise BadInput(
            f"{error}; the game needs that list, so say where it is with --words"
        ) from None


def _as_played(load: dict[str, Any], described: dict[str, Any]) -> Lexicon:
    """The release that saved the game may have guessed what this one asks, or reads otherwise."""
    first = None
    for words in islice(_readings(load), _MOST_READINGS):
        if _described_list(words)["fingerprint"] == described["fingerprint"]:
            return words
        first = first or words
    return first or Lexicon.load(**load)


def _readings(load: dict[str, Any]) -> Iterator[Lexicon]:
    yield from _answered(load)
    if bundled.is_list(load["source"]) or load["source"].startswith("wordfreq:"):
        return
    others: list[dict[str, Any]] = [{"header": True}, {"header": False}]
    others += [{"format": kind} for kind in ("lines", "entries", "csv")]
    others += [{"column": column} for column in "234"]
    others += [{"encoding": page} for page in language_named(load["language"]).code_pages]
    for other in others:
        if all(load.get(setting) is None for setting in other):
            yield from _answered(load | other)


def _answered(load: dict[str, Any]) -> Iterator[Lexicon]:
    """With each answer to what is asked. Clues are no part of a fingerprint, so one will do."""
    try:
        yield Lexicon.load(**load)
    except UnclearWordList as question:
        for choice in question.choices[: 1 if question.setting == "clue_column" else None]:
            yield from _answered({**load, **choice.options})
    except WordListError:
        return


def _first_unless_named(source: str) -> str:
    """Up to version 3, a saved game named no edition of a bundled list."""
    return f"{source}@1" if source in bundled.LISTS else source


def _language(described: dict[str, Any]) -> Automaton | Grammar:
    if "grammar" in described:
        return Grammar(described["grammar"], described["name"])
    if "pattern" in described:
        return Automaton.from_regex(described["pattern"], alphabet=described["alphabet"])
    transitions = [
        (state, symbol, target)
        for state, symbols, target in described["transitions"]
        for symbol in symbols
    ]
    return Automaton.from_transitions(
        transitions, start=[0], accept=described["accept"], name=described["name"]
    )
