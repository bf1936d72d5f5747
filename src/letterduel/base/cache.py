"""What is kept on disk only to save time. A file that is damaged is absent."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from letterduel.base.files import cache_folder, write_atomically
from letterduel.errors import BadInput

_PACKAGE = Path(__file__).parents[1]


def fingerprint(*parts: object) -> str:
    digest = sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else str(part).encode(errors="surrogatepass")
        digest.update(b"%d:" % len(data))
        digest.update(data)
    return digest.hexdigest()[:40]


@cache
def stamp_of(*folders: str) -> str:
    """It changes with any file in these folders of the package, as after an upgrade."""
    files = (each for folder in folders for each in os.scandir(_PACKAGE / folder) if each.is_file())
    return fingerprint(sorted((each.name, each.stat().st_mtime_ns) for each in files))


def _checksum(key: str, body: bytes) -> bytes:
    return zlib.crc32(body, zlib.crc32(key.encode())).to_bytes(4)


class Drawer:
    """One kind of file. With `most`, only so many are kept: those that were written last."""

    def __init__(
        self, name: str, most: int | None = None, seal: Callable[[str, bytes], bytes] = _checksum
    ) -> None:
        self._name, self._most, self._seal = name, most, seal

    def _path(self, key: str) -> Path:
        return cache_folder() / self._name / key

    def read(self, key: str) -> bytes | None:
        try:
            data = self._path(key).read_bytes()
        except OSError:
            return None
        body = data[len(self._seal(key, b"")) :]
        return body if data.startswith(self._seal(key, body)) else None

    def write(self, key: str, body: bytes) -> None:
        path = self._path(key)
        with suppress(OSError, BadInput):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(path, self._seal(key, body) + body, is_precious=False)
            if self._most:
                for old in sorted(path.parent.iterdir(), key=os.path.getmtime)[: -self._most]:
                    old.unlink()

    def forget(self, key: str) -> None:
        with suppress(OSError):
            self._path(key).unlink()
