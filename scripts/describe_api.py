"""Writes the API's description, with the static site's own routes, for the pages' types.

python scripts/describe_api.py FILE
"""

import json
import sys
from pathlib import Path

from letterduel import __version__
from letterduel.app.binding import SITE_ROUTERS
from letterduel.web.http.openapi import description

if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.parent.mkdir(exist_ok=True)
    header = {"openapi": "3.1.0", "info": {"title": "letterduel", "version": __version__}}
    target.write_text(json.dumps(header | description(SITE_ROUTERS)), encoding="utf-8")
