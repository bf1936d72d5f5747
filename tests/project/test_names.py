"""A class's name means one thing, unless the games share it on purpose."""

import ast
from collections import defaultdict

from support.running import ROOT

PACKAGE = ROOT / "src" / "letterduel"
SHARED = {
    "Comparison": ["geography", "theory"],
    "Game": ["ghost", "hangman"],
    "Hardest": ["app", "hangman"],  # each is published: in the HTTP API, and in the library
    "Hint": ["ghost", "hangman"],
    "Remark": ["ghost", "hangman"],
    "Solution": ["geography", "ghost", "hangman"],
    "Step": ["ghost", "hangman", "theory"],
}


def test_no_other_name_is_given_to_two_classes():
    homes = defaultdict(list)
    for path in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(path.relative_to(PACKAGE).parts[0])
    assert {name: places for name, places in homes.items() if len(places) > 1} == SHARED
