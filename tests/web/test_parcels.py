import json
import zlib
from base64 import urlsafe_b64encode

import pytest

from letterduel.app.homework import parcels
from letterduel.errors import BadInput


def link(**words):
    content = {"format": parcels.FORMAT, "version": 1}
    content["words"] = {"name": "Animals", "entries": ["otter"], **words}
    return urlsafe_b64encode(zlib.compress(json.dumps(content).encode())).rstrip(b"=") + b"z"


@pytest.mark.parametrize(
    "damage", [{"clues": ["\ud800"]}, {"entries": ["otter", "\udc00"]}, {"language": "x" * 99}]
)
def test_what_could_not_be_stored_is_refused(damage):
    assert parcels.unpack(link()).words.entries == ["otter"]
    with pytest.raises(BadInput, match="damaged"):
        parcels.unpack(link(**damage))
