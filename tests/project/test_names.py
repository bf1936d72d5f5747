"""A class's name means one thing, and errors are of one family."""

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


def classes():
    for path in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ClassDef):
                yield path.relative_to(PACKAGE).parts[0], node


def test_no_other_name_is_given_to_two_classes():
    homes = defaultdict(list)
    for package, node in classes():
        homes[node.name].append(package)
    assert {name: places for name, places in homes.items() if len(places) > 1} == SHARED


def test_every_error_that_leaves_its_module_is_of_one_family():
    bases = {node.name: {*map(ast.unparse, node.bases)} for _, node in classes()}
    family = {"LetterduelError"}
    while heirs := {name for name in bases if bases[name] & family} - family:
        family |= heirs
    outsiders = {
        name
        for name in bases.keys() - family
        if any(base.endswith(("Error", "Exception")) for base in bases[name])
    }
    # `Left` is no fault: Esc ends a page as the end of input does.
    assert {name for name in outsiders if not name.startswith("_")} == {"Left"}
