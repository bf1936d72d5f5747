"""Reading a file of one word a line."""

import os
import sys
from pathlib import Path

from letterduel.errors import WordListError


def read_lines(source: str | os.PathLike[str]) -> list[str]:
    try:
        data = sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
        return data.decode("utf-8-sig").splitlines()
    except OSError as error:
        raise WordListError(f"cannot read {source}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise WordListError(f"{source} is not UTF-8 text; save it as UTF-8") from None
