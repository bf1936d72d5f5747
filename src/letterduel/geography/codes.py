"""Writing letters in binary, so that one player picks all of a letter's bits.

This is Theorem 3 of docs/research/proofs.md.
"""

from collections.abc import Iterable
from typing import NamedTuple


class Code(NamedTuple):
    """The digits and what stands between them have odd lengths; the head and stem, even ones."""

    digits: tuple[str, str]
    between: str
    stem: str
    head: str = ""

    def spelled(self, letter: int, bits: int) -> str:
        """The highest bit first, so that a range of letters has a short pattern."""
        digits = (self.digits[letter >> at & 1] for at in reversed(range(bits)))
        return self.head + self.between.join(digits)

    def any_of(self, letters: Iterable[int], bits: int) -> str:
        """A pattern for the codes of some letters, of which there must be one."""
        return f"({self.head}{self._digits_of({*letters}, bits)})"

    def _digits_of(self, letters: set[int], bits: int) -> str:
        """The halves that go on alike are written once."""
        if len(letters) == 1 << bits > 4:
            digit = self._digits_of({0, 1}, 1)
            return f"{digit}({self.between}{digit}){{{bits - 1}}}"
        top = 1 << bits - 1
        halves = [{n % top for n in letters if n // top == bit} for bit in (0, 1)]
        starts = {digit: half for digit, half in zip(self.digits, halves, strict=True) if half}
        if halves[0] == halves[1]:
            starts = {f"({'|'.join(self.digits)})": halves[0]}
        options = [
            start + (self.between + self._digits_of(half, bits - 1) if bits > 1 else "")
            for start, half in starts.items()
        ]
        return f"({'|'.join(options)})" if len(options) > 1 else options[0]


ENGLISH = Code(("pre", "non"), "sub", "modern")
GERMAN = Code(("tag", "nacht"), "uhr", "berg")  # the stem sorts first, so a search tries it first
TWO_LETTERS = Code(("0", "1"), "0", "11", head="00")


def bits_for(letters: int) -> int:
    return max((letters - 1).bit_length(), 1)
