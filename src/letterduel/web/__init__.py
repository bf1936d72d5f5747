"""The web app: a JSON API over the referees and solvers, and the pages that use it."""

from typing import TYPE_CHECKING

from letterduel.lazy import exports

if TYPE_CHECKING:
    from letterduel.web.app import create_app

__all__ = ["create_app"]

if not TYPE_CHECKING:  # the workers have no use for the HTTP framework
    __getattr__, __dir__ = exports(__name__, ["app"])
