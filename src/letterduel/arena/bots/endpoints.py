"""Where a model is, and which key may be sent there."""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import parse_qsl, urlsplit

from letterduel.errors import BadInput

_OPENAI = "https://api.openai.com/v1"
_PORTS = {"http": 80, "https": 443}
_WAITS = {"timeout": "600", "patience": "300"}
_LONGEST_WAIT = 86_400
_USAGE = "give a model as model:NAME@URL, as in model:tiny@http://localhost/v1"


@dataclass(frozen=True)
class Endpoint:
    model: str
    url: str
    fields: dict[str, object]
    """More of each request, such as its temperature."""
    key_env: str | None
    """The variable that holds its key, if the entry names one."""
    timeout: float
    """Seconds for one reply."""
    patience: float
    """Seconds for which to go on asking while the endpoint says that it is too busy."""

    @classmethod
    def parse(cls, text: str) -> Endpoint:
        """NAME@URL?FIELD=VALUE, in which $OPENAI_BASE_URL may stand for the address."""
        model, url, query = _parts(text)
        url = url or os.environ.get("OPENAI_BASE_URL", "")
        if not model or not url.startswith(("http://", "https://")) or not _service(url):
            raise BadInput(_USAGE)
        if "@" in urlsplit(url).netloc:
            raise BadInput("a model's address may hold no password; add ?key_env=VARIABLE")
        given = dict(parse_qsl(query))
        key_env = given.pop("key_env", None)
        waits = [_seconds(name, given.pop(name, usual)) for name, usual in _WAITS.items()]
        fields: dict[str, object] = {**given}
        for name, value in given.items():
            with suppress(ValueError):
                fields[name] = json.loads(value)
        endpoint = cls(model, url, fields, key_env, *waits)
        endpoint._check_key_env()
        return endpoint

    @property
    def has_openai_s_settings(self) -> bool:
        """Whether it gets OPENAI_API_KEY, with the organisation, project and headers."""
        return self._is_openai_s and self.key_env in (None, "OPENAI_API_KEY")

    @property
    def is_plain_and_local(self) -> bool:
        address = urlsplit(self.url)
        with suppress(ValueError):
            return address.scheme == "http" and ip_address(address.hostname or "").is_loopback
        return address.scheme == "http" and address.hostname == "localhost"

    def key(self) -> str:
        """From this process's environment; empty if it is to get none. Raises BadInput."""
        name = "OPENAI_API_KEY" if self.has_openai_s_settings else self.key_env
        key = os.environ.get(name, "").strip() if name else ""
        if self.key_env and not key:
            raise BadInput(f"{self.key_env} is not set; set it to the model's key, on each worker")
        return key

    @property
    def _is_openai_s(self) -> bool:
        return _service(self.url) == _service(os.environ.get("OPENAI_BASE_URL") or _OPENAI)

    def _check_key_env(self) -> None:
        if self.key_env is None:
            return
        if not re.fullmatch("[A-Z_][A-Z0-9_]*", self.key_env):  # not quoted: it may be the key
            raise BadInput("key_env takes the name of a variable, in capitals, and not the key")
        if self._is_openai_s:
            return
        if self.key_env.startswith("OPENAI_"):
            raise BadInput(
                f"{self.key_env} goes only to OPENAI_BASE_URL, or else to OpenAI; "
                "put this model's key in a variable of its own"
            )
        if not (self.url.startswith("https://") or self.is_plain_and_local):
            raise BadInput(
                f"plain http would show {self.key_env} to the network; "
                "use https, or a tunnel to localhost"
            )


def identity_of(text: str) -> str:
    """What decides a model's games. It may move to another address, key or time limit."""
    model, _, query = _parts(text)
    kept = [each for each in query.split("&") if each.partition("=")[0] not in ("key_env", *_WAITS)]
    return model + f"?{'&'.join(kept)}" * bool(kept and "?" in text)


def _parts(text: str) -> tuple[str, str, str]:
    """The name, the address and the query. A name may hold an @ if an address follows it."""
    text, _, query = text.partition("?")
    found = re.match("(.*?)@(https?://.*)", text)
    model, url = found.groups() if found else text.partition("@")[::2]
    return model, url, query


def _seconds(name: str, text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= _LONGEST_WAIT:
            return float(text)
    raise BadInput(f"a model's {name} is a number of seconds, above 0 and up to {_LONGEST_WAIT:,}")


def _service(url: str) -> tuple[object, ...] | None:
    """With its path, since one host may pass each path on to another owner."""
    with suppress(ValueError):
        parts = urlsplit(url)
        port = parts.port or _PORTS.get(parts.scheme)
        return parts.scheme, parts.hostname, port, parts.path.rstrip("/")
    return None
