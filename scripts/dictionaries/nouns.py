"""The common nouns that German Ghost makes compounds of."""

from pathlib import Path

from letterduel.words import bundled

from .language import Builder

NOUNS, LONGEST = 3_000, 11


def save_nouns(german: Builder, secrets: list[str], folder: Path) -> None:
    """The short list, the secrets, and nouns such as 'Essen' that only a capital tells apart."""
    short = (bundled.FOLDER / f"{bundled.GERMAN_NOUNS}.txt").read_text(encoding="utf-8").split()
    known = {word.lower() for word in secrets}
    nouns = [
        word
        for word in german.ranking.familiar
        if word.istitle() and len(word) <= LONGEST and word.lower() in known
        if word in secrets or (german.ranking.breadth(word) > 0.6 and word not in german.unfit)
    ]
    text = "".join(f"{noun}\n" for noun in sorted([*dict.fromkeys([*short, *nouns])][:NOUNS]))
    (folder / f"{bundled.MORE_GERMAN_NOUNS}.txt").write_bytes(text.encode())
