"""Running a Python file or a notebook as a module, in the bot's own process."""

from __future__ import annotations

import ast
import json
import re
import sys
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from letterduel.arena.bots.classes import METHODS, NotABot

_MODULE = "bot"
_BOT_S_METHOD = re.compile(rf"def ({'|'.join(METHODS.values())}|act)\(\s*self")
_FOR_JUPYTER = re.compile(r"^([ \t]*)(?:\w+ *= *)?[%!](?!=).*$", re.MULTILINE)


def loaded(path: Path, passed_over: list[str]) -> ModuleType:
    """`passed_over` is told of each statement of a notebook that failed."""
    spec = spec_from_file_location(_MODULE, path, loader=SourceFileLoader(_MODULE, str(path)))
    assert spec and spec.loader
    module = sys.modules[_MODULE] = module_from_spec(spec)
    if path.suffix.lower() != ".ipynb":
        spec.loader.exec_module(module)
        return module
    for number, source in _cells(path):
        for error in _run_cell(source, f"{path}, cell {number}", module):
            passed_over.append(f"cell {number} failed with {type(error).__name__}: {error}")
            print(f"Passed over: {passed_over[-1]}", file=sys.stderr)
    return module


def _cells(path: Path) -> list[tuple[int, str]]:
    """Those that are to run, numbered among the code cells."""
    try:
        notebook = json.loads(path.read_bytes())
        language = notebook.get("metadata", {}).get("kernelspec", {}).get("language", "python")
        if not language.lower().startswith("python"):
            raise NotABot(f"{path.name} is in {language}, and only Python notebooks play")
        code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
        return [
            (number, "".join(cell["source"]))
            for number, cell in enumerate(code, 1)
            if "skip-execution" not in cell.get("metadata", {}).get("tags", ())
        ]
    except (ValueError, LookupError, TypeError, AttributeError):
        raise NotABot(f"{path.name} is not a notebook as Jupyter saves it") from None


def _run_cell(source: str, name: str, module: ModuleType) -> list[BaseException]:
    """Its errors. Only one in a bot's class is raised, or an earlier draft might play instead."""
    try:
        statements = _parsed(source, name)
    except SyntaxError as error:
        if _BOT_S_METHOD.search(source):
            raise
        return [error]
    errors: list[BaseException] = []
    for statement in statements:
        try:
            exec(compile(ast.Module([statement], []), name, "exec"), vars(module))
        except (Exception, SystemExit) as error:
            if isinstance(statement, ast.ClassDef) and _BOT_S_METHOD.search(ast.unparse(statement)):
                raise
            errors.append(error)
    return errors


def _parsed(source: str, name: str) -> list[ast.stmt]:
    try:
        return ast.parse(source, name).body
    except SyntaxError:  # a line that starts with % is looked at only now: it may be arithmetic
        return ast.parse(_FOR_JUPYTER.sub(r"\1pass", source), name).body
