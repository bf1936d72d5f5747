"""Importing a package's public names on first use, so that the command line starts quickly."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module


def exports(
    package: str, modules: Sequence[str]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`. Its modules are tried in this order."""
    namespace = vars(sys.modules[package])

    def find(name: str) -> object:
        for module in modules if name in namespace["__all__"] else ():
            if name in (found := vars(import_module(f"{package}.{module}"))):
                return namespace.setdefault(name, found[name])
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find, lambda: [*namespace["__all__"]]
