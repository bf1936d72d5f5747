"""Where and how letterduel keeps files."""

import os
from pathlib import Path


def cache_folder() -> Path:
    """The folder for what is safe to delete. It may not exist yet."""
    if chosen := os.environ.get("LETTERDUEL_CACHE"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("letterduel")
