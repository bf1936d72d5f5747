"""The file of a saved game."""

import json
import os
from hashlib import sha256
from pathlib import Path
from typing import Any

from letterduel.base.files import read_record, write_atomically
from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.records.ghost_games import SavedGhost
from letterduel.records.hangman_games import SavedHangman
from letterduel.records.literal_games import restored
from letterduel.records.sources import describe
from letterduel.words import Lexicon

SavedGame = SavedGhost | SavedHangman
FORMAT, VERSION = "letterduel-game", 5
_MOST_BYTES = 300 << 20
_KINDS: dict[str, type[SavedGame]] = {kind.game: kind for kind in (SavedGhost, SavedHangman)}


def save(game: SavedGame, path: str | os.PathLike[str]) -> None:
    """Raises BadInput."""
    record = {"format": FORMAT, "version": VERSION, "game": game.game, "over": game.is_over}
    record |= game.fields() | {"exercise": game.exercise, "words": describe(game.words)}
    if game.is_given_up:
        record["given_up"] = True
    record["checksum"] = _checksum(record)
    # In ASCII, so that no editor's encoding or normalising can change what the checksum covers.
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in record.items())
    write_atomically(Path(path), ("{\n" + ",\n".join(lines) + "\n}\n").encode())


def load(path: str | os.PathLike[str], words: Lexicon | None = None) -> SavedGame:
    """Replay a saved game through its referee. `words` stands in for a list that has moved.

    Show its `warning` to your user. Raises BadInput.
    """
    name, record = quoted(os.fspath(path), 200), _read(path)
    try:
        played_on, warning = restored(record, words)
        cause = f"; {warning}" if warning else ""
        try:
            game = _KINDS[record["game"]].replayed(record, played_on, warning)
            replay = game.fields()
        except BadInput as error:
            raise BadInput(f"{name} does not replay: {error}{cause}") from None
        if any(record[key] != replay[key] for key in ("moves", "result")):
            raise BadInput(f"{name} replays to another end than it records{cause}")
    except BadInput:
        raise
    except (LookupError, TypeError, ValueError, AttributeError):
        raise BadInput(f"{name} is damaged: it is not laid out as a saved game") from None
    return game


def is_over(path: Path) -> bool:
    """Without replaying it. Raises BadInput for a file that is damaged, or no saved game."""
    return _read(path).get("over") is not False


def _read(path: str | os.PathLike[str]) -> dict[str, Any]:
    name, record = quoted(os.fspath(path), 200), read_record(path, FORMAT, VERSION, _MOST_BYTES)
    if record.pop("checksum", None) != _checksum(record):
        raise BadInput(f"{name} has been edited or damaged since it was saved; use the original")
    return record


def _checksum(record: dict[str, Any]) -> str:
    return sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()[:32]
