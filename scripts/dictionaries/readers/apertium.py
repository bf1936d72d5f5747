"""What Apertium's analysers make of the words that texts have. Needs `lt-proc`, of lttoolbox."""

import re
import subprocess
from typing import NamedTuple

from ..sources import file_in, kept
from .frequencies import shares

_PARTS = {"n": "n", "adj": "a", "adv": "r", "preadv": "r", "prn": "p", "det": "p", "rel": "p"}
_PARTS |= {"pr": "s", "num": "m", "ij": "i", "cnjcoo": "c", "cnjsub": "c", "cnjadv": "c"}


class Analysed(NamedTuple):
    readings: dict[str, list[tuple[str, str]]]
    """By form, its bases with their parts of speech."""
    names: set[str]
    """In lower case."""


@kept
def analysed(package: str, direction: str, code: str) -> Analysed:
    words = [word for word in shares(code) if word.isalpha()]
    # A comma keeps neighbours from being read as a phrase.
    text = "".join(f"{word.capitalize()} ,\n" for word in words)
    command = ["lt-proc", "-w", str(file_in(package, f"{direction}.automorf.bin"))]
    output = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    found = Analysed({}, set())
    for word, analyses in re.findall(r"^\^(\w+)/([^*$][^$]*)\$ \^,", output.decode(), re.MULTILINE):
        form, readings = word.lower(), []
        for base, tag, rest in re.findall(r"(?:^|/)(\w+)<(\w+)>([^/]*)", analyses):
            part = "v" if tag.startswith(("vb", "vaux")) else _PARTS.get(tag)
            if tag == "np":
                found.names.add(form)
            elif part and "<acr>" not in rest and base.islower():
                readings.append((form if base == "prpers" else base, part))
        if readings:
            found.readings[form] = [*dict.fromkeys(readings)]
    return found
