"""Ids and tokens."""

import secrets
from hashlib import sha256

from letterduel.errors import Forbidden
from letterduel.messages.translation import _


def new_key() -> str:
    """An id or a token: 128 random bits, in letters that survive any chat program."""
    return secrets.token_hex(16)


def fingerprint(token: str | None) -> str:
    """Tokens are stored as this, so that a copy of the database holds no seat."""
    return sha256((token or "").encode()).hexdigest()


def check_owner(owner: str, token: str | None) -> None:
    if fingerprint(token) != owner:
        raise Forbidden(_("only the one who made it can do that"))
